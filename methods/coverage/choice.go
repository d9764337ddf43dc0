package coverage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ozet/methods/coverage/maxcover"
)

// choice is a solution with what it takes to rank and explain its items.
type choice struct {
	*index
	maxcover.Problem
	solution maxcover.Solution
	holders  []int // of each concept, in the solution
}

func newChoice(ix *index, p maxcover.Problem, s maxcover.Solution) choice {
	c := choice{ix, p, s, make([]int, len(p.Worth))}
	for _, i := range s.Items {
		for _, id := range p.Items[i].Concepts {
			c.holders[id]++
		}
	}
	return c
}

func (c choice) worth(concept int32) int {
	if len(c.Worth[concept]) == 0 {
		return 0
	}
	return c.Worth[concept][0]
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
	const most = 4
	own := slices.DeleteFunc(slices.Clone(c.Items[item].Concepts), func(id int32) bool { return c.holders[id] > 1 || c.worth(id) == 0 })
	slices.SortStableFunc(own, func(a, b int32) int { return c.worth(b) - c.worth(a) })
	var names []string
	for _, id := range own[:min(most, len(own))] {
		names = append(names, `"`+c.name(id)+`"`)
	}
	text := fmt.Sprintf("%.0f%% of the summary's weight", 100*c.share(item))
	if len(own) > 0 {
		text += "; brings " + strings.Join(names, ", ")
	}
	if len(own) > most {
		text += fmt.Sprintf(" and %d more", len(own)-most)
	}
	return text
}
