// Package correlation says how well a metric agrees with people's ratings: three coefficients at three levels,
// with the bootstrap intervals and the permutation test of Deutsch, Dror and Roth (2021).
//
// A summary counts only if it has both a score and a rating. The same seed gives the same answer.
package correlation

import "math"

// Scores holds a number for each system and topic, and NaN where there is none. All rows are of one length.
type Scores [][]float64

// Level says what is correlated.
type Level string

// The levels.
const (
	System  Level = "system"  // the systems' means
	Summary Level = "summary" // the systems on each topic; then the mean over the topics where that is defined
	Pooled  Level = "pooled"  // all summaries at once
)

// Levels lists the levels.
var Levels = []Level{System, Summary, Pooled}

// Indexes into Coefficients. Kendall's is τ-b.
const (
	Pearson = iota
	Spearman
	Kendall
)

// Names are those of the coefficients.
var Names = [...]string{"pearson", "spearman", "kendall"}

// Coefficients holds a number for each coefficient. All are NaN if the scores or the ratings are constant.
type Coefficients [len(Names)]float64

var undefined = Coefficients{math.NaN(), math.NaN(), math.NaN()}

// MinPoints is the fewest points that a correlation can be told from: two always lie on a line.
const MinPoints = 3

// Correlate returns the coefficients, or NaN if the level never has MinPoints points.
func Correlate(metric, ratings Scores, level Level) Coefficients {
	s := newSample(ratings, metric)
	return s.estimator(level)(s.observed())
}

// point is a summary with its score x and its rating z.
type point struct {
	system, topic int32
	x, z          float64
}

// sample holds the rated summaries, topic by topic. Systems and topics without any are not numbered.
// With two metrics, each summary is two neighbouring points.
type sample struct {
	points                   []point
	systems, topics, metrics int
}

func newSample(ratings Scores, metrics ...Scores) *sample {
	s := &sample{metrics: len(metrics)}
	if len(ratings) == 0 {
		return s
	}
	numbers := make([]int32, len(ratings)) // from 1
	for topic := range ratings[0] {
		before := len(s.points)
		for system, row := range ratings {
			sum := row[topic]
			for _, metric := range metrics {
				sum += metric[system][topic]
			}
			if math.IsNaN(sum) {
				continue
			}
			if numbers[system] == 0 {
				s.systems++
				numbers[system] = int32(s.systems)
			}
			for _, metric := range metrics {
				s.points = append(s.points, point{numbers[system] - 1, int32(s.topics), metric[system][topic], row[topic]})
			}
		}
		if len(s.points) > before {
			s.topics++
		}
	}
	s.standardize()
	return s
}

// standardize gives each metric's scores, and the ratings, mean 0 and variance 1. No coefficient changes, but two
// metrics can then trade scores, sums of squares lose no digits, and one tolerance for ties fits every scale.
func (s *sample) standardize() {
	for first := range s.metrics {
		standardize(s.points, first, s.metrics, func(p *point) *float64 { return &p.x })
	}
	standardize(s.points, 0, 1, func(p *point) *float64 { return &p.z })
}

func standardize(points []point, first, step int, field func(*point) *float64) {
	var n, mean, squares float64
	for i := first; i < len(points); i += step { // Welford's update
		value := *field(&points[i])
		n++
		d := value - mean
		mean += d / n
		squares += d * (value - mean)
	}
	scale := 0.0 // for values that differ by rounding alone
	if deviation := math.Sqrt(squares / n); deviation > tie*math.Abs(mean) {
		scale = 1 / deviation
	}
	for i := first; i < len(points); i += step {
		value := field(&points[i])
		*value = (*value - mean) * scale
	}
}

// weights say how many times each system, topic and point counts. Every resample is a set of weights,
// so the points are sorted only once.
type weights struct{ system, topic, point []int32 }

// observed counts everything once.
func (s *sample) observed() weights {
	return weights{ones(s.systems), ones(s.topics), ones(len(s.points))}
}

func ones(n int) []int32 {
	w := make([]int32, n)
	for i := range w {
		w[i] = 1
	}
	return w
}
