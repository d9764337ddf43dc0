package corpus

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/cespare/xxhash/v2"
)

// Fingerprints identify a topic's text whatever its id, titles, letter case, spacing and punctuation: one for all its
// documents together, and one for each that is too long to recur by chance. Two topics that share one overlap.
// Saved models hold them, so the formula must not change.
func (t *Topic) Fingerprints() []uint64 {
	const distinctive = 100 // bytes of letters and digits
	var letters []byte
	prints := slices.Clip(t.madeFrom)
	for _, d := range t.Documents {
		start := len(letters)
		letters = appendLetters(letters, d.Text)
		for _, line := range d.Lines {
			letters = appendLetters(letters, line)
		}
		if len(t.Documents) > 1 && len(letters)-start >= distinctive {
			prints = append(prints, xxhash.Sum64(letters[start:]))
		}
	}
	return append(prints, xxhash.Sum64(letters))
}

func appendLetters(letters []byte, text string) []byte {
	letters = slices.Grow(letters, len(text))
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z':
			letters = append(letters, byte(r))
		case r == 'ı':
			letters = append(letters, 'i') // as I and İ become
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			letters = utf8.AppendRune(letters, unicode.ToLower(r))
		}
	}
	return letters
}
