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
	maxDefaultLines = 6
	minCurveValues  = 3
)

// addComparisons adds the spec's tables or else the default ones, and a plot of the first one's intervals.
func (s *study) addComparisons() {
	specs, limit := s.run.Layout.Tables, len(s.grid)
	if len(specs) == 0 {
		specs, limit = s.defaultTables(), maxDefaultRows
	}
	plotted := false
	for i, spec := range specs {
		if !s.shows(spec.View) {
			continue
		}
		c, name := s.compare(spec, limit), cmp.Or(spec.Name, fmt.Sprint("table-", i+1))
		c.addTables(name)
		if !plotted && len(c.rows)*len(c.columns) <= 2*maxDefaultRows {
			s.addFigure(name+"-intervals", c.intervals(), c.scoreNote(), c.bestOfGridNote())
			plotted = true
		}
	}
}

// defaultTables compare the methods, the values of each axis of a large grid, the cells, and the assessors.
func (s *study) defaultTables() []layout.Table {
	var tables []layout.Table
	add := func(name string, rows ...string) *layout.Table {
		tables = append(tables, layout.Table{Rows: layout.Grouping{Axes: rows}, Sort: true})
		tables[len(tables)-1].Name = name
		return &tables[len(tables)-1]
	}
	if methods := len(partition.By(s.grid, byMethod)); methods > 1 && methods < len(s.grid) {
		add("methods", layout.Method)
	}
	if len(s.grid) > maxDefaultRows {
		for _, axis := range s.sweptAxes(2, func(value string) bool { return value != "" }) {
			add("by"+suffix(axis), axis).Where = having(axis)
		}
	}
	add("cells")
	if len(s.grid) <= maxDefaultRows && len(s.Assessors) > 1 && s.hasExtracts() {
		t := add("by-assessor")
		t.Assessors, t.Metrics, t.Title = true, s.run.Metrics[:1], scoreName(s.run.Metrics[0])+" by assessor"
	}
	return tables
}

// defaultCurves plot each numeric axis, with a line for each combination of the other axes that are not numeric.
func (s *study) defaultCurves() []layout.Curve {
	var curves []layout.Curve
	for _, axis := range s.sweptAxes(minCurveValues, isNumber) {
		curve := layout.Curve{X: axis}
		curve.Name, curve.Where = "by"+suffix(axis), having(axis)
		cells := matching(s.grid, curve.Where)
		curve.Lines.Axes = slices.DeleteFunc(s.varying(cells), func(other string) bool {
			return slices.ContainsFunc(cells, func(cell *store.Cell) bool { return isNumber(cell.Params[other]) })
		})
		curves = append(curves, curve)
	}
	return curves
}

// sweptAxes returns the first few axes that take at least so many valid values within one method.
func (s *study) sweptAxes(least int, valid func(value string) bool) []string {
	methods := partition.By(s.grid, byMethod)
	axes := slices.DeleteFunc(slices.Clone(s.run.Axes), func(axis string) bool {
		return !slices.ContainsFunc(methods, func(cells []*store.Cell) bool {
			cells = filter(cells, func(cell *store.Cell) bool { return valid(cell.Params[axis]) })
			return len(partition.By(cells, byAxis(axis))) >= least
		})
	})
	return axes[:min(len(axes), maxDefaultAxes)]
}

// having picks the cells to which an axis applies.
func having(axis string) layout.Selector {
	return layout.Selector{{axis: {layout.Any}}}
}
