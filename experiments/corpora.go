package experiments

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ozet/internal/suggest"
)

// corpusKey is the key by which a grid names the corpora that it is for.
const corpusKey = "corpus"

// On returns the experiment as it runs on its i-th corpus: with that corpus's grids and budget.
func (e *Experiment) On(i int) *Experiment {
	if e.byCorpus == nil {
		return e
	}
	return e.byCorpus[i]
}

// expandByCorpus is expand for a spec whose corpora may have grids and budgets of their own. Cells then lists those of all.
func (e *Experiment) expandByCorpus(all grids, budgets map[string]budgetTable) error {
	if len(budgets) == 0 && !slices.ContainsFunc(all, func(g grid) bool { return g[corpusKey].items != nil }) {
		return e.expand(all, nil)
	}
	corpora, only := e.CorpusNames(), make([][]string, len(all))
	for i, g := range all {
		only[i] = slices.Concat(g[corpusKey].items...)
		delete(g, corpusKey)
	}
	for _, name := range slices.Concat(slices.Concat(only...), slices.Sorted(maps.Keys(budgets))) {
		if !slices.Contains(corpora, name) {
			return suggest.Unknown("corpus", name, corpora)
		}
	}
	e.Axes = slices.DeleteFunc(e.Axes, func(axis string) bool { return axis == corpusKey })
	whole := *e
	for _, name := range corpora {
		own := whole
		own.Axes, own.Remarks = slices.Clone(whole.Axes), nil
		if table, has := budgets[name]; has {
			var err error
			if own.Budgets, err = table.lengths(); err != nil {
				return fmt.Errorf("budget_for.%s: %w", name, err)
			}
		}
		if err := own.expand(all, func(i int) bool { return only[i] != nil && !slices.Contains(only[i], name) }); err != nil {
			return err
		}
		if own.Cells == nil {
			return fmt.Errorf("no grid is for the corpus %s; the grids name %s", name, strings.Join(slices.Concat(only...), ", "))
		}
		e.byCorpus, e.Cells = append(e.byCorpus, &own), append(e.Cells, own.Cells...)
		e.Axes, e.Remarks = union(e.Axes, own.Axes), union(e.Remarks, own.Remarks)
	}
	return nil
}

func union(a, b []string) []string {
	return append(a, slices.DeleteFunc(slices.Clone(b), func(item string) bool { return slices.Contains(a, item) })...)
}
