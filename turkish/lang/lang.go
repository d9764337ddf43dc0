// Package lang is the one place where text is normalised, case-folded and cut into words.
package lang

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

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
	for rest := s; rest != ""; {
		if len(rest) >= 8 {
			// Skip, eight at a time, the bytes below 0xCC, with which U+0300 begins.
			x := binary.LittleEndian.Uint64([]byte(rest[:8]))
			high := bytesFrom(x, 0xCC)
			if high == 0 {
				rest = rest[8:]
				continue
			}
			rest = rest[bits.TrailingZeros64(high)/8:]
		}
		r, size := utf8.DecodeRuneInString(rest)
		if composed(r) {
			rest = rest[size:]
			continue
		}
		// Nothing composes across a space, so one rare character costs only a look at its word.
		start := strings.LastIndexByte(s[:len(s)-len(rest)], ' ') + 1
		var word string
		if word, rest, _ = strings.Cut(s[start:], " "); norm.NFC.QuickSpanString(word) < len(word) {
			return norm.NFC.String(s)
		}
	}
	return s
}

// composed is true of Latin letters and general punctuation, which NFC leaves alone and which are all that most text holds.
func composed(r rune) bool { return r < 0x300 || 0x2010 <= r && r <= 0x20BF }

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
	for _, r := range s {
		if int(r) >= len(latinFolded) || !latinFolded[r] {
			return strings.Map(l.fold, NFC(s))
		}
	}
	return s
}

// latinFolded marks the characters that Fold keeps in every language.
var latinFolded = func() (table [0x180]bool) {
	for r := range rune(len(table)) {
		table[r] = English.fold(r) == r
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

// IsApostrophe reports whether r can join a name to its suffix.
func IsApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '′' }

// IsInvisible reports whether r neither belongs to a word nor ends one: a soft hyphen, a
// byte-order mark, or the dot that language-neutral lower-casing leaves behind on İ.
func IsInvisible(r rune) bool { return r == '\u00AD' || r == '\uFEFF' || r == '\u0307' }
