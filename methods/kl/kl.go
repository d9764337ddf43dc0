// Package kl picks sentences that bring the summary's word distribution nearest to the topic's
// (Haghighi and Vanderwende, 2009).
package kl

import (
	"math"

	"ozet/methods"
	"ozet/methods/internal/greedy"
	"ozet/methods/param"
)

var smoothing = param.Float("smoothing", 0.001, 1e-9, 10, "added to each term's count in the summary")

// Method is greedy KLSum.
var Method = methods.Register(&methods.Method{
	Name:         "kl",
	Help:         "least Kullback-Leibler divergence from the topic's words, greedily (Haghighi and Vanderwende 2009)",
	Needs:        methods.Needs{Params: []*param.Def{smoothing.Def}, Steps: []methods.Step{greedy.Unigrams}},
	MaxSentences: greedy.MaxSentences,
	Select:       pick,
})

// pick lowers KL(P‖Q) = Σ P(w)·ln(P(w)/Q(w)), where P is the topic's distribution and
// Q(w) = (c(w) + δ)/(N + δV) the summary's: c counts its N terms, out of V distinct ones in the topic.
// A sentence with counts s and length n lowers it by
//
//	Σ P(w)·ln((c(w) + s(w) + δ)/(c(w) + δ)) − ln((N + n + δV)/(N + δV))
//
// which is a sum over the sentence's own terms.
func pick(s *methods.Selection) {
	model, delta := greedy.Unigrams.Get(s.Context), smoothing.Of(s.Values)
	counts := make([]float64, len(model.Probability))
	rise := func(term int32, by float64) float64 {
		return model.Probability[term] * math.Log1p(by/(counts[term]+delta))
	}
	mass := 0.0                               // N + δV
	riseByOne := make([]float64, len(counts)) // saves a logarithm for nearly every term
	for term, p := range model.Probability {
		if p > 0 { // not a term of the titles alone
			mass, riseByOne[term] = mass+delta, rise(int32(term), 1)
		}
	}
	for open := range greedy.Rounds(s) {
		best := greedy.AddBest(s, open, "fall in KL divergence", func(i int) float64 {
			sum := 0.0
			for _, e := range model.Counts[i] {
				if e.Weight == 1 {
					sum += riseByOne[e.Term]
				} else {
					sum += rise(e.Term, e.Weight)
				}
			}
			return sum - math.Log1p(float64(model.Lengths[i])/mass)
		})
		mass += float64(model.Lengths[best])
		for _, e := range model.Counts[best] {
			counts[e.Term] += e.Weight
			riseByOne[e.Term] = rise(e.Term, 1)
		}
	}
}
