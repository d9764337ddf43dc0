package runner

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"ozet/experiments"
	"ozet/internal/testenv"
	"ozet/store"
)

// ratingsOf rates the cells on each of the sample's topics: the first 1, the second 2, and so on.
func ratingsOf(cells ...string) string {
	text := "id,system,quality\n"
	for topic := range strings.FieldsSeq("baraj festival grev kupa mozaik salgin santral sel tramvay yangin") {
		for i, cell := range cells {
			text += fmt.Sprintf("%s,%s,%d\n", topic, cell, i+1)
		}
	}
	return text
}

const ratedSample = "corpus = 'sample'\nratings = 'ratings.csv'\nmetrics = 'rouge-1'\nbudget.words = 40\n"

func TestChosenCellHasTheRatingsOfItsChoiceAndCountsOnce(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("ratings.csv", ratingsOf("mead threshold=0.2", "mead threshold=0.7"))
	w.run(ratedSample+"folds = 5\n[[grid]]\nmethod = 'mead'\nthreshold = [0.2, 0.7]", "out")
	cv := w.cells("out")["cv:mead"]
	for topic, fold := range cv.Folds[0] {
		if got, want := cv.Scores[1].ByTopic[topic], w.cells("out")[cv.Chosen[fold]].Scores[1].Mean; got != want {
			t.Errorf("topic %d is rated %v, and its choice %v", topic, got, want)
		}
	}
	if text := w.read("out/correlations.csv"); strings.Contains(text, ",system,") || !strings.Contains(text, ",pooled,") {
		t.Errorf("two systems give\n%s", text)
	}
}

func TestRatingsOutsideASampleAreLeftOut(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("ratings.csv", ratingsOf("lead"))
	w.run(ratedSample+"sample = 4\n[[grid]]\nmethod = 'lead'", "out")
	if n := strings.Count(w.read("out/scores.csv"), ",quality,"); n != 4 {
		t.Errorf("%d ratings of 4 topics", n)
	}
}

func TestRatingsOfSeveralCorpora(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	for _, name := range []string{"a.jsonl", "b.jsonl"} {
		w.write(name, `{"id": "1", "text": "Kar yağdı. Yol kapandı.", "summary": "Kar yağdı."}`)
	}
	const spec = "corpus = ['a.jsonl', 'b.jsonl']\nratings = 'ratings.csv'\nmetrics = 'rouge-1'\nbudget.words = 2\n[[grid]]\nmethod = 'lead'\n" +
		"[[grid]]\nmethod = 'random'\ncorpus = 'a.jsonl'"
	w.write("ratings.csv", "corpus,id,system,quality\nb.jsonl,1,random,4\n")
	if _, err := w.try(spec, "out", Options{}); err == nil || !strings.Contains(err.Error(), `ratings.csv:2: unknown system "random"`) {
		t.Errorf("with a system of the other corpus: %v", err)
	}
	w.write("ratings.csv", "id,system,quality\n1,lead,4\n")
	if _, err := w.try(spec, "out", Options{}); err == nil || !strings.Contains(err.Error(), `ratings.csv:2: the spec has several corpora`) {
		t.Errorf("without a column for the corpus: %v", err)
	}
	w.write("ratings.csv", "corpus,id,system,quality\nb.jsonl,1.0,lead,4\n")
	w.run(spec, "out")
	run, err := store.Open(filepath.Join(w.dir, "out"))
	w.must(err)
	if a, b := run.Results[0].Cells[0].Scores[1].Mean, run.Results[1].Cells[0].Scores[1].Mean; !math.IsNaN(a) || b != 4 {
		t.Errorf("the corpora are rated %v and %v", a, b)
	}
}

// The figures were computed apart from this code, with the ROUGE scores of ozet 0.1.0.
func TestMetricsTurkish(t *testing.T) {
	t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	w := newWorkshop(t)
	e, err := experiments.Load("metrics-turkish")
	w.must(err)
	_, err = Run(t.Context(), e, Options{Out: w.dir})
	w.must(err)
	got := map[string]float64{}
	for _, row := range w.rows("correlations.csv") {
		got[fmt.Sprint(row["metric"], " ", row["aspect"], " ", row["level"], " ", row["coefficient"])] = number(row["value"])
	}
	for key, want := range map[string]float64{
		"raw:p focus": 0.819, "prefix-5:p focus": 0.838, "deriv:p focus": 0.838, "root:p focus": 0.838, "chrf focus": 0.745,
		"raw:r coverage": 0.851, "prefix-5:r coverage": 0.872, "deriv:r coverage": 0.871, "root:r coverage": 0.881, "chrf coverage": 0.836,
	} {
		if r := got[key+" pooled pearson"]; math.Abs(r-want) > 0.001 {
			t.Errorf("%s: %v, want %v", key, r, want)
		}
	}
}

func TestSeedsThatChangeNothingAreOneSystem(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("ratings.csv", ratingsOf("lead seed=1", "lead seed=2", "random seed=1", "random seed=2"))
	w.run(ratedSample+"seed = [1, 2]\n[[grid]]\nmethod = ['lead', 'random']", "out")
	if report := w.read("out/report.md"); !strings.Contains(report, "30 summaries by 3 systems") {
		t.Error(report)
	}
}
