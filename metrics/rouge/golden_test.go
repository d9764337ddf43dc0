package rouge

import (
	"math"
	"os"
	"slices"
	"strconv"
	"testing"

	"ozet/internal/jsonl"
	"ozet/internal/testenv"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// goldenCase holds scores printed by the Perl ROUGE-1.5.5.
type goldenCase struct {
	ID      string
	Options struct {
		Mode  string
		Limit int
	}
	Candidate      []string
	References     [][]string
	ASCII, Unicode struct{ Scores map[string]Score }
}

var (
	goldenNames = []string{"ROUGE-1", "ROUGE-2", "ROUGE-3", "ROUGE-4", "ROUGE-L", "ROUGE-W-1.2", "ROUGE-S4", "ROUGE-SU4"}
	allMeasures = []Measure{N(1), N(2), N(3), N(4), L(), W(), S(4), SU(4)}
)

func goldenCases(t testing.TB) (cases []goldenCase) {
	f, err := os.Open(testenv.Shared(t, "data", "rouge-golden", "cases.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	err = jsonl.Each(f, f.Name(), "", func(_ int, c goldenCase) error {
		cases = append(cases, c)
		return nil
	})
	if err != nil || len(cases) != 300 {
		t.Fatalf("read %d cases of 300: %v", len(cases), err)
	}
	return cases
}

// P and R must round to what the script printed. It computes F from the rounded values.
func TestGoldenCases(t *testing.T) {
	const rounding, fTolerance = 0.5e-5 + 1e-12, 2e-5
	e := Evaluator{Measures: allMeasures}
	for _, c := range goldenCases(t) {
		for _, flavour := range []struct {
			name      string
			tokenizer Tokenizer
			scores    map[string]Score
		}{{"perl", Perl, c.ASCII.Scores}, {"unicode", Unicode(lang.Turkish), c.Unicode.Scores}} {
			e.Tokenizer, e.Limit, e.Best = flavour.tokenizer, c.Options.Limit, c.Options.Mode == "B"
			scores, err := e.Evaluate(c.Candidate, c.References...)
			if err != nil {
				t.Fatal(err)
			}
			for i, got := range scores {
				want, ok := flavour.scores[goldenNames[i]]
				if !(ok && math.Abs(got.P-want.P) <= rounding && math.Abs(got.R-want.R) <= rounding && math.Abs(got.F-want.F) <= fTolerance) {
					t.Errorf("%s %s %s: got %.6f, want %v", c.ID, flavour.name, goldenNames[i], got, want)
				}
			}
		}
	}
}

// The same through Settings, as commands and specs go.
func TestGoldenCasesThroughSettings(t *testing.T) {
	// In these, references tie in recall and the script takes the first. With Unicode words we take the higher F.
	tied := []string{"g072", "g216", "g220", "g292"}
	family := slices.DeleteFunc(slices.Clone(Family), func(m Member) bool { return m.Name == SummaryLevel })
	for _, c := range goldenCases(t) {
		for like, scores := range map[string]map[string]Score{perlScript: c.ASCII.Scores, noTool: c.Unicode.Scores} {
			multi := map[string]string{"A": "pooled", "B": "best"}[c.Options.Mode]
			got := evaluate(t, param.Values{"like": like, "multi": multi, "limit": strconv.Itoa(c.Options.Limit)}, family, c.Candidate, c.References...)
			for i, got := range got {
				want := scores[goldenNames[i]]
				if like == noTool && slices.Contains(tied, c.ID) && got.F > want.F {
					continue
				}
				if math.Abs(got.P-want.P) > 0.51e-5 || math.Abs(got.R-want.R) > 0.51e-5 {
					t.Errorf("%s like %s %s: got %.6f, want %v", c.ID, like, goldenNames[i], got, want)
				}
			}
		}
	}
}
