// Package outside scores a user's own systems: finished summaries, or a command that writes them.
package outside

import (
	"slices"

	"ozet/corpus"
	"ozet/methods"
)

// asSummary takes a system's text as it is, and finds its sentences in the documents if they all stand there.
func asSummary(c methods.Context, text corpus.Document) methods.Summary {
	summary := methods.Summary{Sentences: text.Sentences(c.Language)}
	if len(summary.Sentences) != 1 || summary.Sentences[0] != text.Text {
		summary.Text = text.Text
	}
	if len(c.Source) == 0 {
		return summary
	}
	first := make(map[int]int, len(c.Source)) // the earliest sentence of each wording
	for i, s := range slices.Backward(c.Source) {
		first[c.Copy(s)] = i
	}
	for _, sentence := range summary.Sentences {
		source, found := first[c.Copy(methods.Sentence{}.Piece(sentence))]
		if !found {
			summary.Sources = nil
			break
		}
		summary.Sources = append(summary.Sources, source)
	}
	return summary
}
