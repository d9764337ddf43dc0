package ratings

import "math"

// coincidences is Krippendorff's coincidence matrix: cell [c][k] counts the ordered pairs of
// judges who gave one item the scores c+1 and k+1, a pair weighing 1/(judges of the item - 1).
type coincidences [maxScore][maxScore]float64

func coincidencesOf(items [][]int) (o coincidences) {
	for _, scores := range items {
		for i, c := range scores {
			for j, k := range scores {
				if i != j {
					o[c-1][k-1] += 1 / float64(len(scores)-1)
				}
			}
		}
	}
	return o
}

// totals returns how often each score was given to an item with several judges, and the sum.
func (o coincidences) totals() (each [maxScore]float64, n float64) {
	for c, row := range o {
		for _, count := range row {
			each[c] += count
			n += count
		}
	}
	return each, n
}

// alpha is Krippendorff's α = 1 - (n-1) Σ o_ck δ²_ck / Σ n_c n_k δ²_ck for ordinal data, where δ_ck
// is the distance between the mean ranks of c and k. It is NaN if no item has two judges, or if
// only one score was ever given.
func (o coincidences) alpha() float64 {
	each, n := o.totals()
	var rank [maxScore]float64
	below := 0.0
	for c, count := range each {
		rank[c] = below + count/2
		below += count
	}
	var observed, expected float64
	for c := range o {
		for k := range o {
			squared := (rank[c] - rank[k]) * (rank[c] - rank[k])
			observed += o[c][k] * squared
			expected += each[c] * each[k] * squared
		}
	}
	if expected == 0 {
		return math.NaN()
	}
	return 1 - (n-1)*observed/expected
}

// exact is the share of pairs of judges who gave the same score, or NaN if there are no pairs.
func (o coincidences) exact() float64 {
	_, n := o.totals()
	same := 0.0
	for c := range o {
		same += o[c][c]
	}
	return same / n
}
