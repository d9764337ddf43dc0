package runner

import (
	"math"

	"ozet/methods"
)

// folds are the parts into which one seed deals the scored corpus. The zero value is a run without folds.
type folds struct {
	count int
	of    [][]int // by repeat and topic, from 0
}

// dealFolds deals shuffled topics, once for each repeat. Sizes differ by at most one.
func dealFolds(topics, count, repeats int, seed int64) folds {
	f := folds{count: count}
	for repeat := 0; repeat < repeats && count > 0; repeat++ {
		f.of = append(f.of, methods.NewRandom(seed, "folds", repeat).Perm(topics))
		for topic := range topics {
			f.of[repeat][topic] %= count
		}
	}
	return f
}

func (f folds) repeats() int { return max(1, len(f.of)) }

// split names the folds that a model does not learn from, counted on through the repeats. They are equal
// for a model whose scores are reported.
type split struct{ low, high int }

// allTopics is the split that holds out no fold: that of a run without folds, and of the model that is saved.
var allTopics = split{-1, -1}

// number seeds the model: its fold, or a negative number for each pair. It does not depend on how many repeats follow.
func (f folds) number(s split) int {
	switch {
	case s == allTopics && f.count > 0:
		return math.MaxInt32
	case s.low == s.high:
		return max(0, s.low)
	}
	return -(s.low*f.count + s.high - s.low)
}

// without returns the split that holds out a topic's fold j, and fold (j + shift) mod count.
func (f folds) without(repeat, topic, shift int) split {
	if f.count == 0 {
		return allTopics
	}
	own, other := f.of[repeat][topic], (f.of[repeat][topic]+shift)%f.count
	return split{repeat*f.count + min(own, other), repeat*f.count + max(own, other)}
}

func (f folds) holdsOut(s split, topic int) bool {
	if s == allTopics {
		return false
	}
	repeat := s.low / f.count
	fold := repeat*f.count + f.of[repeat][topic]
	return fold == s.low || fold == s.high
}

// single returns the splits whose scores are reported, in the order of their folds.
func (f folds) single() (splits []split) {
	if f.count == 0 {
		return []split{allTopics}
	}
	for fold := range f.count * f.repeats() {
		splits = append(splits, split{fold, fold})
	}
	return splits
}

// pairs returns the splits that hold out two folds of one repeat.
func (f folds) pairs() (splits []split) {
	for fold := range f.count * f.repeats() {
		for other := fold + 1; other%f.count != 0; other++ {
			splits = append(splits, split{fold, other})
		}
	}
	return splits
}
