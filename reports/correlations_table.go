package reports

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/metrics/correlation"
	"ozet/reports/chart"
	"ozet/reports/table"
)

var levelTexts = map[correlation.Level]struct{ title, meaning, needs string }{
	correlation.System:  {"system level", "A point is a system's means, over the topics that it was rated on.", "rated systems"},
	correlation.Summary: {"summary level", "The systems are correlated on each topic, and the mean is over the topics where that is defined.", "rated systems on one topic"},
	correlation.Pooled:  {"pooled", "A point is a rated summary, of any system and topic.", "rated summaries"},
}

// addCorrelations adds a table and a plot for each level that can be told.
func (s *study) addCorrelations() {
	s.correlations = correlate(s.run, s.Results, s.jobs)
	for _, rows := range partition.By(s.correlations, func(c *correlated) correlation.Level { return c.level }) {
		level := rows[0].level
		texts, name := levelTexts[level], "correlations-"+string(level)
		if !slices.ContainsFunc(rows, (*correlated).defined) {
			s.remarks = append(s.remarks, fmt.Sprintf("No %s-level correlation with the ratings: it takes at least %d %s, and values that vary.",
				level, correlation.MinPoints, texts.needs))
			continue
		}
		title := "Correlation with people's ratings, " + texts.title
		t := s.correlationTable(title, rows)
		notes := []string{texts.meaning + " " + s.sizeNote(), s.intervalNote(level)}
		t.Notes = slices.Concat(notes, t.Notes)
		s.addTable(name, t)
		s.addFigure(name, s.correlationChart(title, rows), notes...)
	}
}

func (s *study) correlationTable(title string, rows []*correlated) table.Table {
	t := table.New(title, "Metric")
	tested := slices.ContainsFunc(rows, (*correlated).tested)
	for _, coefficient := range [][2]string{{"Pearson", "r"}, {"Spearman", "ρ"}, {"Kendall", "τ-b"}} {
		for _, name := range []string{coefficient[1], "95% CI", "p"} {
			if name != "p" || tested {
				t.Columns = append(t.Columns, table.Column{Group: coefficient[0], Name: name, Numeric: true})
			}
		}
	}
	for _, c := range rows {
		row := table.Row{Cells: []string{s.formats[c.metric].label}, Section: s.formats[c.aspect].label}
		for k, i := range c.intervals {
			if !c.defined() {
				break
			}
			row.Cells = append(row.Cells, plain.score(i.Value), plain.score(i.Low)+" to "+plain.score(i.High))
			if tested {
				row.Cells = append(row.Cells, formatP(c.p[k]))
			}
		}
		t.Rows = append(t.Rows, row)
	}
	if tested {
		t.Notes = append(t.Notes, s.testNote())
	}
	if slices.ContainsFunc(rows, func(c *correlated) bool { return !c.defined() }) {
		t.Notes = append(t.Notes, "A row is empty where there are too few ratings, or the metric or the ratings do not vary.")
	}
	return t
}

func (s *study) correlationChart(title string, rows []*correlated) chart.Chart {
	c := chart.Chart{Kind: chart.Intervals, Title: title, XLabel: "Pearson's r, with its 95% interval"}
	for _, f := range s.formats[:s.run.Aspects()[0]] {
		c.Categories = append(c.Categories, f.label)
	}
	for _, ofAspect := range partition.By(filter(rows, (*correlated).defined), func(c *correlated) int { return c.aspect }) {
		series := chart.Series{Label: s.run.Metrics[ofAspect[0].aspect]}
		for _, row := range ofAspect {
			i := row.intervals[correlation.Pearson]
			series.Points = append(series.Points, chart.Point{X: float64(row.metric), Y: i.Value, Low: i.Low, High: i.High})
		}
		c.Series = append(c.Series, series)
	}
	return c
}

// sizeNote counts what the coefficients rest on.
func (s *study) sizeNote() string {
	size := func(aspect int) string {
		cells, summaries := ratedCells(s.Results, aspect), 0
		for _, cell := range cells {
			summaries += len(ratedTopics(cell, aspect))
		}
		return fmt.Sprintf("%d summaries by %s", summaries, count(len(cells), "system"))
	}
	var sizes []string
	for _, aspects := range partition.By(s.run.Aspects(), size) {
		sizes = append(sizes, strings.Join(s.labels(aspects), ", ")+": "+size(aspects[0]))
	}
	return "Rated for " + listed(sizes) + "."
}

func (s *study) intervalNote(level correlation.Level) string {
	fewest := math.MaxInt
	for _, aspect := range s.run.Aspects() {
		fewest = min(fewest, len(ratedCells(s.Results, aspect)))
	}
	note := fmt.Sprintf("CI: %d bootstrap samples of systems and topics (Deutsch, Dror and Roth 2021).", correlation.Resamples)
	switch {
	case level == correlation.Pooled && fewest < correlation.MinPoints:
		note += fmt.Sprintf(" With fewer than %d systems only topics are drawn, and it holds for these systems alone.", correlation.MinPoints)
	case level == correlation.System && fewest < correlation.MinSystems:
		note += fmt.Sprintf(" With fewer than %d systems any order may be chance, and it is the whole range.", correlation.MinSystems)
	}
	return note
}

// testNote says which metric is tested against which.
func (s *study) testNote() string {
	against := s.formats[0].label
	var tested []int
	for metric := 1; metric < s.run.Aspects()[0]; metric++ {
		tested = append(tested, metric)
	}
	for _, group := range partition.By(tested, func(metric int) int { return baselineMetric(s.run, metric) }) {
		if baseline := baselineMetric(s.run, group[0]); baseline > 0 {
			against += fmt.Sprintf("; for %s, with that of %s", strings.Join(s.labels(group), ", "), s.formats[baseline].label)
		}
	}
	return fmt.Sprintf("p compares the coefficient with that of %s. It is from a two-sided permutation test, with Holm's correction within each aspect and column. "+
		"Unlike the CI, it speaks of these systems only, not of others like them.", against)
}
