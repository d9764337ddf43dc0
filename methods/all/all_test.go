package all

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/turkish/lang"
)

// eachPicker runs a test for each method that picks sentences without a reference at hand.
func eachPicker(t *testing.T, test func(*testing.T, *methods.Method)) {
	for _, m := range methods.All() {
		if m.Select != nil && !m.Bound {
			t.Run(m.Name, func(t *testing.T) { test(t, m) })
		}
	}
}

func TestPitfallCopiesDoNotFillTheSummary(t *testing.T) {
	topic := methodtest.Topic([]string{"Baraj doldu.", "Baraj doldu.", "BARAJ DOLDU!", "Yol kapandı."})
	eachPicker(t, func(t *testing.T, m *methods.Method) {
		got := methodtest.Summarize(t, m, m.Alone, methods.Length{Sentences: 2}, topic)
		if len(got.Sources) != 2 || got.Sources[1] != 3 {
			t.Errorf("got %q", got.Sentences)
		}
	})
}

func TestSummariesKeepTheirBudgetAndTheDocumentsOrder(t *testing.T) {
	word := rapid.SampledFrom([]string{"kar", "yağdı", "Ankara'da", "yol", "kapandı", "ve", "bu", "12", "-", "okullar"})
	sentence := rapid.Map(rapid.SliceOfN(word, 1, 9), func(words []string) string { return strings.Join(words, " ") })
	documents := rapid.SliceOfN(rapid.SliceOfN(sentence, 1, 6), 1, 3)
	eachPicker(t, func(t *testing.T, m *methods.Method) {
		rapid.Check(t, func(r *rapid.T) {
			texts, words := documents.Draw(r, "documents"), rapid.IntRange(1, 30).Draw(r, "words")
			got := methodtest.Summarize(t, m, m.Alone, methods.Length{Words: words}, methodtest.Topic(texts...))
			if lang.Length(strings.Join(got.Sentences, " ")) > words || !slices.IsSorted(got.Sources) {
				r.Fatalf("got %q from %v", got.Sentences, got.Sources)
			}
			for i, text := range got.Sentences {
				if text != slices.Concat(texts...)[got.Sources[i]] || slices.Index(got.Sentences, text) != i || got.Why[i] == "" {
					r.Fatalf("%q is changed, repeated or unexplained", text)
				}
			}
		})
	})
}
