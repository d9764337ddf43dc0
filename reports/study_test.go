package reports

import (
	"fmt"
	"math"
	"testing"

	"ozet/store"
)

func points(f *figure) string {
	text := ""
	for _, series := range f.Series {
		text += series.Label + ":"
		for _, p := range series.Points {
			text += fmt.Sprintf(" %v,%.2f", p.X, p.Y)
		}
		text += "; "
	}
	return text
}

func TestACurveTakesTheBestOverOtherAxesAndSaysSo(t *testing.T) {
	cells := append([]*store.Cell{flat("mead stemming=raw threshold=10", 0.05), newCell("mead stemming=raw threshold=3")}, stemmingCells()...)
	f := composed(t, newRun(t, "[[curve]]\nx = 'threshold'", cells...)).figure(t, "curve-1")
	expect(t, points(f), ": 0.2,0.30 0.4,0.25 10,0.05; ")
	expect(t, fmt.Sprint(f.Title, f.notes, f.Footer), "best of grid over prefix_length, stemming", "threshold=3 (it broke)", signature)

	f = composed(t, newRun(t, "", cells...)).figure(t, "by-threshold")
	expect(t, points(f), "raw: 0.2,0.20 0.4,0.25 10,0.05; prefix: 0.2,0.30 0.4,0.10; ")
}

func fitted(name string, f float64, features []string, fitness []float64, weights ...[]float64) *store.Cell {
	cell := flat(name, f)
	for i, w := range weights {
		cell.Fits = append(cell.Fits, store.Fit{Fold: i + 1, Features: features, Weights: w, Fitness: fitness})
	}
	return cell
}

func weightedCells() []*store.Cell {
	both, fixed := []string{"f11", "f12"}, []float64{0.25, 0.75}
	return []*store.Cell{
		fitted("hybrid weighting=ahp features=f11 concepts=true", 0.9, both[:1], []float64{0.9}, []float64{1}, []float64{1}),
		fitted("hybrid weighting=ahp features=all concepts=false", 0.6, both, []float64{0.7}, fixed, fixed),
		fitted("hybrid weighting=ahp features=all concepts=true", 0.4, both, []float64{0.45}, fixed, fixed),
		fitted("hybrid weighting=abc features=all concepts=true", 0.5, both, []float64{0.3, 0.3, 0.55}, []float64{2, 8}, []float64{0, 15}),
		flat("cv:hybrid", 0.9),
	}
}

func TestWeightingsAreComparedLikeForLike(t *testing.T) {
	r := composed(t, newRun(t, "", weightedCells()...))
	expect(t, r.table(t, "weights"), "| ahp, fold 2 | 0.250 | 0.750 | 0.450 | 0.400 |\n| abc, fold 1 | 2 | 8 | 0.550 | 0.500 |",
		"abc is at least ahp's in 2 of 2 folds")
	expect(t, points(r.figure(t, "weights")), "ahp: 0,0.25 1,0.75; abc: 0,0.20 1,0.80 0,0.00 1,1.00; ")
	expect(t, points(r.figure(t, "convergence")), "fold 2: 1,0.30 2,0.30 3,0.55; ")
	expect(t, points(r.figure(t, "folds")), "ahp: 0,0.40 1,0.40; abc: 0,0.50 1,0.50; cv:hybrid: 0,0.90 1,0.90; ")
}

func TestEqualFitnessIsReached(t *testing.T) {
	features, weights := []string{"f11", "f12"}, []float64{1, 2}
	r := composed(t, newRun(t, "",
		fitted("hybrid weighting=ahp", 0.4, features, []float64{math.Nextafter(0.3, 1)}, weights),
		fitted("hybrid weighting=abc", 0.4, features, []float64{0.2, 0.3}, weights)))
	expect(t, r.table(t, "weights"), "abc is at least ahp's in 1 of 1 fold")
}

// Two assessors on ten sentences agree on 1 yes and 5 no, and differ on 4. Of 20 judgments 6 are yes, so
// alpha = 1 − 19·4/(6·14) = 0.095. Their F against each other is 2·1/(2+4).
func TestCorpusAndAgreement(t *testing.T) {
	run := newRun(t, "", newCell("lead", 0.5, 0.5))
	topics := run.Results[0].Topics
	topics[0].Sentences, topics[0].Extracts = 10, map[string][]int{"10": {1, 8}, "2": {0, 1, 2, 5}}
	topics[1].Extracts = map[string][]int{"2": {3}}
	r := composed(t, run)
	expect(t, r.table(t, "corpus"), "| Sentences | 14 |", "| Fewest sentences in a topic | 4 |", "| Most sentences in a topic | 10 |")
	expect(t, r.table(t, "assessors"), "| Assessor 2 | 2 | 5 | 35.7% | 0.333 |\n| Assessor 10 | 1 | 2 | 20.0% | 0.333 |")
	expect(t, r.table(t, "agreement"), "| 0 assessors | 8 | 57.1% |\n| 1 assessor | 5 | 35.7% |\n| 2 assessors | 1 | 7.1% |", "alpha is 0.095")
}

// Means 1 and 5 with squared standard errors of 1 give t = −4/√2 on 2 degrees of freedom,
// where the two tails hold 1 − |t|/√(t² + 2).
func TestWelch(t *testing.T) {
	statistic, freedom, p := welch([]float64{0, 2}, []float64{4, 6})
	if math.Abs(statistic+math.Sqrt(8)) > 1e-12 || freedom != 2 || math.Abs(p-(1-math.Sqrt(0.8))) > 1e-9 {
		t.Errorf("got t = %v, %v degrees of freedom, p = %v", statistic, freedom, p)
	}
}

func TestEntropyNeedsNoCells(t *testing.T) {
	low, high := []float64{0.1, 0.11, 0.12}, []float64{0.2, 0.21, 0.22}
	for want, entropy := range map[string]store.Entropy{
		"holds": {Real: low, Random: high}, "is contradicted": {Real: high, Random: low},
		"is not shown": {Real: low, Random: low}, "too few": {Real: low[:1], Random: high},
	} {
		run := newRun(t, "")
		run.Results[0].Entropy = &entropy
		expect(t, composed(t, run).table(t, "entropy"), want, "| 4.99 |", "context only")
	}
}
