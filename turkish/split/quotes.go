package split

import (
	"iter"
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

// Span is a quotation or bracket with its marks, in bytes.
type Span struct{ Start, End int }

// U+0091 to U+0094 are Windows quotation marks in text that was decoded as Latin-1.
func isCloser(r rune) bool {
	return r != ' ' && strings.ContainsRune("\"'”’»)]」』\u0092\u0094", r)
}

var markBytes = firstBytes(`"'()[]«“`)

// The kinds of marks that pair up.
const (
	doubleQuote = iota
	singleQuote
	bracket
	kinds
)

// Enclosures yields the quotations and brackets of s, each when it closes. A mark without a
// partner yields a span that starts at -1, or ends past the end of s.
func Enclosures(s string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		open := [kinds]int{-1, -1, -1}
		for i := markBytes.next(s, 0); i < len(s); i = markBytes.next(s, i+1) {
			kind, size := markAt(s[i:])
			if size == 0 {
				continue
			}
			end := i + size
			switch opening, closing := faces(s, i, end, kind); {
			case closing && (open[kind] >= 0 || !opening):
				if !yield(Span{open[kind], end}) {
					return
				}
				open[kind] = -1
			case opening:
				if open[kind] >= 0 && !yield(Span{open[kind], len(s) + 1}) {
					return
				}
				open[kind] = i
			}
			i = end - 1
		}
		for _, start := range open {
			if start >= 0 && !yield(Span{start, len(s) + 1}) {
				return
			}
		}
	}
}

// unbreakable returns, in order, the outermost enclosures of p in which no sentence ends.
func unbreakable(p string) []Span {
	var spans []Span
	for s := range Enclosures(p) {
		if s.Start < 0 || s.End > len(p) || !keptWhole(p, s) {
			continue
		}
		for len(spans) > 0 && spans[len(spans)-1].End > s.Start {
			s.Start = min(s.Start, spans[len(spans)-1].Start)
			spans = spans[:len(spans)-1]
		}
		spans = append(spans, s)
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

func keptWhole(p string, s Span) bool {
	length := s.End - s.Start
	goesOn := s.End < len(p) && !unicode.IsUpper(initial(p[s.End:]))
	return length <= longestFreestanding || goesOn && length <= longestEmbedded
}

// opensAt reports whether one of the first spans, the only ones near, starts at i.
func opensAt(spans []Span, i int) bool {
	for _, s := range spans {
		if s.Start >= i {
			return s.Start == i
		}
	}
	return false
}
