package runner

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ozet/experiments"
)

// Describe lists an experiment's cells, and how many distinct values of each stage they share. It
// reads no corpus.
func Describe(e *experiments.Experiment) string {
	var text strings.Builder
	stages := map[string]map[string]bool{}
	for _, c := range e.Cells {
		fmt.Fprintln(&text, c.Name)
		for name, key := range c.Steps() {
			if stages[name] == nil {
				stages[name] = map[string]bool{}
			}
			stages[name][key] = true
		}
	}
	fmt.Fprintf(&text, "\n%d cells on %s\ndistinct stages for each topic, at most:\n", len(e.Cells), strings.Join(e.CorpusNames(), ", "))
	for _, name := range slices.Sorted(maps.Keys(stages)) {
		fmt.Fprintf(&text, "%6d  %s\n", len(stages[name]), name)
	}
	return text.String()
}
