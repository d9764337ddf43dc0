package reports

import (
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// pool holds the cells of one corpus that tables and curves draw on.
type pool struct {
	run        *store.Run
	corpusName string
	all        []*store.Cell
	params     []map[string]string           // of each of all, as selectors see it
	grid       []*store.Cell                 // all but the cv: and dev: cells
	chosen     []*store.Cell                 // those of them that have scores, and had a choice
	seeds      map[*store.Cell][]*store.Cell // the stored cells behind each that is a mean over seeds

	counted map[*store.Cell]*comparison // the table under which each cell's counts stand
}

// newPool averages over seeds, unless they are to stay apart.
func newPool(run *store.Run, corpus string, cells []*store.Cell, seedsApart bool) *pool {
	p := &pool{run: run, corpusName: corpus, all: cells, counted: map[*store.Cell]*comparison{}}
	if !seedsApart {
		p.all, p.seeds = averageSeeds(cells)
	}
	for _, cell := range p.all {
		if p.params = append(p.params, selectable(cell)); !isChosen(cell) {
			p.grid = append(p.grid, cell)
		} else if !failed(cell) && !cell.Bound && len(cell.Candidates) > 1 {
			p.chosen = append(p.chosen, cell)
		}
	}
	return p
}

// fitted returns the selector for the pool's cells, which have no seed if they are means over seeds.
func (p *pool) fitted(selector layout.Selector) layout.Selector {
	if p.seeds != nil {
		return selector.Without(layout.Seed)
	}
	return selector
}

// matching returns the cells that a selector picks. A cv: or dev: cell that had no choice gives way to its one candidate.
func (p *pool) matching(selector layout.Selector) []*store.Cell {
	var cells []*store.Cell
	for _, group := range (layout.Grouping{}).Split(p.params, p.fitted(selector)) {
		cells = p.cellsOf(group)
	}
	return cells
}

func (p *pool) cellsOf(group layout.Group) []*store.Cell {
	cells := make([]*store.Cell, len(group.Cells))
	for i, index := range group.Cells {
		if cells[i] = p.all[index]; len(cells[i].Candidates) == 1 {
			cells[i] = cells[i].Candidates[0]
		}
	}
	return cells
}

// varying returns the axes on which the cells are not all alike.
func (p *pool) varying(cells []*store.Cell) []string {
	return filter(p.run.Axes, func(axis string) bool {
		return slices.ContainsFunc(cells, func(cell *store.Cell) bool { return cell.Params[axis] != cells[0].Params[axis] })
	})
}

// openAxes returns, in order, the axes on which the cells of any of the entries vary.
func (p *pool) openAxes(entries []*entry) (open []string) {
	for _, e := range entries {
		open = append(open, p.varying(e.cells)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(open)))
}

// nameOf is the system of some cells, with the values that they share and that tell them from its others.
func (p *pool) nameOf(cells []*store.Cell) string {
	ofSystem := filter(p.grid, func(cell *store.Cell) bool { return cell.System == cells[0].System })
	axes := filter(p.varying(ofSystem), func(axis string) bool {
		return !slices.Contains(p.varying(cells), axis) && !slices.Contains(settingAxes, axis)
	})
	return nameOn(cells[0], axes)
}

// nameOn is a cell's system with its values on some axes.
func nameOn(cell *store.Cell, axes []string) string {
	return strings.Join(nonEmpty(systemName(cell), settings(cell, axes)), " ")
}

// byScore orders cells best first, and those without a score last.
func (p *pool) byScore(a, b *store.Cell, metric int) int {
	switch hasA, hasB := hasScore(a, metric), hasScore(b, metric); {
	case hasA && hasB:
		return int(p.run.Measures[metric].Sign()) * stats.Order(score(b, metric), score(a, metric))
	case hasA:
		return -1
	case hasB:
		return 1
	}
	return 0
}

// bestOf returns the cell with the best score, the first of equals, or nil if all failed.
func (p *pool) bestOf(cells []*store.Cell, metric int) *store.Cell {
	var best *store.Cell
	for _, cell := range cells {
		if !failed(cell) && (best == nil || isRanked(p.run, metric) && p.byScore(cell, best, metric) < 0) {
			best = cell
		}
	}
	return best
}

// group is a row of a table or a line of a plot. Its cells have one standing.
type group struct {
	label string
	cells []*store.Cell
}

// groups splits the cells that where picks. Those over the budget, and each bound method, get groups of their own.
func (p *pool) groups(g layout.Grouping, where layout.Selector) []group {
	var groups []group
	for _, split := range g.Split(p.params, p.fitted(where)) {
		parts := partition.By(p.cellsOf(split), func(cell *store.Cell) string {
			if cell.Bound {
				return cell.Method
			}
			return standing(cell)
		})
		for _, part := range parts {
			label, first := split.Label, part[0]
			named := label == first.System || len(parts) == 1 && (g.Named != nil || strings.Contains(strings.ToLower(label), first.Method))
			if first.Bound && !named {
				label = strings.Join(nonEmpty(first.Method, label), ", ")
			}
			groups = append(groups, group{label, part})
		}
	}
	return groups
}

// eachCell gives a group to each cell that where picks, labelled by what sets it apart within its system.
func (p *pool) eachCell(where layout.Selector) []group {
	var groups []group
	for _, cells := range partition.By(p.matching(where), systemName) {
		axes := filter(p.varying(cells), func(axis string) bool { return !slices.Contains(settingAxes, axis) })
		for _, cell := range cells {
			groups = append(groups, group{nameOn(cell, axes), []*store.Cell{cell}})
		}
	}
	return groups
}
