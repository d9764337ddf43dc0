// Package submodular greedily maximises saturated coverage plus a reward for diversity (Lin and Bilmes, 2011).
package submodular

import (
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/internal/greedy"
	"ozet/methods/param"
)

// maxSentences bounds the matrix of cosines, at 200 MB.
const maxSentences = 5000

var (
	saturation  = param.Float("saturation", 6, 0.1, 1000, "a sentence is covered once its cosines with the summary add up to this many times its mean cosine")
	diversity   = param.Float("diversity", 6, 0, 1000, "weight of the reward for drawing on many clusters")
	costScaling = param.Float("cost_scaling", 0.3, 0, 2, "under a word budget, a gain is divided by the sentence's length to this power")
)

// Method is Lin and Bilmes's summarizer.
var Method = methods.Register(&methods.Method{
	Name:         "submodular",
	Help:         "saturated coverage plus diversity over clusters, greedily (Lin and Bilmes 2011)",
	Needs:        methods.Needs{Params: []*param.Def{saturation.Def, diversity.Def, costScaling.Def}, Steps: []methods.Step{clustered}},
	MaxSentences: func(param.Values) int { return maxSentences },
	Select:       pick,
})

func pick(s *methods.Selection) {
	f := newObjective(clustered.Get(s.Context), saturation.Of(s.Values), diversity.Of(s.Values))
	scaling := costScaling.Of(s.Values)
	// Gains only shrink, so a candidate whose last score is below this round's best need not be scored again.
	last := slices.Repeat([]float64{math.Inf(1)}, len(s.Sentences))
	for open := range greedy.Rounds(s) {
		highest := 0.0
		f.add(greedy.AddBest(s, open, "gain for its cost", func(j int) float64 {
			if last[j] >= highest {
				last[j] = f.gain(j) / math.Pow(float64(s.Budget.Cost(s.Sentences[j])), scaling)
				highest = max(highest, last[j])
			}
			return last[j]
		}))
	}
}

// objective is, for a summary S, cosines w and each sentence's mean cosine r,
//
//	F(S) = Σᵢ min(Σ{wᵢⱼ : j ∈ S}, saturation·rᵢ) + diversity·Σₖ √Σ{rⱼ : j ∈ S, in cluster k}
type objective struct {
	graph
	diversity float64
	needs     []need    // of the sentences not yet saturated
	reward    []float64 // the sum under each cluster's root
}

type need struct {
	sentence int
	left     float64
}

func newObjective(g graph, saturation, diversity float64) *objective {
	f := &objective{graph: g, diversity: diversity, reward: make([]float64, len(g.mean))}
	for i, mean := range g.mean {
		f.needs = append(f.needs, need{i, saturation * mean})
	}
	return f
}

// gain is F(S ∪ {j}) − F(S).
func (f *objective) gain(j int) float64 {
	covered, cosines := 0.0, f.cosines[j]
	for _, n := range f.needs {
		covered += min(cosines[n.sentence], n.left)
	}
	reward := f.reward[f.cluster[j]]
	return covered + f.diversity*(math.Sqrt(reward+f.mean[j])-math.Sqrt(reward))
}

func (f *objective) add(j int) {
	for k, n := range f.needs {
		f.needs[k].left -= f.cosines[j][n.sentence]
	}
	f.needs = slices.DeleteFunc(f.needs, func(n need) bool { return n.left <= 0 })
	f.reward[f.cluster[j]] += f.mean[j]
}
