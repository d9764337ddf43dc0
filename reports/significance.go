package reports

import (
	"slices"

	"ozet/internal/partition"
	"ozet/metrics/stats"
)

// test compares two entries on one metric.
type test struct {
	row, other       *entry
	metric           int
	stats.Comparison     // its P is adjusted
	family           int // the number of comparisons that P is adjusted for
}

func (t *test) isSignificant() bool { return t != nil && t.P < stats.Alpha }

// rowIsBetter goes by the means.
func (t *test) rowIsBetter() bool { return t.row.pool.run.Measures[t.metric].Sign()*t.Difference > 0 }

// planTests adds a test against another entry on each of the metrics that has a best, and on which both have scores.
func (e *entry) planTests(other *entry, metrics []int) {
	for _, metric := range metrics {
		if isRanked(e.pool.run, metric) && hasScore(e.shown, metric) && hasScore(other.shown, metric) && e.test(other, metric) == nil {
			e.tests = append(e.tests, &test{row: e, other: other, metric: metric})
		}
	}
}

// test returns nil if the entry is not tested against the other.
func (e *entry) test(other *entry, metric int) *test {
	for _, t := range e.tests {
		if t.other == other && t.metric == metric {
			return t
		}
	}
	return nil
}

// runTests works out the tests of all of one corpus's tables. Those on one metric are one family for Holm's correction.
// A pair of cells counts once, however many tables show it, and so has one p: the largest, should tables
// differ in what they picked the cells from.
func runTests(tests []*test, jobs int) {
	inParallel(jobs, tests, func(t *test) { t.Comparison = t.row.against(t.other, t.metric) })
	for _, family := range partition.By(tests, func(t *test) int { return t.metric }) {
		pairs := partition.By(family, func(t *test) [2]string {
			return [2]string(slices.Sorted(slices.Values([]string{t.row.shown.Name, t.other.shown.Name})))
		})
		raw := make([]float64, len(pairs))
		for i, pair := range pairs {
			for _, t := range pair {
				raw[i] = max(raw[i], t.P)
			}
		}
		for i, p := range stats.Holm(raw) {
			for _, t := range pairs[i] {
				t.P, t.family = p, len(pairs)
			}
		}
	}
}
