package submodular

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"ozet/methods"
	"ozet/methods/internal/greedy"
	"ozet/methods/param"
	"ozet/methods/sparse"
)

var clusterRatio = param.Float("cluster_ratio", 0.2, 0, 1, "clusters for each sentence of the topic")

type graph struct {
	cosines [][]float64 // with 1 on the diagonal, for sentences that have terms
	mean    []float64   // of each row
	cluster []int       // of each sentence
}

var clustered = &methods.Stage[graph]{
	Name:  "clusters",
	Needs: methods.Needs{Params: []*param.Def{clusterRatio.Def}, Steps: []methods.Step{methods.Vectors}},
	Compute: func(c methods.Context) graph {
		return newGraph(methods.Vectors.Get(c), clusterRatio.Of(c.Values))
	},
}

func newGraph(x sparse.Matrix, ratio float64) graph {
	n := len(x.Rows)
	g := graph{cosines: slices.Collect(slices.Chunk(make([]float64, n*n), n)), mean: make([]float64, n), cluster: make([]int, n)}
	x.EachPair(func(i, j int, cosine float64) { g.cosines[i][j], g.cosines[j][i] = cosine, cosine })
	var filled []int
	for i, row := range x.Rows {
		if len(row) > 0 {
			g.cosines[i][i], filled = 1, append(filled, i)
		}
		g.mean[i] = floats.Sum(g.cosines[i]) / float64(n)
	}
	if len(filled) > 0 {
		const maxRounds = 10
		k := g.seed(filled, int(math.Round(ratio*float64(len(filled)))))
		for round := 0; round < maxRounds && g.regroup(filled, k); round++ {
		}
	}
	return g
}

// seed starts up to k clusters without chance: at the most central sentence, and then each time at
// the one least like any seed. Every sentence joins its nearest seed. It returns the number of clusters.
func (g graph) seed(sentences []int, k int) int {
	seed, _ := greedy.Best(sentences, func(i int) float64 { return g.mean[i] })
	nearest := make([]float64, len(g.mean))
	for cluster := 0; ; cluster++ {
		for i, cosine := range g.cosines[seed] {
			if !sparse.AtLeast(nearest[i], cosine) {
				nearest[i], g.cluster[i] = cosine, cluster
			}
		}
		seed, _ = greedy.Best(sentences, func(i int) float64 { return -nearest[i] })
		if cluster+1 >= k || sparse.AtLeast(nearest[seed], 1) {
			return cluster + 1
		}
	}
}

// regroup is one round of spherical k-means: each sentence moves to the cluster whose centroid is
// nearest. It reports whether any moved.
func (g graph) regroup(sentences []int, k int) bool {
	squares := make([]float64, k) // of the length of each cluster's sum
	for _, i := range sentences {
		for j, cosine := range g.cosines[i] {
			if g.cluster[j] == g.cluster[i] {
				squares[g.cluster[i]] += cosine
			}
		}
	}
	var clusters []int
	for cluster, square := range squares {
		if square > 0 {
			clusters = append(clusters, cluster)
		}
	}
	before, products := slices.Clone(g.cluster), make([]float64, k)
	for _, i := range sentences {
		clear(products)
		for j, cosine := range g.cosines[i] {
			products[before[j]] += cosine
		}
		g.cluster[i], _ = greedy.Best(clusters, func(c int) float64 { return products[c] / math.Sqrt(squares[c]) })
	}
	return !slices.Equal(before, g.cluster)
}
