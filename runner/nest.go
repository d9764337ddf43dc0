package runner

import (
	"ozet/internal/partition"
	"ozet/methods"
)

// A cv: cell chooses for fold k by the scores on every other fold j. A learnt cell's reported scores on j
// come from a model that saw k, so it summarizes j once more with a model fitted without both.

// nestedFolds is the fewest folds that leave one to learn from when two are held out.
const nestedFolds = 3

// nest gives a series for each shift to the learnt cells whose method has others to choose from.
func (p *plan) nest() {
	for _, cells := range partition.By(p.cells, func(c *cell) string { return c.Method.Name }) {
		for _, c := range cells {
			if needsNesting(c, len(cells)) && p.Folds >= nestedFolds {
				c.shifts = p.Folds
			}
		}
	}
}

func needsNesting(c *cell, candidates int) bool {
	return candidates > 1 && c.Learning() == methods.Learnt
}

// heldOut names the folds that a model did not see, counted on through the repeats. They are equal
// for the model whose scores are reported.
type heldOut struct{ low, high int }

func (h heldOut) has(fold int) bool { return fold == h.low || fold == h.high }

// number seeds the model: its fold, or a negative number for each pair. It does not depend on how many repeats follow.
func (h heldOut) number(folds int) int {
	if h.low == h.high {
		return h.low
	}
	return -(h.low*folds + h.high - h.low)
}

// heldOutFor names the model that summarizes a topic in a series: the one without the topic's fold j,
// and without fold (j + shift) mod folds.
func (p *plan) heldOutFor(s series, topic int) heldOut {
	own := p.index.Fold(p.Folds, s.repeat, topic)
	if s.shift == 0 {
		return heldOut{own, own}
	}
	other := s.repeat*p.Folds + (own+s.shift)%p.Folds
	return heldOut{min(own, other), max(own, other)}
}

// splits lists the models that a cell needs: one for each fold and, if it is nested, for each pair in a repeat.
func (p *plan) splits(c *cell) []heldOut {
	var splits []heldOut
	for fold := range max(1, p.Folds*p.Repeats) {
		splits = append(splits, heldOut{fold, fold})
		for other := fold + 1; other%c.shifts != 0; other++ {
			splits = append(splits, heldOut{fold, other})
		}
	}
	return splits
}
