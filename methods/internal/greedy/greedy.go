// Package greedy is the loop of the methods that score every sentence again after each pick.
package greedy

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/param"
)

// MaxSentences is these methods' limit: their time is the topic's length times the summary's.
func MaxSentences(param.Values) int { return 20_000 }

// Rounds yields the candidates that still fit, until none does. The caller adds one each round.
// Sentences without terms are kept out, since saying nothing would often score best; they fill what
// room is left at the end. The method must have declared methods.Terms.
func Rounds(s *methods.Selection) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var open, empty []int
		for i, terms := range methods.Terms.Get(s.Context).Sentences {
			if len(terms) > 0 {
				open = append(open, i)
			} else {
				empty = append(empty, i)
			}
		}
		for !s.Full() {
			if open = slices.DeleteFunc(open, func(i int) bool { return !s.Fits(s.Sentences[i]) }); len(open) == 0 {
				break
			}
			if !yield(open) {
				return
			}
		}
		s.Fill(empty, func(int) string { return "no terms; fills the room left" })
	}
}

// Best returns the candidate with the highest score, and the score. Of those that differ only by
// rounding error, the earliest wins.
func Best(candidates []int, score func(i int) float64) (int, float64) {
	best, highest := candidates[0], score(candidates[0])
	for _, i := range candidates[1:] {
		if x := score(i); x > highest+1e-12*math.Abs(highest) {
			best, highest = i, x
		}
	}
	return best, highest
}

// AddBest adds the Best candidate to the summary and returns it. Name says what the score is.
func AddBest(s *methods.Selection, candidates []int, name string, score func(i int) float64) int {
	best, highest := Best(candidates, score)
	s.Add(best, func() string { return fmt.Sprintf("%s %.4g", name, highest) })
	return best
}
