package pairs

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"ozet/internal/jsonl"
	"ozet/text/clean"
)

// decode reads one line. Lines of the usual shape are scanned here; every other line, and so every error, is left to the library.
//
// With encoding/json alone `ozet rouge` takes 1.6 to 1.8 times as long (see BenchmarkDecode). With go-faster/jx or
// valyala/fastjson it takes up to a fifth longer on Turkish as Python writes it, with an escape every few letters.
func (s *scanner) decode(raw []byte) (pair, error) {
	if p, ok := s.scanPair(raw); ok {
		return p, nil
	}
	var p pair
	err := jsonl.Decode(raw, &p)
	return p, err
}

// scanPair takes an object with the two fields of a pair, and others that are texts or whole numbers.
func (s *scanner) scanPair(line []byte) (p pair, ok bool) {
	s.rest, s.failed = line, false
	s.unescaped = slices.Grow(s.unescaped[:0], len(line)+window)[:len(line)+window]
	s.sequence('{', '}', func() {
		key := string(s.string())
		s.expect(':')
		switch {
		case key == "candidate":
			p.Candidate = s.text()
		case key == "references":
			p.References = nil
			s.sequence('[', ']', func() { p.References = append(p.References, s.text()) })
		case strings.EqualFold(key, "candidate"), strings.EqualFold(key, "references"):
			s.fail()
		case s.accept('0'):
		case '1' <= s.peek() && s.peek() <= '9':
			s.rest = bytes.TrimLeft(s.rest, "0123456789")
		default:
			s.text()
		}
	})
	return p, !s.failed && len(s.rest) == 0
}

type scanner struct {
	rest      []byte
	unescaped []byte // the last string that had escapes
	failed    bool
}

func (s *scanner) fail() { s.rest, s.failed = nil, true }

// peek skips spaces and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	for ; len(s.rest) > 0; s.rest = s.rest[1:] {
		if s.rest[0] != ' ' {
			return s.rest[0]
		}
	}
	return 0
}

func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *scanner) expect(c byte) {
	if !s.accept(c) {
		s.fail()
	}
}

func (s *scanner) sequence(open, close byte, item func()) {
	if s.expect(open); !s.accept(close) {
		for item(); s.accept(','); {
			item()
		}
		s.expect(close)
	}
}

func (s *scanner) text() jsonl.Text {
	t := jsonl.Text{Given: true, IsList: s.peek() == '['}
	if t.IsList {
		s.sequence('[', ']', func() { t.Sentences = append(t.Sentences, clean.NFC(string(s.string()))) })
	} else {
		t.Whole = string(s.string()) // put in NFC when it is split
	}
	return t
}

// string is valid until the next call. It lets a bare control character, such as a tab, stand for itself.
func (s *scanner) string() []byte {
	s.expect('"')
	in, out, n := s.rest, s.unescaped, 0
	for {
		quote := bytes.IndexByte(in, '"')
		if quote < 0 {
			s.fail()
			return nil
		}
		// Text in ASCII has an escape every few letters, so this loop avoids calls and branches that depend on them.
		for quote >= 0 {
			backslash := bytes.IndexByte(in[:quote], '\\')
			if backslash < 0 {
				if s.rest = in[quote+1:]; n == 0 {
					return in[:quote]
				}
				return out[:n+copy(out[n:], in[:quote])]
			}
			if backslash <= window && len(in) >= window {
				*(*[window]byte)(out[n:]) = [window]byte(in)
			} else {
				copy(out[n:], in[:backslash])
			}
			r, size := unescape(in[backslash:])
			if size == 0 {
				s.fail()
				return nil
			}
			n += backslash + utf8.EncodeRune(out[n+backslash:], r)
			in, quote = in[backslash+size:], quote-backslash-size
		}
	}
}

// window is a number of bytes that are copied faster than a varying few.
const window = 48

// unescape reads the escape that begins s, of two bytes or more. The size is 0 for a bad one and for a surrogate.
func unescape(s []byte) (r rune, size int) {
	if s[1] != 'u' || len(s) < 6 {
		if i := strings.IndexByte(`"\/bfnrt`, s[1]); i >= 0 {
			return rune("\"\\/\b\f\n\r\t"[i]), 2
		}
		return 0, 0
	}
	r = hexDigits[s[2]]<<12 | hexDigits[s[3]]<<8 | hexDigits[s[4]]<<4 | hexDigits[s[5]]
	if r < 0 || utf16.IsSurrogate(r) {
		return 0, 0
	}
	return r, 6
}

// hexDigits is negative for a byte that is none.
var hexDigits = func() (table [256]rune) {
	for b := range table {
		table[b] = rune(max(strings.IndexByte("0123456789abcdef", byte(b)), strings.IndexByte("0123456789ABCDEF", byte(b))))
	}
	return table
}()
