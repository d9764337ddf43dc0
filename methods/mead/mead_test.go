package mead

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/corpus"
	"ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
)

func TestCentroid(t *testing.T) {
	t.Parallel()
	// One document keeps 8 terms: term 0 (3 times), then terms 1 to 7 of those that occur once.
	terms := methods.TermIDs{Sentences: [][]int32{{0, 0, 1}, {0, 2, 3, 4, 5, 6}, {7, 8, 9}}, Names: make([]string, 10)}
	if got, want := centroid(terms, 1), []float64{7.0 / 8, 1, 1.0 / 8}; !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// ofLengths returns sentences that share no word, which position alone then ranks.
func ofLengths(lengths ...int) corpus.Topic {
	var sentences []string
	for i, length := range lengths {
		sentences = append(sentences, strings.TrimSpace(strings.Repeat(fmt.Sprintf("s%d ", i), length)))
	}
	return methodtest.Topic(sentences)
}

func TestLengthRules(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		lengths []int
		values  param.Values
		want    []int
	}{
		"too short and too long": {[]int{5, 51, 6, 50}, nil, []int{2, 3}},
		"131 is nearer than 100": {[]int{50, 50, 31}, nil, []int{0, 1, 2}},
		"132 is too many":        {[]int{50, 50, 32}, nil, []int{0, 1}},
		"125 is as far as 115":   {[]int{50, 50, 15, 10, 9}, nil, []int{0, 1, 2, 4}},
		"stop":                   {[]int{50, 50, 40, 10}, param.Values{"too_long": "stop"}, []int{0, 1}},
		"no overshoot":           {[]int{50, 50, 21, 20}, param.Values{"overshoot": "0"}, []int{0, 1, 3}},
		"nothing else":           {[]int{2, 3}, nil, []int{0, 1}},
	} {
		values := param.Values{"centroid_weight": "0"}
		maps.Copy(values, c.values)
		if got := methodtest.Summarize(t, Method, values, methods.Length{Words: 120}, ofLengths(c.lengths...)); !slices.Equal(got.Sources, c.want) {
			t.Errorf("%s: got %v, want %v", name, got.Sources, c.want)
		}
	}
}

func TestACosineAtTheThresholdIsRedundant(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"kar yağdı", "kar dindi"}) // cosine 1/2
	for threshold, want := range map[string]int{"0.5": 1, "0.51": 2} {
		if got := methodtest.Summarize(t, Method, param.Values{"threshold": threshold}, methods.Length{Words: 120}, topic); len(got.Sentences) != want {
			t.Errorf("threshold %s: got %q", threshold, got.Sentences)
		}
	}
}

// TestPicksWhatPerlMEADPicks allows for our tokens and case folding, which differ from Perl MEAD's.
func TestPicksWhatPerlMEADPicks(t *testing.T) {
	t.Parallel()
	testenv.Shared(t, "data")
	data, err := os.ReadFile(testenv.Shared(t, "cases", "mead-extracts.json"))
	if err != nil {
		t.Fatal(err)
	}
	var perl struct{ Raw, Prefix8 map[string][][2]json.Number }
	if err := json.Unmarshal(data, &perl); err != nil {
		t.Fatal(err)
	}
	c, err := corpus.Open(t.Context(), corpus.Source{Name: "turkish-mds"})
	if err != nil {
		t.Fatal(err)
	}
	for stemming, extracts := range map[string]map[string][][2]json.Number{"raw": perl.Raw, "prefix": perl.Prefix8} {
		shared, all := 0, 0
		for _, topic := range methodtest.Topics(t, c) {
			ours := methodtest.Summarize(t, Method, param.Values{"stemming": stemming}, methods.Length{Words: 120}, topic)
			for _, place := range extracts[topic.ID] {
				d := slices.IndexFunc(topic.Documents, func(d corpus.Document) bool { return d.ID == place[0].String() })
				line, _ := place[1].Int64()
				if all++; slices.Contains(ours.Sentences, topic.Documents[d].Lines[line-1]) {
					shared++
				}
			}
		}
		if t.Logf("%s: %d of Perl MEAD's %d sentences", stemming, shared, all); all < 90 || shared < all*2/3 {
			t.Errorf("%s: too few", stemming)
		}
	}
}
