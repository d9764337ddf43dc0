package lang

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/internal/swar"
	"ozet/text/clean"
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
	return unicode.IsLetter(r) && !IsApostrophe(r) || unicode.IsDigit(r) || unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// Words returns each folded word of s: a run of letters and digits, with any apostrophe that has one on both sides.
// They share their memory.
func (l Language) Words(s string) []string {
	folded := l.foldWords(make([]byte, 0, 1024), s)
	edges := wordEdges(make([]int, 0, 128), folded)
	if len(edges) == 0 {
		return nil
	}
	text, words := string(folded), make([]string, len(edges)/2)
	for i := range words {
		words[i] = text[edges[2*i]:edges[2*i+1]]
	}
	return words
}

// CountWords is the length of Words. For a short text it allocates nothing.
func (l Language) CountWords(s string) int {
	return len(wordEdges(make([]int, 0, 8), l.foldWords(make([]byte, 0, 2*block), s))) / 2
}

// block is how many bytes wordEdges looks at in one go, and the room that foldWords leaves for that.
const block = 64

// wordEdges appends where each word that foldWords wrote starts and ends.
func wordEdges(edges []int, words []byte) []int {
	afterWord := uint64(0)
	for start := 0; start < len(words); start += block {
		b := (*[block]byte)(words[start : start+block])
		spaces := spacesAt(b, 0) | spacesAt(b, 8) | spacesAt(b, 16) | spacesAt(b, 24) | spacesAt(b, 32) | spacesAt(b, 40) | spacesAt(b, 48) | spacesAt(b, 56)
		letters := ^spaces & (1<<uint(len(words)-start) - 1)
		for changes := letters ^ (letters<<1 | afterWord); changes != 0; changes &= changes - 1 {
			edges = append(edges, start+bits.TrailingZeros64(changes))
		}
		afterWord = letters >> (block - 1)
	}
	return edges
}

// spacesAt has a bit for each space among the eight bytes from i on.
func spacesAt(b *[block]byte, i int) uint64 {
	return swar.Spaces(binary.LittleEndian.Uint64(b[i:])) * 0x0002040810204081 >> 56 << i // the product gathers the top bits
}

// foldWords returns the words of s, each followed by at least one space, in the memory of buffer if that is enough.
func (l Language) foldWords(buffer []byte, s string) []byte {
	whole, checked := s, false
	words := slices.Grow(buffer[:0], 2*len(s)+1+block) // no letter more than doubles in folding
	inWord := func() bool { return len(words) > 0 && words[len(words)-1] != ' ' }
	for {
		if words, s = foldLatin(words, s); s == "" {
			break
		}
		r, size := utf8.DecodeRuneInString(s)
		if !checked && !isPlain(r) {
			checked = true
			if plain := clean.Letters(whole); plain != whole {
				s = plain
				words = slices.Grow(words[:0], 2*len(s)+1+block)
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

// firstLead is the byte with which U+00C0 begins.
const firstLead = 0xC3

// latinBytes tabulates foldWords for ASCII and the letters U+00C0 to U+017F, by a byte and the one
// before it. Such text is so folded without a branch: mispredicted ones would cost more than all the
// rest. An entry is 0 where folding changes more than a last byte, or depends on the language or the neighbours.
var latinBytes = func() *[1 << 16]byte {
	var table [1 << 16]byte
	for r := range rune(0x180) {
		from, to := string(r), " "
		if IsWordRune(r) {
			to = string(English.Lower(r))
		}
		if r == 'I' || IsApostrophe(r) || !isPlain(r) || len(from) > 1 && (from[0] != to[0] || from[0] < firstLead) {
			continue
		}
		if row := table[pair(0, from[0]):]; row[0] == 0 {
			for before := range firstLead {
				row[before] = to[0]
			}
		}
		if len(from) > 1 {
			table[pair(from[0], from[1])] = to[1]
		}
	}
	return &table
}()

func pair(before, b byte) uint16 { return uint16(before) | uint16(b)<<8 }

// foldLatin appends to words, which has room, until s begins with a character that latinBytes lacks.
func foldLatin(words []byte, s string) ([]byte, string) {
	n := latinPrefix(words[len(words):][:len(s)], s)
	if n > 0 && s[n-1] >= firstLead {
		n--
	}
	return words[:len(words)+n], s[n:]
}

// latinPrefix folds s into out as far as it can, and returns how far. Not inlined, its loop has the
// processor's registers to itself.
//
//go:noinline
func latinPrefix(out []byte, s string) int {
	table, i := latinBytes, 1
	if s == "" || table[pair(' ', s[0])] == 0 {
		return 0
	}
	out = out[:len(s)]
	out[0] = table[pair(' ', s[0])]
	for ; i+8 <= len(s); i += 8 {
		in := []byte(s[i-1 : i+8])
		at := func(k int) uint64 { return uint64(table[binary.LittleEndian.Uint16(in[k:])]) << (8 * k) }
		eight := at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7)
		binary.LittleEndian.PutUint64(out[i:i+8], eight)
		if unknown := swar.Below(eight, 1); unknown != 0 {
			return i + bits.TrailingZeros64(unknown)/8
		}
	}
	for ; i < len(s); i++ {
		if out[i] = table[pair(s[i-1], s[i])]; out[i] == 0 {
			break
		}
	}
	return i
}
