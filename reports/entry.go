package reports

import (
	"slices"

	"ozet/metrics"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/reports/table"
	"ozet/store"
)

// entry is a group of cells of one setting, and the one that stands for it.
type entry struct {
	pool  *pool
	cells []*store.Cell
	best  *store.Cell // nil if all failed
	shown *store.Cell // best, or the dev: or cv: cell if the cells are all of a method's

	label    string // in a note, a plot or comparisons.csv
	baseline *entry // nil if it is not tested against one
	tests    []*test
}

// pick makes an entry of some cells, which the metric ranks.
func (p *pool) pick(cells []*store.Cell, metric int) *entry {
	e := &entry{pool: p, cells: cells, best: p.bestOf(cells, metric)}
	e.shown = e.best
	for _, chosen := range p.chosen { // dev: cells come last, and so go first
		if slices.Equal(chosen.Candidates, cells) {
			e.shown = chosen
		}
	}
	return e
}

// pickBaseline is pick for what a baseline's selector matched: the cells that compete, or else the bounds.
// It returns nil if those have no scores.
func (p *pool) pickBaseline(cells []*store.Cell, metric int) *entry {
	for _, wanted := range []string{competes, bound} {
		if e := p.pick(filter(cells, func(cell *store.Cell) bool { return standing(cell) == wanted }), metric); e.shown != nil {
			return e
		}
	}
	return nil
}

func (e *entry) setting() string { return setting(e.cells[0]) }

func (e *entry) competes() bool { return e != nil && e.shown != nil && standing(e.shown) == competes }

// isBestOfGrid reports whether the cell shown was picked on the topics that it is scored on.
func (e *entry) isBestOfGrid() bool { return e.shown == e.best && len(e.cells) > 1 }

func (e *entry) isBaseline() bool {
	return e != nil && e.baseline != nil && e.baseline.shown == e.shown
}

// side is the entry as a test must see it. A dev: cell was chosen on other topics, and so counts as fixed.
func (e *entry) side(metric int) stats.Side {
	side := stats.Side{Scores: e.shown.Scores[metric].ByTopic}
	var candidates []*store.Cell
	if e.isBestOfGrid() {
		candidates = e.cells
	} else if isCV(e.shown) {
		candidates, side.Folds = e.shown.Candidates, e.shown.Folds
	}
	for _, cell := range candidates {
		if hasScore(cell, metric) {
			side.Candidates = append(side.Candidates, cell.Scores[metric].ByTopic)
		}
	}
	return side
}

// against compares the entry with another, with no correction for other comparisons.
func (e *entry) against(other *entry, metric int) stats.Comparison {
	return testOn(e.pool.run, metric).Compare(e.side(metric), other.side(metric))
}

func testOn(run *store.Run, metric int) stats.Test {
	return stats.Test{LowerIsBetter: run.Measures[metric].Direction == metrics.Lower, Seed: uint64(run.Seed)}
}

// interval keeps the interval of a precision, a recall or an F between 0 and 1, if the scores lie there.
func (e *entry) interval(metric int) stats.Interval {
	scores := e.shown.Scores[metric].ByTopic
	interval := stats.MeanInterval(scores)
	isShare := len(e.pool.run.Measures[metric].Fields) > 1
	if isShare && interval.Low < 0 && !slices.ContainsFunc(scores, func(x float64) bool { return x < 0 }) {
		interval.Low = 0
	}
	if isShare && interval.High > 1 && !slices.ContainsFunc(scores, func(x float64) bool { return x > 1 }) {
		interval.High = 1
	}
	return interval
}

// link leads to the entry's topics beside another's, which may be nil. A mean over seeds leads to its first seed.
func (e *entry) link(other *entry, metric int) table.Link {
	stored := func(cell *store.Cell) string {
		if seeds := e.pool.seeds[cell]; seeds != nil {
			return seeds[0].Name
		}
		return cell.Name
	}
	link := table.Link{Corpus: e.pool.corpusName, Cell: stored(e.shown), Metric: e.pool.run.Metrics[metric]}
	if other != nil && other.shown != e.shown {
		link.Baseline = stored(other.shown)
	}
	return link
}

// isRanked reports whether a metric has a best, as length has not.
func isRanked(run *store.Run, metric int) bool {
	return run.Measures[metric].Direction != metrics.Neither
}

// ranking returns the metric that picks the best of some cells: the first of those given that has a best, or else the run's.
func ranking(run *store.Run, among ...int) int {
	for _, metric := range slices.Concat(among, everyMetric(run)) {
		if isRanked(run, metric) {
			return metric
		}
	}
	return 0
}

func everyMetric(run *store.Run) []int {
	all := make([]int, len(run.Measures))
	for i := range all {
		all[i] = i
	}
	return all
}

// poolFor returns the cells for a table or a curve. Seeds stay apart if it is arranged by them; otherwise
// those that where picks are averaged.
func (s *study) poolFor(where layout.Selector, arrangedBy ...layout.Grouping) *pool {
	if slices.ContainsFunc(arrangedBy, func(g layout.Grouping) bool { return g.Splits(layout.Seed) }) {
		return s.bySeed
	}
	if !where.Uses(layout.Seed) {
		return s.pool
	}
	wanted := map[string]bool{}
	for _, cell := range s.bySeed.matching(where) {
		wanted[cell.Params[layout.Seed]] = true
	}
	return newPool(s.run, s.Corpus, filter(s.Cells, func(cell *store.Cell) bool { return wanted[cell.Params[layout.Seed]] }), false)
}
