package ozet

import (
	"strings"

	"ozet/corpus"
	"ozet/text/clean"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

func (d Document) sentences(l lang.Language) []string {
	if d.Sentences != nil {
		return clean.Sentences(d.Sentences)
	}
	return split.Sentences(d.Text, l)
}

// body returns the document's sentences without its headings, and each one's number among them all.
// A heading at the top becomes the title, if there is none.
func (d Document) body(sentences []string) (document corpus.Document, numbers []int) {
	document = corpus.Document{ID: d.Name, Title: clean.Sentence(d.Title)}
	isHeading, headings := make([]bool, len(sentences)), 0
	for i := 0; i < len(sentences)-1 && d.Sentences == nil; i++ {
		if isHeading[i] = looksLikeHeading(sentences[i]) || i == 0 && exclaimsTitle(sentences[0], d.Text); isHeading[i] {
			headings++
		}
	}
	for i, sentence := range sentences {
		switch {
		case !isHeading[i] || headings > 1 && 2*headings >= len(sentences): // so many are a list, or text without stops
			document.Lines, numbers = append(document.Lines, sentence), append(numbers, i+1)
		case i == 0 && document.Title == "":
			document.Title = sentence
		}
	}
	return document, numbers
}

const longestHeading = 15 // words

// looksLikeHeading reports whether a sentence is short and has no closing punctuation.
func looksLikeHeading(sentence string) bool {
	return !strings.ContainsAny(split.Closing(sentence), ".!?…:;") && lang.Length(sentence) <= longestHeading
}

// exclaimsTitle reports whether the first sentence is a short question or exclamation that has its line to itself.
func exclaimsTitle(first, text string) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.ContainsAny(split.Closing(first), "!?") && lang.Length(first) <= longestHeading && lang.Length(line) == lang.Length(first)
}
