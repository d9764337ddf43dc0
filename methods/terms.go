package methods

import (
	"slices"

	"ozet/methods/param"
	"ozet/methods/sparse"
	"ozet/text/stem"
)

// StopWords says whether function words count as terms.
var StopWords = param.Choice("stop_words", []string{"remove", "keep"}, "function words are removed as written, before stemming")

// TermParams are the parameters that turn words into terms.
var TermParams = append(slices.Clone(stem.Params), StopWords.Def)

// Indexer returns an empty numbering of terms for a step that declared TermParams.
func (c Context) Indexer() *stem.Indexer {
	policy, _ := stem.New(c.Values, c.Language) // checked when the cell was opened
	policy.RemoveStopWords = StopWords.Of(c.Values) == "remove"
	return policy.Indexer(c.Reader)
}

// TermIDs holds a topic's stems as numbers, in order of first appearance.
type TermIDs struct {
	Sentences [][]int32 // for each candidate
	Titles    [][]int32 // for each document
	Names     []string  // by number
}

// Terms stems the candidates and the titles.
var Terms = &Stage[TermIDs]{
	Name:  "stem",
	Needs: Needs{Params: TermParams, Steps: []Step{Sentences}},
	Compute: func(c Context) TermIDs {
		indexer := c.Indexer()
		sentences := Sentences.Get(c)
		texts := make([]string, len(sentences))
		for i, sentence := range sentences {
			texts[i] = sentence.Text
		}
		terms := TermIDs{Sentences: indexer.TermsOfEach(texts)}
		for _, document := range c.Documents {
			terms.Titles = append(terms.Titles, indexer.Terms(document.Title))
		}
		terms.Names = indexer.Words
		return terms
	},
}

// IDF says whether Vectors weighs terms by their rarity.
var IDF = param.Bool("idf", true, "weigh a term by 1 + ln(sentences / sentences that hold it) in cosines")

// Vectors holds a row of unit length for each candidate, so that a dot product is a cosine.
var Vectors = &Stage[sparse.Matrix]{
	Name:  "vectors",
	Needs: Needs{Params: []*param.Def{IDF.Def}, Steps: []Step{Terms}},
	Compute: func(c Context) sparse.Matrix {
		terms := Terms.Get(c)
		m := sparse.Counts(terms.Sentences, len(terms.Names))
		if IDF.Of(c.Values) {
			m.WeighByIDF()
		}
		m.Normalize()
		return m
	},
}
