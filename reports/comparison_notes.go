package reports

import (
	"fmt"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/store"
)

const (
	significance = 0.05
	// fewTopics is the size below which a percentile interval covers the true mean far less often than it claims.
	fewTopics = 20
)

func (c *comparison) notes() []string {
	notes := []string{c.spec.Note, c.scoreNote(), c.assessorsNote(), c.bestOfGridNote(), c.crossValidationNote(), c.testNote(), c.verdict(), c.sizeNote()}
	if slices.ContainsFunc(c.rows, func(r *row) bool { return r.section == boundsSection }) {
		notes = append(notes, "Bounds read the references, so they compete with nobody.")
	}
	if c.spec.Assessors && slices.ContainsFunc(c.cells, func(cell *store.Cell) bool { return cell.Method == "human" }) {
		notes = append(notes, "For the bound human, an assessor's figure is their own summary against the others'.")
	}
	if c.omitted > 0 {
		notes = append(notes, fmt.Sprintf("Not shown: %s with lower scores. report.html and scores.csv hold every cell.", count(c.omitted, "row")))
	}
	return append(append(notes, failures(c.cells)), c.methodNotes()...)
}

func (c *comparison) scoreNote() string {
	what := "Mean F"
	if c.spec.Assessors {
		what = fmt.Sprintf("%s against each assessor alone, and against all. Means", scoreName(c.run.Metrics[c.ranking()]))
	}
	return fmt.Sprintf("%s over %s. CI: Student's, widened for skewness.", what, count(len(c.Topics), "topic"))
}

func (c *comparison) bestOfGridNote() string {
	most := 1
	c.each(func(_ *row, e *entry) { most = max(most, len(e.cells)) })
	if most == 1 {
		return ""
	}
	return fmt.Sprintf("Best of grid: the best of up to %d cells by %s, picked on the topics it is scored on, and so optimistic.",
		most, metricName(c.run.Metrics[c.ranking()]))
}

// crossValidationNote explains the cv: rows, and gives the cv: score of any other method that the table picks within.
func (c *comparison) crossValidationNote() string {
	shown, picked := map[string]bool{}, map[string]bool{}
	c.each(func(r *row, e *entry) {
		shown[e.shown.Method] = shown[e.shown.Method] || isCV(e.shown)
		picked[e.best.Method] = picked[e.best.Method] || len(e.cells) > 1 && r.section != boundsSection
	})
	explain := false
	var others []string
	for _, cells := range partition.By(c.grid, byMethod) {
		method := cells[0].Method
		if cv := c.cv[method]; cv != nil && picked[method] && !shown[method] {
			others = append(others, fmt.Sprintf("%s scores %s", cv.Name, formatScore(score(cv, c.ranking()))))
		}
		explain = explain || shown[method]
	}
	if !explain && others == nil {
		return ""
	}
	note := fmt.Sprintf("cv: each of the %d folds is scored with the method's cell that had the best %s on the other folds.",
		c.run.Folds, metricName(c.run.Metrics[0]))
	if slices.ContainsFunc(c.grid, wasTrained) {
		note += " The choice is nested: for fitted cells, those scores come from models that saw neither fold."
	}
	if others != nil {
		note += " Choosing among all of a method's cells, " + listed(others) + "."
	}
	return note
}

// wasTrained reports whether a cell's weights differ between folds.
func wasTrained(cell *store.Cell) bool {
	return slices.ContainsFunc(cell.Fits, func(fit store.Fit) bool { return !slices.Equal(fit.Weights, cell.Fits[0].Weights) })
}

// assessorsNote gives the topics behind each assessor's figure, unless all summarized all.
func (c *comparison) assessorsNote() string {
	topics := map[string]int{}
	for _, topic := range c.Topics {
		for _, assessor := range topic.Assessors {
			topics[assessor]++
		}
	}
	var fewer []string
	for _, assessor := range c.Assessors {
		if topics[assessor] < len(c.Topics) {
			fewer = append(fewer, fmt.Sprintf("%s (%d)", assessor, topics[assessor]))
		}
	}
	if !c.spec.Assessors || fewer == nil {
		return ""
	}
	return "These assessors summarized fewer topics, and their means are over those: " + listed(fewer) + "."
}

func (c *comparison) testNote() string {
	switch {
	case c.against == "" && (c.spec.Baseline != nil || c.run.Layout.Baseline != nil):
		return "Nothing is tested: the baseline failed, or is a cv: cell in a run without folds."
	case c.tests == 0:
		return ""
	}
	return fmt.Sprintf("Δ, p and W/T/L (topics won, tied, lost) compare %s with %s. p: two-sided paired randomization test, Holm-corrected for %s.",
		metricName(c.run.Metrics[c.ranking()]), c.against, count(c.tests+c.omitted, "comparison"))
}

func (c *comparison) verdict() string {
	if c.tests == 0 {
		return ""
	}
	var better, worse []string
	c.each(func(r *row, e *entry) {
		switch {
		case !e.isTested() || e.p >= significance:
		case score(e.shown, c.ranking()) > score(e.baseline, c.ranking()):
			better = append(better, c.label(r, e))
		default:
			worse = append(worse, c.label(r, e))
		}
	})
	var parts []string
	if better != nil {
		parts = append(parts, fmt.Sprintf("Above the baseline at p < %v: %s.", significance, listed(better)))
	}
	if worse != nil {
		parts = append(parts, fmt.Sprintf("Below the baseline at p < %v: %s.", significance, listed(worse)))
	}
	if parts == nil {
		return fmt.Sprintf("No difference from the baseline reaches p < %v.", significance)
	}
	return strings.Join(parts, " ")
}

func (c *comparison) sizeNote() string {
	if len(c.Topics) >= fewTopics {
		return ""
	}
	return fmt.Sprintf("With only %s, the intervals are too narrow and the tests can show little.", count(len(c.Topics), "topic"))
}

// methodNotes gives the counts that the methods reported. Those of a cv: row are its best cell's.
func (c *comparison) methodNotes() []string {
	var texts []string
	var notes []store.Note
	who := map[store.Note][]string{}
	c.each(func(r *row, e *entry) {
		label := c.label(r, e)
		if e.shown != e.best {
			label = "the best cell of " + r.label
		}
		for _, note := range e.best.Notes {
			if who[note] == nil {
				notes = append(notes, note)
			}
			if !slices.Contains(texts, note.Text) {
				texts = append(texts, note.Text)
			}
			who[note] = append(who[note], label)
		}
	})
	for i, text := range texts {
		var counts []string
		for _, note := range notes {
			if note.Text == text {
				counts = append(counts, fmt.Sprintf("%d (%s)", note.Count, listed(who[note])))
			}
		}
		texts[i] = fmt.Sprintf("Over all topics, %s: %s.", text, listed(counts))
	}
	return texts
}
