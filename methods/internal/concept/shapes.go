package concept

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/turkish/lang"
)

// Shape is what folding and tokenising lose of a word.
type Shape struct{ Capital, BeforePunctuation, BeforeComma, Quoted bool }

// Shapes returns one for each word of a sentence.
func Shapes(text string, l lang.Language) []Shape {
	shapes, quoted := make([]Shape, 0, len(text)/6), false
	for field := range strings.FieldsSeq(text) {
		shape, plain := Shape{Quoted: quoted}, true
		for _, r := range field {
			if r < 'a' || r > 'z' {
				shape.Capital, plain = shape.Capital || unicode.IsUpper(r), plain && (r <= 'ı' || r == 'ş' || r == 'Ş') && unicode.IsLetter(r)
			}
		}
		if plain {
			shapes = append(shapes, shape)
			continue
		}
		if QuotationMarks(field)%2 == 1 {
			shape.Quoted, quoted = true, !quoted
		}
		before := len(shapes)
		shape.BeforePunctuation = true
		for range l.CountWords(field) {
			shapes = append(shapes, shape)
		}
		if last, _ := utf8.DecodeLastRuneInString(field); len(shapes) > before {
			shapes[len(shapes)-1].BeforePunctuation, shapes[len(shapes)-1].BeforeComma = unicode.IsPunct(last), last == ','
		}
	}
	return shapes
}

// QuotationMarks counts double quotation marks, however they are typed.
func QuotationMarks(text string) (n int) {
	for _, r := range text {
		switch r {
		case '"', '“', '”', '„', '«', '»':
			n++
		}
	}
	return n + strings.Count(text, "''")
}
