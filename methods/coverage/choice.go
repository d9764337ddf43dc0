package coverage

import (
	"cmp"
	"slices"

	"ozet/methods/coverage/maxcover"
	"ozet/methods/internal/concept"
)

// choice is a solution with what it takes to rank and explain its items.
type choice struct {
	ix *concept.Index
	maxcover.Problem
	solution maxcover.Solution
	holders  []int // of each concept, in the solution
}

func newChoice(ix *concept.Index, p maxcover.Problem, s maxcover.Solution) choice {
	c := choice{ix, p, s, make([]int, len(p.Worth))}
	for _, i := range s.Items {
		for _, id := range p.Items[i].Concepts {
			c.holders[id]++
		}
	}
	return c
}

func (c choice) worth(id int32) int {
	if len(c.Worth[id]) == 0 {
		return 0
	}
	return c.Worth[id][0]
}

// share is an item's part of the solution's worth. Items that hold one concept divide it evenly.
func (c choice) share(item int) float64 {
	sum := 0.0
	for _, id := range c.Items[item].Concepts {
		sum += float64(c.worth(id)) / float64(c.holders[id])
	}
	return sum / float64(c.solution.Worth)
}

// byDensity returns the solution's items, those first that have the greatest share for their cost.
func (c choice) byDensity() []int {
	density := make([]float64, len(c.Items))
	for _, i := range c.solution.Items {
		density[i] = c.share(i) / float64(c.Items[i].Cost)
	}
	return slices.SortedStableFunc(slices.Values(c.solution.Items), func(a, b int) int { return cmp.Compare(density[b], density[a]) })
}

// why names the weightiest concepts that the summary would lose without an item.
func (c choice) why(item int) string {
	own := slices.DeleteFunc(slices.Clone(c.Items[item].Concepts), func(id int32) bool { return c.holders[id] > 1 || c.worth(id) == 0 })
	slices.SortStableFunc(own, func(a, b int32) int { return c.worth(b) - c.worth(a) })
	return c.ix.Explain(c.share(item), own)
}
