package mead

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"ozet/methods"
)

// centroid scores a sentence by the summed counts of its terms that are among the topic's
// 8·documents most frequent, or that occur more than 30 times a document. The best scores 1.
// This is MEAD's feature with an idf of 0.1 for every word; earlier terms win ties at the cut-off.
func centroid(terms methods.TermIDs, documents int) []float64 {
	counts := make([]int, len(terms.Names))
	for _, sentence := range terms.Sentences {
		for _, term := range sentence {
			counts[term]++
		}
	}
	if size := 8 * documents; size < len(counts) {
		sorted := slices.Sorted(slices.Values(counts))[len(counts)-size:]
		cutoff := sorted[0]
		places, _ := slices.BinarySearch(sorted, cutoff+1) // for the terms that tie at the cut-off
		for term, count := range counts {
			if count == cutoff {
				places--
			}
			if count <= 30*documents && (count < cutoff || count == cutoff && places < 0) {
				counts[term] = 0
			}
		}
	}
	scores := make([]float64, len(terms.Sentences))
	for i, sentence := range terms.Sentences {
		for _, term := range sentence {
			scores[i] += float64(counts[term])
		}
	}
	if best := floats.Max(scores); best > 0 {
		floats.Scale(1/best, scores)
	}
	return scores
}

// position is 1/√i for the i-th sentence of a document.
func position(s methods.Sentence) float64 { return 1 / math.Sqrt(float64(s.Position+1)) }

// minMax returns the scores scaled to run from 0 to 1, or all 1 if they are equal.
func minMax(scores []float64) []float64 {
	low, high := floats.Min(scores), floats.Max(scores)
	scaled := make([]float64, len(scores))
	for i, score := range scores {
		scaled[i] = 1
		if high-low > 1e-12*high {
			scaled[i] = (score - low) / (high - low)
		}
	}
	return scaled
}
