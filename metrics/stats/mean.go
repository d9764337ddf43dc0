// Package stats says how far a mean score can be trusted, and whether two systems differ.
// Every function takes one score for each topic, passes over a topic whose score is NaN, and gives the same
// answer for the same seed.
package stats

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// Alpha is the level of tests, and the share of intervals that may miss.
	Alpha = 0.05

	// tie is the difference up to which two scores count as equal: far above rounding error, far below one word.
	tie = 1e-12
)

// Order is cmp.Compare for scores and their means: those that differ by rounding alone are equal.
func Order(a, b float64) int {
	if math.Abs(a-b) <= tie {
		return 0
	}
	return cmp.Compare(a, b)
}

// Mean is the plain mean, and NaN for no scores.
func Mean(scores []float64) float64 {
	sum, n := 0.0, 0.0
	for _, score := range scores {
		if !math.IsNaN(score) {
			sum, n = sum+score, n+1
		}
	}
	return sum / n
}

// Interval is the plain mean with a 95% confidence interval. Low and High are NaN for fewer than two scores.
type Interval struct {
	Mean, Low, High float64
}

// MeanInterval gives Student's interval, mean ± t·s/√n, lengthened on the side of the longer tail by
// |g|·(2t² + 1)/(6√n) standard errors, where g is the skewness. That is the first term of the Cornish–Fisher
// expansion of t; without it, intervals of 20 skewed scores miss too often.
func MeanInterval(scores []float64) Interval {
	mean := Mean(scores)
	var n, squares, cubes float64
	for _, score := range scores {
		if d := score - mean; !math.IsNaN(d) {
			n, squares, cubes = n+1, squares+d*d, cubes+d*d*d
		}
	}
	if n < 2 {
		return Interval{mean, math.NaN(), math.NaN()}
	}
	deviation := math.Sqrt(squares / (n - 1))
	if deviation <= tie {
		return Interval{mean, mean, mean}
	}
	skewness := cubes / (deviation * deviation * deviation) * n / ((n - 1) * max(1, n-2))
	t, standardError := student(int(n)).Quantile(1-Alpha/2), deviation/math.Sqrt(n)
	shift := skewness * (2*t*t + 1) / (6 * math.Sqrt(n))
	return Interval{mean, mean - (t+max(0, -shift))*standardError, mean + (t+max(0, shift))*standardError}
}

// student is the distribution of the t statistic of n scores.
func student(n int) distuv.StudentsT { return distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)} }
