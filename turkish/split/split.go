// Package split cuts raw text into sentences.
package split

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/text/clean"
	"ozet/turkish/lang"
)

// Sentences returns the sentences of text in NFC, trimmed, with single spaces between words.
// Nothing is lost but white space, a leading byte-order mark, the hyphen of a word broken across
// lines, and what clean.Text removes: markup and sentence marks. Time is linear in the text.
func Sentences(text string, language lang.Language) []string {
	text = strings.TrimPrefix(clean.Text(text), "\uFEFF")
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	breaks := strings.Count(text, "\n")
	s := splitter{language: language, lexicon: lexiconOf(language), sentences: make([]string, 0, len(text)/100+breaks+1)}
	if breaks == 0 {
		s.split(clean.Tidy(text))
	} else {
		s.splitLines(tidyLines(text))
	}
	return s.sentences
}

type splitter struct {
	language lang.Language
	*lexicon
	sentences []string
}

const stops = ".!?…。！？؟۔।"

var stopBytes = firstBytes(stops)

func isStop(r rune) bool {
	if r < utf8.RuneSelf {
		return stopBytes[byte(r)] != 0
	}
	return strings.ContainsRune(stops, r)
}

// byteSet is 1 for its members.
type byteSet [256]uint8

// next returns the place of the first member in s from i on, or len(s).
func (set *byteSet) next(s string, i int) int {
	for ; i+8 <= len(s); i += 8 {
		b := s[i : i+8]
		if set[b[0]]|set[b[1]]|set[b[2]]|set[b[3]]|set[b[4]]|set[b[5]]|set[b[6]]|set[b[7]] != 0 {
			return i + bits.TrailingZeros8(set[b[0]]|set[b[1]]<<1|set[b[2]]<<2|set[b[3]]<<3|set[b[4]]<<4|set[b[5]]<<5|set[b[6]]<<6|set[b[7]]<<7)
		}
	}
	for i < len(s) && set[s[i]] == 0 {
		i++
	}
	return i
}

// firstBytes marks the bytes with which the given characters begin, so that a scan need not decode the rest.
func firstBytes(characters string) (marked byteSet) {
	for i := range characters {
		marked[characters[i]] = 1
	}
	return marked
}

// split appends the sentences of a paragraph whose white space is already collapsed.
func (s *splitter) split(p string) {
	var enclosed []Span
	start, searched := 0, false
	for i := stopBytes.next(p, 0); i < len(p); i = stopBytes.next(p, i+1) {
		stopEnd := skip(p, i, isStop)
		if stopEnd == i || stopEnd == len(p) {
			i = max(i, stopEnd-1)
			continue
		}
		if !searched { // a paragraph of one sentence is spared this
			enclosed, searched = unbreakable(p), true
		}
		end := skip(p, stopEnd, isCloser)
		if end < len(p) && p[end] != ' ' && end > stopEnd && opensAt(enclosed, stopEnd) {
			end = stopEnd
		}
		closed := end > stopEnd
		if end < len(p) && p[end] != ' ' {
			end += bareNoteLength(p[start:i], p[end:])
		}
		end = notesEnd(p, end)
		for len(enclosed) > 0 && enclosed[0].End <= end {
			enclosed = enclosed[1:]
		}
		inside := len(enclosed) > 0 && enclosed[0].Start < i
		if !inside && end < len(p) && s.ends(p[start:i], p[i:stopEnd], closed, p[end:]) {
			s.sentences = append(s.sentences, p[start:end])
			start = skip(p, end, unicode.IsSpace)
		}
		i = end - 1
	}
	if start < len(p) {
		s.sentences = append(s.sentences, p[start:])
	}
}

// ends decides whether a sentence ends at stop, given the sentence so far, whether a quotation
// mark or bracket closes after the stop, and the rest of the paragraph.
func (s *splitter) ends(before, stop string, closed bool, after string) bool {
	if before == "" {
		return false
	}
	if stop != "." && strings.ContainsAny(stop, "。！？") {
		return true
	}
	word := lastWord(before)
	after, spaced := strings.CutPrefix(after, " ")
	next := initial(after)
	if next == 0 || strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[") {
		return false // more punctuation follows, or this is "(!)" or "[...]"
	}
	if !spaced && !lostSpace(word, next) {
		return false
	}
	small := unicode.IsLower(next)
	uncased := small && unicode.IsLower(initial(before))
	if stop != "." || closed {
		return !small || uncased && !closed && (stop == "?" || stop == "!")
	}

	folded := s.language.Fold(word)
	role := s.roles[folded]
	if dot := strings.LastIndexByte(folded, '.'); dot >= 0 {
		role |= s.roles[folded[dot+1:]] & (title | abbreviation) // of Prof.Dr, Ltd.Şti
	}
	if folded == "al" && strings.HasSuffix(before, " et al") {
		role = abbreviation
	}
	switch {
	case role&title != 0:
		return false
	case role&trailing != 0:
		return unicode.IsUpper(next)
	case role&numbering != 0 && unicode.IsDigit(next):
		return false
	case s.isOrdinal(word, before):
		return len(word) < len(before) && s.opens(firstWord(after))
	case (role&abbreviation != 0 || isInitials(word)) && (unicode.IsUpper(first(word)) || role&alsoWord == 0):
		return s.opens(firstWord(after))
	case small:
		// Before a small letter, a short word is more likely an abbreviation that the lists lack.
		return !strings.ContainsAny(word, "0123456789") && (uncased || utf8.RuneCountInString(word) > 4)
	}
	return true
}

// opens reports whether word, capitalised, is far likelier to open a sentence than to be a name.
func (s *splitter) opens(word string) bool {
	return unicode.IsUpper(first(word)) && s.roles[s.language.Fold(word)]&opener != 0
}

// isOrdinal reports whether word, the last of before, is a number that a full stop makes an
// ordinal or the label of a list item.
func (s *splitter) isOrdinal(word, before string) bool {
	if word == "" {
		return false
	}
	rest := before[:len(before)-len(word)]
	if rest == "" && strings.Trim(word, "0123456789.") == "" {
		return true
	}
	if !s.dottedOrdinals {
		return false
	}
	if end := word[len(word)-1]; end > '9' {
		return end <= 'X' && strings.Trim(word, "IVX") == ""
	}
	quantity := strings.HasSuffix(rest, "%") || strings.HasSuffix(rest, "yüzde ") ||
		strings.ContainsRune(",:-", last(rest)) && unicode.IsDigit(last(rest[:len(rest)-1]))
	return len(word) <= 3 && strings.Trim(word, "0123456789") == "" && !quantity
}

// isInitials reports whether word is one letter, or ends in one or two after a full stop: "M", "T.C", "Ph.D".
func isInitials(word string) bool {
	letter, size := utf8.DecodeLastRuneInString(word)
	rest := word[:len(word)-size]
	if rest == "" || strings.HasSuffix(rest, ".") {
		return unicode.IsLetter(letter)
	}
	capital, size := utf8.DecodeLastRuneInString(rest)
	return strings.HasSuffix(rest[:len(rest)-size], ".") && unicode.IsUpper(capital) && unicode.IsLetter(letter)
}

// lostSpace reports whether a stop with no space after it stands between two sentences, as in
// "gitti.Gazete", and not inside a number, an address or a name such as "ASP.Net".
func lostSpace(word string, next rune) bool {
	return unicode.IsLower(last(word)) && unicode.IsUpper(next) &&
		utf8.RuneCountInString(word) > 2 && !strings.ContainsAny(word, "./@") && word != "www"
}

// longestWord bounds, in bytes, how far the rules look to either side of a stop.
const longestWord = 64

// lastWord returns the word that ends s, with the stops, slashes and apostrophes inside it.
func lastWord(s string) string {
	s = s[max(0, len(s)-longestWord):]
	start := len(s)
	for start > 0 {
		r, size := rune(s[start-1]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeLastRuneInString(s[:start])
		}
		if !(lang.IsWordRune(r) || lang.IsApostrophe(r) || r == '.' || r == '/' || r == '@') {
			break
		}
		start -= size
	}
	if lang.IsWordRune(first(s[start:])) {
		return s[start:]
	}
	return strings.TrimLeft(s[start:], "'’.")
}

// firstWord returns the letters and digits that begin s after any opening marks, or "" if s begins
// with punctuation that continues a sentence.
func firstWord(s string) string {
	s = fromFirstWord(s)
	return s[:skip(s, 0, lang.IsWordRune)]
}

// initial returns the first character of firstWord, or 0 if that is empty.
func initial(s string) rune {
	if r := first(fromFirstWord(s)); lang.IsWordRune(r) {
		return r
	}
	return 0
}

func fromFirstWord(s string) string {
	s = s[:min(len(s), longestWord)]
	return s[skip(s, 0, func(r rune) bool { return !lang.IsWordRune(r) && !isStop(r) && !strings.ContainsRune(",;:)]", r) }):]
}

// skip returns the end of the run of characters, from s[i] on, that satisfy in.
func skip(s string, i int, in func(rune) bool) int {
	for at, r := range s[i:] {
		if !in(r) {
			return i + at
		}
	}
	return len(s)
}

func first(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func last(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}
