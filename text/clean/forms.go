package clean

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"ozet/internal/swar"
)

// NFC composes letters and their accents.
func NFC(s string) string {
	for rest := s; rest != ""; {
		if len(rest) >= 8 {
			// Skip, eight at a time, the bytes below 0xCC, with which U+0300 begins.
			x := binary.LittleEndian.Uint64([]byte(rest[:8]))
			high := swar.From(x, 0xCC)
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

// Tidy returns s in NFC, trimmed, with single spaces between words.
func Tidy(s string) string {
	if s = strings.TrimSpace(s); fromUntidy(s, false) == "" {
		return s
	}
	s = NFC(s)
	var tidy strings.Builder
	tidy.Grow(len(s))
	for {
		rest := fromUntidy(s, true)
		if tidy.WriteString(strings.TrimSuffix(s[:len(s)-len(rest)], " ")); rest == "" {
			return tidy.String()
		}
		tidy.WriteByte(' ')
		s = strings.TrimLeftFunc(rest, unicode.IsSpace)
	}
}

// fromUntidy returns s from its first white space that is no single U+0020 or, unless s is known to be in NFC,
// from the first character that may not be.
func fromUntidy(s string, isNFC bool) string {
	for s != "" {
		if len(s) > 8 {
			x, next := binary.LittleEndian.Uint64([]byte(s)), binary.LittleEndian.Uint64([]byte(s[1:]))
			doubtful := swar.Rare(x) | swar.Spaces(x|next)
			if doubtful == 0 {
				s = s[8:]
				continue
			}
			s = s[bits.TrailingZeros64(doubtful)/8:]
		}
		r, size := utf8.DecodeRuneInString(s)
		if !isNFC && utf8.RuneStart(s[0]) && !composed(r) || r != ' ' && unicode.IsSpace(r) || strings.HasPrefix(s, "  ") {
			break
		}
		s = s[size:]
	}
	return s
}

// Letters is NFC that also spells ligatures, full-width letters and the other compatibility forms of
// letters and digits plainly. Symbols keep their form, so that ™ and ² do not join the word before them.
func Letters(s string) string {
	if norm.NFKC.QuickSpanString(s) == len(s) {
		return s
	}
	plain := make([]byte, 0, len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		form := s[:size]
		if r >= utf8.RuneSelf && isAlphanumeric(r) {
			if letters := norm.NFKC.String(form); strings.TrimLeftFunc(letters, isAlphanumeric) == "" {
				form = letters
			}
		}
		plain, s = append(plain, form...), s[size:]
	}
	return NFC(string(plain))
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
