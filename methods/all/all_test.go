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
	t.Parallel()
	topic := methodtest.Topic([]string{"Baraj doldu.", "Baraj doldu.", "BARAJ DOLDU!", "Yol kapandı."})
	eachPicker(t, func(t *testing.T, m *methods.Method) {
		got := methodtest.Summarize(t, m, m.Alone, methods.Length{Sentences: 2}, topic)
		if len(got.Sources) != 2 || got.Sources[1] != 3 {
			t.Errorf("got %q", got.Sentences)
		}
	})
}

func TestSummariesKeepTheirBudgetAndTheDocumentsOrder(t *testing.T) {
	t.Parallel()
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
				source := slices.Concat(texts...)[got.Sources[i]]
				if wasCut := len(got.Sentences) == 1 && lang.Length(text) == words && strings.HasPrefix(source, text); text != source && !wasCut || slices.Index(got.Sentences, text) != i || got.Why[i] == "" {
					r.Fatalf("%q is changed, repeated or unexplained", text)
				}
			}
		})
	})
}

func TestABudgetThatNoSentenceFitsGetsTheFirstChoiceCut(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Baraj dün akşam tamamen doldu.", "Baraj suyu köy yolunu bastı.", "Vali baraj kapaklarını bugün açtırdı."})
	eachPicker(t, func(t *testing.T, m *methods.Method) {
		first := methodtest.Summarize(t, m, m.Alone, methods.Length{Sentences: 1}, topic).Sentences[0]
		got := methodtest.Summarize(t, m, m.Alone, methods.Length{Words: 3}, topic)
		counted := slices.ContainsFunc(got.Notes, func(n methods.Note) bool { return strings.Contains(n.Text, "cut to the budget") })
		if want := strings.Join(strings.Fields(first)[:3], " "); !slices.Equal(got.Sentences, []string{want}) || !counted {
			t.Errorf("got %q with the notes %v, want %q", got.Sentences, got.Notes, want)
		}
	})
}

func TestLeadNeverSkipsTheOpening(t *testing.T) {
	t.Parallel()
	lead, _ := methods.Find("lead")
	topic := methodtest.Topic([]string{"Bir iki üç dört beş altı yedi sekiz.", "Kısa cümle geldi."})
	if got := methodtest.Summarize(t, lead, nil, methods.Length{Words: 5}, topic).Sentences; !slices.Equal(got, []string{"Bir iki üç dört beş"}) {
		t.Errorf("got %q", got)
	}
}

func TestCutFillsTheBudgetExactly(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Baraj dün akşam tamamen doldu.", "Sel köy yolunu bastı.", "Vali kapakları bugün erkenden açtırdı.", "Okullar yarın da tatil."})
	eachPicker(t, func(t *testing.T, m *methods.Method) {
		for words := 1; words <= 13; words++ {
			got := methodtest.Summarize(t, m, m.Alone, methods.Length{Words: words, Cut: true}, topic)
			cuts := 0
			for i, text := range got.Sentences {
				if source := topic.Documents[0].Lines[got.Sources[i]]; !strings.HasPrefix(source, text) {
					t.Errorf("%q is not the start of %q", text, source)
				} else if text != source {
					cuts++
				}
			}
			if lang.Length(strings.Join(got.Sentences, " ")) != words || cuts > 1 {
				t.Errorf("%d words: got %q", words, got.Sentences)
			}
		}
	})
}
