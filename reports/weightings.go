package reports

import (
	"cmp"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/store"
)

// weightingAxis says where a method's weights come from.
const weightingAxis = "weighting"

// system is a cell under a short label.
type system struct {
	label string
	*store.Cell
}

// weightedSystems returns, for each method that weighs features, one cell for each weighting. To compare like with like,
// it first picks an anchor: the best cell with the most features, from a search if there is one. Each other weighting
// is then shown by its cell that is nearest to the anchor.
func (s *study) weightedSystems() [][]system {
	var methods [][]system
	for _, cells := range partition.By(s.fitted(), byMethod) {
		anchor := slices.MinFunc(cells, func(a, b *store.Cell) int {
			x, y := a.Fits[0], b.Fits[0]
			return cmp.Or(len(y.Features)-len(x.Features), min(2, len(y.Fitness))-min(2, len(x.Fitness)), s.byScore(a, b, 0))
		})
		var systems []system
		for _, alike := range partition.By(cells, byAxis(weightingAxis)) {
			nearest := slices.MinFunc(alike, func(a, b *store.Cell) int {
				return cmp.Or(len(b.Fits[0].Features)-len(a.Fits[0].Features), distance(a, anchor)-distance(b, anchor), s.byScore(a, b, 0))
			})
			// A feature on its own has nothing to be weighed against.
			if len(nearest.Fits[0].Features) > 1 {
				systems = append(systems, system{cmp.Or(nearest.Params[weightingAxis], nearest.Method), nearest})
			}
		}
		if systems != nil {
			methods = append(methods, systems)
		}
	}
	return methods
}

func (s *study) fitted() []*store.Cell {
	return filter(s.grid, func(cell *store.Cell) bool { return !failed(cell) && len(cell.Fits) > 0 })
}

// distance counts the parameters that two cells both have with different values, but for those ignored.
func distance(a, b *store.Cell, ignored ...string) int {
	n := 0
	for name, value := range a.Params {
		if other, has := b.Params[name]; has && other != value && !slices.Contains(ignored, name) {
			n++
		}
	}
	return n
}

// cellsNote says which cell each label stands for, where the label does not.
func cellsNote(systems ...system) string {
	var names []string
	for _, system := range systems {
		if system.label != system.Name && system.Name != system.Method+" "+weightingAxis+"="+system.label {
			names = append(names, system.label+" is "+system.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "Cells: " + listed(names) + "."
}

// varies reports whether the weights come from more than one set of training topics.
func (w system) varies() bool { return w.Learnt && len(w.Fits) > 1 }

func (w system) isSearch() bool { return len(w.Fits[0].Fitness) > 1 }

// isExperts reports whether the weights come from AHP judgments.
func (w system) isExperts() bool {
	name := strings.ToLower(w.Params[weightingAxis])
	return name == "ahp" || strings.HasSuffix(name, ".toml")
}

// eachFit returns a value for each fit.
func (w system) eachFit(value func(store.Fit) float64) []float64 {
	values := make([]float64, len(w.Fits))
	for i, fit := range w.Fits {
		values[i] = value(fit)
	}
	return values
}

// feature is a row of the tables of weights.
type feature struct{ code, name string }

func (f feature) String() string {
	if f.name == "" || f.name == strings.ReplaceAll(f.code, "_", " ") {
		return f.code
	}
	return f.code + ": " + f.name
}

func featuresOf(weightings []system) (features []feature) {
	for _, w := range weightings {
		for j, code := range w.Fits[0].Features {
			f := feature{code: code}
			if w.Fits[0].Labels != nil {
				f.name = w.Fits[0].Labels[j]
			}
			if !slices.Contains(features, f) {
				features = append(features, f)
			}
		}
	}
	return features
}
