package lang

import (
	"encoding/binary"
	"math/bits"
	"unicode"
	"unicode/utf8"

	"ozet/internal/swar"
)

// Length counts whitespace-separated words, the unit of every word budget.
func Length(s string) int {
	n, afterSpace := 0, uint64(0x80)
	for s != "" {
		if len(s) >= 8 {
			if x := binary.LittleEndian.Uint64([]byte(s)); swar.Rare(x) == 0 {
				spaces := swar.Spaces(x)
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
