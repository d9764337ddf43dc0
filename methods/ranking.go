package methods

import (
	"cmp"
	"math"
	"slices"

	"ozet/methods/param"
	"ozet/methods/sparse"
)

// Ranking holds a score for each candidate, and the candidates from the best down.
type Ranking struct {
	Scores []float64
	Order  []int
}

// NewRanking orders the candidates by their scores.
func NewRanking(scores []float64) Ranking { return Ranking{scores, Rank(scores)} }

// Rank returns the indexes of scores from the highest down. Of two that agree in their leading
// 40 bits the earlier comes first, so that rounding error does not break ties.
func Rank(scores []float64) []int {
	order := make([]int, len(scores))
	rounded := make([]float64, len(scores))
	for i, score := range scores {
		order[i], rounded[i] = i, round40(score)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(rounded[b], rounded[a]), a-b) })
	return order
}

func round40(x float64) float64 {
	const dropped = 52 - 40
	return math.Float64frombits((math.Float64bits(x) + 1<<(dropped-1)) >> dropped << dropped)
}

// Threshold is the redundancy threshold.
var Threshold = param.Float("threshold", 0.35, 0, 1, "a sentence is skipped if its cosine with a chosen one reaches this")

// Redundancy keeps a summary's sentences unlike each other.
type Redundancy struct {
	rows      []sparse.Vector
	chosen    sparse.Set
	threshold float64
}

// NewRedundancy is for a method that declared Threshold and Vectors.
func NewRedundancy(c Context) Redundancy {
	return Redundancy{rows: Vectors.Get(c).Rows, threshold: Threshold.Of(c.Values)}
}

// Admit reports whether the i-th candidate is unlike all that were admitted before; if so, it joins them.
func (r *Redundancy) Admit(i int) bool {
	if r.chosen.HasNear(r.rows[i], r.threshold) {
		return false
	}
	r.chosen.Add(r.rows[i])
	return true
}
