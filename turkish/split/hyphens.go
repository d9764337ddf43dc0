package split

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/turkish/lang"
)

// hyphenation puts together the words that a text breaks across lines.
type hyphenation struct {
	text      string
	compounds map[[2]string]bool // pairs of words that it joins with a hyphen inside a line; found on first use
}

// brokenWord reports whether line ends in the first part of a word that next goes on with. If so it
// returns the line, less the hyphen unless that belongs to the word: e-posta, Ankara-Sivas, 2018-2019.
func (h *hyphenation) brokenWord(line, next string) (part string, broken bool) {
	hyphen, size := utf8.DecodeLastRuneInString(line)
	if hyphen != '-' && hyphen != '\u2010' && hyphen != '\u00AD' || !lang.IsWordRune(first(next)) || isListItem(next) {
		return "", false
	}
	part = line[:len(line)-size]
	head, tail := lastWord(part), firstWord(next)
	switch {
	case head == "", !unicode.IsLower(first(tail)) && (line[0] == '-' || unicode.IsLower(first(head))): // a dash: "-Son durum-"
		return "", false
	case hyphen == '\u00AD':
		return part, true
	case !unicode.IsLower(first(tail)) && strings.ContainsFunc(line+tail, unicode.IsLower),
		unicode.IsDigit(last(head)), unicode.IsDigit(first(tail)), utf8.RuneCountInString(head) == 1,
		strings.HasSuffix(part, "-"+head), head == "well", head == "self", head == "non", h.isCompound(head, tail):
		return line, true
	}
	return part, true
}

func (h *hyphenation) isCompound(head, tail string) bool {
	if h.compounds == nil {
		h.compounds = map[[2]string]bool{}
		for i := range len(h.text) - 1 {
			if h.text[i] == '-' && lang.IsWordRune(first(h.text[i+1:])) {
				h.compounds[pairOf(lastWord(h.text[:i]), firstWord(h.text[i+1:]))] = true
			}
		}
	}
	return h.compounds[pairOf(head, tail)]
}

func pairOf(head, tail string) [2]string {
	return [2]string{lang.English.Fold(head), lang.English.Fold(tail)}
}
