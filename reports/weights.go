package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/chart"
	"ozet/reports/table"
	"ozet/store"
)

// weightingAxis says where a method's weights come from.
const weightingAxis = "weighting"

// system is a cell under a short label.
type system struct {
	label string
	*store.Cell
}

// weightedSystems returns, for each method that weighs features, a cell for each weighting. So that the weightings
// are compared like for like, it starts from the best cell of those with the most features, searched for if any is,
// and takes for the other weightings the cells that agree with it in all else.
func (s *study) weightedSystems() [][]system {
	var methods [][]system
	fitted := filter(s.grid, func(cell *store.Cell) bool { return !failed(cell) && len(cell.Fits) > 0 })
	for _, cells := range partition.By(fitted, byMethod) {
		anchor := slices.MinFunc(cells, func(a, b *store.Cell) int {
			x, y := a.Fits[0], b.Fits[0]
			return cmp.Or(len(y.Features)-len(x.Features), min(2, len(y.Fitness))-min(2, len(x.Fitness)), byScore(a, b, 0))
		})
		var systems []system
		for _, alike := range partition.By(cells, byAxis(weightingAxis)) {
			nearest := slices.MinFunc(alike, func(a, b *store.Cell) int {
				return cmp.Or(len(b.Fits[0].Features)-len(a.Fits[0].Features), distance(a, anchor)-distance(b, anchor), byScore(a, b, 0))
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

// distance counts the parameters that two cells both have, with different values.
func distance(a, b *store.Cell) int {
	n := 0
	for name, value := range a.Params {
		if other, has := b.Params[name]; has && other != value {
			n++
		}
	}
	return n
}

func (s *study) addWeights(methods [][]system) {
	for _, systems := range methods {
		method, tail := systems[0].Method, ""
		if len(methods) > 1 {
			tail = suffix(method)
		}
		var features []string
		for _, system := range systems {
			for _, fit := range system.Fits {
				features = append(features, slices.DeleteFunc(slices.Clone(fit.Features), func(f string) bool { return slices.Contains(features, f) })...)
			}
		}
		if t := s.weightsTable(systems, features); len(t.Columns) > maxColumns || len(methods) > 1 {
			s.addDetail("weights"+tail, t)
		} else {
			s.addTable("weights"+tail, t)
		}
		s.addFigure("weights"+tail, weightsChart(systems, features), "A marker for each fold, and a bar to their mean.", cellsNote(systems...))
		for _, system := range systems {
			if len(system.Fits[0].Fitness) > 1 {
				s.addFigure("convergence"+tail, convergence(system), cellsNote(system))
			}
		}
	}
}

// cellsNote says which cell each label stands for.
func cellsNote(systems ...system) string {
	var names []string
	for _, system := range systems {
		if system.label != system.Name {
			names = append(names, system.label+" is "+system.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "Cells: " + listed(names) + "."
}

// fitness is the last and best value of a fit, or NaN if it has none.
func fitness(fit store.Fit) float64 {
	if len(fit.Fitness) == 0 {
		return math.NaN()
	}
	return fit.Fitness[len(fit.Fitness)-1]
}

func foldName(fit store.Fit) string {
	if fit.Fold == 0 {
		return "all topics"
	}
	return fmt.Sprint("fold ", fit.Fold)
}

func (s *study) weightsTable(systems []system, features []string) table.Table {
	t := table.New("Feature weights of "+systems[0].Method, "Weighting", features...)
	t.Columns = append(t.Columns, table.Column{Group: "Training", Name: "fitness", Numeric: true})
	if s.run.Folds > 0 {
		t.Columns = append(t.Columns, table.Column{Group: "Held-out", Name: metricName(s.run.Metrics[0]), Numeric: true})
	}
	for _, system := range systems {
		for _, fit := range system.Fits {
			cells := make([]string, 1+len(features))
			cells[0] = system.label + ", " + foldName(fit)
			whole := !slices.ContainsFunc(fit.Weights, func(w float64) bool { return w != math.Trunc(w) })
			for i, feature := range fit.Features {
				text := formatScore(fit.Weights[i])
				if whole {
					text = strconv.FormatFloat(fit.Weights[i], 'f', 0, 64)
				}
				cells[1+slices.Index(features, feature)] = text
			}
			cells = append(cells, formatScore(fitness(fit)))
			if fit.Fold > 0 {
				cells = append(cells, formatScore(system.Scores[0].ByFold[fit.Fold-1]))
			}
			t.Add(cells...)
		}
	}
	t.Notes = append(fitnessNotes(systems), cellsNote(systems...))
	return t
}

// fitnessNotes count the folds in which a search did at least as well as each other weighting.
func fitnessNotes(systems []system) []string {
	var notes []string
	for _, search := range systems {
		var counts []string
		for _, other := range systems {
			if len(search.Fits[0].Fitness) < 2 || len(other.Fits[0].Fitness) != 1 || len(other.Fits) != len(search.Fits) {
				continue
			}
			reached := 0
			for i, fit := range search.Fits {
				if stats.Order(fitness(fit), fitness(other.Fits[i])) >= 0 {
					reached++
				}
			}
			counts = append(counts, fmt.Sprintf("%s's in %d of %s", other.label, reached, count(len(search.Fits), "fold")))
		}
		if counts != nil {
			notes = append(notes, fmt.Sprintf("The training fitness of %s is at least %s.", search.label, listed(counts)))
		}
	}
	return notes
}

// weightsChart scales each fold's weights to a total size of 1, which leaves the ranking of sentences as it is.
func weightsChart(systems []system, features []string) chart.Chart {
	plot := chart.Chart{Kind: chart.Bars, Title: "Feature weights of " + systems[0].Method + " in each fold",
		XLabel: "Feature", YLabel: "Share of the total absolute weight", Categories: features}
	for _, system := range systems {
		series := chart.Series{Label: system.label}
		for i, fit := range system.Fits {
			if i > 0 && !slices.ContainsFunc(system.Fits, func(other store.Fit) bool { return !slices.Equal(other.Weights, fit.Weights) }) {
				break // fixed weights need one marker
			}
			total := 0.0
			for _, weight := range fit.Weights {
				total += math.Abs(weight)
			}
			for i, feature := range fit.Features {
				series.Points = append(series.Points, chart.Point{X: float64(slices.Index(features, feature)), Y: fit.Weights[i] / cmp.Or(total, 1)})
			}
		}
		plot.Series = append(plot.Series, series)
	}
	return plot
}

func convergence(search system) chart.Chart {
	const maxFolds = 10
	plot := chart.Chart{Kind: chart.Progress, Title: "Convergence of " + search.label, XLabel: "Cycle", YLabel: "Best training fitness so far"}
	if len(search.Fits) > maxFolds {
		plot.Title += fmt.Sprintf(" in the first %d of %d folds", maxFolds, len(search.Fits))
	}
	for _, fit := range search.Fits[:min(len(search.Fits), maxFolds)] {
		series := chart.Series{Label: foldName(fit)}
		for cycle, value := range fit.Fitness {
			series.Points = append(series.Points, chart.Point{X: float64(cycle + 1), Y: value})
		}
		plot.Series = append(plot.Series, series)
	}
	return plot
}
