package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"ozet/metrics/correlation"
	"ozet/metrics/stats"
	"ozet/reports/chart"
	"ozet/reports/table"
	"ozet/store"
)

// weights sets a method's weightings side by side.
type weights struct {
	weightings []system
	features   []feature
	// shares says that weights are shown as percentages of their total size. That leaves the ranking of sentences
	// as it is, but compares features only if they are on one scale.
	shares bool
}

func (s *study) addWeights(methods [][]system) {
	for _, systems := range methods {
		tail, ws := "", weights{systems, featuresOf(systems), systems[0].Fits[0].Standardized}
		if len(methods) > 1 {
			tail = suffix(systems[0].Method)
		}
		t := ws.table(s.heldOutRow())
		if len(filter(s.fitted(), func(cell *store.Cell) bool { return cell.Method == systems[0].Method })) > len(systems) {
			t.Notes = append(t.Notes, cellsNote(systems...))
		}
		if len(methods) > 1 || !ws.shares {
			s.addDetail("weights"+tail, t)
		} else {
			s.addTable("weights"+tail, t)
		}
		s.addLeftOut("left-out"+tail, ws)
		if plot, note := ws.chart(); ws.shares && plot.Series != nil {
			s.addFigure("weights"+tail, plot, note)
		}
		if i := slices.IndexFunc(ws.weightings, system.isSearch); i >= 0 {
			s.addFigure("convergence"+tail, ws.convergence(ws.weightings[i]), cellsNote(systems[i]))
		}
	}
}

// of returns a feature's weight in each fit, or nil if the weighting lacks it.
func (ws weights) of(w system, f feature) []float64 {
	j := slices.Index(w.Fits[0].Features, f.code)
	if j < 0 {
		return nil
	}
	return w.eachFit(func(fit store.Fit) float64 {
		if !ws.shares {
			return fit.Weights[j]
		}
		return 100 * fit.Weights[j] / cmp.Or(floats.Norm(fit.Weights, 1), 1)
	})
}

func (ws weights) format(weight float64) string {
	if ws.shares {
		return fmt.Sprintf("%.1f", weight)
	}
	return fmt.Sprintf("%.3f", weight)
}

// weightsRow holds, for each weighting, none, one or several values.
type weightsRow struct {
	name   string
	values func(system) []float64
	format func(float64) string
}

func (ws weights) table(heldOut weightsRow) table.Table {
	t := table.New("Feature weights of "+ws.weightings[0].Method, "Feature")
	if ws.shares {
		t.Title += ", in % of their total"
	}
	for _, w := range ws.weightings {
		if w.varies() {
			t.Columns = append(t.Columns, table.Column{Group: w.label, Name: "Mean", Numeric: true}, table.Column{Group: w.label, Name: "SD", Numeric: true})
		} else {
			t.Columns = append(t.Columns, table.Column{Name: w.label, Numeric: true})
		}
	}
	for _, f := range ws.features {
		t.Rows = append(t.Rows, ws.row("", weightsRow{f.String(), func(w system) []float64 { return ws.of(w, f) }, ws.format}))
	}
	training := weightsRow{"Training fitness", func(w system) []float64 { return w.eachFit(fitness) }, plain.score}
	for _, m := range append(ws.agreement(), training, heldOut) {
		if row := ws.row("Each weighting", m); len(nonEmpty(row.Cells...)) > 1 {
			t.Rows = append(t.Rows, row)
		}
	}
	t.Notes = ws.notes()
	return t
}

func (ws weights) row(section string, m weightsRow) table.Row {
	row := table.Row{Cells: []string{m.name}, Section: section}
	for _, w := range ws.weightings {
		mean, deviation := "", ""
		if values := m.values(w); len(values) > 0 && !math.IsNaN(values[0]) {
			if mean = m.format(stat.Mean(values, nil)); len(values) > 1 {
				deviation = m.format(stat.StdDev(values, nil))
			}
		}
		if row.Cells = append(row.Cells, mean); w.varies() {
			row.Cells = append(row.Cells, deviation)
		}
	}
	return row
}

// heldOutRow has a score for each repeat of the folds, and so is empty without folds.
func (s *study) heldOutRow() weightsRow {
	return weightsRow{"Held-out " + s.formats[0].label, func(w system) (scores []float64) {
		for repeat, folds := range w.Folds {
			sum := 0.0
			for _, fold := range folds {
				sum += w.Scores[0].ByFold[repeat*s.run.Folds+fold]
			}
			scores = append(scores, sum/float64(len(folds)))
		}
		return scores
	}, s.formats[0].score}
}

// agreement correlates each weighting's mean weights with the experts', over the features that both have and that vary.
func (ws weights) agreement() (rows []weightsRow) {
	means := func(w system) correlation.Scores {
		var scores correlation.Scores
		for _, f := range slices.DeleteFunc(slices.Clone(ws.features), ws.isConstant) {
			scores = append(scores, []float64{stat.Mean(ws.of(w, f), nil)}) // NaN for none
		}
		return scores
	}
	i := slices.IndexFunc(ws.weightings, system.isExperts)
	if i < 0 {
		return nil
	}
	experts := ws.weightings[i]
	for _, c := range []struct {
		name  string
		index int
	}{{"Spearman's rho", correlation.Spearman}, {"Kendall's tau", correlation.Kendall}} {
		rows = append(rows, weightsRow{c.name + " with " + experts.label, func(w system) []float64 {
			if w.Cell == experts.Cell {
				return nil
			}
			return []float64{correlation.Correlate(means(w), means(experts), correlation.Pooled)[c.index]}
		}, func(x float64) string { return fmt.Sprintf("%.2f", x) }})
	}
	return rows
}

func (ws weights) notes() (notes []string) {
	if i := slices.IndexFunc(ws.weightings, system.varies); i >= 0 {
		notes = append(notes, fmt.Sprintf("Mean and standard deviation over %d fits; for the held-out score, over repeats of the folds.", len(ws.weightings[i].Fits)))
	}
	if !ws.shares {
		notes = append(notes, "Each weight is in its feature's own units, so their sizes cannot be compared.")
	}
	var constant []string
	for _, f := range ws.features {
		if ws.isConstant(f) {
			constant = append(constant, f.code)
		}
	}
	if constant != nil {
		notes = append(notes, fmt.Sprintf("Constant within every training topic, and so neither learnt nor ranked: %s.", listed(constant)))
	}
	return notes
}

// isConstant reports whether a feature said nothing in any of some weighting's fits.
func (ws weights) isConstant(f feature) bool {
	return slices.ContainsFunc(ws.weightings, func(w system) bool {
		return !slices.ContainsFunc(w.Fits, func(fit store.Fit) bool { return !slices.Contains(fit.Constant, f.code) })
	})
}

// fitness is the last and best value of a fit, or NaN if it has none.
func fitness(fit store.Fit) float64 {
	if len(fit.Fitness) == 0 {
		return math.NaN()
	}
	return fit.Fitness[len(fit.Fitness)-1]
}

// chart has a row for each feature. It leaves out equal weights, and shares of other features than the first weighting's.
func (ws weights) chart() (plot chart.Chart, note string) {
	const maxSeries = 4
	plot = chart.Chart{Kind: chart.Intervals, Title: "Feature weights of " + ws.weightings[0].Method, XLabel: "Share of the total weight (%)"}
	shown := slices.DeleteFunc(slices.Clone(ws.weightings), func(w system) bool { return w.label == "equal" })
	if len(shown) == 0 {
		return plot, ""
	}
	features := featuresOf(shown[:1])
	shown = slices.DeleteFunc(shown, func(w system) bool { return !slices.Equal(featuresOf([]system{w}), features) })
	for _, f := range features {
		plot.Categories = append(plot.Categories, f.String())
	}
	for _, w := range shown[:min(len(shown), maxSeries)] {
		series := chart.Series{Label: w.label}
		for i, f := range features {
			mean, deviation := stat.Mean(ws.of(w, f), nil), 0.0
			if w.varies() {
				deviation, note = stat.StdDev(ws.of(w, f), nil), "A whisker reaches one standard deviation over the fits to each side of their mean."
			}
			series.Points = append(series.Points, chart.Point{X: float64(i), Y: mean, Low: mean - deviation, High: mean + deviation})
		}
		plot.Series = append(plot.Series, series)
	}
	return plot, note
}

// convergence shows a search's progress against the level of each other weighting, as means over the fits.
func (ws weights) convergence(search system) chart.Chart {
	plot := chart.Chart{Kind: chart.Progress, Title: "Convergence of " + search.label, XLabel: "Cycle", YLabel: "Training fitness"}
	if len(search.Fits) > 1 {
		plot.YLabel += fmt.Sprintf(", mean of %d fits", len(search.Fits))
	}
	const maxLines = 6
	others := slices.DeleteFunc(slices.Clone(ws.weightings), system.isSearch)
	for _, w := range append([]system{search}, others[:min(len(others), maxLines-1)]...) {
		series := chart.Series{Label: w.label}
		for cycle := range search.Fits[0].Fitness {
			mean := stats.Mean(w.eachFit(func(fit store.Fit) float64 { return fit.Fitness[min(cycle, len(fit.Fitness)-1)] }))
			series.Points = append(series.Points, chart.Point{X: float64(cycle + 1), Y: mean})
		}
		plot.Series = append(plot.Series, series)
	}
	return plot
}
