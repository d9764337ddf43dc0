package correlation

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

const (
	// Resamples is the number of bootstrap samples behind an Interval. A test has as many trials for each ten
	// comparisons of its family, so that its least p is still at most 0.01 after Holm's correction.
	Resamples = 1000

	// MinSystems is the fewest systems that give an interval at the system level. Four fall into the raters' order
	// or its reverse by chance once in twelve times, and every resample of them would then agree.
	MinSystems = 5
)

// Interval is a coefficient with its 95% confidence interval.
type Interval struct{ Value, Low, High float64 }

// Bootstrap gives each coefficient's percentile interval. It draws both systems and topics with replacement
// (Boot-Both), or only topics if there are fewer than MinPoints systems. Resamples with no coefficient are left out.
func Bootstrap(metric, ratings Scores, level Level, seed uint64) (intervals [len(Names)]Interval) {
	s := newSample(ratings, metric)
	estimate, w := s.estimator(level), s.observed()
	observed := estimate(w)
	for c, value := range observed {
		intervals[c] = Interval{value, min(value, -1), max(value, 1)} // all NaN if the value is
	}
	if math.IsNaN(observed[Pearson]) || level == System && s.systems < MinSystems {
		return intervals
	}
	random := rand.NewPCG(seed, 0)
	var values [len(Names)][]float64
	for range Resamples {
		if s.systems >= MinPoints {
			draw(w.system, random)
		}
		draw(w.topic, random)
		for i := range w.point {
			w.point[i] = w.system[s.points[i].system] * w.topic[s.points[i].topic]
		}
		if r := estimate(w); !math.IsNaN(r[Pearson]) {
			for c := range values {
				values[c] = append(values[c], r[c])
			}
		}
	}
	for c, sorted := range values {
		if slices.Sort(sorted); len(sorted) > 0 {
			intervals[c].Low = min(observed[c], stat.Quantile(0.025, stat.Empirical, sorted, nil))
			intervals[c].High = max(observed[c], stat.Quantile(0.975, stat.Empirical, sorted, nil))
		}
	}
	return intervals
}

// draw picks as many items as there are, with replacement, and counts how often each came up.
func draw(counts []int32, random *rand.PCG) {
	clear(counts)
	for range counts {
		counts[(random.Uint64()>>32)*uint64(len(counts))>>32]++
	}
}

// Difference is one metric's coefficient less another's, with its two-sided p-value.
type Difference struct{ Value, P float64 }

// Compare tests whether metrics a and b agree equally well with the ratings, on the summaries that both scored.
// Each trial swaps their standardized scores for a random half of the systems and then of the topics, as nlpstats
// does; only of the topics if there are fewer than MinPoints systems. P is never 0, and is 1 for a metric against
// itself. Each system ends up with half of either metric's scores, so a small p holds for these systems only.
// Family is the number of comparisons that will be corrected together.
func Compare(a, b, ratings Scores, level Level, family int, seed uint64) (differences [len(Names)]Difference) {
	s := newSample(ratings, a, b)
	estimate, w := s.estimator(level), s.observed()
	swapSystem, swapTopic := make([]int32, s.systems), make([]int32, s.topics)
	// Of a summary's two points, one counts for each side.
	side := func(which int32) Coefficients {
		for i := range w.point {
			p := &s.points[i]
			w.point[i] = 1 ^ int32(i&1) ^ which ^ swapSystem[p.system] ^ swapTopic[p.topic]
		}
		return estimate(w)
	}
	first, second := side(0), side(1)
	for c := range differences {
		differences[c] = Difference{first[c] - second[c], math.NaN()}
	}
	if math.IsNaN(differences[Pearson].Value) {
		return differences
	}
	random := rand.NewPCG(seed, 0)
	trials := Resamples * ((family + 9) / 10)
	var extreme [len(Names)]int
	for range trials {
		if s.systems >= MinPoints {
			flip(swapSystem, random)
		}
		flip(swapTopic, random)
		first, second = side(0), side(1)
		for c, observed := range differences {
			// Equal differences count, and so do undefined ones.
			if !(math.Abs(first[c]-second[c]) < math.Abs(observed.Value)-tie) {
				extreme[c]++
			}
		}
	}
	for c := range differences {
		differences[c].P = float64(extreme[c]+1) / float64(trials+1)
	}
	return differences
}

// flip tosses a coin for each item.
func flip(coins []int32, random *rand.PCG) {
	for i := range coins {
		coins[i] = int32(random.Uint64() >> 63)
	}
}
