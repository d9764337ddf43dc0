// Package sentencef scores the sentences that a summary picked against those that the assessors picked.
package sentencef

import (
	"context"
	"errors"
	"slices"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/rouge"
)

// Metric is the mean over the assessors.
var Metric = metrics.Register(&metrics.Metric{
	Name:           "sentence-f",
	Help:           "sentences that the assessor also picked (needs extracts as references)",
	Fields:         metrics.PRF,
	NeedsDocuments: true,
	NeedsExtracts:  true,
	Open: func(context.Context, metrics.Env, param.Values) (metrics.Scorer, error) {
		return metrics.Scorer{Score: score}, nil
	},
})

func score(batch []metrics.Item) ([]metrics.Score, error) {
	scores := make([]metrics.Score, len(batch))
	for i, item := range batch {
		if item.Summary.Sources == nil && len(item.Summary.Sentences) > 0 {
			return nil, errors.New("sentence-f needs a summary made of the documents' own sentences")
		}
		for _, reference := range item.References {
			picked := asChosen(item.Topic, item.Summary.Sources, reference.Extract)
			scores[i].ByReference = append(scores[i].ByReference, Compare(picked, reference.Extract).Values())
		}
		scores[i].Values = metrics.Mean(scores[i].ByReference)
	}
	return scores, nil
}

// Compare scores the picked sentence numbers against an assessor's. Order and repeats do not count.
func Compare(picked, reference []int) rouge.Score {
	picked, reference = set(picked), set(reference)
	counts := rouge.Counts{Candidate: float64(len(picked)), Reference: float64(len(reference))}
	for _, i := range picked {
		if _, found := slices.BinarySearch(reference, i); found {
			counts.Hits++
		}
	}
	return counts.Score()
}

// asChosen moves each pick to the copy of it that the assessor chose, if there is one: which copy
// of a repeated sentence a summary took cannot be told from its text.
func asChosen(t *metrics.Topic, picks, extract []int) []int {
	source := t.Source()
	wordings := metrics.Shared(t, "wordings", func() []int { return make([]int, len(source)) })
	wording := func(i int) int {
		if wordings[i] == 0 {
			wordings[i] = 1 + t.Wording(source[i])
		}
		return wordings[i]
	}
	picks = set(picks) // else one mention would move and another miss
	for i, pick := range picks {
		if _, chosen := slices.BinarySearch(extract, pick); chosen {
			continue
		}
		for _, other := range extract {
			if wording(pick) == wording(other) && !slices.Contains(picks, other) {
				picks[i] = other
				break
			}
		}
	}
	return picks
}

func set(numbers []int) []int { return slices.Compact(slices.Sorted(slices.Values(numbers))) }
