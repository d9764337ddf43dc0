// Package lang is the one place where text is case-folded and cut into words, and its language found.
package lang

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/text/clean"

	"golang.org/x/text/language"
)

// Language is an ISO 639 code. It decides case folding, stop words and sentence splitting.
type Language string

// The languages that have stop words and abbreviations of their own.
const (
	Turkish Language = "tr"
	English Language = "en"
)

// Undetermined is the code for a language that is plainly not Turkish, and none that Detect knows.
const Undetermined Language = "und"

// Parse accepts a language tag such as "tr", "TR" or "en-GB".
func Parse(tag string) (Language, error) {
	if tag == string(Undetermined) {
		return Undetermined, nil
	}
	t, err := language.Parse(tag)
	base, confidence := t.Base()
	if err != nil || confidence != language.Exact {
		return "", fmt.Errorf(`language %q is not an ISO 639 code such as "tr" or "en"`, tag)
	}
	return Language(base.String()), nil
}

// dotless reports whether I is the capital of ı, as in Turkish and Azerbaijani.
func (l Language) dotless() bool { return l == Turkish || l == "az" }

// Lower is the small letter of r.
func (l Language) Lower(r rune) rune {
	if r == 'I' && l.dotless() {
		return 'ı'
	}
	return unicode.ToLower(r)
}

// Upper is the capital of r.
func (l Language) Upper(r rune) rune {
	if r == 'i' && l.dotless() {
		return 'İ'
	}
	return unicode.ToUpper(r)
}

// Fold returns s in plain small letters (see clean.Letters), with one kind of apostrophe and no invisible characters.
func (l Language) Fold(s string) string {
	for _, r := range s {
		if int(r) >= len(latinFolded) || !latinFolded[r] {
			return strings.Map(l.fold, clean.Letters(s))
		}
	}
	return s
}

// latinFolded marks the characters that Fold keeps in every language.
var latinFolded = func() (table [0x180]bool) {
	for r := range rune(len(table)) {
		table[r] = English.fold(r) == r && isPlain(r)
	}
	return table
}()

// fold is Fold for one character; it is negative for one that disappears.
func (l Language) fold(r rune) rune {
	switch {
	case IsApostrophe(r):
		return '\''
	case IsInvisible(r):
		return -1
	}
	return l.Lower(r)
}

// isPlain is true of the Latin letters and punctuation that clean.Letters leaves alone, which are all that most text holds.
func isPlain(r rune) bool {
	return r < 0x180 && !latinCompatible[r] || 0x2010 <= r && r <= 0x20BF && !unicode.IsLetter(r)
}

var latinCompatible = func() (table [0x180]bool) {
	for r := range rune(len(table)) {
		table[r] = r >= utf8.RuneSelf && clean.Letters(string(r)) != string(r)
	}
	return table
}()

// IsApostrophe reports whether r can join a name to its suffix: an apostrophe, or what is typed for
// one. U+0091 and U+0092 are Windows quotation marks in text that was decoded as Latin-1.
func IsApostrophe(r rune) bool {
	switch r {
	case '\'', '’', '‘', '‛', '′', '`', '´', 'ʼ', 'ʻ', 'ʹ', '＇', '\u0091', '\u0092':
		return true
	}
	return false
}

// IsInvisible reports whether r neither belongs to a word nor ends one: a soft hyphen, a zero-width
// character, a mark of direction, or the dot that language-neutral lower-casing leaves behind on İ.
func IsInvisible(r rune) bool {
	return r == '\u00AD' || r == '\u0307' || r == '\u034F' || r >= '\u200B' && unicode.Is(unicode.Cf, r)
}
