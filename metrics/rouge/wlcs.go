package rouge

import (
	"math"
	"math/big"
)

const exponent = 1.2

// weight is the worth of a run of k words.
func weight(k int) float64 { return math.Pow(float64(k), exponent) }

// exactWeight is weight rounded correctly, as C's pow gives it. The last bit decides ties in the
// table, and so which words are marked: with math.Pow alone one score in a hundred differs from the script's.
// It corrects y ≈ k^(6/5) by one Newton step, and for the gap between 6/5 and the float64 1.2.
func exactWeight(k int) float64 {
	if k < 2 {
		return float64(k)
	}
	power := func(x float64, n int) *big.Float {
		product := big.NewFloat(1).SetPrec(320)
		for range n {
			product.Mul(product, big.NewFloat(x))
		}
		return product
	}
	const gap = -0x1p-52 / 5
	y := weight(k)
	k6, y5 := power(float64(k), 6), power(y, 5)
	excess, _ := k6.Quo(k6.Sub(k6, y5), y5).Float64()
	return y + y*(excess/5+gap*math.Log(float64(k)))
}

// weights remembers exactWeight(k) by k.
type weights []float64

func (w *weights) of(k int) float64 {
	for len(*w) <= k {
		*w = append(*w, exactWeight(len(*w)))
	}
	return (*w)[k]
}

// cell is an entry of the weighted table, with the length of the run of matches that ends in it.
type cell struct {
	value float64
	run   int
}

// markWeightedSubsequence marks in the reference sentence its weighted subsequence with one candidate sentence.
// It keeps one row of the table, and one bit a cell for the way back.
func (a *aligner) markWeightedSubsequence(sentence, candidate []int32) {
	n := len(candidate)
	a.cells, a.columns = zeroed(a.cells, n), zeroed(a.columns, len(sentence)*n/64+1)
	fromLeft := bitset(a.columns)
	for i, word := range sentence {
		var diagonal, left cell
		for j, above := range a.cells {
			switch {
			case word == candidate[j]:
				left = cell{diagonal.value + a.weights.of(diagonal.run+1) - a.weights.of(diagonal.run), diagonal.run + 1}
			case above.value >= left.value:
				left = cell{value: above.value}
			default:
				left.run = 0
				fromLeft.set(i*n + j)
			}
			a.cells[j], diagonal = left, above
		}
	}
	for i, j := len(sentence)-1, n-1; i >= 0 && j >= 0; {
		switch {
		case sentence[i] == candidate[j]:
			a.marks.set(i)
			i, j = i-1, j-1
		case fromLeft.has(i*n + j):
			j--
		default:
			i--
		}
	}
}

// weightedHits adds up the runs of hits. As in the script, only a hit can close a run, so one that
// ends in a used-up word is carried into the next run of the sentence, or lost.
func (a *aligner) weightedHits(sentence []int32) (hits float64) {
	run := 0
	for i, word := range sentence {
		if a.marks.has(i) && a.spend(word) {
			if run++; !a.marks.has(i + 1) {
				hits, run = hits+a.weights.of(run), 0
			}
		}
	}
	return hits
}
