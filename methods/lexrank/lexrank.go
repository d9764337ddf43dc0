// Package lexrank ranks sentences by their centrality in a graph of cosines (Erkan and Radev, 2004).
package lexrank

import (
	"fmt"

	"ozet/methods"
	"ozet/methods/param"
)

// maxLinked bounds the thresholded graph, which compares every pair of sentences.
const maxLinked = 10_000

var (
	// Damping is the chance that the random walk follows an edge.
	Damping = param.Float("damping", 0.85, 0, 0.99, "chance that the random walk follows an edge")

	graph         = param.Choice("graph", []string{"continuous", "thresholded"}, "edges weigh their cosine, or 1 where it reaches link_threshold")
	linkThreshold = param.Float("link_threshold", 0.1, 0.001, 1, "least cosine of an edge").When(graph.Def, "thresholded")
)

// Continuous holds each candidate's score in the graph of all cosines. The scores sum to 1.
var Continuous = &methods.Stage[[]float64]{
	Name:  "lexrank",
	Needs: methods.Needs{Params: []*param.Def{Damping.Def}, Steps: []methods.Step{methods.Vectors}},
	Compute: func(c methods.Context) []float64 {
		x := methods.Vectors.Get(c)
		return PageRank(Products(x), len(x.Rows), Damping.Of(c.Values))
	},
}

var ranking = &methods.Stage[methods.Ranking]{
	Name:  "lexrank ranking",
	Needs: methods.Needs{Params: []*param.Def{graph.Def, linkThreshold.Def}, Steps: []methods.Step{Continuous}},
	Compute: func(c methods.Context) methods.Ranking {
		if graph.Of(c.Values) == "continuous" {
			return methods.NewRanking(Continuous.Get(c))
		}
		x := methods.Vectors.Get(c)
		return methods.NewRanking(PageRank(links(x, linkThreshold.Of(c.Values)), len(x.Rows), Damping.Of(c.Values)))
	},
}

// Method is plain LexRank.
var Method = methods.Register(&methods.Method{
	Name:     "lexrank",
	Help:     "centrality in the graph of sentence cosines (Erkan and Radev 2004)",
	Needs:    methods.Needs{Params: []*param.Def{methods.Threshold.Def}, Steps: []methods.Step{ranking}},
	Defaults: param.Values{methods.Threshold.Name: "1"},
	MaxSentences: func(v param.Values) int {
		if graph.Of(v) == "continuous" {
			return 0
		}
		return maxLinked
	},
	Select: func(s *methods.Selection) {
		r, said := ranking.Get(s.Context), methods.NewRedundancy(s.Context)
		for _, i := range r.Order {
			if s.Fits(s.Sentences[i]) && said.Admit(i) {
				s.Add(i, func() string { return fmt.Sprintf("LexRank %.4g", r.Scores[i]) })
			}
		}
	},
})
