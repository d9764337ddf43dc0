package textrank

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/network"
	"gonum.org/v1/gonum/graph/simple"
	"pgregory.net/rapid"

	"ozet/methods"
	"ozet/methods/internal/greedy/greedytest"
	"ozet/methods/lexrank"
	"ozet/methods/methodtest"
)

func TestScoresAgreeWithGonumOnTheWholeGraph(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		topic := append(greedytest.Topics.Draw(t, "topic"), nil)
		whole := simple.NewWeightedDirectedGraph(0, 0)
		for i := range topic {
			whole.AddNode(simple.Node(i))
		}
		for i, a := range topic {
			for j, b := range topic {
				weight := 0.0
				for word := range int32(greedytest.Words) {
					if i != j && slices.Contains(a, word) && slices.Contains(b, word) {
						weight++
					}
				}
				if weight > 0 {
					if len(a)+len(b) > 2 {
						weight /= math.Log(float64(len(a))) + math.Log(float64(len(b)))
					}
					whole.SetWeightedEdge(whole.NewWeightedEdge(simple.Node(i), simple.Node(j), weight))
				}
			}
		}
		want := network.PageRank(whole, 0.85, 1e-10)
		for i, got := range lexrank.PageRank(newGraph(topic, greedytest.Words).multiply, len(topic), 0.85) {
			if !(math.Abs(got-want[int64(i)]) < 1e-5) {
				t.Fatalf("sentence %d: got %v, want %v", i, got, want[int64(i)])
			}
		}
	})
}

// On a path of three, the middle has p = 0.05 + 0.85·(1 − p) = 0.4865.
func TestPitfallPeriodicGraph(t *testing.T) {
	t.Parallel()
	got := methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 2}, methodtest.Topic([]string{"Kar yağdı.", "Kar dindi.", "Rüzgâr dindi."}))
	if want := []string{"TextRank 0.2568", "TextRank 0.4865"}; !slices.Equal(got.Why, want) {
		t.Errorf("got %q, want %q", got.Why, want)
	}
}

func TestPitfallEmptyVectors(t *testing.T) {
	t.Parallel()
	got := methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, methodtest.Topic([]string{"Ve bu da.", "Ama o da."}))
	if got.Sources[0] != 0 || got.Why[0] != "TextRank 0.5" {
		t.Errorf("got %v", got)
	}
}

func BenchmarkTextRank(b *testing.B) { greedytest.Benchmark(b, Method, 1000, 10_000, 100_000) }
