// Package mmr picks sentences by maximal marginal relevance (Carbonell and Goldstein, 1998), with
// the topic's centroid for the query.
package mmr

import (
	"gonum.org/v1/gonum/floats"

	"ozet/methods"
	"ozet/methods/internal/greedy"
	"ozet/methods/param"
)

var lambda = param.Float("lambda", 0.7, 0, 1, "weight of relevance; the rest is against redundancy")

// Method is MMR: each pick has the highest λ·cos(s, centroid) − (1 − λ)·max cos(s, a chosen sentence).
var Method = methods.Register(&methods.Method{
	Name:         "mmr",
	Help:         "near the centroid and far from the sentences already chosen (Carbonell and Goldstein 1998)",
	Needs:        methods.Needs{Params: []*param.Def{lambda.Def}, Steps: []methods.Step{methods.Vectors}},
	MaxSentences: greedy.MaxSentences,
	Select:       pick,
})

func pick(s *methods.Selection) {
	x, weight := methods.Vectors.Get(s.Context), lambda.Of(s.Values)
	centroid := make([]float64, x.Terms)
	for _, row := range x.Rows {
		greedy.Add(centroid, 1, row)
	}
	length := floats.Norm(centroid, 2)
	relevance, redundancy := make([]float64, len(x.Rows)), make([]float64, len(x.Rows))
	for i, row := range x.Rows {
		relevance[i] = greedy.Dot(row, centroid) / max(1, length) // a sum of unit rows is 0 or at least 1 long
	}

	latest := make([]float64, x.Terms)
	for open := range greedy.Rounds(s) {
		best := greedy.AddBest(s, open, "marginal relevance", func(i int) float64 {
			return weight*relevance[i] - (1-weight)*redundancy[i]
		})
		greedy.Add(latest, 1, x.Rows[best])
		for _, i := range open {
			redundancy[i] = max(redundancy[i], greedy.Dot(x.Rows[i], latest))
		}
		greedy.Add(latest, -1, x.Rows[best])
	}
}
