package features

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/methods"
	"ozet/methods/lexrank"
	"ozet/methods/sparse"
	"ozet/turkish/lang"
)

// logLength is ln(1 + characters), which tells fragments from sentences better than f11 does.
var logLength = ofText("log_length", "log length", func(text string, _ lang.Language) float64 {
	return math.Log1p(float64(utf8.RuneCountInString(text)))
})

// earliness falls evenly from the first sentence of a document to its last.
var earliness = ofPlace("earliness", "earliness", func(position, final int) float64 {
	return 1 - float64(position)/float64(max(1, final))
})

// last is 1 for the last sentence of a document.
var last = ofPlace("last", "closing position", func(position, final int) float64 { return indicator(position == final) })

// centrality is the sum of a sentence's cosines with the others.
var centrality = define("centrality", "centrality", reads(methods.Vectors), func(c methods.Context) []float64 {
	x := methods.Vectors.Get(c)
	sums := make([]float64, len(x.Rows))
	lexrank.Products(x)(sums, slices.Repeat([]float64{1}, len(sums)))
	return sums
})

// likeLead is the cosine with the first sentence of the document, and 0 for that one.
var likeLead = define("like_lead", "likeness to the opening", reads(methods.Vectors), func(c methods.Context) []float64 {
	rows := methods.Vectors.Get(c).Rows
	var lead sparse.Vector
	return each(c, func(i int, s methods.Sentence) float64 {
		if s.Position == 0 {
			lead = rows[i]
			return 0
		}
		return rows[i].Dot(lead)
	})
})

// novelty is the share of a sentence's distinct terms that no earlier sentence has.
var novelty = ofNewTerms("novelty", "new words", func(_, distinct int) float64 { return 1 / float64(distinct) })

// introduces is Σ ln(sentences that hold the term) over the terms that no earlier sentence has:
// high for a sentence that brings up what the rest goes on about.
var introduces = ofNewTerms("introduces", "first mentions", func(holders, _ int) float64 { return math.Log(float64(holders)) })

// names is the share of words, after the first, that start with a capital.
var names = ofText("names", "names", func(text string, _ lang.Language) float64 {
	return share(text, func(i int, word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return i > 0 && unicode.IsUpper(first)
	})
})

// numbers is the share of words that hold a digit.
var numbers = ofText("numbers", "numbers", func(text string, _ lang.Language) float64 {
	return share(text, func(_ int, word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) })
})

// quotation is 1 for a sentence with a double quotation mark.
var quotation = ofText("quotation", "quotation", func(text string, _ lang.Language) float64 {
	return indicator(strings.ContainsAny(text, `"“”«»`) || strings.Contains(text, "''"))
})

// question is 1 for a sentence with a question or exclamation mark.
var question = ofText("question", "question or exclamation", func(text string, _ lang.Language) float64 {
	return indicator(strings.ContainsAny(text, "?!"))
})

// dependent is 1 for a sentence that opens with a stop word, as most do that lean on the one before.
var dependent = ofText("dependent", "reliance on context", func(text string, l lang.Language) float64 {
	opening, _, _ := strings.Cut(text, " ")
	return indicator(slices.ContainsFunc(l.Words(opening), l.IsStopWord))
})

func ofText(name, label string, score func(string, lang.Language) float64) *Feature {
	return define(name, label, reads(methods.Sentences), func(c methods.Context) []float64 {
		return each(c, func(_ int, s methods.Sentence) float64 { return score(s.Text, c.Language) })
	})
}

func ofPlace(name, label string, score func(position, final int) float64) *Feature {
	return define(name, label, reads(methods.Sentences), func(c methods.Context) []float64 {
		final := make([]int, len(c.Documents))
		for _, s := range c.Source {
			final[s.Document] = s.Position
		}
		return each(c, func(_ int, s methods.Sentence) float64 { return score(s.Position, final[s.Document]) })
	})
}

// ofNewTerms sums a value over the terms that a sentence is the first to hold.
func ofNewTerms(name, label string, value func(holders, distinct int) float64) *Feature {
	return define(name, label, reads(methods.Vectors), func(c methods.Context) []float64 {
		x := methods.Vectors.Get(c)
		holders, met := x.Holders(), make([]bool, x.Terms)
		return each(c, func(i int, _ methods.Sentence) (sum float64) {
			for _, e := range x.Rows[i] {
				if !met[e.Term] {
					met[e.Term] = true
					sum += value(holders[e.Term], len(x.Rows[i]))
				}
			}
			return sum
		})
	})
}

func share(text string, counts func(i int, word string) bool) float64 {
	words, n := strings.Fields(text), 0.0
	for i, word := range words {
		n += indicator(counts(i, word))
	}
	return n / float64(max(1, len(words)))
}

func indicator(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
