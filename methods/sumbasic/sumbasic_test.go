package sumbasic

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/methods"
	"ozet/methods/internal/greedy/greedytest"
	"ozet/methods/methodtest"
	"ozet/methods/param"
)

func TestEachPickFollowsTheFormulaOnDenseVectors(t *testing.T) {
	t.Parallel()
	greedytest.Check(t, Method, param.Values{"top_word": "false"}, func(topic greedytest.Topic, chosen []int, i int) float64 {
		p := topic.Distribution()
		for _, j := range chosen {
			for word, count := range topic.Counts(j) {
				if count > 0 {
					p[word] *= p[word]
				}
			}
		}
		return floats.Dot(p, topic.Counts(i)) / float64(len(topic[i]))
	})
}

// Of 13 words, kar is 3; yol and kapandı are 2 each. The sentences' means are 4/26, 5/39, 4/26, 5/39 and 5/39.
// Sentence 0 ties with 2 and is earlier, but lacks kar. After sentence 2, kar falls to 9/169 and yol and
// kapandı lead, in sentence 0.
func TestTheTopWordByHand(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Yol kapandı.", "Kar gece başladı.", "Kar dindi.", "Kar okulları etkiledi.", "Yol kapandı, açılmadı."})
	for _, c := range []struct {
		topWord string
		want    []int
	}{{"false", []int{0}}, {"true", []int{2}}, {"true", []int{0, 2}}} {
		got := methodtest.Summarize(t, Method, param.Values{"top_word": c.topWord}, methods.Length{Sentences: len(c.want)}, topic)
		if !slices.Equal(got.Sources, c.want) || got.Why[0] != "mean word probability 0.1538" {
			t.Errorf("top_word %s: got %v %q, want %v", c.topWord, got.Sources, got.Why, c.want)
		}
	}
}

func BenchmarkSumBasic(b *testing.B) { greedytest.Benchmark(b, Method, 200, 2000, 20_000) }
