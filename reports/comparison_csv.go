package reports

import (
	"math"
	"strconv"

	"ozet/internal/sheet"
	"ozet/reports/table"
)

// comparisonsCSV has a line for each score of each comparison and each test of it, with every number in full.
func comparisonsCSV(comparisons []*comparison) File {
	records := [][]string{{"table", "corpus", "row", "metric", "mean", "low", "high", "baseline", "difference", "p",
		"difference_low", "difference_high", "words", "seed_sd", "cell", "section"}}
	for _, c := range comparisons {
		c.each(func(r *row, e *entry) {
			for _, metric := range c.metrics {
				interval := e.interval(metric)
				add := func(baseline, difference, p, low, high string) {
					records = append(records, []string{c.spec.Name, sheet.Text(c.Corpus), sheet.Text(e.label), sheet.Text(c.run.Metrics[metric]),
						inFull(score(e.shown, metric)), inFull(interval.Low), inFull(interval.High), baseline, difference, p, low, high,
						inFull(e.shown.Words), inFull(e.spread(metric)), sheet.Text(e.shown.Name), r.section})
				}
				tests := filter(e.tests, func(t *test) bool { return t.metric == metric && t.Topics > 0 })
				for _, t := range tests {
					add(sheet.Text(t.other.shown.Name), inFull(t.Difference), inFull(t.P), inFull(t.Low), inFull(t.High))
				}
				if len(tests) == 0 {
					add("", "", "", "", "")
				}
			}
		})
	}
	return File{"comparisons.csv", table.CSV(records)}
}

// inFull writes a number with all its digits, and nothing for NaN.
func inFull(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}
