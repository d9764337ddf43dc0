package lang

import (
	"strings"
	"testing"

	"ozet/text/clean"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestLengthAndTidyAgreeWithTheLibraries(t *testing.T) {
	t.Parallel()
	parts := []string{"a", "kar", "ışığı", "yağdı. ", " ", " ", "\t", "\x01", "\u0085", "\u00A0", "«", "’", "\u2028", "\u3000", "s\u0327", "я"}
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOf(rapid.SampledFrom(parts)).Draw(t, "parts"), "")
		for pad := range 8 {
			s := strings.Repeat("a", pad) + s + "aaaaaaaa"[pad:]
			words := strings.Fields(norm.NFC.String(s))
			if Length(s) != len(words) || clean.Tidy(s) != strings.Join(words, " ") {
				t.Fatalf("%q: Length %d, Tidy %q", s, Length(s), clean.Tidy(s))
			}
		}
	})
}
