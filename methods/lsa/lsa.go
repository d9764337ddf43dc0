// Package lsa scores sentences by latent semantic analysis: the singular value decomposition of a
// topic's term-by-sentence matrix.
package lsa

import (
	"fmt"
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/param"
	"ozet/methods/sparse"
)

const steinberger, gongLiu, cross = "steinberger", "gong-liu", "cross"

var (
	variant = param.Choice("variant", []string{steinberger, gongLiu, cross},
		"the longest sentence vectors, each topic's top sentence, or the sum over topics where a sentence is above average")
	dimensions = param.Int("dimensions", 0, 0, MaxSentences,
		"topics that count; 0 for those whose singular value is at least half the largest").When(variant.Def, steinberger, cross)
	matrix = param.Choice("matrix", []string{"log-idf", "counts", "binary"}, "the weight of a term in a sentence")
)

var space = &methods.Stage[Space]{
	Name:  "lsa",
	Needs: methods.Needs{Params: []*param.Def{variant.Def, dimensions.Def, matrix.Def}, Steps: []methods.Step{methods.Terms}},
	Compute: func(c methods.Context) Space {
		m := weigh(methods.Terms.Get(c), matrix.Of(c.Values))
		if variant.Of(c.Values) == gongLiu {
			return Decompose(m)
		}
		return reduce(m, dimensions.Of(c.Values))
	},
}

func weigh(terms methods.TermIDs, weights string) sparse.Matrix {
	if weights == "log-idf" {
		return LogIDF(terms.Sentences, len(terms.Names))
	}
	m := sparse.Counts(terms.Sentences, len(terms.Names))
	if weights == "binary" {
		weighLocally(m, func(float64) float64 { return 1 })
	}
	return m
}

// Method is the three usual ways to pick sentences from the decomposition.
var Method = methods.Register(&methods.Method{
	Name:         "lsa",
	Help:         "latent semantic analysis (Gong and Liu 2001; Steinberger and Ježek 2004; Özsoy et al. 2010)",
	Needs:        methods.Needs{Params: []*param.Def{variant.Def}, Steps: []methods.Step{space}},
	MaxSentences: func(param.Values) int { return MaxSentences },
	Select: func(s *methods.Selection) {
		switch topics := space.Get(s.Context); variant.Of(s.Values) {
		case gongLiu:
			fillByTopic(s, topics.Winners())
		case steinberger:
			s.FillByScore("length in the latent space", denoise(topics.Lengths()))
		case cross:
			s.FillByScore("Cross score", denoise(topics.Cross()))
		}
	},
})

func fillByTopic(s *methods.Selection, winners []int) {
	s.Fill(winners, func(i int) string { return fmt.Sprintf("top sentence of topic %d", 1+slices.Index(winners, i)) })
	s.Fill(methods.Rank(make([]float64, len(s.Sentences))), func(int) string { return "earliest sentence left after the last topic" })
}

// reduce keeps k topics or, for 0, those whose singular value is at least half the largest.
func reduce(m sparse.Matrix, k int) Space {
	return leading(m, func(values []float64) int {
		if k == 0 {
			for k < len(values) && values[k] >= (0.5-noise)*values[0] {
				k++
			}
		}
		return k
	})
}

// denoise rounds scores, so that the decomposition's error does not break their ties.
func denoise(scores []float64) []float64 {
	for i, score := range scores {
		scores[i] = math.Round(score/noise) * noise
	}
	return scores
}
