package coverage

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/corpus"
	"ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/coverage/maxcover"
	"ozet/methods/internal/concept"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// flat makes a pair worth the share of its documents' sentences that hold it, and a stem nothing.
var flat = param.Values{"position_decay": "0", "restatement": "0", "stem_weight": "0", "min_words": "0"}

func expect(t *testing.T, got methods.Summary, want ...string) {
	t.Helper()
	if !slices.Equal(got.Sentences, want) {
		t.Errorf("got %q, want %q", got.Sentences, want)
	}
}

func TestAConceptCountsOnce(t *testing.T) {
	// The first two sentences are worth 2+2+1 each but 6 together; either with the third, 8.
	topic := methodtest.Topic([]string{"Baraj dün doldu sonunda."}, []string{"Baraj dün doldu yine."}, []string{"Köy yolu ulaşıma kapandı."})
	got := methodtest.Summarize(t, Method, flat, methods.Length{Words: 8}, topic)
	expect(t, got, "Baraj dün doldu sonunda.", "Köy yolu ulaşıma kapandı.")
	if want := `62% of the summary's weight; brings "baraj dün", "dün doldu", "doldu sonunda"`; got.Why[0] != want {
		t.Errorf("why: got %s, want %s", got.Why[0], want)
	}
}

func TestBeatsTheDensestFirst(t *testing.T) {
	// The first has 4 pairs in 5 words, and leaves no room; the others have 6 in 8.
	topic := methodtest.Topic([]string{"a b c d e", "f g h i", "j k l m"})
	expect(t, methodtest.Summarize(t, Method, flat, methods.Length{Words: 8}, topic), "f g h i", "j k l m")
}

func TestStemsJoinInflectedForms(t *testing.T) {
	topic := methodtest.Topic([]string{"Yol kapandı."}, []string{"Barajlar doldu."}, []string{"Barajda su."})
	values := param.Values{"stem_weight": "1"}
	expect(t, methodtest.Summarize(t, Method, values, methods.Length{Sentences: 1}, topic), "Barajlar doldu.")
	values["stemming"] = "raw"
	expect(t, methodtest.Summarize(t, Method, values, methods.Length{Sentences: 1}, topic), "Yol kapandı.")
}

func TestShortSentencesAreALastResort(t *testing.T) {
	topic := methodtest.Topic([]string{"Haber Merkezi", "Baraj dün akşam doldu.", "Köy yolu ulaşıma kapandı."})
	expect(t, methodtest.Summarize(t, Method, nil, methods.Length{Words: 6}, topic), "Baraj dün akşam doldu.")
	expect(t, methodtest.Summarize(t, Method, nil, methods.Length{Words: 3}, topic), "Haber Merkezi")
	expect(t, methodtest.Summarize(t, Method, nil, methods.Length{Words: 1}, topic), "Baraj") // the first choice, cut
}

func TestPartsOfQuotationsAreALastResort(t *testing.T) {
	part, whole := `Vali, "Baraj dün doldu.`, `Köy yolu “ulaşıma” kapandı.`
	expect(t, methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, methodtest.Topic([]string{part, whole})), whole)
	expect(t, methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, methodtest.Topic([]string{part})), part)
}

func TestPiecesCompeteWithTheirSentence(t *testing.T) {
	const whole, first, second = "Baraj dün doldu, yol bugün kapandı.", "Baraj dün doldu.", "Yol bugün kapandı."
	topic, values := methodtest.Topic([]string{whole}), param.Values{"pieces": "split", "min_words": "0"}
	expect(t, methodtest.Summarize(t, Method, values, methods.Length{Words: 100}, topic), whole)
	topic = methodtest.Topic([]string{whole}, []string{"Köyde yol bugün kapandı."})
	expect(t, methodtest.Summarize(t, Method, values, methods.Length{Words: 3}, topic), second)

	probe := &methods.Method{Name: "probe", Needs: methods.Needs{Steps: []methods.Step{pools}},
		Write: func(c methods.Context, _ methods.Budget) (s methods.Summary, _ error) {
			candidates := pools.Get(c).candidates
			for i, a := range candidates {
				for _, b := range candidates[:i] {
					if slices.ContainsFunc(a.claims, func(claim int32) bool { return slices.Contains(b.claims, claim) }) {
						s.Sentences = append(s.Sentences, b.Text+" excludes "+a.Text)
					}
				}
			}
			return s, nil
		}}
	topic = methodtest.Topic([]string{whole}, []string{second})
	expect(t, methodtest.Summarize(t, probe, param.Values{"pieces": "split"}, methods.Length{Words: 1}, topic),
		whole+" excludes "+first, whole+" excludes "+second, second+" excludes "+second)
}

func TestPiecesAreForTurkishOnly(t *testing.T) {
	cell, err := Method.Cell(param.Values{"pieces": "split"})
	if err == nil {
		err = cell.Open(t.Context(), &methods.Env{Corpus: methods.CorpusInfo{Language: lang.English}})
	}
	if err == nil || !strings.Contains(err.Error(), "Turkish only") {
		t.Errorf("got %v", err)
	}
}

func TestPitfallCopiesFillTheSummary(t *testing.T) {
	topic := methodtest.Topic([]string{"Baraj doldu.", "Baraj doldu.", "BARAJ doldu!", "Yol kapandı."})
	for _, length := range []methods.Length{{Sentences: 2}, {Sentences: 3}, {Words: 100}} {
		expect(t, methodtest.Summarize(t, Method, nil, length, topic), "Baraj doldu.", "Yol kapandı.")
	}
}

func TestPitfallEmptyVectors(t *testing.T) {
	for _, lines := range [][]string{{"Ve bu da.", "Ama o da."}, {"Ve.", "Ama."}, {"***", "Ama."}} {
		expect(t, methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, methodtest.Topic(lines)), lines[0])
	}
}

func depots(n int) corpus.Topic {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = fmt.Sprintf("Depo %d numaralı rafı doldurdu.", i)
	}
	return methodtest.Topic(lines)
}

func TestPitfallLongDenseInput(t *testing.T) {
	got := methodtest.Summarize(t, Method, nil, methods.Length{Words: 20}, depots(20_000))
	expect(t, got, depots(4).Documents[0].Lines...)
}

func TestSummariesKeepTheRules(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields(`baraj Barajda doldu yol, ve "kar" İzmir'de 4,3 - yağdı.`))
	sentence := rapid.Map(rapid.SliceOfN(word, 1, 7), func(words []string) string { return strings.Join(words, " ") })
	rapid.Check(t, func(r *rapid.T) {
		documents := rapid.SliceOfN(rapid.SliceOfN(sentence, 1, 6), 1, 4).Draw(r, "documents")
		topic, n := methodtest.Topic(documents...), rapid.IntRange(1, 20).Draw(r, "budget")
		wording := func(s string) string { return strings.Join(lang.Turkish.Words(s), " ") }
		distinct := func(sentences []string) int {
			seen := map[string]bool{}
			for _, s := range sentences {
				seen[wording(s)] = true
			}
			return len(seen)
		}
		values := param.Values{"stemming": rapid.SampledFrom([]string{"prefix", "root"}).Draw(r, "stemming")}
		got := methodtest.Summarize(t, Method, values, methods.Length{Words: n}, topic).Sentences
		if lang.Length(strings.Join(got, " ")) > n || distinct(got) != len(got) {
			r.Fatalf("%d words: %q", n, got)
		}
		got = methodtest.Summarize(t, Method, values, methods.Length{Sentences: n}, topic).Sentences
		if want := min(n, distinct(slices.Concat(documents...))); len(got) != want || distinct(got) != want {
			r.Fatalf("%d sentences: %q", n, got)
		}
	})
}

// inspect gives a test the index of a topic, and each concept's number by name.
func inspect(t *testing.T, topic corpus.Topic, look func(ix *concept.Index, ids map[string]int)) {
	probe := &methods.Method{Name: "probe", Needs: indexNeeds(), Write: func(c methods.Context, _ methods.Budget) (methods.Summary, error) {
		ix, ids := newIndex(c), map[string]int{}
		for id := range ix.Concepts {
			ids[ix.Name(int32(id))] = id
		}
		look(ix, ids)
		return methods.Summary{}, nil
	}}
	methodtest.Summarize(t, probe, nil, methods.Length{Words: 1}, topic)
}

func TestFrequencyWeights(t *testing.T) {
	// With decay 1 the first document's sentences have 6/11, 3/11 and 2/11, the second's 2/3 and 1/3.
	topic := methodtest.Topic([]string{"Baraj doldu.", "Yol kapandı.", "Baraj doldu, baraj doldu."}, []string{"Yol kapandı.", "Kar ve buz."})
	inspect(t, topic, func(ix *concept.Index, ids map[string]int) {
		weights := frequencyWeights(ix, 1, 0.5)
		for name, want := range map[string]float64{
			"baraj doldu": 8. / 11 * math.Sqrt2, // in two wordings
			"yol kapandı": 3./11 + 2./3,         // in two copies of one
			"doldu baraj": 2. / 11,
			"kar ve":      1. / 3,
			"buz":         1. / 3,
		} {
			if got := weights[ids[name]]; math.Abs(got-want) > 1e-12 {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
		if _, found := ids["ve"]; found {
			t.Error("a stop word is a concept")
		}
	})
}

func TestFeatures(t *testing.T) {
	topic := methodtest.Topic([]string{"Kar yağdı."}, []string{"Yol kapandı.", `Dün Van, bu "kar" ile 3 gün uğraştı.`}, []string{"Van bu gece soğuk."})
	inspect(t, topic, func(ix *concept.Index, ids map[string]int) {
		want := row{
			fDocuments: math.Log(2. / 3), fAttention: math.Log((1/(1+math.Sqrt2) + 1) / 3), fWordings: math.Ln2,
			fRarerStem: math.Log(2. / 3), fCommonerStem: math.Log(2. / 3),
			fCentrality: (2. + 1 + 1) / 3 / 3, // van, gece, soğuk
			fStopWords:  1, fCapitals: 0.5, fPunctuation: 0.5, fNumber: 0.5, fQuotation: 0.5,
			fPosition: math.Ln2 / 2, fDepth: 0.25, fSentenceLength: math.Log(8*4) / 2, fDocumentLength: math.Ln2 / 2,
			fTopicDocuments: math.Log(3), fTopicConcepts: math.Log(11 + 11),
		}
		rows := describe(ix)
		for f, got := range rows[ids["van bu"]] {
			if math.Abs(got-want[f]) > 1e-12 {
				t.Errorf("%s: got %v, want %v", featureNames[f], got, want[f])
			}
		}
		if got := rows[ids["kar"]][fFirstDocument]; got != 1 {
			t.Errorf("first document: got %v, want 1", got)
		}
	})
}

func open(t testing.TB, given param.Values) *methods.Cell {
	t.Helper()
	cell, err := Method.Cell(given)
	if err == nil {
		err = cell.Open(t.Context(), methodtest.Env())
	}
	if err == nil {
		err = cell.Load()
	}
	if err != nil {
		t.Fatal(err)
	}
	return cell
}

// fit returns the model of all the topics.
func fit(t testing.TB, cell *methods.Cell, topics []corpus.Topic) (m methods.Model) {
	t.Helper()
	encoded, _, err := cell.Fit(t.Context(), methodtest.Examples(t, cell, topics), 0)
	if err == nil {
		m, err = cell.Decode(encoded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestLearnsWhatAssessorsPick(t *testing.T) {
	lines := []string{"baraj dün akşam doldu", "köy yolu ulaşıma kapandı", "okullar yarın tatil edildi"}
	// It has other words and no references, so only its sentences' places can decide.
	unseen := methodtest.Topic([]string{"tren sabah erken kalktı", "liman gece boyu çalıştı", "pazar öğle vakti kuruldu"})
	for picked, want := range unseen.Documents[0].Lines {
		topic := methodtest.Topic(lines)
		topic.References = []corpus.Reference{{Document: corpus.Document{Lines: lines[picked : picked+1]}}}
		c := slices.Repeat([]corpus.Topic{topic}, 500)
		cell := open(t, param.Values{"weighting": "logistic"})
		got, err := cell.Summarize(methods.NewTopic(&unseen, lang.Turkish), methods.Budget{Words: 4}, fit(t, cell, c))
		if err != nil {
			t.Fatal(err)
		}
		expect(t, got, want)
	}
}

func turkishMDS(t testing.TB) []corpus.Topic {
	t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	c, err := corpus.Open(t.Context(), corpus.Source{Name: "turkish-mds"})
	if err != nil {
		t.Fatal(err)
	}
	return methodtest.Topics(t, c)
}

// unproved summarizes every topic, and counts those at which the solver gave up.
func unproved(t testing.TB, cell *methods.Cell, c []corpus.Topic, b methods.Budget, m methods.Model) (n int) {
	for i := range c {
		summary, err := cell.Summarize(methods.NewTopic(&c[i], lang.Turkish), b, m)
		if err != nil {
			t.Fatal(err)
		}
		if slices.Contains(summary.Notes, methods.Note{Text: maxcover.LimitNote, Count: 1}) {
			n++
		}
	}
	return n
}

func TestTurkishMDSIsSolvedExactly(t *testing.T) {
	c := turkishMDS(t)
	if n := unproved(t, open(t, nil), c, methods.Budget{Words: 120}, methods.Model{}); n > 0 {
		t.Errorf("%d topics hit the work limit", n)
	}
}

func TestWorkLimitIsReported(t *testing.T) {
	var all corpus.Topic
	c := turkishMDS(t)
	for _, topic := range c {
		all.Documents = append(all.Documents, topic.Documents...)
	}
	c = []corpus.Topic{all}
	if unproved(t, open(t, nil), c, methods.Budget{Words: 10_000}, methods.Model{}) != 1 {
		t.Error("no note on 10,000 words from 206 documents")
	}
}

// BenchmarkTurkishMDS takes the 21 clusters from text to summaries; fitting is not timed.
func BenchmarkTurkishMDS(b *testing.B) {
	c := turkishMDS(b)
	for _, name := range []string{counted, learnt} {
		b.Run(name, func(b *testing.B) {
			cell := open(b, param.Values{"weighting": name})
			m := fit(b, cell, c)
			for b.Loop() {
				unproved(b, cell, c, methods.Budget{Words: 120}, m)
			}
		})
	}
}

func BenchmarkLongInput(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			topic := depots(n)
			for b.Loop() {
				methodtest.Summarize(b, Method, nil, methods.Length{Ratio: 0.3}, topic)
			}
		})
	}
}
