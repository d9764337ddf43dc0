package all

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/metricstest"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

const peers = "testdata/peers.py"

func sharedLines(t *testing.T, folder, name string) []string {
	data, err := os.ReadFile(testenv.Shared(t, "data", folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
}

func xsum(t *testing.T, system string) (cases []metricstest.Case) {
	references := sharedLines(t, "xsum-2018", "gold-test-sentences.txt")
	for i, line := range sharedLines(t, "xsum-2018", system+"-test-output.txt") {
		cases = append(cases, metricstest.Case{Summary: line, References: references[i : i+1]})
	}
	return cases
}

// realCases are 2,000 pairs: sentences, texts of several lines with three references, and Turkish. A few odd ones follow.
func realCases(t *testing.T) []metricstest.Case {
	cases := xsum(t, "ptgen")[:1400]
	type article struct {
		References []string `json:"ref_summs"`
		Systems    map[string]struct {
			Text string `json:"sys_summ"`
		} `json:"sys_summs"`
	}
	for _, line := range sharedLines(t, "summeval", "summaries.jsonl") {
		var a article
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			t.Fatal(err)
		}
		for i, system := range []string{"M0", "M11", "M22"} {
			lines := strings.NewReplacer(". ", ".\n").Replace
			cases = append(cases, metricstest.Case{Summary: lines(a.Systems[system].Text), References: []string{lines(a.References[i]), a.References[i+3], lines(a.References[i+6])}})
		}
	}
	for _, line := range sharedLines(t, "rouge-golden", "cases.jsonl") {
		var golden struct {
			Candidate  []string
			References [][]string
		}
		if err := json.Unmarshal([]byte(line), &golden); err != nil {
			t.Fatal(err)
		}
		c := metricstest.Case{Summary: strings.Join(golden.Candidate, "\n")}
		for _, reference := range golden.References {
			c.References = append(c.References, strings.Join(reference, "\n"))
		}
		cases = append(cases, c)
	}
	if len(cases) != 2000 || cases[1500].Summary == "" {
		t.Fatalf("read %d cases", len(cases))
	}
	return append(cases,
		metricstest.Case{Summary: "", References: []string{"a"}},
		metricstest.Case{Summary: "İZMİR (1) a\x1fb\u00a0c 🙂🙂 went.Home", References: []string{"...", "i zmi r (1) a b c 🙂 went. Home"}})
}

func agree(t *testing.T, want map[string][]metrics.Values, settings param.Values, cases []metricstest.Case) {
	if len(want) == 0 {
		t.Fatal("the peer gave no scores")
	}
	for name, want := range want {
		for i, got := range metricstest.Score(t, name, settings, lang.English, cases...) {
			if !slices.EqualFunc(got[len(got)-len(want[i]):], want[i], func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
				t.Fatalf("%s of %q: got %v, want %v", name, cases[i], got, want[i])
			}
		}
	}
}

func TestLikeRougeScore(t *testing.T) {
	t.Parallel()
	python, cases := testenv.Python(t, "rouge_score"), realCases(t)
	for _, stemming := range []string{"raw", "porter"} {
		want := testenv.AskPython[map[string][]metrics.Values](t, python, cases, peers, "rouge-score", stemming)
		agree(t, want, param.Values{"like": "rouge-score", "stemming": stemming}, cases)
	}
}

func TestChrFEqualsSacreBLEU(t *testing.T) {
	t.Parallel()
	python, cases := testenv.Python(t, "sacrebleu"), realCases(t)
	agree(t, testenv.AskPython[map[string][]metrics.Values](t, python, cases, peers, "sacrebleu"), nil, cases)
}

// The words are XSum's, and made-up ones that pile suffixes on short stems.
func TestPorterEqualsNLTK(t *testing.T) {
	t.Parallel()
	python := testenv.Python(t, "rouge_score")
	var words []string
	for _, line := range sharedLines(t, "rouge-golden", "stems.tsv") {
		words = append(words, strings.Fields(line)[0])
	}
	random, parts := rand.New(rand.NewPCG(1, 1)), strings.Fields("a b e i l o s t w y y 1 ed ing ies ied eed ll alli ation al logi fulli bli ment ent ion iz ness")
	for range 20_000 {
		word := ""
		for range 2 + random.IntN(4) {
			word += parts[random.IntN(len(parts))]
		}
		words = append(words, word)
	}
	porter, want := stem.NLTKPorter(), testenv.AskPython[[]string](t, python, words, peers, "stems")
	for i, word := range words {
		if got := porter.Stem(word); got != want[i] {
			t.Errorf("%s: got %s, want %s", word, got, want[i])
		}
	}
}

// The authors printed the script's mean of bootstrap means, which lies a few thousandths from the plain mean, to two decimals.
func TestPublishedXSumScores(t *testing.T) {
	t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	for _, system := range []string{"lead", "ext-oracle", "ptgen", "convs2s", "topic-convs2s"} {
		var published [4]float64
		line := sharedLines(t, "xsum-2018", system+"-test-output.rouge")[0]
		if _, err := fmt.Sscanf(line, "f-score >> ROUGE(1/2/3/L/SU4): %f/%f/%f/%f", &published[0], &published[1], &published[2], &published[3]); err != nil {
			t.Fatal(err)
		}
		cases := xsum(t, system)
		for i, name := range map[int]string{0: "rouge-1", 1: "rouge-2", 3: "rouge-l"} {
			got := 100 * metrics.Mean(metricstest.Score(t, name, param.Values{"like": "rouge-1.5.5", "stemming": "porter"}, lang.English, cases...))[2]
			if math.Abs(got-published[i]) > 0.0075 {
				t.Errorf("%s of %s: got %.4f, published %.2f", name, system, got, published[i])
			}
		}
	}
}
