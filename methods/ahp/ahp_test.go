package ahp

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

func solve(t rapid.TB, text string) Hierarchy {
	t.Helper()
	h, err := Solve(text, "x.toml")
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// The expected figures were computed outside this project from the paper's Tables 1 to 3.
func TestPaper(t *testing.T) {
	t.Parallel()
	h := solve(t, Paper)
	want := []float64{.170, .113, .076, .172, .135, .099, .161, .073}
	if strings.Join(h.Leaves, " ") != "f11 f12 f13 f14 f15 f21 f22 f23" || !floats.EqualApprox(h.Weights, want, 0.001) {
		t.Errorf("%v weigh %v, want %v", h.Leaves, h.Weights, want)
	}
	if ratio := h.Nodes[1].Ratio; math.Abs(ratio-0.003) > 0.0005 || h.Warnings() != nil {
		t.Errorf("f1 has ratio %v and warnings %q, want 0.003 and none", ratio, h.Warnings())
	}
}

func TestPaperAsPrintedIsRefused(t *testing.T) {
	t.Parallel()
	_, err := Solve(strings.Replace(Paper, `1.7, "1/1.3", 1]`, "1.7, 3, 1]", 1), "x.toml")
	if want := "x.toml: [f1] expert average: not reciprocal: cell (f15, f14) is 3 and cell (f14, f15) is 1.3"; !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

// Experts who say 2 and 8 average to 4, so cost takes 4/5; then x = 4/5·3/4 + 1/5·1/2.
func TestExpertsAndSharedLeaves(t *testing.T) {
	t.Parallel()
	h := solve(t, `
		speed = {items = ["x", "y"], experts.a = [[1, 1], [1, 1]]}
		cost = {items = ["x", "y"], experts.a = [[1, "3,0"], [0.33, 1]]}
		choice = {items = ["cost", "speed"], experts.a = [[1, 2], [0.5, 1]], experts.b = [[1, 8], ["1 / 8", 1]]}`)
	if !slices.Equal(h.Leaves, []string{"x", "y"}) || !floats.EqualApprox(h.Weights, []float64{0.7, 0.3}, 1e-12) {
		t.Errorf("%v weigh %v, want 0.7 and 0.3", h.Leaves, h.Weights)
	}
}

// Each row of a circular matrix sums to λ = 1 + 2 + 1/2, so the ratio is (3.5 − 3) / 2 / 0.58.
func TestInconsistency(t *testing.T) {
	t.Parallel()
	h := solve(t, `g = {items = ["a", "b", "c"], experts.e = [[1, 2, 0.5], [0.5, 1, 2], [2, 0.5, 1]]}`)
	if math.Abs(h.Nodes[0].Ratio-0.25/0.58) > 1e-12 || len(h.Warnings()) != 1 {
		t.Errorf("ratio %v, warnings %q", h.Nodes[0].Ratio, h.Warnings())
	}
}

func TestConsistentJudgmentsGiveTheirWeightsBack(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.Float64Range(1, 900), 1, 18).Draw(t, "weights")
		var items, rows string
		for i, a := range weights {
			items += fmt.Sprintf(`"i%d",`, i)
			rows += "["
			for _, b := range weights {
				rows += fmt.Sprintf(`"%v/%v",`, a, b)
			}
			rows += "],"
		}
		h := solve(t, fmt.Sprintf("g = {items = [%s], experts.e = [%s]}", items, rows))
		floats.Scale(1/floats.Sum(weights), weights)
		if !floats.EqualApprox(h.Weights, weights, 1e-9) || h.Nodes[0].Ratio > 1e-9 {
			t.Fatalf("got %v with ratio %v, want %v", h.Weights, h.Nodes[0].Ratio, weights)
		}
	})
}

var refusals = map[string]string{
	``:                           "no comparisons",
	`title = "x"`:                "each table needs items",
	`g = {item = ["a"]}`:         `did you mean "items"`,
	`g = {items = []}`:           "has 0 items",
	`g = {items = ["a"]}`:        "has no judgments",
	`g = {items = ["a", "a"]}`:   `lists "a" twice`,
	`g = {items = ["g"]}`:        "circle",
	"g.items = []\nh.items = []": "[g] and [h] are no table's item",
	`g = {items = ["a", "b"], experts.e = [[1, 2]]}`:           "1 rows for 2 items",
	`g = {items = ["a", "b"], experts.e = [[1, 2], [1]]}`:      "row b has 1 cells",
	`g = {items = ["a", "b"], experts.e = [[2, 1], [1, 1]]}`:   "cell (a, a) is 2",
	`g = {items = ["a", "b"], experts.e = [[1, 0], [1, 1]]}`:   `cell (a, b): "0" is not`,
	`g = {items = ["a", "b"], experts.e = [[1, nan], [1, 1]]}`: `cell (a, b): "NaN" is not`,
	`g = {items = ["a", "b"], experts.e = [[1, 3], [1/3, 1]]}`: "write a fraction in quotes",
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for text, want := range refusals {
		if _, err := Solve(text, "x.toml"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzSolve(f *testing.F) {
	f.Add(Paper)
	for text := range refusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if h, err := Solve(text, "x"); err == nil && !(math.Abs(floats.Sum(h.Weights)-1) < 1e-9) {
			t.Errorf("weights %v do not sum to 1", h.Weights)
		}
	})
}
