package lang_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"ozet/text/clean"
	"ozet/turkish/lang"
)

// awkward joins pieces that take each path of the tables, broken UTF-8 among them.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"a", "Z", "I", "İ", "ş", "Ş", "Ÿ", "×", "7", " ", ". ", "'", "’", "\u00AD", "\u0307", "\u0327", "Ⱥ", "Я", "中", "ﬁ", "ĳ", "Ｉ", "ʼ", "`", "\u200B", "²",
		"\x00", "\xC4", "\x9F", "\xFF", "yedisekiz", "onbeşharfliyim"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40).Draw(t, "pieces"), "")
})

func TestWordsAgreeWithARegularExpression(t *testing.T) {
	t.Parallel()
	word := regexp.MustCompile(`[\pL\p{Nd}\pM]+('[\pL\p{Nd}\pM]+)*`)
	rapid.Check(t, func(t *rapid.T) {
		for _, text := range rapid.SliceOfN(awkward, 20, 20).Draw(t, "texts") {
			if clean.NFC(text) != norm.NFC.String(text) {
				t.Fatalf("NFC(%+q) = %+q", text, clean.NFC(text))
			}
			for _, l := range []lang.Language{lang.Turkish, lang.English} {
				if got, want := l.Words(text), word.FindAllString(l.Fold(text), -1); !slices.Equal(got, want) || l.CountWords(text) != len(want) {
					t.Fatalf("%s: Words(%+q) = %+q, want %+q", l, text, got, want)
				}
			}
		}
	})
}

// One Vocabulary serves every case, so anything that Reset leaves behind shows too.
func TestVocabularyNumbersByFirstAppearance(t *testing.T) {
	t.Parallel()
	var v lang.Vocabulary
	rapid.Check(t, func(t *rapid.T) {
		v.Reset()
		v.IDsOnly = rapid.Bool().Draw(t, "IDsOnly")
		var seen []string
		check := func(word string, id int32) {
			if !slices.Contains(seen, word) {
				seen = append(seen, word)
			}
			if want := slices.Index(seen, word); int(id) != want || v.ID(word) != id {
				t.Fatalf("%+q is number %d, then %d; want %d", word, id, v.ID(word), want)
			}
		}
		for _, text := range rapid.SliceOfN(awkward, 1, 60).Draw(t, "texts") {
			words := lang.Turkish.Words(text)
			for i, id := range v.AppendIDs(nil, lang.Turkish, text) {
				check(words[i], id)
			}
			for _, raw := range []string{text, text + "\x00", text + "\x01"} {
				check(raw, v.ID(raw))
			}
		}
		if !v.IDsOnly && !slices.Equal(v.Words, seen) {
			t.Fatalf("Words = %+q, want %+q", v.Words, seen)
		}
	})
}
