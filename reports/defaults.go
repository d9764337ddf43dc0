package reports

import (
	"cmp"
	"fmt"
	"slices"

	"ozet/internal/partition"
	"ozet/reports/layout"
	"ozet/store"
)

// What a report shows where the spec names no tables, or no curves.
const (
	maxDefaultRows  = 30
	maxDefaultAxes  = 4 // that get a table, and that get a curve
	maxDefaultLines = 7
	minCurveValues  = 3
)

// trainSizeAxis makes a learning curve.
const trainSizeAxis = "train_size"

// addComparisons adds the spec's tables or else the default ones, and a plot of the first one's differences.
func (s *study) addComparisons() {
	specs, limit := s.run.Layout.Tables, len(s.Cells)
	if len(specs) == 0 {
		specs, limit = s.defaultTables(), maxDefaultRows
	}
	var tests []*test
	for i, spec := range specs {
		if spec.Name = cmp.Or(spec.Name, fmt.Sprint("table-", i+1)); s.shows(spec.View) {
			if c := s.compare(spec, limit); len(c.rows) > 0 {
				s.comparisons, tests = append(s.comparisons, c), append(tests, c.planned...)
			}
		}
	}
	runTests(tests, s.jobs)
	s.deferToClaims(tests)
	plotted := false
	for _, c := range s.comparisons {
		if !c.byCorpus {
			c.addTables()
		}
		plotted = plotted || c.addIntervals()
	}
}

// defaultTables compare the systems, the values of each axis of a large grid, the cells, and the assessors.
func (s *study) defaultTables() []layout.Table {
	var tables []layout.Table
	add := func(name string, rows ...string) *layout.Table {
		tables = append(tables, layout.Table{Rows: layout.Grouping{Axes: rows}, Sort: true})
		tables[len(tables)-1].Name = name
		return &tables[len(tables)-1]
	}
	cells, systems := len(bySetting(s.grid)[0]), len(partition.By(s.grid, bySystem))
	if systems > 1 && systems < cells {
		add("methods", systemAxis)
	}
	if cells > maxDefaultRows {
		axes := filter(s.sweptAxes(2, func(value string) bool { return value != "" }), func(axis string) bool {
			// What sets systems apart has its table already.
			return axis != layout.Budget && slices.ContainsFunc(partition.By(s.grid, bySystem), func(cells []*store.Cell) bool {
				return slices.Contains(s.varying(cells), axis)
			})
		})
		for _, axis := range axes[:min(len(axes), maxDefaultAxes)] {
			add("by"+suffix(axis), axis).Where = having(axis)
		}
	}
	// The best of many cells are only listed: so many tests would drown those of the other tables.
	if t := add("cells"); len(s.grid) > maxDefaultRows && len(tables) > 1 {
		t.Test = layout.Untested
	}
	if cells <= maxDefaultRows && len(s.Assessors) > 1 && s.hasExtracts() {
		t := add("by-assessor")
		t.Assessors, t.Metrics, t.Title = true, s.run.Metrics[:1], s.formats[0].label+" by assessor"
	}
	if len(s.run.Results) > 1 && systems > 1 {
		t := add("corpora", systemAxis)
		t.Columns.Axes, t.Metrics = []string{layout.Corpus}, s.run.Metrics[:1]
	}
	return tables
}

// defaultCurves plot the budget with a line for each system, and each other numeric axis with a line for each
// combination of the axes that are not numeric.
func (s *study) defaultCurves() []layout.Curve {
	always := []string{layout.Budget, trainSizeAxis}
	axes := filter(s.sweptAxes(2, isNumber), func(axis string) bool { return slices.Contains(always, axis) })
	axes = append(axes, filter(s.sweptAxes(minCurveValues, isNumber), func(axis string) bool { return !slices.Contains(always, axis) })...)
	var curves []layout.Curve
	for _, axis := range axes[:min(len(axes), maxDefaultAxes)] {
		curve := layout.Curve{X: axis}
		curve.Name, curve.Where = "by"+suffix(axis), having(axis)
		cells := sweeping(s.matching(curve.Where), axis)
		curve.Lines.Axes = filter(s.varying(cells), func(other string) bool {
			return !slices.ContainsFunc(cells, func(cell *store.Cell) bool { return isNumber(cell.Params[other]) })
		})
		if len(curve.Lines.Axes) == 0 || axis == layout.Budget && len(partition.By(cells, bySystem)) > 1 {
			curve.Lines.Axes = []string{systemAxis}
		}
		curves = append(curves, curve)
	}
	return curves
}

// sweptAxes returns the axes that take at least so many valid values within one method.
func (s *study) sweptAxes(least int, valid func(value string) bool) []string {
	methods := partition.By(s.grid, byMethod)
	return filter(s.run.Axes, func(axis string) bool {
		return slices.ContainsFunc(methods, func(cells []*store.Cell) bool {
			cells = filter(cells, func(cell *store.Cell) bool { return valid(cell.Params[axis]) })
			return len(partition.By(cells, byAxis(axis))) >= least
		})
	})
}

// having picks the cells to which an axis applies.
func having(axis string) layout.Selector {
	return layout.Selector{{axis: {layout.Any}}}
}
