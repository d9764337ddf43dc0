package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// latin holds the folded form of each letter and digit below U+0180, and 0 for the rest.
var latin = func() (table [0x180]rune) {
	for r := range rune(len(table)) {
		if IsWordRune(r) {
			table[r] = English.Lower(r)
		}
	}
	return table
}()

// IsWordRune reports whether r is a letter, a digit or an accent.
func IsWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// EachWord calls yield with each folded word of s: a run of letters and digits, with any
// apostrophe that has one on both sides. The bytes are valid only during the call.
func (l Language) EachWord(s string, yield func(word []byte)) {
	word := make([]byte, 0, 64)
	apostrophe := false
	for _, r := range NFC(s) {
		switch {
		case r < rune(len(latin)) && latin[r] != 0 && r != 'I':
			r = latin[r]
		case r != ' ' && IsInvisible(r):
			continue
		case r != ' ' && IsWordRune(r):
			r = l.Lower(r)
		case IsApostrophe(r) && len(word) > 0 && !apostrophe:
			apostrophe = true
			continue
		default:
			if len(word) > 0 {
				yield(word)
			}
			word, apostrophe = word[:0], false
			continue
		}
		if apostrophe {
			word, apostrophe = append(word, '\''), false
		}
		word = utf8.AppendRune(word, r)
	}
	if len(word) > 0 {
		yield(word)
	}
}

// Words returns the words that EachWord finds.
func (l Language) Words(s string) []string {
	var words []string
	l.EachWord(s, func(word []byte) { words = append(words, string(word)) })
	return words
}

// Length counts whitespace-separated words, the unit of every word budget.
func Length(s string) int {
	n := 0
	for range strings.FieldsSeq(s) {
		n++
	}
	return n
}
