package bounds

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/corpus"
	"ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/rouge"
	"ozet/metrics/sentencef"
	"ozet/turkish/lang"
)

func abstract(sentences ...string) corpus.Reference {
	return corpus.Reference{Document: corpus.Document{Lines: sentences}}
}

func extract(lines []string, picked ...int) corpus.Reference {
	r := corpus.Reference{Extract: picked}
	for _, i := range picked {
		r.Lines = append(r.Lines, lines[i])
	}
	return r
}

// eachSubset visits every choice of the lines that repeats none.
func eachSubset(lines []string, visit func(picked []int, sentences []string)) {
	for set := range 1 << len(lines) {
		var picked []int
		var sentences []string
		for i, line := range lines {
			if set>>i&1 == 1 && !slices.Contains(sentences, line) {
				picked, sentences = append(picked, i), append(sentences, line)
			}
		}
		visit(picked, sentences)
	}
}

var sentence = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"kar", "su", "ve", "yol"}), 1, 6),
	func(words []string) string { return strings.Join(words, " ") })

func TestOracleHasTheBestRougeRecall(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		lines := rapid.SliceOfN(sentence, 1, 7).Draw(r, "lines")
		topic := methodtest.Topic(lines)
		var references []string
		for _, sentences := range rapid.SliceOfN(rapid.SliceOfN(sentence, 1, 3), 1, 3).Draw(r, "references") {
			topic.References, references = append(topic.References, abstract(sentences...)), append(references, strings.Join(sentences, "\n"))
		}
		words := rapid.IntRange(1, 15).Draw(r, "words")
		for n, goal := range map[int]string{1: "rouge-1", 2: "auto"} {
			recall := func(sentences []string) float64 {
				// The word between sentences is in no reference, so no pair across them counts.
				score, err := rouge.Compare(rouge.N(n), lang.Turkish, strings.Join(sentences, " x "), references...)
				if err != nil {
					r.Fatal(err)
				}
				return score.R
			}
			best := 0.0
			eachSubset(lines, func(_ []int, sentences []string) {
				if lang.Length(strings.Join(sentences, " ")) <= words {
					best = max(best, recall(sentences))
				}
			})
			got := methodtest.Summarize(t, Oracle, param.Values{"maximize": goal}, methods.Length{Words: words}, topic).Sentences
			// Where no whole sentence gains anything, one that is cut may.
			if recall(got) < best || best > 0 && recall(got) > best || lang.Length(strings.Join(got, " ")) > words {
				r.Fatalf("ROUGE-%d: %q has recall %v; the best is %v", n, got, recall(got), best)
			}
		}
	})
}

func TestOracleHasTheBestSentenceF(t *testing.T) {
	t.Parallel()
	lines := strings.Fields("a b c d e f g")
	rapid.Check(t, func(r *rapid.T) {
		topic := methodtest.Topic(lines)
		picks := rapid.SliceOfNDistinct(rapid.IntRange(0, len(lines)-1), 1, len(lines), rapid.ID)
		for _, picked := range rapid.SliceOfN(picks, 1, 4).Draw(r, "extracts") {
			topic.References = append(topic.References, extract(lines, slices.Sorted(slices.Values(picked))...))
		}
		f := func(picked []int) float64 {
			var scores []metrics.Values
			for _, reference := range topic.References {
				scores = append(scores, sentencef.Compare(picked, reference.Extract).Values())
			}
			return metrics.Mean(scores)[2]
		}
		k, best := rapid.IntRange(1, len(lines)).Draw(r, "sentences"), 0.0
		eachSubset(lines, func(picked []int, _ []string) {
			if len(picked) == k {
				best = max(best, f(picked))
			}
		})
		if got := methodtest.Summarize(t, Oracle, nil, methods.Length{Sentences: k}, topic).Sources; f(got) < best-1e-6 || len(got) > k {
			r.Fatalf("%v has F %v; the best is %v", got, f(got), best)
		}
	})
}

func TestOracleMatchesStemsIfAsked(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Yol kapandı.", "Barajlar dün dolmuştu."})
	topic.References = []corpus.Reference{abstract("Yol kapandı.", "Baraj dün dolmuş.")}
	for stemming, want := range map[string]int{"raw": 0, "prefix": 1} {
		got := methodtest.Summarize(t, Oracle, param.Values{"stemming": stemming, "prefix_length": "5"}, methods.Length{Sentences: 1}, topic)
		if !slices.Equal(got.Sources, []int{want}) {
			t.Errorf("%s: got %q", stemming, got.Sentences)
		}
	}
}

// The expected figure is that of a separately written bigram oracle.
func TestOracleOnTurkishMDS(t *testing.T) {
	t.Parallel()
	testenv.Shared(t, "data")
	c, err := corpus.Open(t.Context(), corpus.Source{Name: "turkish-mds"})
	if err != nil {
		t.Fatal(err)
	}
	var scores []metrics.Values
	for _, topic := range methodtest.Topics(t, c) {
		summary := methodtest.Summarize(t, Oracle, nil, methods.Length{Words: 120}, topic)
		var references []string
		for _, reference := range topic.References {
			references = append(references, strings.Join(reference.Sentences(c.Language), "\n"))
		}
		score, err := rouge.Compare(rouge.N(2), c.Language, strings.Join(summary.Sentences, "\n"), references...)
		if err != nil || summary.Notes != nil {
			t.Fatal(topic.ID, err, summary.Notes)
		}
		scores = append(scores, score.Values())
	}
	if got := metrics.Mean(scores)[2]; math.Abs(got-0.376) > 0.002 {
		t.Errorf("ROUGE-2 F is %.4f, want 0.376", got)
	}
}

func TestHumanKeepsToTheBudget(t *testing.T) {
	t.Parallel()
	lines := []string{"Kar yağdı.", "Baraj dün doldu.", "Yol kapandı."}
	both := abstract("Kar var.")
	both.Extract = []int{0, 2}
	for _, c := range []struct {
		reference corpus.Reference
		budget    methods.Budget
		want      string
		sources   []int
		notes     int
	}{
		{abstract(lines...), methods.Budget{Words: 7}, "Kar yağdı./Baraj dün doldu./Yol kapandı.", nil, 0},
		{abstract(lines...), methods.Budget{Words: 5}, "Kar yağdı./Baraj dün doldu.", nil, 1},
		{abstract(lines...), methods.Budget{Words: 4}, "Kar yağdı./Baraj dün", nil, 1},
		{extract(lines, 1, 2), methods.Budget{Sentences: 1}, "Baraj dün doldu.", []int{1}, 1},
		{both, methods.Budget{Sentences: 2}, "Kar var.", []int{0, 2}, 0},
	} {
		topic := methodtest.Topic(lines)
		topic.References = []corpus.Reference{abstract("Başka."), c.reference}
		c.budget.Reference = 1
		got, err := human(t, topic, c.budget)
		if err != nil || strings.Join(got.Sentences, "/") != c.want || !slices.Equal(got.Sources, c.sources) || len(got.Notes) != c.notes {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

func TestHumanNeedsAnotherReference(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar yağdı."})
	topic.References = []corpus.Reference{abstract("Kar var.")}
	if _, err := human(t, topic, methods.Budget{Words: 5}); err == nil || !strings.Contains(err.Error(), "at least 2") {
		t.Errorf("got %v", err)
	}
}

func human(t *testing.T, topic corpus.Topic, budget methods.Budget) (methods.Summary, error) {
	cell, err := Human.Cell(nil)
	if err != nil {
		t.Fatal(err)
	}
	return cell.Summarize(methods.NewTopic(&topic, lang.Turkish), budget, methods.Model{})
}
