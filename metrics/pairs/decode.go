package pairs

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"ozet/internal/jsonl"
	"ozet/turkish/lang"
)

// decode reads one line. encoding/json takes longer over a pair than all the scoring does, so lines
// of the usual shape are scanned here. Every other line, and so every error, is left to the library.
func decode(raw []byte) (Pair, error) {
	if p, ok := scanPair(string(raw)); ok {
		return p, nil
	}
	var p Pair
	err := jsonl.Decode(raw, &p)
	return p, err
}

// scanPair takes an object with the two fields of a Pair, and others that are texts or whole numbers.
func scanPair(line string) (p Pair, ok bool) {
	s := scanner{rest: line}
	s.sequence('{', '}', func() {
		key := s.string()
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
			s.rest = strings.TrimLeft(s.rest, "0123456789")
		default:
			s.text()
		}
	})
	return p, !s.failed && s.rest == ""
}

type scanner struct {
	rest   string
	failed bool
}

func (s *scanner) fail() { s.rest, s.failed = "", true }

// peek skips spaces and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	if s.rest = strings.TrimLeft(s.rest, " "); s.rest == "" {
		return 0
	}
	return s.rest[0]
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
		s.sequence('[', ']', func() { t.Sentences = append(t.Sentences, lang.NFC(s.string())) })
	} else {
		t.Whole = s.string() // put in NFC when it is split
	}
	return t
}

// string lets a bare control character, such as a tab, stand for itself.
func (s *scanner) string() string {
	s.expect('"')
	var unescaped []byte
	for quote := -1; ; {
		if quote < 0 { // not yet found, or found to be escaped
			if quote = strings.IndexByte(s.rest, '"'); quote < 0 {
				s.fail()
				return ""
			}
		}
		backslash := strings.IndexByte(s.rest[:quote], '\\')
		if backslash < 0 {
			last := s.rest[:quote]
			if s.rest = s.rest[quote+1:]; unescaped == nil {
				return last
			}
			return string(append(unescaped, last...))
		}
		r, size := unescape(s.rest[backslash:])
		if size == 0 {
			s.fail()
			return ""
		}
		if unescaped == nil {
			unescaped = make([]byte, 0, 2048)
		}
		unescaped = utf8.AppendRune(append(unescaped, s.rest[:backslash]...), r)
		s.rest, quote = s.rest[backslash+size:], quote-backslash-size
	}
}

// unescape reads the escape that begins s, of two bytes or more. The size is 0 for a bad one and for a surrogate.
func unescape(s string) (r rune, size int) {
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
