package features

import (
	"container/heap"
	"math"

	"ozet/methods"
	"ozet/methods/sparse"
)

// gain is the one feature that sees redundancy. Each pair of adjacent terms weighs Σ 1/√P over the
// sentences that hold it, and each term half of that. Sentences are taken one by one, always that
// with the most weight not yet covered, and each scores the square root of what it added.
var gain = define("gain", "key phrases added", reads(methods.Terms), func(c methods.Context) []float64 {
	phrases, weights := weighPhrases(methods.Terms.Get(c), methods.Sentences.Get(c))
	scores, waiting := make([]float64, len(phrases)), make(offers, len(phrases))
	for i := range waiting {
		waiting[i] = offer{i, math.Inf(1)}
	}
	// An offer can only fall, so one that is still true at the top of the heap is the best.
	for len(waiting) > 0 {
		top, sum := &waiting[0], 0.0
		for _, e := range phrases[top.sentence] {
			sum += weights[e.Term]
		}
		if sum < top.weight {
			top.weight = sum
			heap.Fix(&waiting, 0)
			continue
		}
		scores[top.sentence] = math.Sqrt(sum)
		for _, e := range phrases[top.sentence] {
			weights[e.Term] = 0
		}
		heap.Pop(&waiting)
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

type offer struct {
	sentence int
	weight   float64
}

// offers is a heap with the weightiest offer on top, and of equal ones the earliest.
type offers []offer

func (o offers) Len() int      { return len(o) }
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o offers) Less(i, j int) bool {
	return o[i].weight > o[j].weight || o[i].weight == o[j].weight && o[i].sentence < o[j].sentence
}
func (o *offers) Push(x any) { *o = append(*o, x.(offer)) }
func (o *offers) Pop() any {
	top := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return top
}
