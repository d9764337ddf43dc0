// Package clean takes out of users' text what is not text: markup, and the marks that corpora and
// models put between sentences and documents. Typography is kept, for people to read; look-alike
// characters are folded later, where words are found.
//
// Ordinary text is returned as it is, after a few scans for single bytes and with no allocation.
package clean

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Text returns s without sentence marks (see Marks), HTML, SGML and a terminal's escape codes. A blank line stands
// where a mark or a block ended a sentence. "a < b" and "<unk>" are text.
func Text(s string) string {
	if isOrdinary(s) {
		return s
	}
	if plain := stripMarkup(Marks(stripTerminalCodes(s))); plain != s {
		return strings.TrimSpace(plain)
	}
	return s
}

func isOrdinary(s string) bool {
	return strings.IndexByte(s, '<') < 0 && strings.IndexByte(s, '&') < 0 && strings.IndexByte(s, '|') < 0 && strings.IndexByte(s, '_') < 0 &&
		strings.IndexByte(s, escape) < 0
}

const escape = 0x1B

// terminalCodes are ECMA-48's control sequences, as for colours; its commands, as for links; and its other escapes, as tput sends.
var terminalCodes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1B(\[[0-?]*[ -/]*[@-~]|\][^\a\x1B\n]*(\a|\x1B\\)|[ -/]*[0-~])`)
})

func stripTerminalCodes(s string) string {
	if strings.IndexByte(s, escape) < 0 {
		return s
	}
	return NFC(terminalCodes().ReplaceAllString(s, ""))
}

const blankLine = "\n\n"

// Multi-News puts the first between documents, and its tokenised edition the second.
const bars, storySeparator = "|||||", "story_separator_special_tag"

var sentenceMarks = []string{
	"<t>", "</t>", "<n>", "<N>", "<q>", "</q>", "<Q>", "<s>", "</s>", "<S>", "</S>",
	"<sep>", "<bos>", "<eos>", "<EOS>", "<pad>", "[X_SEP]", bars, storySeparator,
}

// Marks is the part of Text that puts a blank line for each sentence mark, such as <t>, <n>, <q> and
// <S>, and for Multi-News's five bars, and a line break for its NEWLINE_CHAR.
func Marks(s string) string {
	if isOrdinary(s) {
		return s
	}
	for _, mark := range sentenceMarks {
		if strings.IndexByte(s, mark[0]) >= 0 {
			s = strings.ReplaceAll(s, mark, blankLine)
		}
	}
	return strings.ReplaceAll(s, "NEWLINE_CHAR", "\n")
}

// Sentence is Text for what must stay one sentence, such as a title or a numbered sentence.
func Sentence(s string) string {
	if plain := Text(s); plain != s {
		return Tidy(plain)
	}
	return s
}

// Sentences is Text for a list of sentences, which it leaves unchanged. One that holds marks or
// blocks becomes several, and one that holds nothing else is dropped.
func Sentences(sentences []string) []string {
	if !slices.ContainsFunc(sentences, func(s string) bool { return !isOrdinary(s) }) {
		return sentences
	}
	cleaned := make([]string, 0, len(sentences))
	for _, s := range sentences {
		plain := Text(s)
		if plain == s {
			cleaned = append(cleaned, s)
			continue
		}
		for line := range strings.Lines(plain) {
			if line = Tidy(line); line != "" {
				cleaned = append(cleaned, line)
			}
		}
	}
	return cleaned
}

// Documents cuts s where Multi-News ends a document, and returns the Text of each that is not empty.
func Documents(s string) []string {
	var documents []string
	for part := range strings.SplitSeq(strings.ReplaceAll(s, storySeparator, bars), bars) {
		if text := strings.TrimSpace(Text(part)); text != "" {
			documents = append(documents, text)
		}
	}
	return documents
}
