// Package stats says how far a mean score can be trusted, and whether two systems differ.
// Every function takes one score for each topic, and gives the same answer for the same seed.
package stats

import (
	"math/rand/v2"
	"slices"
)

// Resamples is the number of bootstrap samples behind an Interval.
const Resamples = 1000

// Interval is the plain mean with a 95% confidence interval.
type Interval struct {
	Mean, Low, High float64
}

// Mean is the plain mean, and 0 for no scores.
func Mean(scores []float64) float64 {
	sum := 0.0
	for _, score := range scores {
		sum += score
	}
	return sum / float64(max(1, len(scores)))
}

// Bootstrap gives the percentile interval of the mean: it draws as many scores as there are, with
// replacement, Resamples times, and leaves out the lowest and the highest 2.5% of the samples' means.
func Bootstrap(scores []float64, seed uint64) Interval {
	random := generator(seed)
	n := uint64(len(scores))
	sums := make([]float64, Resamples)
	for s := range sums {
		// Each half of a random number picks one score.
		sum := 0.0
		for range n / 2 {
			r := random.Uint64()
			sum += scores[(r>>32)*n>>32] + scores[(r&(1<<32-1))*n>>32]
		}
		if n%2 == 1 {
			sum += scores[(random.Uint64()>>32)*n>>32]
		}
		sums[s] = sum
	}
	slices.Sort(sums)
	const tail = Resamples / 40
	mean, size := Mean(scores), float64(max(1, n))
	// When all scores are equal, rounding alone could put the mean outside.
	return Interval{mean, min(mean, sums[tail]/size), max(mean, sums[Resamples-1-tail]/size)}
}

func generator(seed uint64) *rand.PCG { return rand.NewPCG(seed, 0x6f7a6574) }
