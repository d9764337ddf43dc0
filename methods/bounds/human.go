// Package bounds holds the methods that read the references, and so show what a score can reach.
package bounds

import (
	"fmt"
	"strings"

	"ozet/methods"
)

// Human gives each reference as a summary, to be scored against the topic's others.
var Human = methods.Register(&methods.Method{
	Name:        "human",
	Help:        "bound: each reference, cut to the budget, against the others",
	Bound:       true,
	LeaveOneOut: true,
	Write: func(c methods.Context, budget methods.Budget) (methods.Summary, error) {
		if len(c.References) < 2 {
			return methods.Summary{}, fmt.Errorf("human scores each reference against the others, so it needs at least 2, and the topic has %d", len(c.References))
		}
		reference := c.References[budget.Reference]
		var summary methods.Summary
		var shortened bool
		if summary.Sentences, shortened = cut(reference.Sentences(c.Language), budget); shortened {
			summary.Notes = []methods.Note{{Text: "references cut to the budget", Count: 1}}
		}
		if reference.Extract != nil {
			// It is cut on its own, since the text may be an abstract by the same assessor.
			var picked []string
			for _, source := range reference.Extract {
				picked = append(picked, c.Source[source].Text)
			}
			picked, _ = cut(picked, budget)
			summary.Sources = reference.Extract[:len(picked)]
		}
		return summary, nil
	},
})

// cut ends a text where the budget does, if need be inside a sentence.
func cut(sentences []string, budget methods.Budget) (kept []string, shortened bool) {
	left := budget.Limit()
	for _, text := range sentences {
		cost := budget.Cost(methods.Sentence{}.Piece(text))
		if cost > left {
			if left > 0 {
				kept = append(kept, strings.Join(strings.Fields(text)[:left], " "))
			}
			return kept, true
		}
		kept, left = append(kept, text), left-cost
	}
	return kept, false
}
