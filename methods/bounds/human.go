// Package bounds holds the methods that read the references, and so show what a score can reach.
package bounds

import (
	"fmt"

	"ozet/methods"
)

// Human gives each reference as a summary, to be scored against the topic's others.
var Human = methods.Register(&methods.Method{
	Name:        "human",
	Help:        "bound: each reference, cut to the budget, against the others",
	Bound:       true,
	LeaveOneOut: true,
	Write: func(c methods.Context, budget methods.Budget) (methods.Summary, error) {
		if len(c.References()) < 2 {
			return methods.Summary{}, fmt.Errorf("human scores each reference against the others, so it needs at least 2, and the topic has %d", len(c.References()))
		}
		reference := c.References()[budget.Reference]
		whole := reference.Sentences(c.Language)
		summary := methods.Summary{Sentences: whole}
		if budget.Used(whole) > budget.Limit() {
			summary = methods.Summary{Sentences: budget.Truncate(whole), Notes: []methods.Note{{Text: "references cut to the budget", Count: 1}}}
		}
		if reference.Extract != nil {
			// It is cut on its own, since the text may be an abstract by the same assessor.
			var picked []string
			for _, source := range reference.Extract {
				picked = append(picked, c.Source[source].Text)
			}
			summary.Sources = reference.Extract[:len(budget.Truncate(picked))]
		}
		return summary, nil
	},
})
