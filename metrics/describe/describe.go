// Package describe measures what a summary is like, without its references: how long, how copied and how repetitive.
package describe

import (
	"fmt"
	"slices"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/turkish/lang"
)

func init() {
	register := func(m metrics.Metric, measure func(metrics.Item) float64) {
		m.Fields, m.Open = metrics.Single, metrics.Each(func(item metrics.Item, _ param.Values) float64 { return measure(item) })
		metrics.Register(&m)
	}
	ofSource := func(name, help string, measure func(metrics.Item) float64) {
		register(metrics.Metric{Name: name, Help: help, Direction: metrics.Neither, NeedsDocuments: true}, measure)
	}
	register(metrics.Metric{Name: "length", Help: "words, as a budget counts them", Direction: metrics.Neither},
		func(item metrics.Item) float64 { return float64(length(item.Summary.Sentences)) })
	register(metrics.Metric{Name: "repetition", Help: "share of its runs of three words that it has used before", Direction: metrics.Lower}, repetition)
	ofSource("compression", "the documents' length over the summary's", compression)
	ofSource("extractive-coverage", "share of its words that lie in fragments copied from the documents", meanFragment(func(n int) int { return n }))
	ofSource("density", "mean length of the copied fragment that a word lies in", meanFragment(func(n int) int { return n * n }))
	for i, unit := range []string{"words", "runs of two words", "runs of three words"} {
		ofSource(fmt.Sprint("novel-", i+1), "share of its "+unit+" that the documents lack", novel(i+1))
	}
}

// ratio is 0 where there is nothing to measure, as in an empty summary.
func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

func length(sentences []string) (words int) {
	for _, sentence := range sentences {
		words += lang.Length(sentence)
	}
	return words
}

func compression(item metrics.Item) float64 {
	source := metrics.Shared(item.Topic, "source length", func() int { return length(item.Topic.Source()) })
	return ratio(source, length(item.Summary.Sentences))
}

// repetition is 1 − distinct trigrams / trigrams.
func repetition(item metrics.Item) float64 {
	words := slices.Concat(summaryWords(item)...)
	trigrams := max(0, len(words)-2)
	distinct := make(map[[3]int32]bool, trigrams)
	for i := range trigrams {
		distinct[[3]int32(words[i:])] = true
	}
	return ratio(trigrams-len(distinct), trigrams)
}

// novel counts every occurrence of an n-gram. None crosses the end of a summary's sentence, so an extract has no novel one.
func novel(n int) func(metrics.Item) float64 {
	return func(item metrics.Item) float64 {
		s, missing, all := sourceOf(item.Topic), 0, 0
		for _, words := range summaryWords(item) {
			for i := 0; i+n <= len(words); i++ {
				if all++; !s.has(words[i : i+n]) {
					missing++
				}
			}
		}
		return ratio(missing, all)
	}
}

// meanFragment is Σ worth(length of fragment) / words, over the fragments of Grusky, Naaman and Artzi (2018).
func meanFragment(worth func(length int) int) func(metrics.Item) float64 {
	return func(item metrics.Item) float64 {
		s, words, sum := sourceOf(item.Topic), slices.Concat(summaryWords(item)...), 0
		for i := 0; i < len(words); {
			n := s.fragment(words[i:])
			sum, i = sum+worth(n), i+max(1, n)
		}
		return ratio(sum, len(words))
	}
}
