package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// Sections of a comparison, after its ordinary rows.
const (
	crossValidatedSection = "Cross-validated"
	baselineSection       = "Baseline"
	boundsSection         = "Bounds"
)

var sectionOrder = []string{"", crossValidatedSection, baselineSection, boundsSection}

// comparison holds the figures of one comparison table.
type comparison struct {
	*study
	spec    layout.Table
	metrics []int         // the first ranks and is tested
	cells   []*store.Cell // all that the table draws on
	columns []string      // one empty label if the spec has none
	rows    []*row
	omitted int    // rows cut from the end
	against string // what the entries are tested against, in words
	tests   int
}

type row struct {
	label, section string
	entries        []*entry // for each column; nil where it has no cell
}

// entry is a group of cells, and the one that stands for it.
type entry struct {
	cells    []*store.Cell
	best     *store.Cell // nil if all failed
	shown    *store.Cell // best, or the cv: cell if the cells are all of a method's
	baseline *store.Cell // nil if it is not tested

	interval stats.Interval
	record   stats.Comparison
	p        float64 // after Holm's correction
}

// compare works out a table, keeping at most limit ordinary rows.
func (s *study) compare(spec layout.Table, limit int) *comparison {
	c := &comparison{study: s, spec: spec}
	names := spec.Metrics
	if len(names) == 0 {
		names = s.run.Metrics
	}
	for _, name := range names {
		c.metrics = append(c.metrics, s.metric(name))
	}
	c.fill()
	c.addCrossValidated()
	c.setBaselines()
	c.arrange(limit)
	c.measure()
	return c
}

func (c *comparison) ranking() int { return c.metrics[0] }

func (c *comparison) fill() {
	var groups []group
	if c.spec.Rows.IsZero() {
		groups = c.eachCell(c.spec.Where)
	} else {
		groups = c.groups(c.spec.Rows, c.spec.Where)
	}
	columns := c.spec.Columns.Split(c.params, c.spec.Where)
	inColumn := make([]map[*store.Cell]bool, len(columns))
	for i, column := range columns {
		c.columns, inColumn[i] = append(c.columns, column.Label), map[*store.Cell]bool{}
		for _, index := range column.Cells {
			inColumn[i][c.grid[index]] = true
		}
	}
	used := map[*store.Cell]bool{}
	for _, g := range groups {
		r := &row{label: g.label, entries: make([]*entry, len(columns))}
		if g.bound {
			r.section = boundsSection
		}
		for i := range columns {
			if cells := filter(g.cells, func(cell *store.Cell) bool { return inColumn[i][cell] }); len(cells) > 0 {
				best := bestOf(cells, c.ranking())
				r.entries[i] = &entry{cells: cells, best: best, shown: best}
				for _, cell := range cells {
					used[cell] = true
				}
			}
		}
		if slices.ContainsFunc(r.entries, func(e *entry) bool { return e != nil }) {
			c.rows = append(c.rows, r)
		}
	}
	c.cells = filter(c.grid, func(cell *store.Cell) bool { return used[cell] })
}

// addCrossValidated lets a cv: cell stand for a row that holds its whole method, and otherwise gives it a row.
// It does neither for a method of one cell, or one that the table shows only in part.
func (c *comparison) addCrossValidated() {
	if !c.spec.Columns.IsZero() {
		return
	}
	for _, cells := range partition.By(c.cells, byMethod) {
		cv := c.cv[cells[0].Method]
		if cv == nil || cells[0].Bound || len(cells) == 1 || len(cells) < len(c.ofMethod(cv.Method)) {
			continue
		}
		at := slices.IndexFunc(c.rows, func(r *row) bool { return slices.Equal(r.entries[0].cells, cells) })
		if at < 0 {
			c.addRow(cv, crossValidatedSection)
			continue
		}
		c.rows[at].entries[0].shown = cv
	}
}

// addRow puts a cell in a row of its own, in the first column.
func (c *comparison) addRow(cell *store.Cell, section string) {
	r := &row{label: cell.Name, section: section, entries: make([]*entry, len(c.columns))}
	r.entries[0] = &entry{cells: []*store.Cell{cell}, best: cell, shown: cell}
	c.rows = append(c.rows, r)
}

// each visits the entries that have scores.
func (c *comparison) each(visit func(*row, *entry)) {
	for _, r := range c.rows {
		for _, e := range r.entries {
			if e != nil && e.shown != nil {
				visit(r, e)
			}
		}
	}
}

// label names an entry in a footnote or a plot.
func (c *comparison) label(r *row, e *entry) string {
	label := r.label
	if e.shown != e.best {
		label = layout.CrossValidated + label
	}
	if c.spec.Columns.IsZero() {
		return label
	}
	return label + ", " + c.columns[slices.Index(r.entries, e)]
}

func (c *comparison) setBaselines() {
	if len(c.columns) > 1 && c.spec.Baseline == nil {
		c.against = "the same row under “" + c.columns[0] + "”"
		c.each(func(r *row, e *entry) {
			if first := r.entries[0]; first != nil && r.section != boundsSection {
				e.baseline = first.shown
			}
		})
		return
	}
	baseline, among := c.findBaseline()
	if baseline == nil {
		return
	}
	isShown := false
	c.each(func(_ *row, e *entry) { isShown = isShown || e.shown == baseline })
	if !isShown {
		c.addRow(baseline, baselineSection)
	}
	c.against = baseline.Name
	if among > 1 && !isCV(baseline) {
		c.against += fmt.Sprintf(" (itself the best of %d cells, which favours it)", among)
	}
	c.each(func(r *row, e *entry) {
		if r.section != boundsSection || e.shown == baseline {
			e.baseline = baseline
		}
	})
}

// findBaseline takes the best cell that the selector picks, from the table if it has one. A selector that picks a
// whole entry means the cell shown for it. With no selector the baseline is the method lead, or else the first row.
func (c *comparison) findBaseline() (baseline *store.Cell, among int) {
	selector := c.spec.Baseline
	if selector == nil {
		selector = c.run.Layout.Baseline
	}
	if selector == nil {
		c.each(func(r *row, e *entry) {
			if r.section == "" && (baseline == nil || e.shown.Method == "lead" && baseline.Method != "lead") {
				baseline, among = e.shown, len(e.cells)
			}
		})
		return baseline, among
	}
	picked := matching(c.cells, selector)
	if len(picked) == 0 {
		picked = matching(c.Cells, selector)
	}
	if systems := filter(picked, func(cell *store.Cell) bool { return !cell.Bound }); len(systems) > 0 {
		picked = systems
	}
	baseline = bestOf(picked, c.ranking())
	if baseline != nil && len(c.ofMethod(baseline.Method)) == 1 {
		return c.ofMethod(baseline.Method)[0], 1 // its cv: cell has no other to choose
	}
	c.each(func(_ *row, e *entry) {
		if slices.Equal(e.cells, picked) {
			baseline = e.shown
		}
	})
	return baseline, len(picked)
}

func (c *comparison) arrange(limit int) {
	top := map[*row]*store.Cell{}
	c.each(func(r *row, e *entry) {
		if byScore(e.shown, top[r], c.ranking()) < 0 {
			top[r] = e.shown
		}
	})
	slices.SortStableFunc(c.rows, func(a, b *row) int {
		order := cmp.Compare(slices.Index(sectionOrder, a.section), slices.Index(sectionOrder, b.section))
		if order != 0 || !c.spec.Sort {
			return order
		}
		return byScore(top[a], top[b], c.ranking())
	})
	var kept []*row
	for i, r := range c.rows {
		if i < limit || r.section != "" || r.entries[0].isBaseline() {
			kept = append(kept, r)
		}
	}
	c.rows, c.omitted = kept, len(c.rows)-len(kept)
}

func (e *entry) isBaseline() bool { return e != nil && e.baseline != nil && e.baseline == e.shown }
func (e *entry) isTested() bool   { return e.baseline != nil && e.baseline != e.shown }

// measure gives every entry its interval and its test. One seed serves all, so that a cell has the same
// interval in every table.
func (c *comparison) measure() {
	var tested []*entry
	var group errgroup.Group
	group.SetLimit(c.jobs)
	seed, metric := uint64(c.run.Seed), c.ranking()
	c.each(func(_ *row, e *entry) {
		if e.isTested() {
			tested = append(tested, e)
		}
	})
	c.each(func(_ *row, e *entry) {
		group.Go(func() error {
			scores := e.shown.Scores[metric].ByTopic
			e.interval = stats.MeanInterval(scores)
			if e.isTested() {
				other := e.baseline.Scores[metric].ByTopic
				e.record = stats.Test{Seed: seed}.Compare(stats.Side{Scores: scores}, stats.Side{Scores: other})
				e.p = e.record.P
			}
			return nil
		})
	})
	group.Wait()
	// The rows that were cut for their low scores still belong to the family; as p = 1 they cannot flatter the rest.
	raw := slices.Repeat([]float64{1}, len(tested)+c.omitted)
	for i, e := range tested {
		raw[i] = e.p
	}
	for i, p := range stats.Holm(raw)[:len(tested)] {
		tested[i].p = p
	}
	c.tests = len(tested)
}

// flattened has a row for each entry, and no columns.
func (c *comparison) flattened() *comparison {
	flat := *c
	flat.rows, flat.columns, flat.spec.Columns = nil, []string{""}, layout.Grouping{}
	flat.spec.Heading = strings.Join(append([]string{c.rowsHeading()}, c.spec.Columns.Uses()...), ", ")
	c.each(func(r *row, e *entry) { flat.rows = append(flat.rows, &row{c.label(r, e), r.section, []*entry{e}}) })
	return &flat
}

// rowsHeading names the column of row labels.
func (c *comparison) rowsHeading() string {
	return cmp.Or(c.spec.Heading, strings.Join(c.spec.Rows.Axes, ", "), "System")
}
