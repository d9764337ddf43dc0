package reports

import (
	"fmt"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/metrics"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// fewTopics is the size below which intervals and tests deserve a warning.
const fewTopics = 20

// notes are what the table needs if it is to stand alone. The rest is in readingNotes.
func (c *comparison) notes() []string {
	notes := []string{c.spec.Note, strings.Join(nonEmpty(c.scoreNote(), c.testNote()), " "), c.assessorsNote()}
	var apart []string
	picking := nonEmpty(c.chosenNote(), c.bestOfGridNote(), c.otherChoicesNote())
	if slices.ContainsFunc(c.rows, func(r *row) bool { return r.section == overBudget }) {
		apart = append(apart, "Systems more than a tenth over the budget on average are not tested.")
	}
	if c.omitted > 0 {
		apart = append(apart, fmt.Sprintf("Not shown: %s with worse scores; report.html and scores.csv hold every cell.", count(c.omitted, "row")))
	}
	return nonEmpty(append(notes, strings.Join(picking, " "), strings.Join(apart, " "), failures(c.cells), c.countsNote())...)
}

func (c *comparison) scoreNote() string {
	note := "Means over " + count(len(c.Topics), "topic")
	if c.spec.ByCorpus() {
		note = "Means over each corpus's topics"
	}
	if e := c.find(func(e *entry) bool { return len(e.pool.seeds[e.shown]) > 1 }); e != nil {
		note += fmt.Sprintf(", averaged over %d seeds", len(e.pool.seeds[e.shown]))
	}
	var scaled, lower []string
	for _, metric := range c.metrics {
		if c.formats[metric].scale != 1 {
			scaled = append(scaled, c.formats[metric].heading())
		}
		if c.run.Measures[metric].Direction == metrics.Lower {
			lower = append(lower, c.formats[metric].heading())
		}
	}
	if len(scaled) == len(c.metrics) {
		note += ", × 100"
	} else if scaled != nil {
		note += "; " + strings.Join(scaled, ", ") + " × 100"
	}
	if lower != nil {
		note += "; lower is better for " + strings.Join(lower, ", ")
	}
	return strings.Join(append([]string{note + "."}, c.ratedNotes()...), " ")
}

// baselineName says what the entries are tested against.
func (c *comparison) baselineName() string {
	if c.inRow {
		return "the first column"
	}
	var names []string
	c.each(func(r *row, e *entry) {
		if e.isBaseline() {
			names = append(names, e.prefixed(r.label))
		}
	})
	if names = slices.Compact(names); len(names) != 1 {
		return "the baseline"
	}
	return "the baseline (" + names[0] + ")"
}

func (c *comparison) testNote() string {
	tests := c.tests()
	if len(tests) == 0 {
		if c.spec.Test != layout.Untested && c.baselineSelector(c.spec.Baseline) != nil && c.find(func(e *entry) bool { return e.baseline != nil }) == nil {
			return "Nothing is tested: the baseline failed, is over the budget, or is not in this run."
		}
		return ""
	}
	how := "paired randomization test"
	if family := slices.MaxFunc(tests, func(a, b *test) int { return a.family - b.family }).family; family > 1 {
		how += ", Holm-corrected for "
		if slices.ContainsFunc(tests, func(t *test) bool { return t.family < family }) {
			how += "up to "
		}
		how += count(family, "comparison")
	}
	against, marks := " from "+c.baselineName(), aboveMark+belowMark+": above or below "+c.baselineName()
	if c.spec.Test == layout.Pairs {
		against, marks = "", "Letters: the rows that a score beats"
	}
	if len(bySetting(c.cells)) > 1 {
		how = "at the same " + strings.Join(filter(settingAxes, func(axis string) bool { return c.cells[0].Params[axis] != "" }), " and ") + "; " + how
	}
	if slices.ContainsFunc(tests, (*test).isSignificant) {
		return fmt.Sprintf("%s at p < %v (%s).", marks, stats.Alpha, how)
	}
	return fmt.Sprintf("No difference%s reaches p < %v (%s).", against, stats.Alpha, how)
}

func (c *comparison) chosenNote() string {
	var notes []string
	if c.find(func(e *entry) bool { return isCV(e.shown) }) != nil {
		notes = append(notes, fmt.Sprintf("cv: settings chosen by %d-fold cross-validation.", c.run.Folds))
	}
	if c.find(func(e *entry) bool { return prefix(e.shown) == layout.Development }) != nil {
		notes = append(notes, "dev: settings chosen on the development data.")
	}
	if c.spec.Shows(layout.Settings) && c.find(func(e *entry) bool { return e.shown != e.best }) != nil {
		notes = append(notes, "Best of grid is optimistic.")
	}
	return strings.Join(notes, " ")
}

func (c *comparison) bestOfGridNote() string {
	most := 1
	c.each(func(_ *row, e *entry) {
		for _, e := range []*entry{e, e.baseline} {
			if e != nil && e.isBestOfGrid() {
				most = max(most, len(e.cells))
			}
		}
	})
	switch {
	case most == 1:
		return ""
	case !isRanked(c.run, c.ranking):
		return fmt.Sprintf("No metric has a best, so a row shows the first of its cells, of up to %d.", most)
	}
	return fmt.Sprintf("A row shows the best of up to %d cells by %s on these same topics, which is optimistic.", most, c.formats[c.ranking].heading())
}

// otherChoicesNote gives the cv: or dev: score of any method that the table picks within, and shows no such row of.
func (c *comparison) otherChoicesNote() string {
	var others []string
	for _, cell := range c.chosen {
		picksWithin := func(e *entry) bool { return e.isBestOfGrid() && slices.Contains(cell.Candidates, e.best) }
		if c.find(func(e *entry) bool { return e.shown == cell }) == nil && c.find(picksWithin) != nil {
			others = append(others, cell.Name+" scores "+c.formats[c.lead].score(score(cell, c.lead)))
		}
	}
	if others == nil || c.spec.ByCorpus() {
		return ""
	}
	return "Choosing among all of a method's cells, " + listed(others) + "."
}

// assessorsNote says what the assessors' columns hold, and the topics behind them unless all summarized all.
func (c *comparison) assessorsNote() string {
	if !c.spec.Assessors {
		return ""
	}
	topics := map[string]int{}
	for _, topic := range c.Topics {
		for _, assessor := range topic.Assessors {
			topics[assessor]++
		}
	}
	note := c.formats[c.lead].label + " against each assessor alone, and against all."
	if slices.ContainsFunc(c.cells, func(cell *store.Cell) bool { return cell.Method == "human" }) {
		note += " For human, an assessor's figure is their own summary against the others'."
	}
	var fewer []string
	for _, assessor := range c.Assessors {
		if topics[assessor] < len(c.Topics) {
			fewer = append(fewer, fmt.Sprintf("%s (%d)", assessor, topics[assessor]))
		}
	}
	if fewer != nil {
		note += " These assessors summarized fewer topics: " + listed(fewer) + "."
	}
	return note
}

// countsNote gives the counts that the methods reported, such as of empty or cut summaries, for the cells that no
// earlier table showed. Those of a cv: row are its best cell's.
func (c *comparison) countsNote() string {
	type counted struct {
		store.Note
		label string
	}
	var all []counted
	c.each(func(_ *row, e *entry) {
		cell, label := e.shown, e.label
		if isCV(cell) {
			cell, label = c.bestOf(cell.Candidates, c.ranking), "the best "+strings.TrimPrefix(label, layout.CrossValidated)
		}
		if c.spec.ByCorpus() {
			label += " on " + e.pool.corpusName
		}
		if first := e.pool.counted[cell]; first == nil || first == c {
			for _, note := range cell.Notes {
				all = append(all, counted{note, label})
			}
			e.pool.counted[cell] = c
		}
	})
	var notes []string
	for _, same := range partition.By(all, func(n counted) string { return n.Text }) {
		slices.SortStableFunc(same, func(a, b counted) int { return b.Count - a.Count })
		var counts []string
		for _, alike := range partition.By(same, func(n counted) int { return n.Count }) {
			counts = append(counts, fmt.Sprintf("%d (%s)", alike[0].Count, andMore(alike[0].label, len(alike))))
		}
		notes = append(notes, fmt.Sprintf("%s: %s.", capitalized(same[0].Text), listed(counts)))
	}
	return strings.Join(notes, " ")
}

// readingNotes say once how all the comparisons of a report were made.
func readingNotes(comparisons []*comparison) []string {
	some := func(wanted func(*entry) bool) bool {
		return slices.ContainsFunc(comparisons, func(c *comparison) bool { return c.find(wanted) != nil })
	}
	notes := []string{"A score is a mean over topics, of F unless its heading says P or R. Bold marks the best. Words is the summaries' mean length. " +
		"95% CI is Student's interval of the mean, lengthened for skewness; whether two rows differ is told by p, not by their intervals."}
	if some(func(e *entry) bool { return e.tests != nil }) {
		notes = append(notes, "Δ is the difference from the baseline, taken before rounding, and W/T/L counts the topics won, tied and lost. "+
			"p is from a two-sided paired randomization test. Holm's correction covers all the pairs that the tables compare on one corpus and metric, "+
			"so a pair has the same p wherever it stands; one that a claim compares has the claim's. comparisons.csv has every figure in full.")
	}
	if some((*entry).isBestOfGrid) {
		notes = append(notes, "A best-of-grid score and its interval are optimistic. Its p, and the interval of its difference, allow for the picking, on both sides.")
	}
	if some(func(e *entry) bool { return isCV(e.shown) }) {
		notes = append(notes, "In a cv: row each fold is scored with the method's cell that did best on the other folds, and the test makes that choice again in each resample. "+
			"For cells that learn, the choice is nested: it goes by models that saw neither fold.")
	}
	if some(func(e *entry) bool { return len(e.pool.seeds[e.shown]) > 1 }) {
		notes = append(notes, "Each topic's score is averaged over the seeds before any test. SD over seeds is the standard deviation of the seeds' means.")
	}
	if some(func(e *entry) bool { return e.shown.Bound }) {
		notes = append(notes, "Bounds read the references, so they compete with nobody.")
	}
	return notes
}
