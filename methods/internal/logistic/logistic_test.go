package logistic

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// With one binary feature and no penalty the model reproduces each group's rate: odds of 1:3 and 3:1.
func TestTwoGroups(t *testing.T) {
	t.Parallel()
	for name, examples := range map[string][]Example{
		"fractional targets": {{[]float64{0}, 0.25, 1}, {[]float64{1}, 0.75, 1}},
		"weighted rows":      {{[]float64{0}, 1, 1}, {[]float64{0}, 0, 3}, {[]float64{1}, 1, 3}, {[]float64{1}, 0, 1}},
	} {
		m, err := Fit(context.Background(), slices.Values(examples), 0)
		if err != nil || math.Abs(m.Bias+math.Log(3)) > 1e-6 || math.Abs(m.Weights[0]-math.Log(9)) > 1e-6 {
			t.Errorf("%s: got %v, %v; want bias -ln 3 and weight ln 9", name, m, err)
		}
	}
}

// The loss is convex, so a point where its gradient vanishes is the optimum.
func TestGradientVanishes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		width, penalty := rapid.IntRange(0, 5).Draw(t, "width"), rapid.Float64Range(0.01, 10).Draw(t, "penalty")
		examples := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Example {
			return Example{
				rapid.SliceOfN(rapid.Float64Range(-50, 50), width, width).Draw(t, "row"),
				rapid.SampledFrom([]float64{0, 0.3, 1}).Draw(t, "target"),
				rapid.Float64Range(0, 3).Draw(t, "weight"),
			}
		}), 1, 30).Draw(t, "examples")
		m, err := Fit(context.Background(), slices.Values(examples), penalty)
		if err != nil {
			t.Fatal(err)
		}
		gradient := make([]float64, width+1)
		for _, e := range examples {
			for j, x := range append(e.Row, 1) {
				gradient[j] += e.Weight * (m.Probability(e.Row) - e.Target) * x
			}
		}
		for j, w := range m.Weights {
			gradient[j] += penalty * w
		}
		for _, g := range gradient {
			if !(math.Abs(g) < 1e-4) {
				t.Fatalf("gradient %v at %v", gradient, m)
			}
		}
	})
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for _, examples := range [][]Example{nil, {{[]float64{math.NaN()}, 1, 1}}} {
		if m, err := Fit(context.Background(), slices.Values(examples), 1); err == nil {
			t.Errorf("Fit(%v) = %v, want an error", examples, m)
		}
	}
}

func BenchmarkFit(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	examples := make([]Example, 750_000)
	for i := range examples {
		row := make([]float64, 21)
		for j := range row {
			row[j] = random.NormFloat64()
		}
		examples[i] = Example{row, min(max(row[0]+random.NormFloat64(), 0), 1), 1}
	}
	for b.Loop() {
		if _, err := Fit(context.Background(), slices.Values(examples), 1); err != nil {
			b.Fatal(err)
		}
	}
}
