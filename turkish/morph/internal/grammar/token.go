package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/text/clean"
	"ozet/turkish/lang"
)

// Shape is the look of a token.
type Shape uint8

// The shapes of a token.
const (
	Mark Shape = iota
	Number
	Small
	Capitalised
	Capitals
)

// Token is a written form made ready for parsing.
type Token struct {
	Text       string // see Fold; without the apostrophe before a suffix, and an abbreviation's last stop
	Apostrophe int    // the byte at which that stood, or 0
	Stop       bool   // there was such a stop
	Shape      Shape
}

// Fold is lang.Turkish.Fold without circumflexes, which writers put in or leave out as they please.
func Fold(s string) string { return strings.Map(plainVowel, lang.Turkish.Fold(s)) }

func plainVowel(r rune) rune {
	switch r {
	case 'â':
		return 'a'
	case 'î':
		return 'i'
	case 'û':
		return 'u'
	}
	return r
}

// isQuote reports whether r is typed for an apostrophe, or closes a title before its suffix.
func isQuote(r rune) bool {
	return r == '"' || r == '`' || r == '´' || r == '‘' || r == '“' || r == '”'
}

// NewToken reads a form.
func NewToken(form string) Token {
	form = clean.NFC(form)
	text := Fold(form)
	if !strings.ContainsFunc(text, lang.IsWordRune) {
		if strings.ContainsFunc(form, isQuote) {
			text = form // on its own, ‘ opens a quotation
		}
		return Token{Text: text}
	}
	t := Token{Shape: shapeOf(form)}
	if strings.ContainsFunc(text, isQuote) {
		text = strings.Join(strings.FieldsFunc(text, isQuote), "'")
	}
	head, suffix := strings.Trim(text, "'"), ""
	if i := strings.LastIndexByte(head, '\''); i > 0 {
		head, suffix = head[:i], head[i+1:]
	} else if i := strings.LastIndexAny(head, "0123456789"); t.Shape == Number && head[len(head)-1] != '.' {
		head, suffix = head[:i+1], head[i+1:]
	}
	if len(head) > 1 {
		head, t.Stop = strings.CutSuffix(head, ".")
	}
	if t.Text = head + suffix; suffix != "" {
		t.Apostrophe = len(head)
	}
	return t
}

func shapeOf(form string) Shape {
	form = strings.TrimLeftFunc(form, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	r, size := utf8.DecodeRuneInString(form)
	switch {
	case '0' <= r && r <= '9':
		return Number
	case !unicode.IsUpper(r):
		return Small
	case unicode.IsUpper(firstLetter(form[size:])):
		return Capitals
	}
	return Capitalised
}

// head is the part before the apostrophe.
func (t Token) head() string {
	if t.Apostrophe > 0 {
		return t.Text[:t.Apostrophe]
	}
	return t.Text
}
