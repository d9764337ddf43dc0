package hybrid

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A key sorts a candidate: its index is in the low bits, and its score, rounded and negated, above
// them. So of two whose scores differ only by rounding error, the earlier comes first.
type key int64

// No z-score among 2²² candidates exceeds 2¹¹, so a key fits in 63 bits.
const indexBits, scoreBits = 22, 29

func newKey(score float64, index int) key {
	// Adding 1.5·2⁵² leaves the score, rounded to even, in the low bits.
	return -key(math.Float64bits(score+0x1.8p52))<<indexBits | key(index)
}

func (k key) index() int { return int(k & (1<<indexBits - 1)) }

// sortedKeys orders the candidates by the weighted mean of the columns of z, in units of 2^−scoreBits.
func sortedKeys(z [][]float64, weights []float64) []key {
	scores, total := make([]float64, len(z[0])), floats.Norm(weights, 1)
	for j, w := range weights {
		if w != 0 {
			floats.AddScaled(scores, w/total*(1<<scoreBits), z[j])
		}
	}
	keys := make([]key, len(scores))
	for i, score := range scores {
		keys[i] = newKey(score, i)
	}
	slices.Sort(keys)
	return keys
}

// rank returns the candidates from the best down.
func rank(z [][]float64, weights []float64) []int {
	order := make([]int, len(z[0]))
	for place, k := range sortedKeys(z, weights) {
		order[place] = k.index()
	}
	return order
}
