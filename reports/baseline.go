package reports

import (
	"slices"

	"ozet/internal/partition"
	"ozet/reports/layout"
	"ozet/store"
)

// setBaselines gives each entry that competes a baseline of its own setting, and adds those that the table lacks.
func (c *comparison) setBaselines() {
	if c.spec.Test == layout.Untested {
		return
	}
	c.inRow = c.spec.Baseline == nil && slices.ContainsFunc(c.rows, func(r *row) bool {
		return len(partition.By(r.scored(), (*entry).setting)) < len(r.scored())
	})
	if c.inRow {
		for _, r := range c.rows {
			for _, alike := range partition.By(filter(r.entries, (*entry).competes), (*entry).setting) {
				for _, e := range alike {
					e.baseline = alike[0]
				}
			}
		}
		return
	}
	for _, entries := range partition.By(c.entries(), (*entry).setting) {
		baseline := c.findBaseline(entries)
		if baseline == nil {
			continue
		}
		if at := slices.IndexFunc(entries, func(e *entry) bool { return e.shown == baseline.shown }); at < 0 {
			c.place(baseline, baselineSection)
		} else {
			baseline.label = c.nameOf(baseline.cells) // a row shows its cell, but may have picked it from other cells
		}
		baseline.baseline = baseline
		for _, e := range entries {
			if e.competes() || e.shown == baseline.shown {
				e.baseline = baseline
			}
		}
	}
}

// baselineSelector is a table's or a curve's own, or else the spec's.
func (s *study) baselineSelector(own layout.Selector) layout.Selector {
	if own != nil {
		return own
	}
	return s.run.Layout.Baseline
}

// findBaseline returns the baseline of some entries of one setting. It takes the selector's cells from the table if
// that has any. With no selector the baseline is the method lead, or else the first row.
func (c *comparison) findBaseline(entries []*entry) *entry {
	selector := c.baselineSelector(c.spec.Baseline)
	if selector == nil {
		return defaultBaseline(entries)
	}
	picked := filter(c.matching(selector), func(cell *store.Cell) bool { return setting(cell) == entries[0].setting() })
	baseline := c.pickBaseline(preferring(c.cells, picked), c.ranking)
	for _, e := range entries {
		if baseline != nil && e.shown == baseline.shown && (isChosen(e.shown) || slices.Equal(e.cells, baseline.cells)) {
			return e
		}
	}
	return baseline
}

func defaultBaseline(entries []*entry) *entry {
	entries = filter(entries, (*entry).competes)
	if len(entries) == 0 {
		return nil
	}
	return entries[max(0, slices.IndexFunc(entries, func(e *entry) bool { return e.shown.Method == "lead" }))]
}

// preferring returns those of the cells that are among the preferred, if any is, and else all.
func preferring(preferred, cells []*store.Cell) []*store.Cell {
	set := setOf(preferred)
	if both := filter(cells, func(cell *store.Cell) bool { return set[cell] }); len(both) > 0 {
		return both
	}
	return cells
}
