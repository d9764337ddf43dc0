package features

import (
	"math"

	"ozet/methods"
	"ozet/methods/internal/lazy"
	"ozet/methods/sparse"
)

// gain is the one feature that sees redundancy. Each pair of adjacent terms weighs Σ 1/√P over the
// sentences that hold it, and each term half of that. Sentences are taken one by one, always that
// with the most weight not yet covered, and each scores the square root of what it added.
var gain = define("gain", "key phrases added", reads(methods.Terms), func(c methods.Context) []float64 {
	phrases, weights := weighPhrases(methods.Terms.Get(c), methods.Sentences.Get(c))
	scores := make([]float64, len(phrases))
	var waiting lazy.Queue
	waiting.Fill(len(phrases), func(int) float64 { return math.Inf(1) })
	for waiting.Len() > 0 {
		top, sum := waiting.Top(), 0.0
		for _, e := range phrases[top] {
			sum += weights[e.Term]
		}
		if waiting.Confirm(sum) {
			scores[top] = math.Sqrt(sum)
			for _, e := range phrases[top] {
				weights[e.Term] = 0
			}
		}
	}
	return scores
})

// weighPhrases returns each sentence's distinct terms and pairs, and the weight of each.
func weighPhrases(terms methods.TermIDs, sentences []methods.Sentence) ([]sparse.Vector, []float64) {
	pairs, phrases := map[[2]int32]int32{}, make([][]int32, len(sentences))
	for i, sentence := range terms.Sentences {
		for j, term := range sentence {
			if phrases[i] = append(phrases[i], term); j == 0 {
				continue
			}
			pair := [2]int32{sentence[j-1], term}
			if _, met := pairs[pair]; !met {
				pairs[pair] = int32(len(terms.Names) + len(pairs))
			}
			phrases[i] = append(phrases[i], pairs[pair])
		}
	}
	m := sparse.Counts(phrases, len(terms.Names)+len(pairs))
	weights := make([]float64, m.Terms)
	for i, row := range m.Rows {
		// Sums of multiples of 2⁻²⁰ are exact, so equal offers tie whatever the order of their terms.
		weight := math.Round(0x1p20/math.Sqrt(float64(sentences[i].Position+1))) / 0x1p20
		for _, e := range row {
			weights[e.Term] += weight
		}
	}
	for term := range terms.Names {
		weights[term] /= 2
	}
	return m.Rows, weights
}
