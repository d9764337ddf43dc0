package lang

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// latinWordRunes is IsWordRune for the characters that most text consists of.
var latinWordRunes = func() (table [0x180]bool) {
	for r := range rune(len(table)) {
		table[r] = isWordRune(r)
	}
	return table
}()

// IsWordRune reports whether r is a letter, a digit or an accent.
func IsWordRune(r rune) bool {
	if uint32(r) < uint32(len(latinWordRunes)) {
		return latinWordRunes[r]
	}
	return isWordRune(r)
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// EachWord calls yield with each folded word of s: a run of letters and digits, with any
// apostrophe that has one on both sides. The bytes are valid only during the call.
func (l Language) EachWord(s string, yield func(word []byte)) {
	for words := l.foldWords(nil, s); len(words) > 0; {
		end := bytes.IndexByte(words, ' ')
		yield(words[:end:end])
		words = words[end+1:]
	}
}

// foldWords returns the words of s, each followed by a space, in the memory of buffer if that is enough.
// At least keyBytes of capacity are left after them.
func (l Language) foldWords(buffer []byte, s string) []byte {
	whole, checked := s, false
	words := slices.Grow(buffer[:0], 2*len(s)+1+keyBytes) // no letter more than doubles in folding
	steps := &dottedSteps
	if l.dotless() {
		steps = &dotlessSteps
	}
	inWord := func() bool { return len(words) > 0 && words[len(words)-1] != ' ' }
	for {
		if words, s = steps.fold(words, s, inWord()); s == "" {
			break
		}
		r, size := utf8.DecodeRuneInString(s)
		if !checked && !composed(r) {
			if checked = true; !norm.NFC.IsNormalString(whole) {
				s = norm.NFC.String(whole)
				words = slices.Grow(words[:0], 2*len(s)+1+keyBytes)
				continue
			}
		}
		switch s = s[size:]; {
		case IsInvisible(r):
		case IsWordRune(r):
			words = utf8.AppendRune(words, l.Lower(r))
		case !inWord():
		case IsApostrophe(r) && startsWord(s):
			words = append(words, '\'')
		default:
			words = append(words, ' ')
		}
	}
	if inWord() {
		words = append(words, ' ')
	}
	return words
}

func startsWord(s string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(s, IsInvisible))
	return IsWordRune(r)
}

// steps tabulates foldWords for ASCII and the letters U+00C0 to U+017F, so that such text is folded
// without a branch: mispredicted ones would cost more than all the rest. It says what to write for
// a byte, given the context that the byte before it leaves.
type steps [8 << 8]struct {
	text    uint16 // little-endian
	size    uint8
	unknown bool
}

// The contexts. Those from afterLead on follow the first byte of a letter, from firstLead on.
const (
	afterSpace = iota
	afterLetter
	afterLead
	contexts = afterLead + 3

	firstLead = 0xC3
)

var (
	dottedSteps, dotlessSteps = newSteps(English), newSteps(Turkish)

	contextAfter = func() (table [256]uint16) {
		for b := range table {
			switch {
			case firstLead <= b && b < firstLead+contexts-afterLead:
				table[b] = uint16(afterLead+b-firstLead) << 8
			case b >= utf8.RuneSelf || IsWordRune(rune(b)):
				table[b] = afterLetter << 8
			}
		}
		return table
	}()
)

func newSteps(l Language) (table steps) {
	for i := range contexts << 8 {
		context, b, step := i>>8, byte(i), &table[i]
		r := rune(b)
		if context >= afterLead {
			r, _ = utf8.DecodeRune([]byte{byte(firstLead + context - afterLead), b})
		} else if b >= utf8.RuneSelf {
			step.unknown = contextAfter[b] < afterLead<<8
			continue
		}
		switch {
		case IsWordRune(r):
			var text [utf8.UTFMax]byte
			step.size = uint8(utf8.EncodeRune(text[:], l.Lower(r)))
			step.text = binary.LittleEndian.Uint16(text[:])
		case r >= utf8.RuneSelf || IsApostrophe(r):
			step.unknown = true
		case context == afterLetter:
			step.text, step.size = ' ', 1
		}
	}
	return table
}

// fold appends to words, which has room, until s begins with a character that the table lacks.
func (table *steps) fold(words []byte, s string, inWord bool) ([]byte, string) {
	n, room, context := uint(len(words)), words[:cap(words)], uint(afterSpace)
	if inWord {
		context = afterLetter << 8
	}
	for i := range len(s) {
		step := &table[(context|uint(s[i]))%uint(len(table))]
		if step.unknown {
			if context >= afterLead<<8 {
				i--
			}
			return room[:n], s[i:]
		}
		room[n+1], room[n] = byte(step.text>>8), byte(step.text)
		n, context = n+uint(step.size), uint(contextAfter[s[i]])
	}
	return room[:n], ""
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
