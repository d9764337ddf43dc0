package ozet

import (
	"strings"

	"ozet/corpus"
	"ozet/text/clean"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

// body returns a document's sentences without its headings, and each one's number among them all.
// A heading at the top becomes the title, if there is none.
func body(d Document, l lang.Language) (document corpus.Document, numbers []int) {
	document = corpus.Document{ID: d.Name, Title: clean.NFC(d.Title)}
	sentences := split.Sentences(clean.NFC(d.Text), l)
	isHeading := func(i int) bool { return i < len(sentences)-1 && looksLikeHeading(sentences[i]) }
	headings := 0
	for i := range sentences {
		if isHeading(i) {
			headings++
		}
	}
	for i, sentence := range sentences {
		switch {
		case !isHeading(i) || 2*headings >= len(sentences): // so many are a list, or text without stops
			document.Lines, numbers = append(document.Lines, sentence), append(numbers, i+1)
		case i == 0 && document.Title == "":
			document.Title = sentence
		}
	}
	return document, numbers
}

// looksLikeHeading reports whether a sentence is short and has no closing punctuation.
func looksLikeHeading(sentence string) bool {
	const longest = 15
	closing := sentence[len(strings.TrimRightFunc(sentence, func(r rune) bool { return !lang.IsWordRune(r) })):]
	return !strings.ContainsAny(closing, ".!?…:;") && lang.Length(sentence) <= longest
}
