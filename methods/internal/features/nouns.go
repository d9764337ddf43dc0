package features

import (
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/sparse"
	"ozet/turkish/lang"
	"ozet/turkish/morph/tag"
)

// nounRoots holds, for each candidate, the roots that the analyser takes for nouns.
var nounRoots = &methods.Stage[sparse.Matrix]{
	Name:  "noun roots",
	Needs: reads(methods.Sentences),
	Compute: func(c methods.Context) sparse.Matrix {
		var roots lang.Vocabulary
		sentences := methods.Sentences.Get(c)
		ids := make([][]int32, len(sentences))
		for i, s := range sentences {
			for _, word := range c.Analysis(s.Text) {
				if word.Tags[0] == tag.Noun {
					ids[i] = append(ids[i], roots.ID(word.Root))
				}
			}
		}
		return sparse.Counts(ids, len(roots.Words))
	},
}

// nounCount is ln(1 + distinct nouns).
var nounCount = define("noun_count", "nouns", reads(nounRoots), func(c methods.Context) []float64 {
	rows := nounRoots.Get(c).Rows
	return each(c, func(i int, _ methods.Sentence) float64 { return math.Log1p(float64(len(rows[i]))) })
})

// topNoun and meanNoun are the greatest and the mean of ln(sentences that hold the noun).
var (
	topNoun  = ofSpread("top_noun", "commonest noun", func(greatest, _ float64) float64 { return greatest })
	meanNoun = ofSpread("mean_noun", "common nouns", func(_, mean float64) float64 { return mean })
)

// keyNouns is the square root of how many it has of the five nouns that most sentences hold.
var keyNouns = define("key_nouns", "key nouns", reads(nounRoots), func(c methods.Context) []float64 {
	x := nounRoots.Get(c)
	var holders []float64
	for _, n := range x.Holders() {
		holders = append(holders, float64(n))
	}
	keys := methods.Rank(holders)[:min(5, len(holders))]
	return each(c, func(i int, _ methods.Sentence) (held float64) {
		for _, e := range x.Rows[i] {
			held += indicator(slices.Contains(keys, int(e.Term)))
		}
		return math.Sqrt(held)
	})
})

func ofSpread(name, label string, score func(greatest, mean float64) float64) *Feature {
	return define(name, label, reads(nounRoots), func(c methods.Context) []float64 {
		x := nounRoots.Get(c)
		holders := x.Holders()
		return each(c, func(i int, _ methods.Sentence) float64 {
			var greatest, mean float64
			for _, e := range x.Rows[i] {
				spread := math.Log(float64(holders[e.Term]))
				greatest, mean = max(greatest, spread), mean+spread/float64(len(x.Rows[i]))
			}
			return score(greatest, mean)
		})
	})
}
