package reports

import (
	"slices"
	"strings"
	"testing"

	"ozet/store"
)

// fitted is a cell with one fit for each list of weights. It is learnt if there is a fitness for several cycles.
func fitted(name string, f float64, features string, fitness []float64, weights ...[]float64) *store.Cell {
	cell := flat(name, f)
	cell.Learnt, cell.Folds = len(fitness) > 1, [][]int{{0, 0, 0, 1, 1, 1}}
	for i, w := range weights {
		fit := store.Fit{Fold: i + 1, Features: strings.Fields(features), Weights: w, Fitness: fitness, Standardized: true}
		for _, code := range fit.Features {
			fit.Labels = append(fit.Labels, map[string]string{"f11": "length", "f12": "position", "f13": "title"}[code])
		}
		cell.Fits = append(cell.Fits, fit)
	}
	return cell
}

func weightedCells() []*store.Cell {
	const all = "f11 f12 f13"
	fixed, search := []float64{0.2, 0.5, 0.3}, []float64{0.3, 0.3, 0.55}
	return []*store.Cell{
		fitted("hybrid weighting=ahp features=f11 concepts=true", 0.9, "f11", []float64{0.9}, []float64{1}, []float64{1}),
		fitted("hybrid weighting=ahp features=all concepts=false", 0.6, all, []float64{0.7}, fixed, fixed),
		fitted("hybrid weighting=ahp features=all concepts=true", 0.4, all, []float64{0.45}, fixed, fixed),
		fitted("hybrid weighting=abc features=all concepts=true", 0.5, all, search, []float64{2, 8, 0}, []float64{2, 3, 0}),
		fitted("hybrid weighting=abc features=-f12 concepts=true", 0.3, "f11 f13", search, []float64{1, 0}, []float64{1, 0}),
		fitted("hybrid weighting=abc features=-f11 concepts=false", 0.1, "f12 f13", search, []float64{1, 0}, []float64{1, 0}),
		flat("cv:hybrid", 0.9),
	}
}

// The bees' shares are 20, 80, 0 and 40, 60, 0. Their ranks 2, 3, 1 against the experts' 1, 3, 2 give
// rho = 1 − 6·2/(3·8) and tau = (2 − 1)/3.
func TestWeightingsAreComparedLikeForLike(t *testing.T) {
	t.Parallel()
	r := composed(t, newRun(t, "", weightedCells()...))
	expect(t, r.table(t, "weights"), "| f11: length | 20.0 | 30.0 | 14.1 |", "| f13: title | 30.0 | 0.0 | 0.0 |",
		"| Spearman's rho with ahp |  | 0.50 |", "| Kendall's tau with ahp |  | 0.33 |", "| Training fitness | 0.450 | 0.550 |", "| 0.400 | 0.500 |")
	expect(t, points(r.figure(t, "weights")), "ahp: 0,20.00 1,50.00 2,30.00; abc: 0,30.00 1,70.00 2,0.00; ")
	expect(t, points(r.figure(t, "convergence")), "abc: 1,0.30 2,0.30 3,0.55; ahp: 1,0.45 2,0.45 3,0.45; ")
	leftOut := r.table(t, "left-out")
	if expect(t, leftOut, "| f12: position | +0.200 |"); strings.Contains(leftOut, "f11") {
		t.Errorf("a cell with other concepts stands for one without f11:\n%s", leftOut)
	}
}

func TestHeldOutScoresSpreadOverRepeats(t *testing.T) {
	t.Parallel()
	cell := fitted("hybrid weighting=abc", 0.5, "f11 f12", []float64{0.1, 0.2}, []float64{1, 0}, []float64{1, 1})
	// The first repeat's mean is (2·0.2 + 4·0.5)/6 = 0.4, and the second's 0.6.
	cell.Folds, cell.Scores[0].ByFold = [][]int{{0, 0, 1, 1, 1, 1}, {0, 1, 0, 1, 0, 1}}, []float64{0.2, 0.5, 0.5, 0.7}
	run := newRun(t, "", cell)
	run.Folds, run.Repeats = 2, 2
	expect(t, composed(t, run).table(t, "weights"), "| f11: length | 75.0 | 35.4 |", "| 0.500 | 0.141 |")
}

func TestUnstandardizedWeightsAreNoShares(t *testing.T) {
	t.Parallel()
	cell := fitted("coverage", 0.4, "f11 f12", nil, []float64{-2, 0.5})
	cell.Fits[0].Standardized, cell.Folds = false, nil
	r := composed(t, newRun(t, "", cell))
	expect(t, r.table(t, "weights"), "| f11: length | -2.000 |", "own units")
	if _, figures := r.contents(); slices.ContainsFunc(figures, func(f *figure) bool { return f.name == "weights" }) {
		t.Error("they are plotted")
	}
}

// Without the constant f13 the two orders are opposite. The plot has no room for shares of other features.
func TestConstantFeaturesAreNotRanked(t *testing.T) {
	t.Parallel()
	const all = "f11 f12 f13 f14"
	bees := fitted("hybrid weighting=abc", 0.5, all, []float64{0.1, 0.2}, []float64{3, 2, 0, 1})
	bees.Fits[0].Constant = []string{"f13"}
	r := composed(t, newRun(t, "", flat("cv:hybrid", 0.5), bees,
		fitted("hybrid weighting=ahp", 0.4, all, []float64{0.1}, []float64{2, 3, 1, 4}),
		fitted("hybrid weighting=logistic", 0.4, "f11 f12", []float64{0.1}, []float64{1, 1})))
	expect(t, r.table(t, "weights"), "| Spearman's rho with ahp | -1.00 |", "nor ranked: f13")
	if series := r.figure(t, "weights").Series; len(series) != 2 {
		t.Errorf("%d weightings are plotted", len(series))
	}
}
