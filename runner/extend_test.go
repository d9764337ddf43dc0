package runner

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ozet/experiments"
	"ozet/methods"
)

func init() {
	methods.Register(&methods.Method{Name: "cheat", Write: func(c methods.Context, _ methods.Budget) (methods.Summary, error) {
		return methods.Summary{Sentences: c.References()[0].Sentences(c.Language)}, nil
	}})
}

func TestOnlyABoundSeesReferences(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	_, err := w.try("corpus = 'sample'\nbudget.words = 50\ngrid.method = 'cheat'", "out", Options{})
	w.says(fmt.Sprint(err), "only a bound")
}

func TestAFieldOrADirectionDecidesTheChoice(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	var corpus, short, long string
	for _, id := range "ab" {
		corpus += fmt.Sprintf(`{"id": "%c", "text": "Kar.", "summary": "bir iki üç dört"}`+"\n", id)
		short += fmt.Sprintf(`{"id": "%c", "summary": "bir iki üç"}`+"\n", id)
		long += fmt.Sprintf(`{"id": "%c", "summary": "bir iki üç dört beş altı yedi sekiz"}`+"\n", id)
	}
	w.write("c.jsonl", corpus)
	w.write("short.jsonl", short)
	w.write("long.jsonl", long)
	for metric, want := range map[string]float64{"rouge-1:r": 1, "rouge-1": 6.0 / 7, "rouge-1:p": 1} {
		w.run("corpus = 'c.jsonl'\nfolds = 2\nmetrics = '"+metric+"'\ngrid = { method = 'files', path = ['short.jsonl', 'long.jsonl'] }", "out")
		cells := w.cells("out")
		if got := cells["cv:files"].Scores[0].Mean; got != want || cells["files path=long.jsonl"].System != "files path=long.jsonl" {
			t.Errorf("%s: chose %v, and scores %v", metric, cells["cv:files"].Chosen, got)
		}
	}
}

func TestANamedMetricHasItsOwnSettings(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "t", "text": "Barajlar doldu.", "summary": "Barajlarda su."}`)
	w.run("corpus='c.jsonl'\nbudget.sentences=1\ngrid.method='lead'\nmetrics=['rouge-1','Root-1']\nmetric.root-1={use='rouge-1', stemming='root'}", "out")
	w.expect("out", map[string][3]float64{"lead t all rouge-1": {}, "lead t all root-1": {0.5, 0.5, 0.5}})
	w.says(w.read("out/report.md"), "root-1 = rouge-1")
}

func TestAnEditedManifestIsRefused(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run(thresholds("0.3"), "out")
	w.write("out/manifest.json", strings.NewReplacer("rouge-1", "rouge-2", "rouge-2", "rouge-1").Replace(w.read("out/manifest.json")))
	_, err := Report(t.Context(), Options{Out: filepath.Join(w.dir, "out")})
	w.says(fmt.Sprint(err), "has been edited")
}

func TestAFolderWithoutItsStoredResultsSaysWhatToDo(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run(thresholds("0.3"), "out")
	w.must(os.RemoveAll(filepath.Join(w.dir, "out/.ozet")))
	_, err := Report(t.Context(), Options{Out: filepath.Join(w.dir, "out")})
	w.says(fmt.Sprint(err), "run the spec into a new folder")
	_, err = w.try(thresholds("0.3"), "out", Options{})
	w.says(fmt.Sprint(err), "run the spec into a new folder")
}

func TestATopicOverTheLimitIsRefusedBeforeAnyWork(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "a", "text": "Kar yağdı.", "summary": "Kar."}
		{"id": "z", "text": "`+strings.Repeat("Yol kapandı. ", 3001)+`", "summary": "Yol."}`)
	_, err := w.try("corpus = 'c.jsonl'\nbudget.words = 5\nfolds = 2\ngrid = { method = 'hybrid', features = 'f11 f21', concepts = 'off' }", "out", Options{})
	w.says(fmt.Sprint(err), `hybrid features=f11 f21 concepts=false on c.jsonl: topic "z": 3001 sentences are more than the limit`)
	if _, err := os.Stat(filepath.Join(w.dir, "out/.ozet/models")); err == nil {
		t.Error("the cell was fitted")
	}
}

func TestFittingStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	e, err := experiments.Parse("corpus = 'sample'\nfolds = 10\nrepeats = 100\nbudget.words = 60\ngrid = { method = 'hybrid', weighting = 'abc', mcn = 100000, sn = 1000 }", "spec.toml")
	w.must(err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second) // uninterrupted, one fit alone takes hours
	defer cancel()
	_, err = Run(ctx, e, Options{Out: w.dir})
	w.says(fmt.Sprint(err), "interrupted")
}
