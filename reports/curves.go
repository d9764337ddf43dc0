package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/partition"
	"ozet/reports/chart"
	"ozet/reports/layout"
	"ozet/store"
)

// maxLines is the most that one plot can tell apart.
const maxLines = 40

func (s *study) addCurves() {
	curves, limit := s.run.Layout.Curves, maxLines
	if len(curves) == 0 {
		curves, limit = s.defaultCurves(), maxDefaultLines
	}
	for i, curve := range curves {
		if s.shows(curve.View) {
			plot, notes := s.curve(curve, limit)
			s.addFigure(cmp.Or(curve.Name, fmt.Sprint("curve-", i+1)), plot, notes...)
		}
	}
}

// curve keeps the lines that reach highest, up to limit.
func (s *study) curve(spec layout.Curve, limit int) (chart.Chart, []string) {
	metric := s.metric(spec.Metric)
	plot := chart.Chart{Kind: chart.Lines, XLabel: cmp.Or(spec.XLabel, spec.X), YLabel: scoreName(s.run.Metrics[metric])}
	plot.Title = cmp.Or(spec.Title, plot.YLabel+" by "+spec.X)

	lines := s.groups(spec.Lines, spec.Where)
	var drawnOn []*store.Cell
	for i := range lines {
		lines[i].cells = filter(lines[i].cells, func(cell *store.Cell) bool { return isNumber(cell.Params[spec.X]) })
		drawnOn = append(drawnOn, lines[i].cells...)
	}
	notes := []string{spec.Note, failures(drawnOn)}
	lines = slices.DeleteFunc(lines, func(line group) bool { return bestOf(line.cells, metric) == nil })
	if len(lines) > limit {
		notes = append(notes, fmt.Sprintf("Only the %d lines that reach highest are drawn, of %d.", limit, len(lines)))
		slices.SortStableFunc(lines, func(a, b group) int { return byScore(bestOf(a.cells, metric), bestOf(b.cells, metric), metric) })
		lines = lines[:limit]
	}

	var open []string // the axes over which some point is the best
	for _, line := range lines {
		series := chart.Series{Label: line.label}
		if line.bound {
			series.Label += " (bound)"
		}
		for _, cells := range partition.By(line.cells, byAxis(spec.X)) {
			if best := bestOf(cells, metric); best != nil {
				series.Points = append(series.Points, chart.Point{X: number(best.Params[spec.X]), Y: score(best, metric)})
				open = append(open, s.varying(cells)...)
			}
		}
		slices.SortFunc(series.Points, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
		plot.Series = append(plot.Series, series)
	}
	if open != nil {
		plot.Title += ", best of grid over " + strings.Join(slices.Compact(slices.Sorted(slices.Values(open))), ", ")
	}
	return plot, notes
}

// number is NaN for a value that is not a finite number.
func number(value string) float64 {
	x, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsInf(x, 0) {
		return math.NaN()
	}
	return x
}

func isNumber(value string) bool { return !math.IsNaN(number(value)) }
