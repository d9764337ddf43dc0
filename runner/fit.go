package runner

import (
	"cmp"
	"context"
	"slices"

	"ozet/internal/parallel"
	"ozet/internal/partition"
	"ozet/methods"
	"ozet/store"
)

// keptTopics is the largest corpus whose stages stay in memory between fitting and summarizing.
// A larger one computes them twice, so that memory follows the topic and not the corpus.
const keptTopics = 256

// fit gives each cell that has a learner a model for every fold, and stores their descriptions.
func (p *plan) fit(ctx context.Context, cells []*cell, jobs int) error {
	learners := slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool { return c.Learning() == methods.Unused })
	if len(learners) > 0 && p.kept == nil && len(p.env.Corpus.Topics) <= keptTopics {
		p.kept = make([]*methods.Topic, len(p.env.Corpus.Topics))
	}
	for _, sameExamples := range partition.By(learners, func(c *cell) string { key, _ := c.LearnerKeys(); return key }) {
		examples, err := p.examples(ctx, sameExamples, jobs)
		if err != nil {
			return err
		}
		for _, sameModels := range partition.By(sameExamples, func(c *cell) string { _, key := c.LearnerKeys(); return key }) {
			if !sameModels[0].failed() {
				if err := p.fitFolds(ctx, sameModels, examples, jobs); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// examples returns each topic's example, or only the first without folds.
func (p *plan) examples(ctx context.Context, cells []*cell, jobs int) ([]methods.Example, error) {
	examples := make([]methods.Example, len(p.env.Corpus.Topics))
	if p.Folds == 0 {
		examples = examples[:1]
	}
	return examples, parallel.Each(ctx, jobs, len(examples), func(t int) error {
		p.attempt(cells, t, func() (err error) {
			examples[t], err = cells[0].Example(p.topic(t))
			return err
		})
		return nil
	})
}

func (p *plan) fitFolds(ctx context.Context, cells []*cell, examples []methods.Example, jobs int) error {
	splits := p.splits(cells[0])
	models, failures := make([]methods.Model, len(splits)), make([]error, len(splits))
	fits := make([]store.Fit, max(1, p.Folds*p.Repeats))
	err := parallel.Each(ctx, jobs, len(splits), func(i int) error {
		out := splits[i]
		var training []methods.Example
		for t, example := range examples {
			if p.Folds == 0 || !out.has(p.index.Fold(p.Folds, out.low/p.Folds, t)) {
				training = append(training, example)
			}
		}
		failures[i] = guarded(func() (err error) {
			var fit methods.Fit
			models[i], fit, err = cells[0].Fit(training, out.number(p.Folds))
			if fold := out.low; fold == out.high {
				fits[fold] = store.Fit{Features: fit.Features, Weights: fit.Weights}
				if p.Folds > 0 {
					fits[fold].Fold, fits[fold].Fitness = fold+1, fit.Fitness
				}
			}
			return err
		})
		return nil
	})
	bySplit := map[heldOut]methods.Model{}
	for i, out := range splits {
		bySplit[out] = models[i]
	}
	for _, c := range cells {
		c.models = bySplit
		if failure := cmp.Or(failures...); failure != nil {
			p.fail(c, -1, failure)
		} else if err == nil {
			err = p.shelf.PutFits(c.entry.Fits, fits)
		}
	}
	return err
}

// topic returns a topic to work on. No two workers ask for the same one at once.
func (p *plan) topic(t int) *methods.Topic {
	if p.kept != nil && p.kept[t] != nil {
		return p.kept[t]
	}
	topic := methods.NewTopic(&p.env.Corpus.Topics[t], p.env.Corpus.Language)
	if p.kept != nil {
		p.kept[t] = topic
	}
	return topic
}
