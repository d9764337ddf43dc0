package runner

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"ozet/internal/parallel"
	"ozet/internal/partition"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/store"
)

// fitter does the first step: it gives cells a model for each of their splits, and fits only those that are not stored.
type fitter struct {
	*training
	scored *dataset
	models store.Models
	jobs   int
}

// fitting is one model, and the cells that share it.
type fitting struct {
	cells  []*cell
	split  split
	key    string
	topics []int // indexes into the training's
	result store.Model
	err    error
}

// splits lists the models that a cell needs.
func (c *cell) splits() []split {
	splits := c.folds.single()
	if c.inner != nil {
		splits = append(splits, c.folds.pairs()...)
	}
	if c.learns() && c.folds.count > 0 {
		splits = append(splits, allTopics)
	}
	return splits
}

// isFitted reports whether all that reports need of a cell's models is stored.
func (f fitter) isFitted(c *cell) bool {
	if c.entry.Fits == "" {
		return true
	}
	_, stored := store.Get[[]store.Fit](f.models, c.entry.Fits) // which is written last
	return stored
}

func (f fitter) fit(ctx context.Context, cells []*cell) error {
	var learners []*cell
	for _, c := range cells {
		switch c.Learning() {
		case methods.Fixed, methods.Learnt:
			learners = append(learners, c)
		case methods.Saved:
			if err := f.adopt(c); err != nil {
				return err
			}
		}
	}
	sameExamples := func(c *cell) string {
		key, _ := c.LearnerKeys()
		return fmt.Sprint(key, c.trainSize, c.Digests, f.describesOnly(c))
	}
	for _, cells := range partition.By(learners, sameExamples) {
		all := f.list(cells)
		missing := slices.DeleteFunc(slices.Clone(all), func(m *fitting) (stored bool) {
			m.result, stored = store.Get[store.Model](f.models, m.key)
			return stored
		})
		if err := f.fitMissing(ctx, missing); err != nil {
			return err
		}
		if err := f.handOut(all); err != nil {
			return err
		}
	}
	return nil
}

// describesOnly reports whether a cell's fit is only to name its fixed weights, for which any one topic will do.
func (f fitter) describesOnly(c *cell) bool { return !c.learns() && c.folds.count == 0 }

// list returns the distinct models of cells that share their examples.
func (f fitter) list(cells []*cell) (all []*fitting) {
	byKey := map[string]*fitting{}
	for _, c := range cells {
		_, model := c.LearnerKeys()
		for _, s := range c.splits() {
			key := store.Key(f.key, f.scored.program, string(f.scored.Language), model, param.Values(c.Digests).Key(), fmt.Sprint(c.trainSize, c.folds.count, s))
			if byKey[key] == nil {
				byKey[key] = &fitting{split: s, key: key}
				all = append(all, byKey[key])
			}
			byKey[key].cells = append(byKey[key].cells, c)
		}
	}
	return all
}

func (f fitter) fitMissing(ctx context.Context, missing []*fitting) error {
	if len(missing) == 0 {
		return nil
	}
	first, pool := missing[0].cells[0], f.training
	if f.describesOnly(first) {
		pool = &training{topics: []trainingTopic{{data: f.scored}}}
	}
	needed := make([]bool, len(pool.topics))
	for _, m := range missing {
		m.topics, m.err = pool.draw(m.cells[0], m.split)
		for _, i := range m.topics {
			needed[i] = true
			pool.topics[i].data.keepTopics()
		}
	}
	examples, failures := make([]methods.Example, len(needed)), make([]error, len(needed))
	err := parallel.Each(ctx, f.jobs, len(needed), func(i int) error {
		if !needed[i] {
			return nil
		}
		from := pool.topics[i]
		_, topic, err := from.data.topic(from.index)
		if err != nil {
			return err
		}
		err = guarded(func() (err error) {
			examples[i], err = first.Example(topic, methods.Training{Corpus: from.data.Name, Folded: from.folded, Topics: pool.size(first)})
			return err
		})
		if err != nil {
			failures[i] = fmt.Errorf("topic %q of %s: %w", topic.ID, from.data.Name, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return parallel.Each(ctx, f.jobs, len(missing), func(i int) error {
		m, own := missing[i], make([]methods.Example, len(missing[i].topics))
		for at, topic := range m.topics {
			own[at], m.err = examples[topic], cmp.Or(m.err, failures[topic])
		}
		if m.err == nil {
			m.err = guarded(func() error { return m.run(ctx, own) })
		}
		if m.err != nil {
			return ctx.Err()
		}
		return store.Put(f.models, m.key, m.result)
	})
}

// describe gives a fit the form in which it is stored.
func (s split) describe(f methods.Fit) store.Fit {
	return store.Fit{Fold: s.low + 1, Features: f.Features, Labels: f.Labels, Weights: f.Weights, Standardized: f.Standardized, Constant: f.Constant, Fitness: f.Fitness}
}

func (m *fitting) run(ctx context.Context, examples []methods.Example) error {
	c := m.cells[0]
	model, fit, err := c.Fit(ctx, examples, c.folds.number(m.split))
	if !c.learns() && c.folds.count == 0 {
		fit.Fitness, fit.Constant = nil, nil
	}
	m.result = store.Model{Model: model, Fit: m.split.describe(fit)}
	return cmp.Or(err, ctx.Err()) // a search that was stopped has no model to keep
}

// handOut gives the cells their models, and stores what reports show of them.
func (f fitter) handOut(all []*fitting) error {
	results := map[*cell]map[split]store.Model{}
	for _, m := range all {
		var model methods.Model
		if m.err == nil && m.cells[0].learns() {
			model, m.err = m.cells[0].Decode(m.result.Model)
		}
		for _, c := range m.cells {
			if results[c] == nil {
				results[c], c.models = map[split]store.Model{}, map[split]methods.Model{}
			}
			if results[c][m.split], c.models[m.split] = m.result, model; m.err != nil {
				c.fail(-1, m.err)
			}
		}
	}
	for c, bySplit := range results {
		if !c.failed() && !f.isFitted(c) {
			if err := f.record(c, bySplit); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f fitter) record(c *cell, bySplit map[split]store.Model) error {
	var fits []store.Fit
	for _, s := range c.folds.single() {
		fits = append(fits, bySplit[s].Fit)
	}
	var file *methods.ModelFile
	if c.learns() {
		drawn, err := f.draw(c, allTopics)
		if err != nil {
			return err
		}
		corpora, fingerprints := f.describe(drawn)
		m := bySplit[allTopics]
		file = c.NewModelFile(m.Model, methods.Fit{Features: m.Fit.Features, Labels: m.Fit.Labels, Weights: m.Fit.Weights, Standardized: m.Fit.Standardized}, corpora, fingerprints)
	}
	return f.put(c, file, fits)
}

// adopt gives a cell its saved model for every split.
func (f fitter) adopt(c *cell) error {
	model, err := c.Decode(c.Saved.Model)
	if err != nil {
		return err
	}
	var fits []store.Fit
	c.models = map[split]methods.Model{}
	for _, s := range c.folds.single() {
		c.models[s], fits = model, append(fits, s.describe(c.Saved.Fit))
	}
	return f.put(c, c.Saved, fits)
}

func (f fitter) put(c *cell, file *methods.ModelFile, fits []store.Fit) error {
	if file != nil {
		data, err := file.Bytes()
		if err == nil {
			err = store.Put(f.models, c.modelKey(), data)
		}
		if err != nil {
			return err
		}
	}
	return store.Put(f.models, c.entry.Fits, fits)
}

func (c *cell) modelKey() string { return store.Key(c.entry.Fits, "file") }
