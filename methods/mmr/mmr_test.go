package mmr

import (
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/methods/internal/greedy/greedytest"
	"ozet/methods/param"
)

func TestEachPickFollowsTheFormulaOnDenseVectors(t *testing.T) {
	t.Parallel()
	greedytest.Check(t, Method, param.Values{"lambda": "0.6", "idf": "false"}, func(topic greedytest.Topic, chosen []int, i int) float64 {
		centroid, redundancy := make([]float64, greedytest.Words), 0.0
		for j := range topic {
			floats.AddScaled(centroid, 1/floats.Norm(topic.Counts(j), 2), topic.Counts(j))
		}
		for _, j := range chosen {
			redundancy = max(redundancy, greedytest.Cosine(topic.Counts(i), topic.Counts(j)))
		}
		return 0.6*greedytest.Cosine(topic.Counts(i), centroid) - 0.4*redundancy
	})
}

func BenchmarkMMR(b *testing.B) { greedytest.Benchmark(b, Method, 200, 2000, 20_000) }
