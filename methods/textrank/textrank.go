// Package textrank ranks sentences by their centrality in a graph of shared words (Mihalcea and Tarau, 2004).
package textrank

import (
	"cmp"
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/lexrank"
	"ozet/methods/param"
)

var scores = &methods.Stage[[]float64]{
	Name:  "textrank",
	Needs: methods.Needs{Params: []*param.Def{lexrank.Damping.Def}, Steps: []methods.Step{methods.Terms}},
	Compute: func(c methods.Context) []float64 {
		terms := methods.Terms.Get(c)
		return lexrank.PageRank(newGraph(terms.Sentences, len(terms.Names)).multiply, len(terms.Sentences), lexrank.Damping.Of(c.Values))
	},
}

// Method is TextRank.
var Method = methods.Register(&methods.Method{
	Name:   "textrank",
	Help:   "centrality in the graph of shared words (Mihalcea and Tarau 2004)",
	Needs:  methods.Needs{Steps: []methods.Step{scores}},
	Select: func(s *methods.Selection) { s.FillByScore("TextRank", scores.Get(s.Context)) },
})

// graph has the edges wᵢⱼ = (distinct terms that i and j share) / (ln|i| + ln|j|), and no n-by-n
// matrix: the sentences that hold one term and have one length form a group, within which every
// edge gets the same share from that term. Time is linear in the text, times its distinct lengths at most.
type graph struct {
	terms [][]group   // for each term that several sentences hold
	share [][]float64 // 1/(ln a + ln b), for each pair of length classes
	sums  []float64   // working memory, by group
}

type group struct {
	class     int // numbers the distinct lengths
	sentences []int32
}

func newGraph(sentences [][]int32, terms int) graph {
	var lengths []int
	byLength := make([]int32, len(sentences))
	for i := range byLength {
		byLength[i] = int32(i)
	}
	slices.SortStableFunc(byLength, func(i, j int32) int { return cmp.Compare(len(sentences[i]), len(sentences[j])) })
	class, holders := make([]int, len(sentences)), make([][]int32, terms)
	for _, i := range byLength {
		if len(lengths) == 0 || lengths[len(lengths)-1] != len(sentences[i]) {
			lengths = append(lengths, len(sentences[i]))
		}
		class[i] = len(lengths) - 1
		for _, term := range sentences[i] {
			holders[term] = append(holders[term], i)
		}
	}

	g := graph{share: shares(lengths), sums: make([]float64, len(lengths))}
	for _, all := range holders {
		if all = slices.Compact(all); len(all) < 2 {
			continue
		}
		var groups []group
		start := 0
		for end, i := range all {
			if end+1 == len(all) || class[all[end+1]] != class[i] {
				groups, start = append(groups, group{class[i], all[start : end+1]}), end+1
			}
		}
		g.terms = append(g.terms, groups)
	}
	return g
}

func shares(lengths []int) [][]float64 {
	share := make([][]float64, len(lengths))
	for a := range lengths {
		share[a] = make([]float64, len(lengths))
		for b := range lengths {
			share[a][b] = 1 // between one-word sentences, where the formula divides by 0
			if product := float64(lengths[a]) * float64(lengths[b]); product > 1 {
				share[a][b] = 1 / math.Log(product)
			}
		}
	}
	return share
}

// multiply is a lexrank.Graph.
func (g graph) multiply(out, in []float64) {
	clear(out)
	for _, groups := range g.terms {
		for k, from := range groups {
			g.sums[k] = 0
			for _, i := range from.sentences {
				g.sums[k] += in[i]
			}
		}
		for _, to := range groups {
			share, total := g.share[to.class], 0.0
			for k, from := range groups {
				total += share[from.class] * g.sums[k]
			}
			for _, i := range to.sentences {
				out[i] += total - share[to.class]*in[i]
			}
		}
	}
}
