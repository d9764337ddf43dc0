// Package lang is the one place where text is normalised, case-folded and cut into words.
package lang

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Language is an ISO 639 code. It decides case folding, stop words and sentence splitting.
type Language string

// The languages that have stop words and abbreviations of their own.
const (
	Turkish Language = "tr"
	English Language = "en"
)

// Parse accepts a language tag such as "tr", "TR" or "en-GB".
func Parse(tag string) (Language, error) {
	t, err := language.Parse(tag)
	base, confidence := t.Base()
	if err != nil || confidence != language.Exact {
		return "", fmt.Errorf(`language %q is not an ISO 639 code such as "tr" or "en"`, tag)
	}
	return Language(base.String()), nil
}

// NFC composes letters and their accents.
func NFC(s string) string {
	for _, r := range s {
		// Latin letters and general punctuation are composed already, and are all that most text holds.
		if r >= 0x300 && (r < 0x2010 || r > 0x20BF) {
			return norm.NFC.String(s)
		}
	}
	return s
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

// Fold returns s in NFC and lower case, with one kind of apostrophe and no invisible characters.
func (l Language) Fold(s string) string {
	return strings.Map(l.fold, NFC(s))
}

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

// IsApostrophe reports whether r can join a name to its suffix.
func IsApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '′' }

// IsInvisible reports whether r neither belongs to a word nor ends one: a soft hyphen, a
// byte-order mark, or the dot that language-neutral lower-casing leaves behind on İ.
func IsInvisible(r rune) bool { return r == '\u00AD' || r == '\uFEFF' || r == '\u0307' }
