package split

import (
	"strings"

	"ozet/turkish/lang"
)

// Closing returns the marks that follow a sentence's last word.
func Closing(sentence string) string {
	return sentence[len(strings.TrimRightFunc(sentence, func(r rune) bool { return !lang.IsWordRune(r) })):]
}
