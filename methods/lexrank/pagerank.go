package lexrank

import (
	"math"

	"ozet/methods/sparse"
)

// Graph multiplies by a symmetric matrix of edge weights that has no diagonal: out = W·in.
type Graph func(out, in []float64)

// PageRank iterates from the uniform vector until no score moves by a millionth of itself:
//
//	p'ⱼ = d·Σᵢ pᵢ·wᵢⱼ/Wᵢ + (1 − d·Σ{pᵢ : Wᵢ > 0})/n,  where Wᵢ = Σⱼ wᵢⱼ
func PageRank(graph Graph, n int, damping float64) []float64 {
	const tolerance, maxRounds = 1e-6, 2000
	p, degree, share, next := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	for i := range p {
		p[i], share[i] = 1/float64(n), 1
	}
	graph(degree, share)
	for range maxRounds {
		linked := 0.0
		for i := range p {
			share[i] = 0
			if degree[i] > 0 {
				share[i] = p[i] / degree[i]
				linked += p[i]
			}
		}
		graph(next, share)
		jump, settled := (1-damping*linked)/float64(n), true
		for i := range p {
			score := damping*next[i] + jump
			settled = settled && math.Abs(score-p[i]) < tolerance*p[i]
			p[i] = score
		}
		if settled {
			break
		}
	}
	return p
}

// Products is the graph whose edges weigh the rows' dot products. That is X·Xᵀ less its diagonal,
// so it needs two sparse products and no n-by-n matrix.
func Products(x sparse.Matrix) Graph {
	// A term of one row adds only to the diagonal. Without those, a lone row has a degree of exactly 0.
	column, columns := make([]int32, x.Terms), int32(0)
	entries := 0
	for term, holders := range x.Holders() {
		if column[term] = -1; holders > 1 {
			column[term] = columns
			columns++
			entries += holders
		}
	}
	shared := make(sparse.Vector, 0, entries)
	rows, diagonal := make([]sparse.Vector, len(x.Rows)), make([]float64, len(x.Rows))
	for i, row := range x.Rows {
		start := len(shared)
		for _, e := range row {
			if column[e.Term] >= 0 {
				shared = append(shared, sparse.Entry{Term: column[e.Term], Weight: e.Weight})
				diagonal[i] += e.Weight * e.Weight
			}
		}
		rows[i] = shared[start:]
	}
	sums := make([]float64, columns)
	return func(out, in []float64) {
		clear(sums)
		for i, row := range rows {
			weight := in[i]
			for _, e := range row {
				sums[e.Term] += e.Weight * weight
			}
		}
		for i, row := range rows {
			sum := 0.0
			for _, e := range row {
				sum += e.Weight * sums[e.Term]
			}
			out[i] = sum - diagonal[i]*in[i]
		}
	}
}

// links is the graph with an edge of weight 1 between rows whose cosine reaches threshold.
func links(x sparse.Matrix, threshold float64) Graph {
	earlier := make([][]int32, len(x.Rows))
	x.EachPair(func(i, j int, cosine float64) {
		if sparse.AtLeast(cosine, threshold) {
			earlier[i] = append(earlier[i], int32(j))
		}
	})
	return func(out, in []float64) {
		clear(out)
		for i, neighbours := range earlier {
			for _, j := range neighbours {
				out[i] += in[j]
				out[j] += in[i]
			}
		}
	}
}
