package submodular

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/methods"
	"ozet/methods/internal/greedy/greedytest"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/methods/sparse"
)

// With one cluster, the objective can be written down without knowing the clustering.
func TestEachPickMaximisesTheObjective(t *testing.T) {
	t.Parallel()
	given := param.Values{"saturation": "3", "diversity": "2", "cluster_ratio": "0", "idf": "false"}
	greedytest.Check(t, Method, given, func(topic greedytest.Topic, chosen []int, next int) float64 {
		summary, coverage, reward := append(chosen, next), 0.0, 0.0
		for i := range topic {
			mean, covered := 0.0, 0.0
			for j := range topic {
				cosine := greedytest.Cosine(topic.Counts(i), topic.Counts(j))
				if mean += cosine / float64(len(topic)); slices.Contains(summary, j) {
					covered += cosine
				}
			}
			if coverage += min(covered, 3*mean); slices.Contains(summary, i) {
				reward += mean
			}
		}
		return coverage + 2*math.Sqrt(reward)
	})
}

// Within each subject every cosine is 1/2, so the mean cosines are 2/5 for snow and 3/10 for roads.
// The first pick gains 2 + 6·√0.4 = 5.795. More snow would gain 2 + 6·(√0.8 − √0.4) = 3.572, and a road
// 1.5 + 6·√0.3 = 4.786. A word budget divides these by 2^0.3.
func TestDiversityByHand(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar yağdı.", "Kar dindi.", "Kar eridi.", "Yol kapandı.", "Yol açıldı."})
	for length, want := range map[methods.Length][]string{
		{Sentences: 2}: {"gain for its cost 5.795", "gain for its cost 4.786"},
		{Words: 4}:     {"gain for its cost 4.707", "gain for its cost 3.888"},
	} {
		got := methodtest.Summarize(t, Method, param.Values{"cluster_ratio": "0.4", "idf": "false"}, length, topic)
		if !slices.Equal(got.Sources, []int{0, 3}) || !slices.Equal(got.Why, want) {
			t.Errorf("%v: got %v %q, want %q", length, got.Sources, got.Why, want)
		}
	}
}

func TestEverySentenceEndsAtItsNearestCentroid(t *testing.T) {
	t.Parallel()
	for example := range 100 {
		topic := greedytest.Topics.Example(example)
		x := sparse.Counts(topic, greedytest.Words)
		x.Normalize()
		g := newGraph(x, 0.4)
		centroids := make([][greedytest.Words]float64, len(topic))
		for i := range topic {
			floats.AddScaled(centroids[g.cluster[i]][:], 1/floats.Norm(topic.Counts(i), 2), topic.Counts(i))
		}
		for i := range topic {
			for _, other := range g.cluster {
				if greedytest.Cosine(topic.Counts(i), centroids[other][:]) > greedytest.Cosine(topic.Counts(i), centroids[g.cluster[i]][:])+1e-9 {
					t.Fatalf("%v in clusters %v: sentence %d is nearer to cluster %d", topic, g.cluster, i, other)
				}
			}
		}
	}
}

func BenchmarkSubmodular(b *testing.B) { greedytest.Benchmark(b, Method, 500, 5000) }
