package stats

import (
	"cmp"
	"math"
	"slices"
)

// Side is one side of a paired comparison: a fixed series, the best of many, or a cross-validated choice.
type Side struct {
	Scores []float64 // by topic, as reported
	// Candidates are the series that Scores was picked from, on these same topics; nil for a fixed series.
	Candidates [][]float64
	// Folds is set if each fold was given the candidate that did best on the others. For each repeat it has
	// each topic's fold, from 0.
	Folds [][]int
}

// Test holds the settings of a comparison.
type Test struct {
	LowerIsBetter bool    // the best of many is then the lowest
	Alpha         float64 // the share of intervals that may miss; 0 for the package's Alpha
	Seed          uint64
}

// Comparison is one side against another, on the topics that both have.
type Comparison struct {
	Topics        int
	Difference    float64 // of the means, first side less second; NaN without topics
	Low, High     float64 // its interval, which allows for what was picked; NaN for fewer than two topics
	StandardError float64 // of the difference, with what a cross-validated choice adds
	P             float64 // two-sided; never 0, and 1 for a series against itself

	Wins, Ties, Losses int // topics on which the first side is better, level and worse
}

// Compare tests a against b, which must score the same topics in the same order.
//
// Two fixed series get the paired randomization test and Student's interval. A side that was picked is picked
// again in each resample, which can only raise p and widen the interval.
func (t Test) Compare(a, b Side) Comparison {
	if len(a.Scores) != len(b.Scores) {
		panic("stats: paired scores differ in length")
	}
	if t.LowerIsBetter {
		t.LowerIsBetter = false
		c := t.Compare(a.negated(), b.negated())
		c.Difference, c.Low, c.High = 0-c.Difference, 0-c.High, 0-c.Low
		return c
	}
	a, b = onSharedTopics(a, b)
	c := Comparison{Topics: len(a.Scores), Low: math.NaN(), High: math.NaN()}
	unequal := make([]float64, 0, c.Topics)
	for i, score := range a.Scores {
		if d := score - b.Scores[i]; math.Abs(d) > tie {
			if unequal = append(unequal, d); d > 0 {
				c.Wins++
			}
		}
	}
	c.Ties, c.Losses, c.P = c.Topics-len(unequal), len(unequal)-c.Wins, randomizationP(unequal, t.Seed)
	plain := differenceOf(a.Scores, b.Scores)
	if c.Difference, c.StandardError = plain.mean, plain.standardError; c.Topics < 2 {
		return c
	}
	tail := cmp.Or(t.Alpha, Alpha) / 2
	if len(a.Candidates) < 2 && len(b.Candidates) < 2 {
		margin := student(c.Topics).Quantile(1-tail) * c.StandardError
		c.Low, c.High = c.Difference-margin, c.Difference+margin
		return c
	}
	a.Candidates, b.Candidates = a.contenders(), b.contenders()
	inflation := inflation(a, b, t.Seed)
	above, low := superiority(a, b, inflation, tail, t.Seed)
	below, high := superiority(b, a, inflation, tail, t.Seed)
	c.Low, c.High, c.StandardError = low, -high, inflation*c.StandardError
	c.P = min(1, max(c.P, 2*min(above, below)))
	return c
}

// each returns the side with change applied to all its series.
func (s Side) each(change func([]float64) []float64) Side {
	changed := Side{Scores: change(s.Scores), Folds: s.Folds}
	for _, candidate := range s.Candidates {
		changed.Candidates = append(changed.Candidates, change(candidate))
	}
	return changed
}

func (s Side) negated() Side {
	return s.each(func(scores []float64) []float64 {
		negated := make([]float64, len(scores))
		for i, score := range scores {
			negated[i] = -score
		}
		return negated
	})
}

// onSharedTopics drops the topics that either side lacks. A candidate that lacks one more is given its side's score there.
func onSharedTopics(a, b Side) (Side, Side) {
	hasGaps := func(scores []float64) bool { return slices.ContainsFunc(scores, math.IsNaN) }
	if !slices.ContainsFunc(slices.Concat([][]float64{a.Scores, b.Scores}, a.Candidates, b.Candidates), hasGaps) {
		return a, b
	}
	var shared []int
	for topic, score := range a.Scores {
		if !math.IsNaN(score - b.Scores[topic]) {
			shared = append(shared, topic)
		}
	}
	restrict := func(s Side) Side {
		kept := s.each(func(scores []float64) []float64 {
			scores = at(scores, shared)
			for i, topic := range shared {
				if math.IsNaN(scores[i]) {
					scores[i] = s.Scores[topic]
				}
			}
			return scores
		})
		kept.Folds = nil
		for _, folds := range s.Folds {
			kept.Folds = append(kept.Folds, at(folds, shared))
		}
		return kept
	}
	return restrict(a), restrict(b)
}

func at[T any](items []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = items[index]
	}
	return picked
}

// difference sums up one series less another.
type difference struct{ mean, standardError float64 }

func differenceOf(a, b []float64) difference {
	sum, squares, n := 0.0, 0.0, float64(len(a))
	for i := range a {
		sum += a[i] - b[i]
	}
	mean := sum / n
	for i := range a {
		squares += (a[i] - b[i] - mean) * (a[i] - b[i] - mean)
	}
	return difference{mean, math.Sqrt(squares / (n - 1) / n)}
}

// t is Student's statistic, and 0 for equal series.
func (d difference) t() float64 { return d.mean / max(d.standardError, tie) }
