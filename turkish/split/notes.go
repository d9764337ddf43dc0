package split

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestNote bounds, in bytes, a note such as "[citation needed]".
const longestNote = 32

// notesEnd returns the end of the marks, from p[i] on, that belong to the sentence which stops there:
// footnote marks, Markdown's closing emphasis, and any closing quotation marks after those.
func notesEnd(p string, i int) int {
	for i < len(p) {
		n := noteLength(p[i:])
		if n == 0 && strings.HasPrefix(p[i:], " [") {
			n = spacedNoteLength(p[i:])
		}
		if n == 0 {
			break
		}
		i = skip(p, i+n, isCloser)
	}
	return i
}

// noteLength measures the "[1]", "²" or "**" that begins s, if any.
func noteLength(s string) int {
	if s[0] == ' ' {
		return 0
	}
	s = s[:min(len(s), longestNote)]
	if s[0] == '[' {
		if end := strings.IndexByte(s, ']') + 1; !strings.HasPrefix(s[end:], "(") { // not a Markdown link
			return end
		}
		return 0
	}
	n := skip(s, 0, func(r rune) bool { return strings.ContainsRune("*_~`†‡⁰¹²³⁴⁵⁶⁷⁸⁹", r) })
	if n > 0 && s[0] < utf8.RuneSelf && unicode.IsLetter(first(s[n:])) {
		return 0 // emphasis that opens
	}
	return n
}

// spacedNoteLength measures a " [1]" after which the sentence cannot go on, as it does in "[1] shows".
func spacedNoteLength(s string) int {
	n := 1 + noteLength(s[1:])
	if n == 1 || strings.Trim(s[:n], "[]0123456789,-– ") != "" || n < len(s) && !unicode.IsUpper(initial(s[n:])) && !strings.HasPrefix(strings.TrimPrefix(s[n:], " "), "[") {
		return 0
	}
	return n
}

// bareNoteLength measures the number in "kurudu.12 Köylüler", which is how a PDF gives a footnote mark.
// Before and after are the text around the stop.
func bareNoteLength(before, after string) int {
	n := skip(after[:min(len(after), 2)], 0, unicode.IsDigit)
	if n == 0 || n < len(after) && (after[n] != ' ' || !unicode.IsUpper(initial(after[n:]))) {
		return 0
	}
	if word := lastWord(before); !unicode.IsLower(first(word)) || utf8.RuneCountInString(word) <= 4 || strings.ContainsAny(word, "0123456789./@") {
		return 0
	}
	return n
}
