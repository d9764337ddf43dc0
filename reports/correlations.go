package reports

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"ozet/internal/partition"
	"ozet/internal/sheet"
	"ozet/metrics/correlation"
	"ozet/metrics/stats"
	"ozet/reports/table"
	"ozet/store"
)

// correlated is one metric's agreement with one aspect at one level, for each coefficient.
type correlated struct {
	metric, aspect int // indexes into Run.Measures
	level          correlation.Level
	intervals      [len(correlation.Names)]correlation.Interval
	p              correlation.Coefficients // against the metric's baseline, after Holm's correction; NaN if untested
}

func (c *correlated) defined() bool { return !math.IsNaN(c.intervals[correlation.Pearson].Value) }

func (c *correlated) tested() bool { return !math.IsNaN(c.p[correlation.Pearson]) }

// correlate returns every metric's agreement with every aspect, by level, aspect and metric.
func correlate(run *store.Run, results *store.Results, jobs int) (all []*correlated) {
	aspects := run.Aspects()
	metricCount := len(run.Measures) - len(aspects)
	for _, level := range correlation.Levels {
		for _, aspect := range aspects {
			for metric := range metricCount {
				all = append(all, &correlated{metric: metric, aspect: aspect, level: level})
			}
		}
	}
	seed := uint64(run.Seed)
	inParallel(jobs, all, func(c *correlated) {
		cells := ratedCells(results, c.aspect)
		ratings := scoresOf(cells, c.aspect, 1)
		c.intervals = correlation.Bootstrap(scoresOf(cells, c.metric, 1), ratings, c.level, seed)
		c.p = correlation.Coefficients{math.NaN(), math.NaN(), math.NaN()}
		if c.metric > 0 {
			// A metric for which lower is better agrees with people by falling.
			oriented := func(m int) correlation.Scores { return scoresOf(cells, m, run.Measures[m].Sign()) }
			for k, d := range correlation.Compare(oriented(c.metric), oriented(baselineMetric(run, c.metric)), ratings, c.level, metricCount-1, seed) {
				c.p[k] = d.P
			}
		}
	})
	for family := range slices.Chunk(all, metricCount) {
		correctForFamily(family)
	}
	return all
}

// baselineMetric returns what a metric is tested against: the spec's first with the same field, so that a recall
// meets a recall, or else its first of all. Testing against the best would choose the test by its result.
func baselineMetric(run *store.Run, metric int) int {
	field := func(m int) string { return run.Measures[m].Fields[run.Measures[m].Field] }
	for m := range metric {
		if field(m) == field(metric) && field(m) != "value" {
			return m
		}
	}
	return 0
}

func correctForFamily(family []*correlated) {
	tested := filter(family, (*correlated).tested)
	for k := range correlation.Names {
		var p []float64
		for _, c := range tested {
			p = append(p, c.p[k])
		}
		for i, corrected := range stats.Holm(p) {
			tested[i].p[k] = corrected
		}
	}
}

// ratedCells returns the cells with ratings of an aspect. So that no summary counts twice, it leaves out a cv: or dev:
// cell whose candidates were rated, and a further seed that changes no score.
func ratedCells(results *store.Results, aspect int) (cells []*store.Cell) {
	rated := func(cell *store.Cell) bool { return hasScore(cell, aspect) }
	for _, seeds := range partition.By(filter(results.Cells, rated), withoutSeed) {
		for i, cell := range seeds {
			repeats := func(earlier *store.Cell) bool { return slices.Equal(earlier.Scores[0].ByTopic, cell.Scores[0].ByTopic) }
			if !slices.ContainsFunc(cell.Candidates, rated) && !slices.ContainsFunc(seeds[:i], repeats) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func scoresOf(cells []*store.Cell, measure int, sign float64) correlation.Scores {
	scores := make(correlation.Scores, len(cells))
	for i, cell := range cells {
		scores[i] = slices.Clone(cell.Scores[measure].ByTopic)
		floats.Scale(sign, scores[i])
	}
	return scores
}

// addCorrelationsCSV adds the file with a row for each coefficient that can be told. Only a run on several corpora
// has a column for them.
func (r *report) addCorrelationsCSV(run *store.Run) {
	if run.Ratings == nil {
		return
	}
	var records [][]string
	write := func(corpus string, record ...string) {
		if len(run.Results) > 1 {
			record = append(record, corpus)
		}
		records = append(records, record)
	}
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	write("corpus", "metric", "aspect", "level", "coefficient", "value", "low", "high")
	for _, s := range r.sections {
		for _, c := range filter(s.correlations, (*correlated).defined) {
			for k, i := range c.intervals {
				write(sheet.Text(s.corpus), sheet.Text(run.Metrics[c.metric]), sheet.Text(run.Metrics[c.aspect]), string(c.level), correlation.Names[k],
					number(i.Value), number(i.Low), number(i.High))
			}
		}
	}
	last := r.sections[len(r.sections)-1]
	last.files = append(last.files, File{"correlations.csv", table.CSV(records)})
}
