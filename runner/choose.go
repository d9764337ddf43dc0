package runner

import (
	"errors"
	"fmt"
	"slices"

	"ozet/experiments"
	"ozet/metrics"
	"ozet/metrics/stats"
	"ozet/store"
)

// nestedFolds is the fewest folds that leave one to learn from when two are held out.
const nestedFolds = 3

// nest adds the series that a cv: cell needs. It chooses for fold k by the scores on every other fold j. A learnt cell's
// reported scores on j come from a model that saw k, so it summarizes j once more with a model fitted without both.
func (c *cell) nest(scored *dataset) {
	if !c.learns() || c.folds.count < nestedFolds {
		return
	}
	c.inner = make([][]*series, c.folds.repeats())
	for repeat := range c.inner {
		for shift := 1; shift < c.folds.count; shift++ {
			splitFor := func(topic int) split { return c.folds.without(repeat, topic, shift) }
			c.inner[repeat] = append(c.inner[repeat], c.newSeries(scored, splitFor, "inner", repeat, shift))
		}
	}
}

// addDev adds the series that a dev: cell needs. Each fold's model summarizes the development corpus, so that the
// fold's own references have no say in its choice.
func (c *cell) addDev(dev *dataset) {
	for fold, s := range c.folds.single() {
		c.onDev = append(c.onDev, c.newSeries(dev, func(int) split { return s }, "dev", fold))
	}
}

// chooser gives each fold the best of a method's cells, by the first measure. The earliest cell wins a tie.
type chooser struct {
	measure   metrics.Measure
	metric    *metric
	devTopics []int                      // those that are not also scored
	topics    map[*dataset][]store.Topic // as they are needed
}

// entry returns a cv: or dev: cell. Cells are all the spec's.
func (ch *chooser) entry(choice experiments.Choice, cells []*cell) (*store.Entry, error) {
	first := cells[choice.Candidates[0]]
	e := &store.Entry{Name: choice.Name, Method: first.Method.Name, System: choice.Group, SeedIndex: first.entry.SeedIndex, Candidates: choice.Candidates}
	if len(choice.Setting) > 0 {
		e.Params = choice.Setting
	}
	for _, i := range choice.Candidates {
		e.Bound = e.Bound || cells[i].Method.Bound
		if err := obstacle(cells[i], choice); err != nil {
			e.Error = err.Error()
			return e, nil
		}
	}
	e.Chosen = slices.Repeat(choice.Candidates[:1], len(first.folds.single()))
	if len(choice.Candidates) == 1 {
		return e, nil
	}
	var best []float64
	for _, i := range choice.Candidates {
		meansOf := ch.onOtherFolds
		if choice.ByDev {
			meansOf = ch.onDev
		}
		means, err := meansOf(cells[i])
		if err != nil {
			return nil, err
		}
		if best == nil {
			best = means
		}
		for fold, mean := range means {
			if stats.Order(mean, best[fold]) > 0 {
				best[fold], e.Chosen[fold] = mean, i
			}
		}
	}
	return e, nil
}

// obstacle says why a candidate makes a fair choice impossible, if it does.
func obstacle(c *cell, choice experiments.Choice) error {
	switch {
	case c.failed():
		// A choice among fewer cells than the spec names would pass for the whole grid's.
		return errors.New("one of the method's cells failed")
	case !choice.ByDev && len(choice.Candidates) > 1 && c.learns() && c.inner == nil:
		return fmt.Errorf("choosing among cells that learn takes at least %d folds", nestedFolds)
	}
	return nil
}

// byTopic returns a series's scores, with the sign by which higher is better.
func (ch *chooser) byTopic(s *series) (scores []float64, err error) {
	if ch.topics[s.data] == nil {
		if ch.topics[s.data], err = s.data.records.Topics(); err != nil {
			return nil, err
		}
	}
	values, err := s.data.records.Values(s.key, ch.metric.key)
	if err == nil && values.Width != len(ch.measure.Fields) {
		err = store.ErrMixedFields
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ch.metric.Name, err)
	}
	for _, rows := range values.ByTopic(ch.topics[s.data]) {
		scores = append(scores, ch.measure.Sign()*rows[ch.measure.Field])
	}
	return scores, nil
}

// onDev returns a cell's mean on the development corpus, by the model of each fold.
func (ch *chooser) onDev(c *cell) ([]float64, error) {
	means := make([]float64, len(c.onDev))
	for fold, s := range c.onDev {
		scores, err := ch.byTopic(s)
		if err != nil {
			return nil, err
		}
		for _, topic := range ch.devTopics {
			means[fold] += scores[topic] / float64(len(ch.devTopics))
		}
	}
	return means, nil
}

// onOtherFolds returns, for each fold, a cell's mean on the topics outside it, by models that did not see it.
func (ch *chooser) onOtherFolds(c *cell) (means []float64, _ error) {
	count := c.folds.count
	for repeat, foldOf := range c.folds.of {
		shifted := c.reported[repeat : repeat+1] // a cell that learns nothing has one series for all shifts
		if c.inner != nil {
			shifted = c.inner[repeat]
		}
		sums, sizes := make([][]float64, len(shifted)), make([]int, count) // by shift and fold
		for i, s := range shifted {
			scores, err := ch.byTopic(s)
			if err != nil {
				return nil, err
			}
			sums[i] = make([]float64, count)
			for topic, score := range scores {
				sums[i][foldOf[topic]] += score
			}
		}
		for _, fold := range foldOf {
			sizes[fold]++
		}
		for k := range count {
			sum := 0.0
			for shift := 1; shift < count; shift++ {
				sum += sums[(shift-1)%len(sums)][(k-shift+count)%count]
			}
			means = append(means, sum/float64(len(foldOf)-sizes[k]))
		}
	}
	return means, nil
}
