package reports

import (
	"fmt"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/reports/layout"
	"ozet/reports/table"
)

const (
	// baselineMark stands in for the difference of the baseline from itself.
	baselineMark = "baseline"
	// These follow a score that is significantly above or below its baseline's.
	aboveMark, belowMark = "↑", "↓"
)

// field is one thing that is shown of every entry.
type field struct {
	name   string
	isText bool
	isLong bool // too long for a paper, unless the spec asks for it; such a field comes last
	value  func(*entry) string
	style  func(*entry) table.Style // set for a metric's means, which also lead to their topics
	metric int
}

func (f field) of(e *entry) string {
	if e == nil || e.shown == nil {
		return ""
	}
	return f.value(e)
}

func (c *comparison) fields() []field {
	var fields []field
	for _, metric := range c.metrics {
		if metric == c.lead {
			fields = append(fields, c.leadFields()...)
		} else {
			fields = append(fields, c.mean(metric))
		}
	}
	fields = append(fields, c.length()...)
	if !c.spec.Shows(layout.Settings) {
		return fields
	}
	return append(fields, field{name: "Best of grid", value: func(e *entry) string {
		if e.shown == e.best {
			return ""
		}
		return c.formats[c.lead].score(score(e.best, c.lead))
	}}, c.winningValues())
}

// leadFields are the leading metric's mean, and its details.
func (c *comparison) leadFields() []field {
	var fields []field
	f, mean := c.formats[c.lead], c.mean(c.lead)
	if c.spec.Assessors {
		for _, assessor := range c.assessors() {
			fields = append(fields, field{name: assessor.label, value: func(e *entry) string {
				return f.score(e.shown.Scores[c.lead].ByAssessor[assessor.index])
			}})
		}
		mean.name = "All"
	}
	fields = append(fields, mean, field{name: "SD over seeds", value: func(e *entry) string { return f.score(e.spread(c.lead)) }})
	if c.spec.Shows(layout.Interval) {
		fields = append(fields, field{name: "95% CI", value: func(e *entry) string {
			interval := e.interval(c.lead)
			return f.interval(interval.Low, interval.High)
		}})
	}
	for _, tested := range testFields(f) {
		if c.spec.Shows(tested.detail) {
			fields = append(fields, field{name: tested.name, value: func(e *entry) string {
				if t := e.test(e.baseline, c.lead); t != nil && t.Topics > 0 {
					return tested.value(t)
				} else if e.isBaseline() && tested.detail == layout.Difference {
					return baselineMark
				}
				return ""
			}})
		}
	}
	return fields
}

// testField is one thing that is shown of a test.
type testField struct {
	detail, name string
	value        func(*test) string
}

func testFields(f format) []testField {
	return []testField{
		{layout.Difference, "Δ", func(t *test) string { return f.difference(t.Difference) }},
		{layout.P, "p", func(t *test) string { return formatP(t.P) }},
		{layout.Wins, "W/T/L", func(t *test) string { return fmt.Sprintf("%d/%d/%d", t.Wins, t.Ties, t.Losses) }},
	}
}

// length is the summaries' mean length, unless a metric shows it.
func (c *comparison) length() []field {
	if slices.ContainsFunc(c.metrics, func(metric int) bool { return c.run.Metrics[metric] == "length" }) {
		return nil
	}
	return []field{{name: "Words", value: func(e *entry) string { return fmt.Sprintf("%.1f", e.shown.Words) }}}
}

func (c *comparison) mean(metric int) field {
	value := func(e *entry) string { return c.formats[metric].score(score(e.shown, metric)) }
	// Whatever prints as the best of those that may be compared is bold.
	bold := map[*entry]bool{}
	competing := filter(c.entries(), func(e *entry) bool { return e.competes() && hasScore(e.shown, metric) })
	for _, rivals := range partition.By(competing, func(e *entry) [2]string { return [2]string{e.pool.corpusName, e.setting()} }) {
		best := slices.MinFunc(rivals, func(a, b *entry) int { return c.byScore(a.shown, b.shown, metric) })
		for _, e := range rivals {
			bold[e] = len(rivals) > 1 && isRanked(c.run, metric) && value(e) == value(best)
		}
	}
	marks := c.marks(metric)
	return field{name: c.formats[metric].heading(), value: value, metric: metric,
		style: func(e *entry) table.Style { return table.Style{Bold: bold[e], Mark: marks[e]} }}
}

// marks gives an arrow to each entry that differs from its baseline. Where all pairs are tested, it gives
// the letters of the rows that the entry beats.
func (c *comparison) marks(metric int) map[*entry]string {
	marks, letters, beaten := map[*entry]string{}, c.letters(), map[*entry][]*entry{}
	for _, t := range c.tests() {
		switch {
		case t.metric != metric || !t.isSignificant():
		case c.spec.Test != layout.Pairs && t.Difference > 0:
			marks[t.row] = aboveMark
		case c.spec.Test != layout.Pairs:
			marks[t.row] = belowMark
		case t.rowIsBetter():
			beaten[t.row] = append(beaten[t.row], t.other)
		default:
			beaten[t.other] = append(beaten[t.other], t.row)
		}
	}
	for winner, losers := range beaten {
		var names []string
		c.each(func(r *row, e *entry) {
			if slices.Contains(losers, e) {
				names = append(names, letters[r])
			}
		})
		separator := ""
		if len(letters) > len(alphabet) {
			separator = ","
		}
		marks[winner] = strings.Join(names, separator)
	}
	return marks
}

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// letters names the rows that are tested, where all pairs are. Past z, all are numbered.
func (c *comparison) letters() map[*row]string {
	if c.spec.Test != layout.Pairs {
		return nil
	}
	letters := map[*row]string{}
	rows := filter(c.rows, func(r *row) bool {
		return slices.ContainsFunc(r.entries, func(e *entry) bool { return e.competes() || e.isBaseline() })
	})
	for i, r := range rows {
		if letters[r] = fmt.Sprint(i + 1); len(rows) <= len(alphabet) {
			letters[r] = alphabet[i : i+1]
		}
	}
	return letters
}

// winningValues shows the best cell's values on the axes that its entry leaves open.
func (c *comparison) winningValues() field {
	if open := c.openAxes(c.entries()); len(open) == 1 {
		return field{name: "Best " + open[0], isText: true, value: func(e *entry) string {
			return layout.Describe(e.best.Params, c.varying(e.cells))
		}}
	}
	return field{name: "Best at", isText: true, isLong: c.spec.Show == nil, value: func(e *entry) string { return settings(e.best, c.varying(e.cells)) }}
}
