// Package greedytest checks a greedy method against a plain statement of its rule.
package greedytest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv" // fixes rapid's seed
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
)

// Words is the size of the vocabulary that Topics draws from.
const Words = 10

// Topic holds, for each sentence, its words by number.
type Topic [][]int32

// Topics draws distinct sentences with many shared and repeated words.
var Topics = rapid.Custom(func(t *rapid.T) Topic {
	sentence := rapid.SliceOfN(rapid.Int32Range(0, Words-1), 1, 6)
	return rapid.SliceOfNDistinct(sentence, 1, 10, func(s []int32) string { return fmt.Sprint(s) }).Draw(t, "sentences")
})

// Counts returns how often each word occurs in the given sentences together.
func (topic Topic) Counts(sentences ...int) []float64 {
	counts := make([]float64, Words)
	for _, i := range sentences {
		for _, word := range topic[i] {
			counts[word]++
		}
	}
	return counts
}

// Distribution returns each word's share of the topic.
func (topic Topic) Distribution() []float64 {
	p := make([]float64, Words)
	for i := range topic {
		floats.Add(p, topic.Counts(i))
	}
	floats.Scale(1/floats.Sum(p), p)
	return p
}

// Cosine is that of two dense vectors.
func Cosine(a, b []float64) float64 { return floats.Dot(a, b) / floats.Norm(a, 2) / floats.Norm(b, 2) }

func (topic Topic) summarize(t testing.TB, m *methods.Method, given param.Values, length methods.Length) []int {
	lines := make([]string, len(topic))
	for i, sentence := range topic {
		lines[i] = strings.Trim(fmt.Sprint(sentence), "[]")
	}
	return methodtest.Summarize(t, m, given, length, methodtest.Topic(lines)).Sources
}

// Check lengthens summaries one sentence at a time, and requires each new sentence to have the
// highest score, given those chosen before it.
func Check(t *testing.T, m *methods.Method, given param.Values, score func(topic Topic, chosen []int, i int) float64) {
	rapid.Check(t, func(r *rapid.T) {
		topic := Topics.Draw(r, "topic")
		var chosen []int
		for n := range topic {
			summary := topic.summarize(t, m, given, methods.Length{Sentences: n + 1})
			added := slices.DeleteFunc(summary, func(i int) bool { return slices.Contains(chosen, i) })
			if len(added) != 1 {
				r.Fatalf("after %v, one more sentence gave %v", chosen, added)
			}
			got := score(topic, chosen, added[0])
			for i := range topic {
				if !slices.Contains(chosen, i) && !(got >= score(topic, chosen, i)-1e-9*math.Abs(got)-1e-14) {
					r.Fatalf("after %v it took %d (%v) over %d (%v)", chosen, added[0], got, i, score(topic, chosen, i))
				}
			}
			chosen = append(chosen, added[0])
		}
	})
}

// Benchmark times 120-word summaries of made-up topics whose words follow Zipf's law.
func Benchmark(b *testing.B, m *methods.Method, sizes ...int) {
	for _, n := range sizes {
		random := rand.New(rand.NewPCG(1, 1))
		zipf, topic := rand.NewZipf(random, 1.1, 10, 50_000), make(Topic, n)
		for i := range topic {
			for range 5 + random.IntN(25) {
				topic[i] = append(topic[i], int32(zipf.Uint64()))
			}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				topic.summarize(b, m, nil, methods.Length{Words: 120})
			}
		})
	}
}
