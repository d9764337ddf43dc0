package runner

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ozet/experiments"
)

func thresholds(list string) string {
	return "corpus='sample'\nbudget.words=60\ngrid = { method='lexrank', threshold=" + list + " }"
}

func (w workshop) says(messages, want string) {
	w.Helper()
	if !strings.Contains(messages, want) {
		w.Errorf("got %q, want %q in it", messages, want)
	}
}

func TestWideningComputesOnlyTheNewCells(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run(thresholds("0.3"), "grown")
	w.says(w.run(thresholds("[0.2, 0.3, 0.4]"), "grown"), "3 cells, 2 to compute")
	w.run(thresholds("[0.2, 0.3, 0.4]"), "plain")
	w.same("grown", "plain")
	w.run(thresholds("0.3"), "grown")
	w.run(thresholds("0.3"), "narrow")
	w.same("grown", "narrow")
}

func TestNoResultOutlivesWhatItCameFrom(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	const base = "corpus='c.jsonl'\ngrid = { method='files', path='s.jsonl' }\n"
	w.write("c.jsonl", `{"id": "t", "text": "Baraj doldu.", "summary": "Baraj doldu."}`)
	w.write("s.jsonl", `{"id": "t", "summary": "Baraj doldu."}`)
	w.run(base+"budget.words=5", "out")
	w.says(w.run(base+"budget.words=5", "out"), "0 to compute")
	for _, change := range []string{"budget.words=6", "budget.words=5\nseed=2", "budget.words=5\nlanguage='en'"} {
		w.says(w.run(base+change, "out"), "1 to compute")
	}
	for _, change := range []string{"rouge.limit=1", "metrics='rouge-l'"} {
		w.says(w.run(base+"budget.words=5\n"+change, "out"), "0 to compute, 1 to score")
	}
	w.write("c.jsonl", `{"id": "t", "text": "Baraj doldu.", "summary": "Baraj taştı."}`)
	w.run(base+"budget.words=5", "out")
	w.expect("out", map[string][3]float64{"files path=s.jsonl t all rouge-1": {0.5, 0.5, 0.5}})
	w.write("s.jsonl", `{"id": "t", "summary": "Kar yağdı."}`)
	w.run(base+"budget.words=5", "out")
	w.expect("out", map[string][3]float64{"files path=s.jsonl t all rouge-1": {}})
}

func TestDamagedBlocksAreComputedAgain(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run(thresholds("0.3"), "plain")
	w.run(thresholds("0.3"), "torn")
	blocks, err := filepath.Glob(filepath.Join(w.dir, "torn/.ozet/results/*/*.records"))
	w.must(err)
	data, err := os.ReadFile(blocks[0])
	w.must(err)
	data[len(data)/2] ^= 1
	w.must(os.WriteFile(blocks[0], data, 0o666))
	w.must(os.Truncate(blocks[1], 5)) // the block's other file: one has its summaries and one their scores
	if _, err := Report(t.Context(), Options{Out: filepath.Join(w.dir, "torn")}); err == nil {
		t.Error("a damaged run was reported")
	}
	w.must(os.Remove(filepath.Join(w.dir, "torn/scores.csv")))
	w.says(w.run(thresholds("0.3"), "torn"), "1 to compute")
	w.same("plain", "torn")
}

func TestOtherPeoplesFilesAreSafe(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("taken/report.md", "mine")
	if _, err := w.try(thresholds("0.3"), "taken", Options{}); err == nil || w.read("taken/report.md") != "mine" {
		t.Errorf("a foreign report.md gave %v", err)
	}
	w.write("out/notes.png", "mine")
	w.run(thresholds("0.3"), "out")
	w.write("out/report.md", "edited")
	w.run(thresholds("0.3"), "out")
	if w.read("out/notes.png") != "mine" || w.read("out/report.md.edited-1") != "edited" || w.read("out/report.md") == "edited" {
		t.Error("a user's file or edit was lost, or the report was not written again")
	}
}

func TestTwoRunsIntoOneFolderLeaveOneOfThem(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	var runs sync.WaitGroup
	for _, threshold := range []string{"0.2", "0.6"} {
		w.run(thresholds(threshold), threshold)
		e, err := experiments.Parse(thresholds(threshold), "spec.toml")
		w.must(err)
		runs.Go(func() {
			if _, err := Run(t.Context(), e, Options{Out: filepath.Join(w.dir, "both")}); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	w.same("both", w.rows("both/scores.csv")[0]["threshold"])
}

func TestAFailedCellLeavesTheOthers(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "a", "text": "Baraj doldu.", "references": ["Baraj doldu.", "Su çok."]}
		{"id": "b", "text": "Kar yağdı.", "summary": "Kar yağdı."}`)
	_, err := w.try("corpus='c.jsonl'\nfolds=2\nbudget.words=5\ngrid.method=['human','lead']", "out", Options{})
	if err == nil {
		t.Fatal("one reference was scored against no other")
	}
	w.says(err.Error(), `human on c.jsonl: topic "b"`)
	w.says(w.read("out/report.md"), "having failed")
	w.expect("out", map[string][3]float64{"lead b all rouge-1": {1, 1, 1}})
	if strings.Contains(w.read("out/scores.csv"), "human") {
		t.Error("the failed cell has scores for some topics")
	}
}

func TestReportNeedsNoCorpus(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "a", "text": "Baraj doldu. Kar yağdı.", "summary": "Baraj doldu."}`)
	const spec = "corpus='c.jsonl'\nbudget.words=2\nbaseline='lead'\ngrid = { method=['lead','mead'], threshold=[0.2, 0.4] }"
	w.run(spec, "plain")
	w.run(spec, "again")
	for _, name := range []string{"c.jsonl", "again/report.md", "again/scores.csv"} {
		w.must(os.Remove(filepath.Join(w.dir, name)))
	}
	summaries := filepath.Join(w.dir, "again/summaries.jsonl")
	before, err := os.Stat(summaries)
	w.must(err)
	_, err = Report(t.Context(), Options{Out: filepath.Join(w.dir, "again")})
	w.must(err)
	w.same("plain", "again")
	if after, err := os.Stat(summaries); err != nil || !os.SameFile(before, after) {
		t.Errorf("a whole export was written again: %v", err)
	}
}
