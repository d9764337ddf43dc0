package experiments

import (
	"maps"
	"slices"

	"ozet/internal/partition"
	"ozet/reports/layout"
)

// Choice is a cv: or dev: cell, which stands for the best of a method's cells at one budget and seed.
type Choice struct {
	Name       string
	Group      string // the method, or the label
	Setting    map[string]string
	ByDev      bool
	Candidates []int // indexes into Experiment.Cells
}

// Params returns what selectors see of the cell.
func (c Choice) Params() map[string]string {
	params := map[string]string{layout.Method: c.prefix() + c.Group}
	maps.Copy(params, c.Setting)
	return params
}

func (c Choice) prefix() string {
	if c.ByDev {
		return layout.Development
	}
	return layout.CrossValidated
}

// Choices returns the cv: cells and then the dev: cells, in the spec's order.
func (e *Experiment) Choices() (choices []Choice) {
	indexes := make([]int, len(e.Cells))
	for i := range indexes {
		indexes[i] = i
	}
	setting := func(c Cell) string { return settingsText(c.Setting, []string{layout.Budget, layout.Seed}) }
	groups := partition.By(indexes, func(i int) string { return e.Cells[i].group() + setting(e.Cells[i]) })
	for _, byDev := range []bool{false, true} {
		for _, candidates := range groups {
			scoredOnly := slices.ContainsFunc(candidates, func(i int) bool { return e.Cells[i].Method.ScoredOnly })
			if !byDev && e.Folds > 0 || byDev && e.Dev != nil && !scoredOnly {
				first := e.Cells[candidates[0]]
				c := Choice{Group: first.group(), Setting: first.Setting, ByDev: byDev, Candidates: candidates}
				c.Name = c.prefix() + c.Group + setting(first)
				choices = append(choices, c)
			}
		}
	}
	return choices
}
