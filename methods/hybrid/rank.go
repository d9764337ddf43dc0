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
	return -key(math.RoundToEven(score))<<indexBits | key(index)
}

func (k key) index() int { return int(k & (1<<indexBits - 1)) }

// combine sets scores to the weighted mean of the columns of z, in units of 2^−scoreBits.
func combine(scores []float64, z [][]float64, weights []float64) {
	clear(scores)
	total := floats.Norm(weights, 1)
	for j, w := range weights {
		if w != 0 {
			floats.AddScaled(scores, w/total*(1<<scoreBits), z[j])
		}
	}
}

// rank returns the candidates from the best down.
func rank(z [][]float64, weights []float64) []int {
	n := len(z[0])
	scores, keys, order := make([]float64, n), make([]key, n), make([]int, n)
	combine(scores, z, weights)
	for i, score := range scores {
		keys[i] = newKey(score, i)
	}
	slices.Sort(keys)
	for place, k := range keys {
		order[place] = k.index()
	}
	return order
}

// reorder gives keys their new scores and sorts them again. A search tries weights that are much
// alike, so each key moves only a little way.
func reorder(keys []key, scores []float64) {
	const longest = 100 // beyond this, insertion costs more than it saves
	for place, old := range keys {
		k := newKey(scores[old.index()], old.index())
		for ; place > 0 && keys[place-1] > k && len(keys) <= longest; place-- {
			keys[place] = keys[place-1]
		}
		keys[place] = k
	}
	if len(keys) > longest {
		slices.Sort(keys)
	}
}
