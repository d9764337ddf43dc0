// Package coverage picks the sentences that together hold the weightiest concepts, each counted once.
// A concept is a pair of adjacent words or a stem; its weight is a formula or is learnt.
package coverage

import (
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/coverage/maxcover"
	"ozet/methods/internal/concept"
	"ozet/methods/param"
	"ozet/text/stem"
)

const (
	counted = "frequency"
	learnt  = "logistic"

	newsDecay = 0.5
)

var (
	weighting   = param.Choice("weighting", []string{counted, learnt, methods.Pretrained}, "a concept's weight is a formula, or its chance to be in a reference, learnt in the folds or beforehand")
	decay       = param.Float("position_decay", newsDecay, 0, 4, "a sentence counts (1 + position)^−decay; 0 where order means nothing").When(weighting.Def, counted)
	restatement = param.Float("restatement", 0.5, 0, 4, "a concept in n differently worded sentences gains n^restatement, which copies do not").When(weighting.Def, counted)
	stemWeight  = param.Float("stem_weight", 0.25, 0, 100, "what stems count beside pairs of words")
)

// Method is budgeted maximum coverage, solved exactly.
var Method = methods.Register(&methods.Method{
	Name: "coverage",
	Help: "the sentences that together hold the weightiest word pairs and stems, found exactly",
	Needs: methods.Needs{
		Params: []*param.Def{weighting.Def, decay.Def, restatement.Def, stemWeight.Def, minWords.Def},
		Steps:  []methods.Step{pools, learner, pretrainedModel},
	},
	Defaults: param.Values{stem.Stemming.Name: "prefix", "prefix_length": "5"},
	// A sentence's concepts and their weights take some 4 KB.
	MaxSentences: func(param.Values) int { return 150_000 },
	Select:       cover,
})

func cover(s *methods.Selection) {
	p := pools.Get(s.Context)
	candidates := p.within(s.Budget, minWords.Of(s.Values))
	problem := maxcover.Problem{Budget: s.Budget.Limit(), Worth: worths(s, p.Index)}
	for _, c := range candidates {
		problem.Items = append(problem.Items, maxcover.Item{Cost: s.Budget.Cost(c.Sentence), Concepts: c.concepts, Claims: c.claims})
	}
	solution := maxcover.Solve(problem)
	if !solution.Optimal {
		s.Note(maxcover.LimitNote, 1)
	}
	chosen := newChoice(p.Index, problem, solution)
	taken := make([]bool, len(s.Sentences))
	for _, i := range chosen.byDensity() {
		taken[candidates[i].of] = true
		s.AddPiece(candidates[i].Sentence, i, func() string { return chosen.why(i) })
	}
	// A number of sentences is a promise, even when there is nothing more to say.
	if s.Budget.Sentences > 0 || s.Used == 0 {
		for i, sentence := range s.Sentences {
			if !taken[i] && s.Fits(sentence) {
				s.Add(i, func() string { return "brings nothing new; fills the budget" })
			}
		}
	}
}

// worths returns the concepts' weights in millionths of the greatest.
func worths(s *methods.Selection, ix *concept.Index) [][]int {
	var weights []float64
	switch weighting.Of(s.Values) {
	case learnt:
		weights = learntWeights(ix, learner.Model(s))
	case methods.Pretrained:
		weights = learntWeights(ix, pretrainedModel.Get(s.Context))
	default:
		weights = frequencyWeights(ix, decay.Of(s.Values), restatement.Of(s.Values))
	}
	ix.WeighStems(weights, stemWeight.Of(s.Values))
	greatest := 0.0
	for _, weight := range weights {
		greatest = max(greatest, weight)
	}
	worths, numbers := make([][]int, len(ix.Concepts)), make([]int, len(weights))
	for c, weight := range weights {
		if weight > 0 {
			numbers[c] = max(1, int(math.Round(weight/greatest*1e6)))
			worths[c] = slices.Clip(numbers[c : c+1])
		}
	}
	return worths
}
