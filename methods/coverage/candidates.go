package coverage

import (
	"slices"

	"ozet/methods"
	"ozet/methods/param"
)

var minWords = param.Int("min_words", 4, 0, 1000, "a shorter sentence is a candidate only if the longer ones cannot fill the budget")

// candidate is a sentence or a piece of one.
type candidate struct {
	methods.Sentence
	of       int // index of the whole among the selection's sentences
	concepts []int32
	claims   []int32 // shared with the candidates that it rules out
}

// pool holds all that a summary may be made of.
type pool struct {
	*index
	candidates []candidate
}

var pools = &methods.Stage[pool]{
	Name:  "coverage candidates",
	Needs: indexNeeds,
	Compute: func(c methods.Context) pool {
		p := pool{index: newIndex(c)}
		seen := map[[2]int]bool{}
		for i, sentence := range methods.Sentences.Get(c) {
			// Copies differ only if their spacing gives them different lengths.
			if key := [2]int{sentence.Copy, sentence.Length}; !seen[key] {
				seen[key] = true
				p.candidates = append(p.candidates, candidate{sentence, i, p.sentences[i].concepts, []int32{int32(sentence.Copy)}})
			}
		}
		return p
	},
}

// within returns the candidates that fit a budget. It leaves out the short ones, which are mostly
// bylines and headings that would plug the last gap, unless the rest cannot fill it.
func (p pool) within(b methods.Budget, shortest int) []candidate {
	fitting := slices.DeleteFunc(slices.Clone(p.candidates), func(c candidate) bool { return b.Cost(c.Sentence) > b.Limit() })
	long := slices.DeleteFunc(slices.Clone(fitting), func(c candidate) bool { return c.Length < shortest })
	cost := 0
	for _, c := range long {
		cost += b.Cost(c.Sentence)
	}
	if cost < b.Limit() {
		return fitting
	}
	return long
}
