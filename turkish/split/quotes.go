package split

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/turkish/lang"
)

// A quotation or bracket is kept whole up to a length, in bytes. Past it, it is a speech of many
// sentences, or its marks do not belong together. The limit is higher when the outer sentence goes
// on after it, since cutting would then leave a torn clause on both sides.
const (
	longestEmbedded     = 700
	longestFreestanding = 200
)

// span is a quotation or bracket with its marks.
type span struct{ start, end int }

// U+0091 to U+0094 are Windows quotation marks in text that was decoded as Latin-1.
func isCloser(r rune) bool { return strings.ContainsRune("\"'”’»)]」』\u0092\u0094", r) }

var markBytes = firstBytes(`"'()[]«“`)

// The kinds of marks that pair up.
const (
	doubleQuote = iota
	singleQuote
	bracket
	kinds
)

// enclosures returns, in order, the outermost quotations and brackets of p in which no sentence ends.
func enclosures(p string) []span {
	var spans []span
	open := [kinds]int{-1, -1, -1}
	for i := 0; i < len(p); i++ {
		if !markBytes[p[i]] {
			continue
		}
		kind, size := markAt(p[i:])
		if size == 0 {
			continue
		}
		end := i + size
		switch opening, closing := faces(p, i, end, kind); {
		case closing && open[kind] >= 0:
			if s := (span{open[kind], end}); keptWhole(p, s) {
				for len(spans) > 0 && spans[len(spans)-1].end > s.start {
					s.start = min(s.start, spans[len(spans)-1].start)
					spans = spans[:len(spans)-1]
				}
				spans = append(spans, s)
			}
			open[kind] = -1
		case opening:
			open[kind] = i
		}
		i = end - 1
	}
	return spans
}

// markAt returns the kind and size of the mark that begins s; the size is 0 if there is none.
func markAt(s string) (kind, size int) {
	r, size := utf8.DecodeRuneInString(s)
	switch r {
	case '"', '“', '”', '„', '«', '»', '\u0093', '\u0094':
		return doubleQuote, size
	case '\'', '‘', '’', '\u0091', '\u0092':
		if first(s[size:]) == r {
			return doubleQuote, 2 * size
		}
		return singleQuote, size
	case '(', ')', '[', ']':
		return bracket, size
	}
	return 0, 0
}

// faces tells whether the mark p[start:end] can open and whether it can close. Writers mix up the
// shapes of quotation marks, so the spaces around one count for more than its shape.
func faces(p string, start, end, kind int) (opening, closing bool) {
	switch first(p[start:]) {
	case '(', '[', '„':
		return true, false
	case ')', ']':
		return false, true
	}
	before, after := last(p[:start]), first(p[end:])
	if kind == singleQuote && (lang.IsWordRune(before) && lang.IsWordRune(after) || before == '.' && unicode.IsLower(after)) {
		return false, false // an apostrophe: İzmir'de, A.Ş.'nin
	}
	spaceBefore, spaceAfter := start == 0 || before == ' ' || before == '(', end == len(p) || after == ' '
	return !spaceAfter && !lang.IsWordRune(before) || spaceBefore, !spaceBefore || spaceAfter
}

func keptWhole(p string, s span) bool {
	length := s.end - s.start
	goesOn := s.end < len(p) && !unicode.IsUpper(first(firstWord(p[s.end:])))
	return length <= longestFreestanding || goesOn && length <= longestEmbedded
}

// opensAt reports whether one of the first spans, the only ones near, starts at i.
func opensAt(spans []span, i int) bool {
	for _, s := range spans {
		if s.start >= i {
			return s.start == i
		}
	}
	return false
}
