package runner

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"ozet/internal/parallel"
	"ozet/metrics"
	"ozet/store"
)

// scorer does the third step on one dataset: it reads stored summaries, and stores the values that are missing.
type scorer struct {
	*dataset
	jobs int
}

// scoring is a metric with the series that it is to score.
type scoring struct {
	*metric
	series []*series
}

// missing returns, for each block, what some scorings lack there. Blocks without the summaries are another shard's.
func (s scorer) missing(all []scoring, shard Shard) map[int][]scoring {
	work := map[int][]scoring{}
	for block := range s.blocks {
		for _, sc := range all {
			sc.series = slices.DeleteFunc(slices.Clone(sc.series), func(one *series) bool {
				return !shard.has(block) || s.records.HasValues(block, one.key, sc.key)
			})
			if len(sc.series) > 0 {
				work[block] = append(work[block], sc)
			}
		}
	}
	return work
}

// run scores what is missing. Metrics that must see their items first go one by one, after the others.
func (s scorer) run(ctx context.Context, all []scoring, shard Shard, messages io.Writer) error {
	groups := [][]scoring{nil}
	for _, sc := range all {
		switch {
		case sc.Prepare == nil:
			groups[0] = append(groups[0], sc)
		case !sc.WholeCorpus:
			groups = append(groups, []scoring{sc})
		case shard == Shard{}: // no shard has the whole corpus
			for _, one := range sc.series {
				groups = append(groups, []scoring{{sc.metric, []*series{one}}})
			}
		}
	}
	for _, group := range groups {
		for i := range group {
			group[i].series = slices.DeleteFunc(slices.Clone(group[i].series), (*series).failed)
		}
		work := s.missing(group, shard)
		if len(work) == 0 {
			continue
		}
		if first := group[0]; first.Prepare != nil {
			if err := first.Prepare(ctx, s.items(first, work)); err != nil {
				return fmt.Errorf("%s: %w", first.Name, err)
			}
		}
		done, finished := progressBar(messages, "scoring", s.blocks)
		err := parallel.Each(ctx, s.jobs, s.blocks, func(block int) error {
			defer done()
			return s.scoreBlock(ctx, block, work[block])
		})
		if finished(); err != nil {
			return err
		}
	}
	return nil
}

// items yields what a metric is about to score, or all of its series if it needs the whole corpus.
func (s scorer) items(sc scoring, work map[int][]scoring) iter.Seq2[metrics.Item, error] {
	return func(yield func(metrics.Item, error) bool) {
		for block := range s.blocks {
			own := work[block]
			if sc.WholeCorpus {
				own = []scoring{sc}
			}
			stopped := false
			err := s.eachBatch(block, own, func(_, _ int, b *batch) bool {
				stopped = slices.ContainsFunc(b.items, func(item metrics.Item) bool { return !yield(item, nil) })
				return !stopped
			})
			if stopped || err != nil && !yield(metrics.Item{}, err) {
				return
			}
		}
	}
}

// eachBatch visits each topic of a block with the batch of each scoring, until visit returns false.
func (s scorer) eachBatch(block int, all []scoring, visit func(topic, scoring int, b *batch) bool) error {
	if len(all) == 0 {
		return nil
	}
	var keys []string
	places := map[*series]int{}
	for _, sc := range all {
		for _, one := range sc.series {
			if _, met := places[one]; !met {
				places[one], keys = len(keys), append(keys, one.key)
			}
		}
	}
	summaries, err := s.records.Summaries(block, keys)
	if err != nil {
		return err
	}
	from, to := s.bounds(block)
	for index := from; index < to; index++ {
		read, err := s.Topic(index)
		if err != nil {
			return err
		}
		var b *batch
		topic := metrics.NewTopic(read, s.Language)
		for i, sc := range all {
			if i == 0 || !slices.Equal(sc.series, all[i-1].series) {
				b = &batch{topic: topic, known: map[itemKey]int{}}
				for _, one := range sc.series {
					b.add(summaries[places[one]][index-from], one.Method.LeaveOneOut)
				}
			}
			if !visit(index, i, b) {
				return nil
			}
		}
	}
	return nil
}

func (s scorer) scoreBlock(ctx context.Context, block int, all []scoring) error {
	values, failed := make([][]store.Scored, len(all)), map[*series]bool{}
	for i, sc := range all {
		for _, one := range sc.series {
			values[i] = append(values[i], store.Scored{Series: one.key, Metric: sc.key})
		}
	}
	err := s.eachBatch(block, all, func(topic, i int, b *batch) bool {
		scores, failures := b.score(all[i].metric)
		for j, one := range all[i].series {
			if err := b.appendRows(&values[i][j].Values, j, scores, failures, all[i].metric); err != nil {
				one.failOn(s.dataset, topic, err)
				failed[one] = true
			}
		}
		return ctx.Err() == nil
	})
	if err != nil || ctx.Err() != nil {
		return err
	}
	var whole []store.Scored
	for i, sc := range all {
		for j, one := range sc.series {
			if !failed[one] {
				whole = append(whole, values[i][j])
			}
		}
	}
	return s.records.PutValues(block, whole)
}
