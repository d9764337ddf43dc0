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
	for i, spec := range curves {
		if s.shows(spec.View) {
			c := &curve{study: s, pool: s.poolFor(spec.Where, spec.Lines, layout.Grouping{Axes: []string{spec.X}}), spec: spec, metric: s.metric(spec.Metric)}
			if plot, notes := c.plot(limit); len(plot.Series) > 0 {
				s.addFigure(cmp.Or(spec.Name, fmt.Sprint("curve-", i+1)), plot, notes...)
			}
		}
	}
}

// curve plots one metric against a numeric axis.
type curve struct {
	*study
	*pool
	spec   layout.Curve
	metric int
}

// line has an entry for each value of x, in rising order, or one that holds at every x.
type line struct {
	label   string
	entries []*entry
	level   bool
}

// sweeping returns the cells that have a number for the axis, and whose method has several.
func sweeping(cells []*store.Cell, axis string) []*store.Cell {
	cells = filter(cells, func(cell *store.Cell) bool { return isNumber(cell.Params[axis]) })
	swept := filter(partition.By(cells, byMethod), func(cells []*store.Cell) bool { return len(partition.By(cells, byAxis(axis))) > 1 })
	if len(swept) == 0 {
		return cells
	}
	return slices.Concat(swept...)
}

// setting is what the cells of a line share: the budget and the seed, unless they are x.
func (c *curve) setting(cell *store.Cell) string {
	return settings(cell, filter(settingAxes, func(axis string) bool { return axis != c.spec.X }))
}

func (c *curve) x(e *entry) float64 { return number(e.cells[0].Params[c.spec.X]) }

// lines also returns the cells that they draw on. A system that does not vary along x is a level line if it has
// one value there, or if the spec names its line.
func (c *curve) lines() (lines []line, drawnOn []*store.Cell) {
	groups := c.groups(c.spec.Lines, c.spec.Where)
	var all []*store.Cell
	for _, g := range groups {
		all = append(all, g.cells...)
	}
	sweeps := setOf(sweeping(all, c.spec.X))
	var levels []*store.Cell
	for _, g := range groups {
		swept := filter(g.cells, func(cell *store.Cell) bool { return sweeps[cell] })
		switch {
		case len(swept) > 0:
			lines, drawnOn = append(lines, c.linesOf(g.label, swept, false)...), append(drawnOn, swept...)
		case c.spec.Lines.Named != nil:
			lines, drawnOn = append(lines, c.linesOf(g.label, g.cells, true)...), append(drawnOn, g.cells...)
			continue
		}
		levels = append(levels, filter(g.cells, func(cell *store.Cell) bool { return !sweeps[cell] && isNumber(cell.Params[c.spec.X]) })...)
	}
	for _, cells := range partition.By(levels, bySystem) {
		lines = append(lines, c.linesOf(cells[0].System, cells, true)...)
	}
	return lines, append(drawnOn, levels...)
}

// linesOf gives a line for each setting among some cells.
func (c *curve) linesOf(label string, cells []*store.Cell, level bool) (lines []line) {
	for _, cells := range partition.By(cells, c.setting) {
		l, points := line{label: label, level: level}, [][]*store.Cell{cells}
		if !level {
			points = partition.By(cells, byAxis(c.spec.X))
		}
		for _, cells := range points {
			if e := c.pick(cells, ranking(c.run, c.metric)); hasScore(e.shown, c.metric) {
				l.entries = append(l.entries, e)
			}
		}
		if l.entries == nil {
			continue
		}
		slices.SortFunc(l.entries, func(a, b *entry) int { return cmp.Compare(c.x(a), c.x(b)) })
		if l.label != "" {
			l.label = l.entries[0].prefixed(l.label)
		}
		if !c.spec.Lines.Splits(layout.Budget) && !c.spec.Lines.Splits(layout.Seed) || len(partition.By(points[0], c.setting)) > 1 {
			l.label = strings.Join(nonEmpty(l.label, c.setting(cells[0])), ", ")
		}
		l.label = strings.TrimSpace(l.label + map[string]string{bound: " (bound)", overBudget: " (over the budget)"}[standing(cells[0])])
		lines = append(lines, l)
	}
	return lines
}

// baselineCells returns what the baseline's selector picks, from the curve's own cells if it has any there.
func (c *curve) baselineCells(drawnOn []*store.Cell) []*store.Cell {
	selector := c.baselineSelector(c.spec.Baseline)
	if selector == nil {
		return nil
	}
	settings := map[string]bool{}
	for _, cell := range drawnOn {
		settings[c.setting(cell)] = true
	}
	return preferring(drawnOn, filter(c.matching(selector), func(cell *store.Cell) bool { return settings[c.setting(cell)] }))
}

// plot keeps the best lines, up to limit.
func (c *curve) plot(limit int) (chart.Chart, []string) {
	f := c.formats[c.metric]
	plot := chart.Chart{Kind: chart.Lines, XLabel: cmp.Or(c.spec.XLabel, axisName(c.spec.X)), YLabel: capitalized(f.axis())}
	plot.Title = cmp.Or(c.spec.Title, capitalized(f.label)+" by "+strings.ToLower(axisName(c.spec.X)))
	lines, drawnOn := c.lines()
	notes := []string{c.spec.Note, failures(drawnOn)}
	if len(lines) == 0 {
		return plot, nil
	}
	if len(lines) > limit {
		notes = append(notes, fmt.Sprintf("Only the %d best lines are drawn, of %d.", limit, len(lines)))
		top := func(l line) *store.Cell {
			return slices.MinFunc(l.entries, func(a, b *entry) int { return c.byScore(a.shown, b.shown, c.metric) }).shown
		}
		slices.SortStableFunc(lines, func(a, b line) int { return c.byScore(top(a), top(b), c.metric) })
		lines = lines[:limit]
	}
	baseline := c.baselineCells(drawnOn)
	if c.spec.Paired {
		var against string
		plot.Series, against = c.differences(lines, baseline)
		plot.Zero, plot.YLabel = true, "Δ "+f.axis()
		plot.Title += ": differences from " + against
		notes = append(notes, "Paired differences with 95% intervals, each of which holds for its point alone.")
	} else {
		if len(partition.By(baseline, c.setting)) == 1 && !slices.Contains(drawnOn, baseline[0]) {
			level := len(partition.By(baseline, byAxis(c.spec.X))) == 1
			lines = append(lines, c.linesOf(c.nameOf(baseline)+" (baseline)", baseline, level)...)
		}
		if plot.Series = c.scores(lines); c.seeds != nil {
			notes = append(notes, "Means over seeds, with whiskers of one standard deviation.")
		}
	}
	plot.LogX = suitsLogarithm(plot.Series)
	var picked []*entry
	for _, l := range lines {
		picked = append(picked, filter(l.entries, (*entry).isBestOfGrid)...)
	}
	if open := c.openAxes(picked); open != nil {
		plot.Title += ", best of grid over " + strings.Join(open, ", ")
	}
	return plot, notes
}

func (c *curve) scores(lines []line) (all []chart.Series) {
	scale := c.formats[c.metric].scale
	for _, l := range lines {
		series := chart.Series{Label: l.label, Level: l.level}
		for _, e := range l.entries {
			y, spread := score(e.shown, c.metric), e.spread(c.metric)
			if math.IsNaN(spread) || l.level {
				spread = 0
			}
			series.Points = append(series.Points, chart.Point{X: c.x(e), Y: scale * y, Low: scale * (y - spread), High: scale * (y + spread)})
		}
		all = append(all, series)
	}
	return all
}

// differences sets each point that competes against the baseline of its setting, at the same x if the baseline
// varies along it. With no selector the baseline is lead, or else the first line.
func (c *curve) differences(lines []line, baseline []*store.Cell) (all []chart.Series, against string) {
	if c.baselineSelector(c.spec.Baseline) == nil {
		first := lines[max(0, slices.IndexFunc(lines, func(l line) bool { return l.entries[0].shown.Method == "lead" }))]
		for _, e := range first.entries {
			baseline = append(baseline, e.cells...)
		}
	}
	if len(baseline) == 0 {
		return nil, ""
	}
	scale, varies := c.formats[c.metric].scale, len(partition.By(baseline, byAxis(c.spec.X))) > 1
	for _, l := range lines {
		series := chart.Series{Label: l.label}
		for _, e := range filter(l.entries, (*entry).competes) {
			other := c.pickBaseline(filter(baseline, func(cell *store.Cell) bool {
				return setting(cell) == e.setting() && (!varies || number(cell.Params[c.spec.X]) == c.x(e))
			}), ranking(c.run, c.metric))
			if l.level || other == nil || varies && other.shown == e.shown {
				continue
			}
			if d := e.against(other, c.metric); d.Topics > 0 {
				series.Points = append(series.Points, chart.Point{X: c.x(e), Y: scale * d.Difference, Low: scale * d.Low, High: scale * d.High})
			}
		}
		if series.Points != nil {
			all = append(all, series)
		}
	}
	return all, c.nameOf(baseline)
}

// suitsLogarithm reports whether the values of x span about a power of ten or more, and crowd at the low end.
func suitsLogarithm(all []chart.Series) bool {
	var xs []float64
	for _, series := range all {
		for _, point := range series.Points {
			if !series.Level {
				xs = append(xs, point.X)
			}
		}
	}
	if xs = slices.Compact(slices.Sorted(slices.Values(xs))); len(xs) < minCurveValues {
		return false
	}
	least, middle, most := xs[0], xs[(len(xs)-1)/2], xs[len(xs)-1]
	return least > 0 && most >= 8*least && middle < least+(most-least)/3
}

func axisName(axis string) string {
	if axis == trainSizeAxis {
		return "Training topics"
	}
	return capitalized(strings.ReplaceAll(axis, "_", " "))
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
