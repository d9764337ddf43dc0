package morph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/text/clean"
	"ozet/turkish/lang"
)

// Tokenize cuts one sentence into words and punctuation, leaving each Analysis nil.
//
// No word of lang.Turkish.Words is ever cut, but a token may hold several: a number (1.250,
// 12:30'da), initials (A.Ş.), a letter with a hyphen (e-posta) or a web address.
func Tokenize(sentence string) []Word {
	words := make([]Word, 0, len(sentence)/6+1)
	for start := 0; start < len(sentence); {
		r, size := utf8.DecodeRuneInString(sentence[start:])
		if r == ' ' || isBlank(r) {
			start += size
			continue
		}
		end := start + tokenLength(sentence[start:])
		words = append(words, Word{Form: sentence[start:end], Start: start, End: end})
		start = end
	}
	return words
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || lang.IsInvisible(r)
}

func first(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// tokenLength measures the token that s starts with.
func tokenLength(s string) int {
	if n := addressLength(s); n > 0 {
		return n
	}
	n := wordLength(s)
	if n == 0 {
		if s[0] != '%' || len(s) == 1 || !isDigit(s[1]) {
			return symbolLength(s)
		}
		n = 1 + wordLength(s[1:])
	}
	last := s[:n]
	for n+1 < len(s) && joins(last, s[n], s[n+1:]) {
		last = s[n+1 : n+1+wordLength(s[n+1:])]
		n += 1 + len(last)
	}
	if n < len(s) && s[n] == '.' && ownsStop(s[:n], s[n+1:]) {
		n++
		if r, size := utf8.DecodeRuneInString(s[n:]); lang.IsApostrophe(r) {
			n += size + wordLength(s[n+size:])
		}
	}
	return n
}

// wordLength measures the word of lang.Turkish.Words that s starts with.
func wordLength(s string) int {
	end, apostrophe := 0, false
	for i, r := range s {
		switch {
		case 'a' <= r && r <= 'z':
			end, apostrophe = i+1, false
		case r == ' ':
			return end
		case lang.IsInvisible(r):
			if end == i && end > 0 {
				end += utf8.RuneLen(r)
			}
		case lang.IsWordRune(r) || hidesAccent(r):
			end, apostrophe = i+utf8.RuneLen(r), false
		case lang.IsApostrophe(r) && end > 0 && !apostrophe:
			apostrophe = true
		default:
			return end
		}
	}
	return end
}

// hidesAccent reports whether r is one of the few symbols that normalisation takes apart into a symbol and an accent.
func hidesAccent(r rune) bool {
	return r >= '\u2ADC' && strings.ContainsFunc(clean.NFC(string(r)), lang.IsWordRune)
}

// symbolLength measures one mark, or a row of stops or hyphens. Accents stay with the mark
// before them, since normalisation may merge the two.
func symbolLength(s string) int {
	r, n := utf8.DecodeRuneInString(s)
	for (r == '.' || r == '-') && n < len(s) && s[n] == s[0] {
		n++
	}
	if next := first(s[n:]); unicode.Is(unicode.Variation_Selector, next) {
		return n + utf8.RuneLen(next)
	} else if unicode.IsMark(next) {
		return n + wordLength(s[n:])
	}
	return n
}

func addressLength(s string) int {
	if !strings.HasPrefix(s, "http://") && !strings.HasPrefix(s, "https://") && !strings.HasPrefix(s, "www.") {
		return 0
	}
	end := 0
	for n := 0; n < len(s); {
		if word := wordLength(s[n:]); word > 0 {
			n += word
			end = n
		} else if strings.IndexByte(":/.-_?=&#%~+@", s[n]) >= 0 {
			n++
		} else {
			break
		}
	}
	return end
}

// joins reports whether the mark between the word last and the text rest is inside a token.
func joins(last string, mark byte, rest string) bool {
	if mark == ' ' {
		return false
	}
	if isDigit(last[len(last)-1]) && isDigit(rest[0]) {
		return strings.IndexByte(".,:/-", mark) >= 0
	}
	if !isInitial(last) || wordLength(rest) == 0 {
		return false
	}
	_, size := utf8.DecodeRuneInString(rest)
	return mark == '-' || mark == '.' && isInitial(rest[:size]) && !lang.IsWordRune(first(rest[size:]))
}

func isInitial(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	return size == len(word) && unicode.IsLetter(r)
}

// ownsStop reports whether the stop between word and rest marks an ordinal or an abbreviation.
// The stop that ends the sentence is always a token.
func ownsStop(word, rest string) bool {
	if r, size := utf8.DecodeRuneInString(rest); lang.IsApostrophe(r) {
		rest = rest[size:]
	} else {
		rest = strings.TrimLeft(strings.TrimLeftFunc(rest, unicode.IsSpace), ",;:( ")
	}
	if r := first(rest); !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return false
	}
	if isDigit(word[0]) {
		return len(word) <= 4 && strings.Trim(word, "0123456789") == ""
	}
	return isAbbreviation(word)
}

func isAbbreviation(word string) bool {
	if isInitial(word) || strings.Contains(word, ".") || strings.Trim(word, "IVX") == "" {
		return true
	}
	switch word = lang.Turkish.Fold(word); word {
	case "prof", "doç", "av", "alb", "org", "korg", "tümg", "tuğg", "gen", "op", "uzm", "müh", "öğr",
		"cad", "sok", "mah", "apt", "no", "tel", "şti", "san", "tic", "örn", "yy", "ecz":
		return true
	}
	return !strings.ContainsAny(word, "aeıioöuüâîû")
}
