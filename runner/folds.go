package runner

import (
	"fmt"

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
		var candidates []int
		for i, c := range p.cells {
			if c.Method == m {
				candidates = append(candidates, i)
			}
		}
		cv := &store.Entry{Name: layout.CrossValidated + m.Name, Method: m.Name, Bound: m.Bound, Error: p.obstacle(candidates)}
		if cv.Error == "" {
			if cv.Chosen, err = p.choose(candidates, topics); err != nil {
				return err
			}
		}
		p.index.Cells = append(p.index.Cells, cv)
	}
	return nil
}

// obstacle says why no fair choice can be made among a method's cells, if none can.
func (p *plan) obstacle(candidates []int) string {
	for _, i := range candidates {
		switch c := p.cells[i]; {
		case c.failed():
			// A choice among fewer cells than the spec names would pass for the whole grid's.
			return "one of the method's cells failed"
		case needsNesting(c, len(candidates)) && p.Folds < nestedFolds:
			return fmt.Sprintf("choosing among cells that learn takes at least %d folds", nestedFolds)
		}
	}
	return ""
}

// choose returns the best candidate for each fold of each repeat.
func (p *plan) choose(candidates []int, topics []store.Topic) ([]int, error) {
	chosen, best := make([]int, p.Folds*p.Repeats), make([]float64, p.Folds*p.Repeats)
	for _, i := range candidates {
		for repeat := range p.Repeats {
			means, err := p.otherFolds(p.cells[i], repeat, topics)
			if err != nil {
				return nil, err
			}
			for k, mean := range means {
				if fold := repeat*p.Folds + k; i == candidates[0] || stats.Order(mean, best[fold]) > 0 {
					best[fold], chosen[fold] = mean, i
				}
			}
		}
	}
	return chosen, nil
}

// otherFolds returns, for each fold of a repeat, a cell's mean F on the topics outside it, by models that did not see it.
func (p *plan) otherFolds(c *cell, repeat int, topics []store.Topic) ([]float64, error) {
	folds := p.index.Folds[repeat]
	sums := make([][]float64, c.shifts) // by shift and fold
	for shift := range sums {
		all, _, err := p.shelf.Scores(series{c, repeat, shift}.key())
		if err != nil {
			return nil, err
		}
		sums[shift] = make([]float64, p.Folds)
		for t, scores := range store.ByTopic(topics, all) {
			sums[shift][folds[t]] += scores[0].F
		}
	}
	means, sizes := make([]float64, p.Folds), make([]int, p.Folds)
	for _, fold := range folds {
		sizes[fold]++
	}
	for k := range means {
		for shift := 1; shift < p.Folds; shift++ {
			j := (k - shift + p.Folds) % p.Folds
			means[k] += sums[shift%c.shifts][j] // a cell that learns nothing has one series for all shifts
		}
		means[k] /= float64(len(topics) - sizes[k])
	}
	return means, nil
}
