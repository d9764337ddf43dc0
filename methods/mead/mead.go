// Package mead is the summarizer of Nuzumlalı (2015): MEAD's Centroid, Position and LexRank
// features, summed, and its reranker.
package mead

import (
	"fmt"
	"slices"

	"ozet/methods"
	"ozet/methods/lexrank"
	"ozet/methods/param"
)

var (
	centroidWeight = param.Float("centroid_weight", 1, 0, 100, "weight of the Centroid feature")
	positionWeight = param.Float("position_weight", 1, 0, 100, "weight of the Position feature")
	lexrankWeight  = param.Float("lexrank_weight", 1, 0, 100, "weight of the LexRank feature")
	minWords       = param.Int("min_words", 6, 0, 1000, "shortest sentence that is a candidate")
	maxWords       = param.Int("max_words", 50, 1, 100_000, "longest sentence that is a candidate")
	tooLong        = param.Choice("too_long", []string{"skip", "stop"}, "what happens at a sentence that does not fit")
	overshoot      = param.Float("overshoot", 0.1, 0, 1, "a last sentence may pass a word budget by less than this share, if the summary ends nearer to it")
)

type ranked struct {
	methods.Ranking
	centroid, lexrank []float64
}

var ranking = &methods.Stage[ranked]{
	Name: "mead ranking",
	Needs: methods.Needs{
		Params: []*param.Def{centroidWeight.Def, positionWeight.Def, lexrankWeight.Def},
		Steps:  []methods.Step{lexrank.Continuous},
	},
	Compute: func(c methods.Context) ranked {
		r := ranked{centroid: centroid(methods.Terms.Get(c), len(c.Documents)), lexrank: minMax(lexrank.Continuous.Get(c))}
		wc, wp, wl := centroidWeight.Of(c.Values), positionWeight.Of(c.Values), lexrankWeight.Of(c.Values)
		scores := make([]float64, len(r.centroid))
		for i, sentence := range methods.Sentences.Get(c) {
			scores[i] = wc*r.centroid[i] + wp*position(sentence) + wl*r.lexrank[i]
		}
		r.Ranking = methods.NewRanking(scores)
		return r
	},
}

// Method is MEAD with the thesis's settings.
var Method = methods.Register(&methods.Method{
	Name: "mead",
	Help: "Centroid + Position + LexRank with a redundancy reranker (Nuzumlalı 2015)",
	Needs: methods.Needs{
		Params: []*param.Def{methods.Threshold.Def, minWords.Def, maxWords.Def, tooLong.Def, overshoot.Def},
		Steps:  []methods.Step{ranking},
	},
	Defaults: param.Values{methods.StopWords.Name: "keep", methods.IDF.Name: "false"},
	Alone:    param.Values{overshoot.Name: "0"},
	Select:   rerank,
})

func rerank(s *methods.Selection) {
	r, said := ranking.Get(s.Context), methods.NewRedundancy(s.Context)
	shortest, longest := minWords.Of(s.Values), maxWords.Of(s.Values)
	stop := tooLong.Of(s.Values) == "stop"
	s.Slack = overshoot.Of(s.Values)
	isCandidate := func(sentence methods.Sentence) bool {
		return shortest <= sentence.Length() && sentence.Length() <= longest
	}
	take := func(candidates bool) {
		for _, i := range r.Order {
			switch sentence := s.Sentences[i]; {
			case s.Full():
				return
			case isCandidate(sentence) != candidates:
			case !s.HasRoom(sentence):
				if stop {
					return
				}
			case !s.Repeats(sentence) && said.Admit(i):
				s.Add(i, func() string {
					return fmt.Sprintf("score %.3f: centroid %.3f, position %.3f, LexRank %.3f",
						r.Scores[i], r.centroid[i], position(sentence), r.lexrank[i])
				})
			}
		}
	}
	take(true)
	// Sentences of other lengths would pad a word budget with fragments, so they are a last resort.
	if s.Budget.Sentences > 0 || !slices.ContainsFunc(s.Sentences, isCandidate) {
		take(false)
	}
}
