package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ozet/reports/chart"
	"ozet/reports/layout"
	"ozet/reports/table"
)

// maxColumns is the width past which a table of assessors or columns is turned on its side, if that is narrower.
const maxColumns = 14

// baselineMark stands in for the difference of the baseline from itself.
const baselineMark = "baseline"

// field is one thing that is shown of every entry.
type field struct {
	name   string
	isText bool
	value  func(*entry) string
}

func (f field) of(e *entry) string {
	if e == nil || e.shown == nil {
		return ""
	}
	return f.value(e)
}

func (c *comparison) mean(metric int) field {
	return field{name: metricName(c.run.Metrics[metric]), value: func(e *entry) string { return formatScore(score(e.shown, metric)) }}
}

func (c *comparison) fields() []field {
	ranking := c.ranking()
	var fields []field
	headline := c.mean(ranking)
	if c.spec.Assessors {
		for _, assessor := range c.assessors() {
			fields = append(fields, field{name: assessor.label, value: func(e *entry) string {
				return formatScore(e.shown.Scores[ranking].ByAssessor[assessor.index])
			}})
		}
		headline.name = "All"
	}
	ifTested := func(name string, value func(*entry) string) field {
		return field{name: name, value: func(e *entry) string {
			if e.isTested() {
				return value(e)
			} else if e.isBaseline() && name == "Δ" {
				return baselineMark
			}
			return ""
		}}
	}
	fields = append(fields, headline, field{name: "95% CI", value: func(e *entry) string { return formatInterval(e.interval) }})
	if c.tests > 0 {
		fields = append(fields,
			ifTested("Δ", func(e *entry) string { return formatDifference(score(e.shown, ranking) - score(e.baseline, ranking)) }),
			ifTested("p", func(e *entry) string { return formatP(e.p) }),
			ifTested("W/T/L", func(e *entry) string { return fmt.Sprintf("%d/%d/%d", e.record.Wins, e.record.Ties, e.record.Losses) }),
		)
	}
	for _, metric := range c.metrics[1:] {
		fields = append(fields, c.mean(metric))
	}
	return append(fields, field{name: "Best of grid", value: func(e *entry) string {
		if e.shown == e.best {
			return ""
		}
		return formatScore(score(e.best, ranking))
	}}, c.winningValues())
}

// winningValues shows the best cell's values on the axes that its entry leaves open.
func (c *comparison) winningValues() field {
	var open []string
	c.each(func(_ *row, e *entry) { open = append(open, c.varying(e.cells)...) })
	if open = slices.Compact(slices.Sorted(slices.Values(open))); len(open) == 1 {
		return field{name: "Best " + open[0], isText: true, value: func(e *entry) string {
			return layout.Describe(e.best.Params, c.varying(e.cells))
		}}
	}
	return field{name: "Best at", isText: true, value: func(e *entry) string { return settings(e.best, c.varying(e.cells)) }}
}

// addTables adds the comparison. If its columns make it too wide either way round, the scores stand alone,
// and a second table has a row for each of them.
func (c *comparison) addTables(name string) {
	t := c.narrowest()
	if len(t.Columns) > maxColumns && len(c.columns) > 1 {
		scores, tests := c.rowsDown([]field{c.mean(c.ranking())}), c.flattened().narrowest()
		for i := range scores.Columns {
			scores.Columns[i].Group = ""
		}
		scores.Title, scores.Notes = c.title(), []string{c.spec.Note, c.bestOfGridNote(), failures(c.cells)}
		c.addTable(name, scores)
		tests.Title, tests.Notes = c.title()+", with intervals and tests", c.notes()
		c.addDetail(name+"-tests", tests)
		return
	}
	t.Title, t.Notes = c.title(), c.notes()
	c.addTable(name, t)
	if c.spec.Published != nil {
		c.addTable(name+"-published", c.published())
	}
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
	title := scoreName(c.run.Metrics[c.ranking()])
	if axes := c.spec.Rows.Uses(); len(axes) > 0 {
		title += " by " + strings.Join(slices.Concat(axes, c.spec.Columns.Uses()), " and ")
	}
	return cmp.Or(c.spec.Title, title)
}

// rowLabel marks a row that shows a cv: cell, and one whose cells all failed.
func (c *comparison) rowLabel(r *row) string {
	if !slices.ContainsFunc(r.entries, func(e *entry) bool { return e != nil && e.shown != nil }) {
		return r.label + " (failed)"
	}
	if c.spec.Columns.IsZero() {
		return c.label(r, r.entries[0])
	}
	return r.label
}

// rowsDown has a column for each field and each of the spec's columns, except those that would be empty.
func (c *comparison) rowsDown(fields []field) table.Table {
	t := table.New("", c.rowsHeading())
	for _, r := range c.rows {
		t.Rows = append(t.Rows, table.Row{Cells: []string{c.rowLabel(r)}, Section: r.section})
	}
	for _, f := range fields {
		for i, label := range c.columns {
			informative := func(r *row) bool { return !slices.Contains([]string{"", baselineMark}, f.of(r.entries[i])) }
			if !slices.ContainsFunc(c.rows, informative) {
				continue
			}
			column := table.Column{Name: f.name, Numeric: !f.isText}
			if label != "" {
				column.Group, column.Name = f.name, label
			}
			t.Columns = append(t.Columns, column)
			for at, r := range c.rows {
				t.Rows[at].Cells = append(t.Rows[at].Cells, f.of(r.entries[i]))
			}
		}
	}
	return t
}

// rowsAcross has a column for each entry, and a row for each field.
func (c *comparison) rowsAcross(fields []field) table.Table {
	t := table.New("", "")
	var entries []*entry
	for _, r := range c.rows {
		for i, e := range r.entries {
			if e == nil {
				continue
			}
			column := table.Column{Group: r.section, Name: c.rowLabel(r), Numeric: true}
			if c.columns[i] != "" {
				column.Group, column.Name = strings.Join(nonEmpty(r.section, column.Name), ": "), c.columns[i]
			}
			t.Columns, entries = append(t.Columns, column), append(entries, e)
		}
	}
	for i, f := range fields {
		cells := []string{f.name}
		for _, e := range entries {
			cells = append(cells, f.of(e))
		}
		if len(nonEmpty(cells...)) == 1 {
			continue
		}
		t.Add(cells...)
		if c.spec.Assessors && i >= len(c.Assessors) {
			t.Rows[len(t.Rows)-1].Section = "Against all"
		}
	}
	return t
}

// published sets the best-of-grid scores beside the published ones, which were picked the same way.
func (c *comparison) published() table.Table {
	p := c.spec.Published
	t := table.New(c.title()+", beside the published figures", c.rowsHeading())
	for _, name := range p.Metrics {
		for _, column := range []string{"ours", "published", "Δ"} {
			t.Columns = append(t.Columns, table.Column{Group: metricName(name), Name: column, Numeric: true})
		}
	}
	for _, r := range c.rows {
		figures, has := p.Rows[r.label]
		if !has {
			continue
		}
		cells := []string{r.label}
		for i, name := range p.Metrics {
			if best := r.entries[0].best; best == nil {
				cells = append(cells, "failed", formatScore(figures[i]), "")
			} else {
				ours := score(best, c.metric(name))
				cells = append(cells, formatScore(ours), formatScore(figures[i]), formatDifference(ours-figures[i]))
			}
		}
		t.Rows = append(t.Rows, table.Row{Cells: cells, Section: r.section})
	}
	t.Notes = []string{"Published: " + p.Source + ". Δ is ours less the published figure, before rounding.", c.bestOfGridNote()}
	return t
}

// intervals plots each entry's mean and interval.
func (c *comparison) intervals() chart.Chart {
	plot := chart.Chart{Kind: chart.Intervals, Title: c.title(), XLabel: scoreName(c.run.Metrics[c.ranking()]) + ", with 95% interval"}
	series := []chart.Series{{Label: "system"}, {Label: "baseline"}, {Label: "bound"}}
	c.each(func(r *row, e *entry) {
		kind := 0
		if e.isBaseline() {
			kind = 1
		} else if r.section == boundsSection {
			kind = 2
		}
		point := chart.Point{X: float64(len(plot.Categories)), Y: e.interval.Mean, Low: e.interval.Low, High: e.interval.High}
		series[kind].Points, plot.Categories = append(series[kind].Points, point), append(plot.Categories, c.label(r, e))
	})
	plot.Series = slices.DeleteFunc(series, func(s chart.Series) bool { return s.Points == nil })
	return plot
}
