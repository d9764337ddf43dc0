package reports

import (
	"cmp"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/reports/layout"
	"ozet/store"
)

// Sections of a comparison, beside those of the cells' standings.
const (
	crossValidatedSection = "Cross-validated"
	developmentSection    = "Chosen on development data"
	baselineSection       = "Baseline"
)

var sectionOrder = []string{competes, crossValidatedSection, developmentSection, baselineSection, overBudget, bound}

// comparison holds the figures of one comparison table.
type comparison struct {
	*study
	*pool
	spec    layout.Table
	formats []format // of each of the run's measures, in this table's style
	metrics []int    // those shown
	ranking int      // the metric that picks each entry's best cell
	lead    int      // the metric whose interval, difference and p are shown

	cells    []*store.Cell // all that the table draws on
	columns  []column      // one with no label if the spec has none
	rows     []*row
	planned  []*test // those of the rows that were cut too, or the cut would flatter the rest
	omitted  int     // rows cut from the end
	byCorpus bool    // it is one corpus's part of a table with a column for each
	inRow    bool    // entries are tested against the first of their row
}

type column struct {
	label string
	cells []*store.Cell
}

type row struct {
	label, section string
	setting        string   // of all its entries; empty if it is the columns that differ in it
	entries        []*entry // for each column; nil where it has no cell
}

// compare lays out a table and plans its tests. It keeps at most limit ordinary rows for each setting.
func (s *study) compare(spec layout.Table, limit int) *comparison {
	byCorpus := spec.ByCorpus()
	if byCorpus {
		spec.Columns, spec.Style = layout.Grouping{}, spec.Style.Or(layout.Style{Show: []string{}})
	}
	spec.Style = spec.Style.Or(s.run.Layout.Style)
	c := &comparison{study: s, pool: s.poolFor(spec.Where, spec.Rows, spec.Columns), spec: spec, byCorpus: byCorpus, formats: newFormats(s.run, spec.Style)}
	for _, name := range spec.Metrics {
		c.metrics = append(c.metrics, s.metric(name))
	}
	if c.metrics == nil {
		c.metrics = everyMetric(s.run)
	}
	if c.ranking, c.lead = ranking(s.run, c.metrics...), c.metrics[0]; slices.Contains(c.metrics, c.ranking) {
		c.lead = c.ranking
	}
	c.fill()
	c.addChosen()
	c.setBaselines()
	c.arrange()
	c.planTests()
	c.planned = c.tests()
	c.cut(limit)
	return c
}

func (c *comparison) fill() {
	groups := c.eachCell(c.spec.Where)
	if !c.spec.Rows.IsZero() {
		groups = c.groups(c.spec.Rows, c.spec.Where)
	}
	c.setColumns(groups)
	inColumn := make([]map[*store.Cell]bool, len(c.columns))
	for i, column := range c.columns {
		inColumn[i] = setOf(column.cells)
	}
	splitRows := !c.columnsHaveSettings()
	for _, g := range groups {
		parts := [][]*store.Cell{g.cells}
		if splitRows {
			parts = bySetting(g.cells)
		}
		for _, part := range parts {
			r := &row{label: g.label, section: standing(part[0]), entries: make([]*entry, len(c.columns))}
			if splitRows {
				r.setting = setting(part[0])
			}
			for i := range c.columns {
				if cells := filter(part, func(cell *store.Cell) bool { return inColumn[i][cell] }); len(cells) > 0 {
					r.entries[i] = c.pick(cells, c.ranking)
				}
			}
			if slices.ContainsFunc(r.entries, func(e *entry) bool { return e != nil }) {
				c.rows = append(c.rows, r)
			}
		}
	}
}

// setColumns divides the cells of the rows.
func (c *comparison) setColumns(rows []group) {
	var cells []*store.Cell
	for _, g := range rows {
		cells = append(cells, g.cells...)
	}
	inRows := setOf(cells)
	cells = filter(c.all, func(cell *store.Cell) bool { return inRows[cell] })
	params := make([]map[string]string, len(cells))
	for i, cell := range cells {
		if params[i] = selectable(cell); isChosen(cell) {
			params[i][layout.Method] = cell.System // the rows have named it already
		}
	}
	inColumns := map[*store.Cell]bool{}
	for _, split := range c.spec.Columns.Split(params, nil) {
		column := column{label: split.Label}
		for _, i := range split.Cells {
			column.cells, inColumns[cells[i]] = append(column.cells, cells[i]), true
		}
		c.columns = append(c.columns, column)
	}
	c.cells = filter(cells, func(cell *store.Cell) bool { return inColumns[cell] })
}

// columnsHaveSettings reports whether the columns keep budgets apart, so that the rows need not.
func (c *comparison) columnsHaveSettings() bool {
	return len(c.columns) > 1 && !slices.ContainsFunc(c.columns, func(column column) bool { return len(bySetting(column.cells)) > 1 })
}

// addChosen gives a row to each cv: and dev: cell whose candidates are all in the table, but not in one row.
func (c *comparison) addChosen() {
	if !c.spec.Columns.IsZero() {
		return
	}
	inTable := setOf(c.cells)
	for _, cell := range c.chosen {
		if c.find(func(e *entry) bool { return e.shown == cell }) != nil || slices.ContainsFunc(cell.Candidates, func(c *store.Cell) bool { return !inTable[c] }) {
			continue
		}
		section := developmentSection
		if isCV(cell) {
			section = crossValidatedSection
		}
		c.place(c.pick([]*store.Cell{cell}, c.ranking), cmp.Or(standing(cell), section))
	}
}

// place adds an entry under its cells' name, in the first column of its setting.
func (c *comparison) place(e *entry, section string) {
	r := &row{label: c.nameOf(e.cells), section: section, setting: e.setting(), entries: make([]*entry, len(c.columns))}
	at := 0
	if c.columnsHaveSettings() {
		r.setting, at = "", slices.IndexFunc(c.columns, func(column column) bool { return setting(column.cells[0]) == e.setting() })
		if i := slices.IndexFunc(c.rows, func(other *row) bool { return other.label == r.label && other.section == section }); i >= 0 {
			c.rows[i].entries[at] = e
			return
		}
	}
	r.entries[at], c.rows = e, append(c.rows, r)
}

// each visits the entries that have scores.
func (c *comparison) each(visit func(*row, *entry)) {
	for _, r := range c.rows {
		for _, e := range r.scored() {
			visit(r, e)
		}
	}
}

func (r *row) scored() []*entry {
	return filter(r.entries, func(e *entry) bool { return e != nil && e.shown != nil })
}

func (c *comparison) entries() (entries []*entry) {
	c.each(func(_ *row, e *entry) { entries = append(entries, e) })
	return entries
}

// find returns the first entry with scores that is wanted, or nil.
func (c *comparison) find(wanted func(*entry) bool) *entry {
	entries := c.entries()
	if at := slices.IndexFunc(entries, wanted); at >= 0 {
		return entries[at]
	}
	return nil
}

// arrange orders the rows, and labels the entries.
func (c *comparison) arrange() {
	top := map[*row]*store.Cell{}
	c.each(func(r *row, e *entry) {
		if c.byScore(e.shown, top[r], c.lead) < 0 {
			top[r] = e.shown
		}
	})
	settings := []string{""}
	for _, cells := range bySetting(c.all) {
		settings = append(settings, setting(cells[0]))
	}
	slices.SortStableFunc(c.rows, func(a, b *row) int {
		order := cmp.Or(slices.Index(settings, a.setting)-slices.Index(settings, b.setting), bySection(a, b))
		if order != 0 || !c.spec.Sort || !isRanked(c.run, c.lead) {
			return order
		}
		return c.byScore(top[a], top[b], c.lead)
	})
	c.each(func(r *row, e *entry) {
		e.label = strings.Join(nonEmpty(e.prefixed(r.label), c.columnLabel(r, e), r.setting), ", ")
	})
}

func (c *comparison) cut(limit int) {
	var kept []*row
	for _, rows := range partition.By(c.rows, func(r *row) string { return r.setting }) {
		for i, r := range rows {
			if i < limit || r.section != competes || r.entries[0].isBaseline() {
				kept = append(kept, r)
			}
		}
	}
	c.rows, c.omitted = kept, len(c.rows)-len(kept)
}

func bySection(a, b *row) int {
	return slices.Index(sectionOrder, a.section) - slices.Index(sectionOrder, b.section)
}

// prefixed puts cv: or dev: before the label of an entry for which such a cell stands.
func (e *entry) prefixed(label string) string {
	return prefix(e.shown) + strings.TrimPrefix(label, prefix(e.shown))
}

func (c *comparison) columnLabel(r *row, e *entry) string {
	label := c.columns[slices.Index(r.entries, e)].label
	if axes := c.spec.Columns.Axes; len(axes) == 1 && slices.Contains(settingAxes, axes[0]) {
		return axes[0] + "=" + label
	}
	return label
}

// planTests sets each entry that competes against its baseline and, if the spec says so, against the others of its column.
func (c *comparison) planTests() {
	if c.spec.Test == layout.Untested {
		return
	}
	for i := range c.columns {
		var earlier []*entry
		for _, r := range c.rows {
			e := r.entries[i]
			if !e.competes() {
				continue
			}
			if e.baseline != nil && !e.isBaseline() {
				e.planTests(e.baseline, c.metrics)
			}
			for _, other := range earlier {
				if other.setting() == e.setting() && other.shown != e.shown && e.baseline != other {
					other.planTests(e, c.metrics)
				}
			}
			if c.spec.Test == layout.Pairs {
				earlier = append(earlier, e)
			}
		}
	}
}

func (c *comparison) tests() (tests []*test) {
	c.each(func(_ *row, e *entry) { tests = append(tests, e.tests...) })
	return tests
}

// flattened has a row for each entry, and no columns.
func (c *comparison) flattened() *comparison {
	flat := *c
	flat.rows, flat.columns, flat.spec.Columns = nil, []column{{}}, layout.Grouping{}
	flat.spec.Heading = strings.Join(append([]string{c.rowsHeading()}, c.spec.Columns.Uses()...), ", ")
	c.each(func(r *row, e *entry) {
		flat.rows = append(flat.rows, &row{r.label + ", " + c.columnLabel(r, e), r.section, r.setting, []*entry{e}})
	})
	return &flat
}

// rowsHeading names the column of row labels.
func (c *comparison) rowsHeading() string {
	return cmp.Or(c.spec.Heading, capitalized(strings.Join(c.spec.Rows.Axes, ", ")), "System")
}
