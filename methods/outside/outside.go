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
	for _, sentence := range summary.Sentences {
		piece := methods.Sentence{}.Piece(sentence)
		source := slices.IndexFunc(c.Source, func(s methods.Sentence) bool { return c.Copy(s) == c.Copy(piece) })
		if source < 0 {
			summary.Sources = nil
			break
		}
		summary.Sources = append(summary.Sources, source)
	}
	return summary
}
