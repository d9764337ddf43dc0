package lang

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Length counts whitespace-separated words, the unit of every word budget.
func Length(s string) int {
	n, afterSpace := 0, uint64(0x80)
	for s != "" {
		if len(s) >= 8 {
			if x := binary.LittleEndian.Uint64([]byte(s)); rareBytes(x) == 0 {
				spaces := spaceBytes(x)
				s, n, afterSpace = s[8:], n+bits.OnesCount64((spaces<<8|afterSpace)&^spaces), spaces>>56
				continue
			}
		}
		r, size := utf8.DecodeRuneInString(s)
		if s = s[size:]; unicode.IsSpace(r) {
			afterSpace = 0x80
		} else {
			n, afterSpace = n+int(afterSpace>>7), 0
		}
	}
	return n
}

// Tidy returns s in NFC, trimmed, with single spaces between words.
func Tidy(s string) string {
	if s = strings.TrimSpace(s); surelyTidy(s) {
		return s
	}
	return strings.Join(strings.Fields(NFC(s)), " ")
}

func surelyTidy(s string) bool {
	for s != "" {
		if len(s) > 8 {
			x, next := binary.LittleEndian.Uint64([]byte(s)), binary.LittleEndian.Uint64([]byte(s[1:]))
			doubtful := rareBytes(x) | spaceBytes(x|next)
			if doubtful == 0 {
				s = s[8:]
				continue
			}
			s = s[bits.TrailingZeros64(doubtful)/8:]
		}
		r, size := utf8.DecodeRuneInString(s)
		if utf8.RuneStart(s[0]) && !composed(r) || r != ' ' && unicode.IsSpace(r) || strings.HasPrefix(s, "  ") {
			return false
		}
		s = s[size:]
	}
	return true
}

// The functions below look at eight bytes at once, and set the top bit of those that they find.
const each, tops = 0x0101010101010101, 0x8080808080808080

// bytesBelow takes n up to 0x80, and bytesFrom from there on.
func bytesBelow(x, n uint64) uint64 { return ^(x&^tops + (0x80-n)*each | x) & tops }
func bytesFrom(x, n uint64) uint64  { return (x&^tops + (0x100-n)*each) & x & tops }

// spaceBytes finds U+0020, and the control characters with it.
func spaceBytes(x uint64) uint64 { return bytesBelow(x, ' '+1) }

// rareBytes finds the first byte of any white space but U+0020, and of all that NFC may change.
func rareBytes(x uint64) uint64 {
	return bytesBelow(x, ' ') | bytesBelow(x^0xC2*each, 1) | bytesFrom(x, 0xCC)
}
