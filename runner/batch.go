package runner

import (
	"fmt"
	"math"
	"slices"

	"ozet/metrics"
	"ozet/store"
)

// batch holds the distinct items that some series have on one topic.
type batch struct {
	topic  *metrics.Topic
	items  []metrics.Item
	known  map[itemKey]int
	series []seriesItems
}

type itemKey struct {
	summary     *metrics.Summary
	reference   int // that the summary is for; -1 if it is for all
	leaveOneOut bool
}

type seriesItems struct {
	items       []int // one, or one for each reference
	leaveOneOut bool
}

// add takes a series's one summary, or one for each reference: of its length, or, with leaveOneOut, to be scored against the others.
func (b *batch) add(summaries []*metrics.Summary, leaveOneOut bool) {
	own, all := seriesItems{leaveOneOut: leaveOneOut}, b.topic.References
	for k, summary := range summaries {
		key, references := itemKey{summary, k, leaveOneOut}, all[k:k+1]
		if leaveOneOut {
			references = slices.Concat(all[:k], all[k+1:])
		} else if len(summaries) == 1 {
			key.reference, references = -1, all
		}
		at, met := b.known[key]
		if !met {
			at, b.items = len(b.items), append(b.items, metrics.Item{Topic: b.topic, Summary: *summary, References: references})
			b.known[key] = at
		}
		own.items = append(own.items, at)
	}
	b.series = append(b.series, own)
}

// score returns a score or an error for each item. If the batch fails, its items are scored alone, to find whose fault it is.
func (b *batch) score(m *metric) (scores []metrics.Score, failures []error) {
	try := func(items []metrics.Item) (scores []metrics.Score, _ error) {
		err := guarded(func() (err error) {
			if scores, err = m.Score(items); err == nil && len(scores) != len(items) {
				err = fmt.Errorf("%s gave %d scores for %d summaries", m.Name, len(scores), len(items))
			}
			return err
		})
		return scores, err
	}
	failures = make([]error, len(b.items))
	scores, err := try(b.items)
	if err == nil {
		return scores, failures
	}
	scores = make([]metrics.Score, len(b.items))
	for i := range b.items {
		var own []metrics.Score
		if own, failures[i] = try(b.items[i : i+1]); failures[i] == nil {
			scores[i] = own[0]
		}
	}
	return scores, failures
}

// appendRows adds the j-th series's rows on the topic, as store.Values lays them out.
func (b *batch) appendRows(to *store.Values, j int, scores []metrics.Score, failures []error, m *metric) error {
	own := b.series[j]
	for _, at := range own.items {
		values := scores[at].Values
		if to.Width == 0 {
			to.Width = len(values)
		}
		switch fields := m.Definition.Fields; {
		case failures[at] != nil:
			return failures[at]
		case len(values) != to.Width:
			return fmt.Errorf("%s: %w", m.Name, store.ErrMixedFields)
		case len(values) == 0 || fields != nil && len(values) != len(fields) || slices.ContainsFunc(values, func(x float64) bool { return x-x != 0 }):
			return fmt.Errorf("%s gave %v, which is not a finite number for each of its fields", m.Name, values)
		}
	}
	headline, byReference := scores[own.items[0]].Values, scores[own.items[0]].ByReference
	if len(own.items) > 1 {
		each := make([]metrics.Score, len(own.items))
		byReference = make([]metrics.Values, len(own.items))
		for k, at := range own.items {
			each[k], byReference[k] = scores[at], scores[at].Values
		}
		if headline = metrics.Mean(byReference); m.Combine != nil && !own.leaveOneOut {
			headline = m.Combine(each)
		}
	}
	to.Numbers = append(to.Numbers, headline...)
	for k := range store.Rows(len(b.topic.References)) - 1 {
		if k < len(byReference) && len(byReference[k]) == to.Width {
			to.Numbers = append(to.Numbers, byReference[k]...)
		} else {
			to.Numbers = append(to.Numbers, slices.Repeat([]float64{math.NaN()}, to.Width)...)
		}
	}
	return nil
}
