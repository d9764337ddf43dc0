// Package sumbasic picks sentences of frequent words, and discounts each word once it is used
// (Nenkova and Vanderwende, 2005).
package sumbasic

import (
	"slices"

	"ozet/methods"
	"ozet/methods/internal/greedy"
	"ozet/methods/param"
)

var topWord = param.Bool("top_word", true, "each pick must hold the most probable word")

// Method is SumBasic. A word's probability starts as its share of the topic's words, a sentence
// scores the mean of its words' probabilities, and a pick squares those of its distinct words.
var Method = methods.Register(&methods.Method{
	Name:         "sumbasic",
	Help:         "mean word probability, squared for words already used (Nenkova and Vanderwende 2005)",
	Needs:        methods.Needs{Params: []*param.Def{topWord.Def}, Steps: []methods.Step{greedy.Unigrams}},
	MaxSentences: greedy.MaxSentences,
	Select:       pick,
})

func pick(s *methods.Selection) {
	model := greedy.Unigrams.Get(s.Context)
	p := slices.Clone(model.Probability)
	for open := range greedy.Rounds(s) {
		if topWord.Of(s.Values) {
			open = holdingTopWord(open, model, p)
		}
		best := greedy.AddBest(s, open, "mean word probability", func(i int) float64 {
			return greedy.Dot(model.Counts[i], p) / float64(model.Lengths[i])
		})
		for _, e := range model.Counts[best] {
			p[e.Term] *= p[e.Term]
		}
	}
}

// holdingTopWord returns the candidates that hold a word as probable as any that the candidates hold.
func holdingTopWord(candidates []int, model greedy.Model, p []float64) (holders []int) {
	top := 0.0
	for _, i := range candidates {
		own := 0.0
		for _, e := range model.Counts[i] {
			if p[e.Term] > own {
				own = p[e.Term]
			}
		}
		if own > top {
			top, holders = own, holders[:0]
		}
		if own == top {
			holders = append(holders, i)
		}
	}
	return holders
}
