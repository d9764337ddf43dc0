package features

import (
	"ozet/methods"
)

// f11 is the number of terms.
var f11 = define("f11", "length", reads(methods.Terms), func(c methods.Context) []float64 {
	terms := methods.Terms.Get(c)
	return each(c, func(i int, _ methods.Sentence) float64 { return float64(len(terms.Sentences[i])) })
})

// f12 is 1/P for the P-th sentence of a document (Eq. 1).
var f12 = define("f12", "early position", reads(methods.Sentences), func(c methods.Context) []float64 {
	return each(c, func(_ int, s methods.Sentence) float64 { return 1 / float64(s.Position+1) })
})

// f13 is the number of distinct terms that a sentence shares with its document's title.
var f13 = define("f13", "title words", reads(methods.Terms), func(c methods.Context) []float64 {
	terms := methods.Terms.Get(c)
	inSentence := make([]int, len(terms.Names)) // 1 + the last candidate that holds the term, until it is counted
	return each(c, func(i int, s methods.Sentence) (shared float64) {
		for _, term := range terms.Sentences[i] {
			inSentence[term] = 1 + i
		}
		for _, term := range terms.Titles[s.Document] {
			if inSentence[term] == 1+i {
				inSentence[term] = 0
				shared++
			}
		}
		return shared
	})
})

// f14 is the sum, over a sentence's words, of how often their terms occur in the topic.
var f14 = define("f14", "frequent words", reads(methods.Terms), func(c methods.Context) []float64 {
	terms := methods.Terms.Get(c)
	counts := make([]float64, len(terms.Names))
	for _, sentence := range terms.Sentences {
		for _, term := range sentence {
			counts[term]++
		}
	}
	return each(c, func(i int, _ methods.Sentence) (sum float64) {
		for _, term := range terms.Sentences[i] {
			sum += counts[term]
		}
		return sum
	})
})
