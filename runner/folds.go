package runner

import (
	"gonum.org/v1/gonum/floats"

	"ozet/methods"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// assignFolds deals shuffled topics into folds, once for each repeat. Sizes differ by at most one.
func assignFolds(topics, folds, repeats int, seed int64) [][]int {
	if folds == 0 {
		return nil
	}
	all := make([][]int, repeats)
	for repeat := range all {
		all[repeat] = methods.NewRandom(seed, "folds", repeat).Perm(topics)
		for topic := range all[repeat] {
			all[repeat][topic] %= folds
		}
	}
	return all
}

// crossValidate adds each method's cv: cell, which gives every fold the cell that was best on the
// other folds by the first metric. The earliest cell wins a tie.
func (p *plan) crossValidate() error {
	topics, err := p.shelf.Topics()
	if err != nil {
		return err
	}
	for _, m := range p.CrossValidated() {
		cv := &store.Entry{Name: layout.CrossValidated + m.Name, Method: m.Name, Bound: m.Bound, Chosen: make([]int, p.Folds*p.Repeats)}
		best := make([]float64, len(cv.Chosen))
		first := true
		for i, c := range p.cells {
			if c.Method != m {
				continue
			}
			if c.failed() {
				// A choice among fewer cells than the spec names would pass for the whole grid's.
				cv.Error, cv.Chosen = "one of the method's cells failed", nil
				break
			}
			means, err := p.otherFolds(c, topics)
			if err != nil {
				return err
			}
			for fold, mean := range means {
				if first || stats.Order(mean, best[fold]) > 0 {
					best[fold], cv.Chosen[fold] = mean, i
				}
			}
			first = false
		}
		p.index.Cells = append(p.index.Cells, cv)
	}
	return nil
}

// otherFolds returns, for each fold of each repeat, a cell's mean F on the topics outside it.
func (p *plan) otherFolds(c *cell, topics []store.Topic) ([]float64, error) {
	var means []float64
	for repeat, key := range c.entry.Series {
		series, _, err := p.shelf.Scores(key)
		if err != nil {
			return nil, err
		}
		sums, sizes := make([]float64, p.Folds), make([]int, p.Folds)
		for t, scores := range store.ByTopic(topics, series) {
			fold := p.index.Folds[repeat][t]
			sums[fold], sizes[fold] = sums[fold]+scores[0].F, sizes[fold]+1
		}
		for fold := range sums {
			means = append(means, (floats.Sum(sums[:fold])+floats.Sum(sums[fold+1:]))/float64(len(topics)-sizes[fold]))
		}
	}
	return means, nil
}
