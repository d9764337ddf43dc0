package runner

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/store"
)

// learners is a grid whose features depend on no other topic.
func learners(weightings string, folds int) string {
	return fmt.Sprintf(`corpus = "c.jsonl"
		metrics = "sentence-f"
		folds = %d
		budget.sentences = 1
		grid = { method = "hybrid", weighting = %s, features = "f11 f12", concepts = "off", stemming = "raw" }`, folds, weightings)
}

// writePicks writes a topic for each digit, which is the one sentence that its assessor chose.
// Later sentences are longer, so the two features pull apart.
func (w workshop) writePicks(picks string) {
	var lines string
	for i, pick := range picks {
		labels := []string{"0", "0", "0"}
		labels[pick-'0'] = "1"
		lines += fmt.Sprintf(`{"id": "%d", "text": ["Kar yağdı.", "Yol bugün yine kapandı.", "Okul bu hafta da tatil edildi."], "labels": [%s]}`+"\n",
			i, strings.Join(labels, ","))
	}
	w.write("c.jsonl", lines)
}

// stored runs a spec of one corpus and one method, and returns its grid and its cv: cell.
func (w workshop) stored(spec, out string) (grid []*store.Cell, cv *store.Cell, folds []int) {
	w.Helper()
	w.run(spec, out)
	run, err := store.Open(filepath.Join(w.dir, out))
	w.must(err)
	cells := run.Results[0].Cells
	return cells[:len(cells)-1], cells[len(cells)-1], run.Corpora[0].Folds[0]
}

// With a fold for each topic, the inner scores for one topic are those of a plain run without it.
func TestTheNestedChoiceIsThatOfARunWithoutTheFold(t *testing.T) {
	t.Parallel()
	const picks, weightings = "000222", `["logistic", "0 1", "1 0"]`
	w := newWorkshop(t)
	w.writePicks(picks)
	_, cv, folds := w.stored(learners(weightings, len(picks)), "whole")
	for topic, fold := range folds {
		w.writePicks(picks[:topic] + picks[topic+1:])
		grid, _, _ := w.stored(learners(weightings, len(picks)-1), "rest")
		best := grid[0]
		for _, cell := range grid {
			if cell.Scores[0].Mean > best.Scores[0].Mean { // exact: every F is 0 or 1
				best = cell
			}
		}
		if cv.Chosen[fold] != best.Name {
			t.Errorf("topic %d was given %s, want %s", topic, cv.Chosen[fold], best.Name)
		}
	}
}

func TestAFoldsLabelsReachNeitherItsWeightsNorItsChoice(t *testing.T) {
	t.Parallel()
	const picks = "020220022"
	w := newWorkshop(t)
	spec := learners(`["logistic", "abc", "0 1"]`, 3)
	w.writePicks(picks)
	grid, cv, folds := w.stored(spec, "before")
	movedWeights, movedChoice := false, false
	for changed := range 3 {
		others := []byte(picks)
		for topic, fold := range folds {
			if fold == changed {
				others[topic] = '0' + '2' - others[topic]
			}
		}
		w.writePicks(string(others))
		gridAfter, cvAfter, _ := w.stored(spec, "after")
		for fold := range 3 {
			weights := !slices.EqualFunc(grid, gridAfter, func(a, b *store.Cell) bool { return slices.Equal(a.Fits[fold].Weights, b.Fits[fold].Weights) })
			choice := cv.Chosen[fold] != cvAfter.Chosen[fold]
			if fold == changed && (weights || choice) {
				t.Errorf("fold %d's own labels moved its weights (%v) or its choice (%v)", fold+1, weights, choice)
			}
			movedWeights, movedChoice = movedWeights || weights, movedChoice || choice
		}
	}
	if !movedWeights || !movedChoice {
		t.Error("the labels did not move both weights and choices, even in the folds that learn from them")
	}
}

func TestWideningALoneLearnerNestsIt(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.writePicks("002022")
	w.run(learners(`"abc"`, 3), "grown")
	wide := "repeats = 2\n" + learners(`["abc", "equal"]`, 3)
	w.says(w.run(learners(`["abc", "equal"]`, 3), "grown"), "2 cells, 2 to compute")
	w.run(wide, "grown")
	w.run(wide, "plain")
	w.same("grown", "plain")
}

func TestTwoFoldsCannotChooseAmongLearners(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.writePicks("0022")
	if _, cv, _ := w.stored(learners(`"logistic"`, 2), "lone"); cv.Error != "" {
		t.Errorf("a lone cell needs no choice, but: %s", cv.Error)
	}
	w.run(learners(`["logistic", "equal"]`, 2), "out")
	w.says(w.read("out/report.md"), "cv:hybrid (choosing among cells that learn takes at least 3 folds)")
	if scores := w.read("out/scores.csv"); strings.Contains(scores, "cv:") || !strings.Contains(scores, "logistic") {
		t.Error("the grid's cells should have scores, and the cv: cell none")
	}
}
