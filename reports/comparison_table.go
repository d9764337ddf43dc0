package reports

import (
	"cmp"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/reports/chart"
	"ozet/reports/layout"
	"ozet/reports/table"
)

// maxColumns is the width past which a table of assessors or columns is turned on its side, if that is narrower.
const maxColumns = 14

// addTables adds the comparison. If its columns make it too wide either way round, the scores and lengths stand
// alone, and a second table has a row for each of them.
func (c *comparison) addTables() {
	t, name := c.narrowest(), c.spec.Name
	if len(t.Columns) > maxColumns && len(c.columns) > 1 {
		c.add(name, "", c.rowsDown(append([]field{c.mean(c.lead)}, c.length()...)), c.notes()...)
		c.add(name+"-tests", ", with intervals and tests", c.flattened().narrowest(), c.notes()...).detail = true
	} else {
		c.add(name, "", t, c.notes()...)
	}
	if c.spec.Test == layout.Pairs && len(c.tests()) > 0 {
		c.add(name+"-pairs", ", pair by pair", c.pairs(), "The interval of a difference is not corrected for other comparisons, as p is.").detail = true
	}
	if p := c.spec.Published; p != nil {
		c.add(name+"-published", ", beside the published figures", c.published(),
			"Published: "+p.Source+". Δ is ours less the published figure.", c.bestOfGridNote())
	}
}

func (c *comparison) add(name, titleEnd string, t table.Table, notes ...string) *namedTable {
	t.Title, t.Notes = c.title()+titleEnd, notes
	c.addTable(name, t)
	added := c.tables[len(c.tables)-1]
	added.Bare = !c.spec.PrintsNotes()
	return added
}

func (c *comparison) narrowest() table.Table {
	fields := c.fields()
	t := c.rowsDown(fields)
	if wide := c.spec.Assessors || len(c.columns) > 1; wide && len(t.Columns) > maxColumns {
		if turned := c.rowsAcross(fields); len(turned.Columns) < len(t.Columns) {
			return turned
		}
	}
	return t
}

func (c *comparison) title() string {
	title := c.formats[c.lead].label
	if axes := slices.Concat(c.spec.Rows.Uses(), c.spec.Columns.Uses()); len(axes) > 0 {
		title += " by " + strings.Join(axes, " and ")
	} else if c.spec.Rows.IsZero() && len(partition.By(c.cells, bySystem))*len(bySetting(c.cells)) < len(c.cells) {
		title += " by cell"
	} else {
		title += " by system"
	}
	return cmp.Or(c.spec.Title, capitalized(title))
}

// rowLabels marks a row that shows cv: or dev: cells, and one whose cells all failed.
func (c *comparison) rowLabels() []string {
	labels, letters := make([]string, len(c.rows)), c.letters()
	for i, r := range c.rows {
		labels[i] = r.label
		if scored := r.scored(); len(scored) == 0 {
			labels[i] += " (failed)"
		} else {
			labels[i] = scored[0].prefixed(r.label)
		}
		if letters[r] != "" {
			labels[i] = "(" + letters[r] + ") " + labels[i]
		}
	}
	return labels
}

// heading names a row's part of the table: "Budget 50: bounds".
func (r *row) heading() string {
	return capitalized(strings.Join(nonEmpty(strings.NewReplacer("=", " ", " ", ", ").Replace(r.setting), strings.ToLower(r.section)), ": "))
}

// put appends a field of an entry to a row of the table.
func (f field) put(to *table.Row, e *entry, linked bool) {
	var style table.Style
	var link table.Link
	if text := f.of(e); text != "" && f.style != nil {
		if style = f.style(e); linked {
			link = e.link(e.baseline, f.metric)
		}
	}
	to.Cells, to.Styles, to.Links = append(to.Cells, f.of(e)), append(to.Styles, style), append(to.Links, link)
}

func labelled(label, section string) table.Row {
	return table.Row{Cells: []string{label}, Section: section, Styles: []table.Style{{}}, Links: []table.Link{{}}}
}

// rowsDown has a column for each field and each of the spec's columns, except those that would be empty.
func (c *comparison) rowsDown(fields []field) table.Table {
	t := table.New("", c.rowsHeading())
	for i, label := range c.rowLabels() {
		t.Rows = append(t.Rows, labelled(label, c.rows[i].heading()))
		if scored := c.rows[i].scored(); len(c.columns) == 1 && len(scored) == 1 {
			t.Rows[i].Links[0] = scored[0].link(scored[0].baseline, c.lead)
		}
	}
	addColumn := func(f field, i int, group, name string) {
		if slices.ContainsFunc(c.rows, func(r *row) bool { return !slices.Contains([]string{"", baselineMark}, f.of(r.entries[i])) }) {
			t.Columns = append(t.Columns, table.Column{Group: group, Name: name, Numeric: !f.isText})
			if f.isLong {
				t.Unprinted++
			}
			for at, r := range c.rows {
				f.put(&t.Rows[at], r.entries[i], len(c.columns) > 1)
			}
		}
	}
	if c.spec.ByCorpus() {
		for i, column := range c.columns {
			for _, f := range fields {
				addColumn(f, i, column.label, f.name)
			}
		}
		return t
	}
	for _, f := range fields {
		for i, column := range c.columns {
			if column.label == "" {
				addColumn(f, i, "", f.name)
			} else {
				addColumn(f, i, f.name, column.label)
			}
		}
	}
	return t
}

// rowsAcross has a column for each entry, and a row for each field.
func (c *comparison) rowsAcross(fields []field) table.Table {
	t := table.New("", "")
	var entries []*entry
	for at, label := range c.rowLabels() {
		for i, e := range c.rows[at].entries {
			if e == nil {
				continue
			}
			column := table.Column{Group: c.rows[at].heading(), Name: label, Numeric: true}
			if c.columns[i].label != "" {
				column.Group, column.Name = strings.Join(nonEmpty(column.Group, column.Name), ": "), c.columns[i].label
			}
			t.Columns, entries = append(t.Columns, column), append(entries, e)
		}
	}
	for i, f := range fields {
		r := labelled(f.name, "")
		if c.spec.Assessors && i >= len(c.Assessors) {
			r.Section = "Against all"
		}
		for _, e := range entries {
			f.put(&r, e, true)
		}
		if len(nonEmpty(r.Cells...)) > 1 {
			t.Rows = append(t.Rows, r)
		}
	}
	return t
}

// pairs has a row for each test on the leading metric.
func (c *comparison) pairs() table.Table {
	f := c.formats[c.lead]
	fields := slices.Insert(testFields(f), 1, testField{name: "95% CI", value: func(t *test) string { return f.interval(t.Low, t.High) }})
	t := table.Table{Columns: []table.Column{{Name: c.rowsHeading()}, {Name: "Against"}}}
	for _, field := range fields {
		t.Columns = append(t.Columns, table.Column{Group: f.heading(), Name: field.name, Numeric: true})
	}
	for _, test := range filter(c.tests(), func(t *test) bool { return t.metric == c.lead }) {
		r := table.Row{Cells: []string{test.row.label, test.other.label}, Links: []table.Link{test.row.link(test.other, c.lead)}}
		for _, field := range fields {
			r.Cells = append(r.Cells, field.value(test))
		}
		t.Rows = append(t.Rows, r)
	}
	return t
}

// published sets the best-of-grid scores beside the published ones, which were picked the same way.
func (c *comparison) published() table.Table {
	p := c.spec.Published
	t := table.New("", c.rowsHeading())
	for _, name := range p.Metrics {
		for _, column := range []string{"ours", "published", "Δ"} {
			t.Columns = append(t.Columns, table.Column{Group: c.formats[c.metric(name)].heading(), Name: column, Numeric: true})
		}
	}
	for _, r := range c.rows {
		figures, has := p.Rows[r.label]
		if !has {
			continue
		}
		cells := []string{r.label}
		for i, name := range p.Metrics {
			if f, best := c.formats[c.metric(name)], r.entries[0].best; best == nil {
				cells = append(cells, "failed", f.score(figures[i]), "")
			} else {
				ours := score(best, c.metric(name))
				cells = append(cells, f.score(ours), f.score(figures[i]), f.difference(ours-figures[i]))
			}
		}
		t.Rows = append(t.Rows, table.Row{Cells: cells, Section: r.heading()})
	}
	return t
}

// addIntervals plots each row's paired difference from its baseline, and reports whether there was any to plot.
func (c *comparison) addIntervals() bool {
	const maxRows = 40
	f, tests := c.formats[c.lead], filter(c.tests(), func(t *test) bool { return t.metric == c.lead && t.other == t.row.baseline && t.Topics > 1 })
	if len(tests) == 0 || len(tests) > maxRows {
		return false
	}
	plot := chart.Chart{Kind: chart.Intervals, Zero: true, Title: c.title(), XLabel: "Δ " + f.axis()}
	series := []chart.Series{{Label: "corrected p ≥ 0.05"}, {Label: "corrected p < 0.05"}}
	for i, t := range tests {
		s := &series[0]
		if t.isSignificant() {
			s = &series[1]
		}
		s.Points = append(s.Points, chart.Point{X: float64(i), Y: f.scale * t.Difference, Low: f.scale * t.Low, High: f.scale * t.High})
		plot.Categories = append(plot.Categories, t.row.label)
	}
	for i := range series {
		if series[i].Points == nil {
			series[i].Label = ""
		}
	}
	plot.Series = series
	plot.Title += ": paired differences from " + c.baselineName()
	note := "Whiskers are 95% intervals."
	if family := tests[0].family; family > 1 {
		note += " Unlike p, they are not corrected for " + count(family, "comparison") + "."
	}
	c.addFigure(c.spec.Name+"-intervals", plot, note)
	return true
}
