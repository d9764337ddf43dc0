package jsonl

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// window is a number of bytes that are copied faster than a varying few.
const window = 48

// quoted reads a string. A bare control character, such as a tab, stands for itself.
func (p *Parser) quoted() ([]byte, error) {
	quote, in, out, n := p.rest[0], p.rest[1:], p.unescaped, 0
	for end := bytes.IndexByte(in, quote); end >= 0; {
		backslash := bytes.IndexByte(in[:end], '\\')
		if backslash < 0 {
			if p.rest = in[end+1:]; n == 0 {
				return in[:end], nil
			}
			return out[:n+copy(out[n:], in[:end])], nil
		}
		if backslash <= window && len(in) >= window {
			*(*[window]byte)(out[n:]) = [window]byte(in)
		} else {
			copy(out[n:], in[:backslash])
		}
		r, size := codeUnit(in[backslash:]), 6
		if r < 0 || utf16.IsSurrogate(r) {
			if r, size = p.unescape(in[backslash:], quote); size == 0 {
				break
			}
		}
		n += backslash + utf8.EncodeRune(out[n+backslash:], r)
		if in, end = in[backslash+size:], end-backslash-size; end < 0 { // that quotation mark was escaped
			end = bytes.IndexByte(in, quote)
		}
	}
	return nil, errNotList
}

// unescape reads the escape that begins s, of two bytes or more. The size of a bad one is 0.
func (p *Parser) unescape(s []byte, quote byte) (r rune, size int) {
	if i := strings.IndexByte(`"\/bfnrt`, s[1]); i >= 0 {
		return rune("\"\\/\b\f\n\r\t"[i]), 2
	}
	if high := codeUnit(s); high >= 0 {
		if r = utf16.DecodeRune(high, codeUnit(s[6:])); r == utf8.RuneError {
			return r, 6
		}
		return r, 12
	}
	longest := string(s[:min(len(s), len(`\U0001F600`))])
	r, _, tail, err := strconv.UnquoteChar(longest, quote) // Python's other escapes are Go's
	if err != nil || !p.python {
		return 0, 0
	}
	return r, len(longest) - len(tail)
}

// codeUnit reads a \uXXXX at the start of s, and is negative if there is none.
func codeUnit(s []byte) rune {
	if len(s) < 6 || s[0] != '\\' || s[1] != 'u' {
		return -1
	}
	return hexDigits[s[2]]<<12 | hexDigits[s[3]]<<8 | hexDigits[s[4]]<<4 | hexDigits[s[5]]
}

// hexDigits is negative for a byte that is none.
var hexDigits = func() (table [256]rune) {
	for b := range table {
		table[b] = rune(max(strings.IndexByte("0123456789abcdef", byte(b)), strings.IndexByte("0123456789ABCDEF", byte(b))))
	}
	return table
}()
