package kl

import (
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"ozet/methods/internal/greedy/greedytest"
	"ozet/methods/param"
)

func TestEachPickHasTheLeastDivergenceByGonum(t *testing.T) {
	t.Parallel()
	for _, delta := range []float64{0.001, 0.5} {
		greedytest.Check(t, Method, param.Values{"smoothing": param.FormatNumber(delta)}, func(topic greedytest.Topic, chosen []int, i int) float64 {
			p, q := topic.Distribution(), topic.Counts(append(chosen, i)...)
			for word := range q {
				if p[word] > 0 {
					q[word] += delta
				}
			}
			floats.Scale(1/floats.Sum(q), q)
			return -stat.KullbackLeibler(p, q)
		})
	}
}

func BenchmarkKL(b *testing.B) { greedytest.Benchmark(b, Method, 200, 2000, 20_000) }
