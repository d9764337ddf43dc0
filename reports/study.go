package reports

import (
	"fmt"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/chart"
	"ozet/reports/layout"
	"ozet/reports/table"
	"ozet/store"
)

// study fills the section of one corpus.
type study struct {
	*store.Results
	section
	run     *store.Run
	jobs    int
	formats []format               // of each measure
	grid    []*store.Cell          // all but the cv: cells
	params  []map[string]string    // of each cell of the grid
	cv      map[string]*store.Cell // by method; only those with scores
}

func newStudy(run *store.Run, results *store.Results, jobs int) *study {
	s := &study{Results: results, run: run, jobs: jobs, cv: map[string]*store.Cell{}}
	s.heading, s.corpus = results.Corpus, results.Corpus
	if len(run.Results) > 1 {
		s.suffix = suffix(results.Corpus)
	}
	for _, cell := range results.Cells {
		if !isCV(cell) {
			s.grid, s.params = append(s.grid, cell), append(s.params, cell.Params)
		} else if !failed(cell) {
			s.cv[cell.Method] = cell
		}
	}
	return s
}

func (s *study) checkLayout() error {
	var corpora []string
	for _, results := range s.run.Results {
		corpora = append(corpora, results.Corpus)
	}
	cells := slices.Clone(s.params)
	for _, cell := range filter(s.Cells, func(cell *store.Cell) bool { return len(cell.Candidates) > 0 }) {
		cells = append(cells, map[string]string{layout.Method: strings.Fields(cell.Name)[0]})
	}
	return s.run.Layout.Check(s.run.Metrics, corpora, cells)
}

func (s *study) addAll() {
	if problems := failures(s.Cells); problems != "" {
		s.remarks = append(s.remarks, problems)
	}
	if slices.ContainsFunc(s.grid, func(cell *store.Cell) bool { return !failed(cell) }) {
		s.addCurves()
		s.addComparisons()
		weighted := s.weightedSystems()
		s.addWeights(weighted)
		s.addFolds(weighted)
	}
	s.addRatings()
	s.addEntropy()
	s.addCorpus()
}

func (s *study) addTable(name string, t table.Table) {
	t.Signature, t.Notes = s.Signature, nonEmpty(append(t.Notes, s.run.Layout.Footnote)...)
	t.Title = s.titled(t.Title)
	s.tables = append(s.tables, &namedTable{Table: t, name: name})
}

// addDetail adds a table that is left out of the terminal's text.
func (s *study) addDetail(name string, t table.Table) {
	s.addTable(name, t)
	s.tables[len(s.tables)-1].detail = true
}

func (s *study) addFigure(name string, c chart.Chart, notes ...string) {
	c.Footer, c.Title = s.Signature, s.titled(c.Title)
	s.figures = append(s.figures, &figure{Chart: c, name: name, notes: nonEmpty(append(notes, s.run.Layout.Footnote)...)})
}

// titled names the corpus where there are several.
func (s *study) titled(title string) string {
	if len(s.run.Results) > 1 {
		return title + ": " + s.Corpus
	}
	return title
}

func (s *study) shows(v layout.View) bool { return v.Corpus == "" || v.Corpus == s.Corpus }

// metric gives the index of a metric, and of the first for "".
func (s *study) metric(name string) int { return max(0, slices.Index(s.run.Metrics, name)) }

func isCV(cell *store.Cell) bool   { return strings.HasPrefix(cell.Name, layout.CrossValidated) }
func failed(cell *store.Cell) bool { return cell.Error != "" }

func score(cell *store.Cell, metric int) float64 { return cell.Scores[metric].Mean }

// bestOf returns the cell with the highest score, the first of equals, or nil if all failed.
func bestOf(cells []*store.Cell, metric int) *store.Cell {
	var best *store.Cell
	for _, cell := range cells {
		if !failed(cell) && byScore(cell, best, metric) < 0 {
			best = cell
		}
	}
	return best
}

func filter(cells []*store.Cell, keep func(*store.Cell) bool) []*store.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(cell *store.Cell) bool { return !keep(cell) })
}

// matching returns the cells that a selector picks.
func matching(cells []*store.Cell, selector layout.Selector) []*store.Cell {
	return filter(cells, func(cell *store.Cell) bool {
		if isCV(cell) {
			return selector.Matches(map[string]string{layout.Method: cell.Name})
		}
		return selector.Matches(cell.Params)
	})
}

func byMethod(cell *store.Cell) string { return cell.Method }

func byAxis(axis string) func(*store.Cell) string {
	return func(cell *store.Cell) string { return cell.Params[axis] }
}

func (s *study) ofMethod(method string) []*store.Cell {
	return filter(s.grid, func(cell *store.Cell) bool { return cell.Method == method })
}

// varying returns the axes on which the cells are not all alike.
func (s *study) varying(cells []*store.Cell) []string {
	var axes []string
	for _, axis := range s.run.Axes {
		if slices.ContainsFunc(cells, func(cell *store.Cell) bool { return cell.Params[axis] != cells[0].Params[axis] }) {
			axes = append(axes, axis)
		}
	}
	return axes
}

// group is a row of a table or a line of a plot.
type group struct {
	label string
	cells []*store.Cell
	bound bool
}

// groups splits the grid. Bounds compete with nobody, so each bound method is taken out into a group of its own.
func (s *study) groups(g layout.Grouping, where layout.Selector) []group {
	var groups []group
	for _, split := range g.Split(s.params, where) {
		cells := make([]*store.Cell, len(split.Cells))
		for i, index := range split.Cells {
			cells[i] = s.grid[index]
		}
		parts := partition.By(cells, func(cell *store.Cell) string {
			if cell.Bound {
				return cell.Method
			}
			return ""
		})
		for _, part := range parts {
			label, first := split.Label, part[0]
			named := len(parts) == 1 && (g.Named != nil || strings.Contains(strings.ToLower(label), first.Method))
			if first.Bound && !named {
				label = strings.Join(nonEmpty(first.Method, label), ", ")
			}
			groups = append(groups, group{label, part, first.Bound})
		}
	}
	return groups
}

// eachCell gives a group to each cell that where picks, labelled by what sets it apart within its method.
func (s *study) eachCell(where layout.Selector) []group {
	var groups []group
	for _, cells := range partition.By(matching(s.grid, where), byMethod) {
		axes := s.varying(cells)
		for _, cell := range cells {
			label := strings.Join(nonEmpty(cell.Method, settings(cell, axes)), " ")
			groups = append(groups, group{label, []*store.Cell{cell}, cell.Bound})
		}
	}
	return groups
}

// settings gives a cell's values on those of the axes that apply to it.
func settings(cell *store.Cell, axes []string) string {
	var parts []string
	for _, axis := range axes {
		if value, applies := cell.Params[axis]; applies {
			parts = append(parts, axis+"="+value)
		}
	}
	return strings.Join(parts, " ")
}

// failures is a footnote on the cells that failed, if any did.
func failures(cells []*store.Cell) string {
	broken := filter(cells, failed)
	if len(broken) == 0 {
		return ""
	}
	var causes []string
	for _, alike := range partition.By(broken, func(cell *store.Cell) string { return cell.Error }) {
		who := alike[0].Name
		if len(alike) > 1 {
			who += fmt.Sprintf(" and %d more", len(alike)-1)
		}
		causes = append(causes, fmt.Sprintf("%s (%.300s)", who, alike[0].Error))
	}
	return fmt.Sprintf("Left out, having failed: %s of %d: %s.", count(len(broken), "cell"), len(cells), listed(causes))
}

// byScore orders cells best first, and nil last.
func byScore(a, b *store.Cell, metric int) int {
	value := func(cell *store.Cell) float64 {
		if cell == nil {
			return -1
		}
		return score(cell, metric)
	}
	return stats.Order(value(b), value(a))
}
