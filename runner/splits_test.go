package runner

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/corpus"
	"ozet/internal/testenv"
	"ozet/methods"
	"ozet/store"
)

// writeSplit writes a topic for each digit, which is the one sentence that its assessor chose. The name sets its texts apart.
func (w workshop) writeSplit(name, picks string) {
	var lines string
	for i, pick := range picks {
		labels := []string{"0", "0", "0"}
		labels[pick-'0'] = "1"
		lines += fmt.Sprintf(`{"id": "%d", "text": ["Kar %s%d.", "Yol bugün yine kapandı.", "Okul bu hafta da tatil edildi."], "labels": [%s]}`+"\n",
			i, name, i, strings.Join(labels, ","))
	}
	w.write(name+".jsonl", lines)
}

const splitSpec = `corpus = "test.jsonl"
	metrics = "sentence-f"
	budget.sentences = 1
	%s
	[grid]
	method = "hybrid"
	features = "f11 f12"
	concepts = "off"
	stemming = "raw"
	%s`

func (w workshop) cells(out string) map[string]*store.Cell {
	w.Helper()
	run, err := store.Open(filepath.Join(w.dir, out))
	w.must(err)
	cells := map[string]*store.Cell{}
	for _, cell := range run.Results[0].Cells {
		cells[cell.Name] = cell
	}
	return cells
}

func (w workshop) model(path string) *methods.ModelFile {
	w.Helper()
	file, err := methods.ReadModel(filepath.Join(w.dir, path))
	w.must(err)
	return file
}

// Weights "1 0" pick the longest sentence, which is the last, and "0 1" the first.
func TestDevChoosesAndTrainTeaches(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.writeSplit("test", "0000")
	w.writeSplit("train", "2222")
	for picks, want := range map[string]float64{"220": 0, "002": 1} {
		w.writeSplit("dev", picks)
		w.run(fmt.Sprintf(splitSpec, "train = 'train.jsonl'\ndev = 'dev.jsonl'", `weighting = ["logistic", "0 1"]`+"\nlabel = 'h'"), "out")
		cells := w.cells("out")
		if got := cells["dev:h"].Scores[0].Mean; got != want || cells["h weighting=logistic"].Scores[0].Mean != 0 {
			t.Errorf("development picks %s: dev:h chose %v and scores %v, want %v", picks, cells["dev:h"].Chosen, got, want)
		}
	}
}

func TestATestTopicIsLeftOutOfTraining(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.writeSplit("test", "00")
	w.writeSplit("train", "222")
	w.write("train.jsonl", w.read("train.jsonl")+strings.NewReplacer(`"id": "`, `"id": "copy`, "Kar", "KAR").Replace(w.read("test.jsonl")))
	w.says(w.run(fmt.Sprintf(splitSpec, "train = 'train.jsonl'", "weighting = 'logistic'\nlabel = 'h'"), "out"), "train: 5; 2 of them are left out of training")
	w.says(w.read("out/report.md"), "2 of them are left out of training")
	if got := w.model("out/models/h.json").Training; len(got) != 1 || got[0].Topics != 3 {
		t.Errorf("the model learnt from %v", got)
	}
	_, err := w.try(fmt.Sprintf(splitSpec, "train = 'test.jsonl'", "weighting = 'logistic'"), "same", Options{})
	w.says(fmt.Sprint(err), "no topic is left to learn from")
}

func TestACopyInAnotherFoldIsLeftOutOfTraining(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	long := strings.Repeat("çok ", 60)
	w.writeSplit("test", "002")
	w.write("test.jsonl", strings.NewReplacer("test0", long, "test1", long).Replace(w.read("test.jsonl")))
	w.says(w.run(fmt.Sprintf(splitSpec, "folds = 3", "weighting = 'logistic'\nlabel = 'h'"), "out"), "2 topics share a document")
	c := w.cells("out")["h"]
	if a, b := c.Fits[c.Folds[0][0]].Weights, c.Fits[c.Folds[0][1]].Weights; !slices.Equal(a, b) || c.Scores[0].ByTopic[0] != 0 {
		t.Errorf("both copies should be summarized by a model of the third topic alone; weights %v and %v", a, b)
	}
}

func TestTrainSizeIsAnAxisOfTheCellsThatLearn(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.writeSplit("test", "0202")
	w.writeSplit("train", "202020")
	spec := fmt.Sprintf(splitSpec, "train = 'train.jsonl'\nfolds = 2", "weighting = ['logistic', 'equal']\nlabel = 'h'\ntrain_size = [2, 8, 9]")
	_, err := w.try(spec, "out", Options{})
	w.says(fmt.Sprint(err), "train_size = 9, but there are only 8 topics") // train, and the other fold
	small, large := w.model("out/models/h_weighting-logistic_train_size-2.json"), w.model("out/models/h_weighting-logistic_train_size-8.json")
	if len(small.Documents) != 2*8 || len(large.Documents) != 8*8 || w.cells("out")["h weighting=equal"] == nil {
		t.Errorf("the models learnt from %v and %v", small.Training, large.Training)
	}
	for print := range slices.Chunk(small.Documents, 8) {
		if !strings.Contains(string(large.Documents), string(print)) {
			t.Error("the smaller training set is not part of the larger")
		}
	}
}

func TestASavedModelGivesTheSameSummaries(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.writeSplit("test", "020")
	w.writeSplit("train", "222")
	w.run(fmt.Sprintf(splitSpec, "train = 'train.jsonl'", "weighting = 'abc'\nlabel = 'h'"), "out")
	fitted := w.cells("out")["h"].Scores[0].ByTopic
	const spec = "corpus = '%s'\nmetrics = 'sentence-f'\nbudget.sentences = 1\ngrid = { model = 'out/models/h.json', label = 'saved' }"
	for range 2 { // into the folder that holds the model, which must stay
		w.run(fmt.Sprintf(spec, "test.jsonl"), "out")
	}
	if got := w.cells("out")["saved"].Scores[0].ByTopic; !slices.Equal(got, fitted) || !slices.Equal(got, []float64{0, 1, 0}) {
		t.Errorf("the saved model scores %v, and the fitted one %v", got, fitted)
	}
	_, err := w.try(fmt.Sprintf(spec, "train.jsonl"), "own", Options{})
	w.says(fmt.Sprint(err), "learnt from train, which holds documents of 3 of these 3 topics")
}

func TestPretrainedIsRefusedOnACopyOfItsTrainingData(t *testing.T) {
	t.Parallel()
	testenv.Shared(t, "data")
	w := newWorkshop(t)
	c, err := corpus.Open(t.Context(), corpus.Source{Name: "turkish-mds"})
	w.must(err)
	topic, err := c.Topic(3)
	w.must(err)
	for i, d := range topic.Documents {
		w.write(fmt.Sprintf("copy/renamed/%d.txt", 100-i), strings.Join(d.Sentences(c.Language), "\r\n"))
	}
	w.write("copy/renamed/references/a.txt", "Kar yağdı.")
	_, err = w.try("corpus = 'copy'\nbudget.words = 50\ngrid = { method = 'coverage', weighting = 'pretrained' }", "out", Options{})
	w.says(fmt.Sprint(err), "was learnt from turkish-mds")
}

func TestBudgetsAndSeedsGiveWhatSeparateRunsGive(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	const spec = "corpus = 'sample'\nfolds = 3\nseed = %s\nbudget.words = %s\ngrid = { method = ['random', 'mead', 'coverage'], threshold = [0.1, 0.5], weighting = 'logistic' }"
	w.run(fmt.Sprintf(spec, "[1, 2]", "[30, 60]"), "all")
	w.run(fmt.Sprintf(spec, "2", "60"), "one")
	all := w.cells("all")
	for name, cell := range w.cells("one") {
		if other := all[name+" budget=60 seed=2"]; other == nil || !slices.Equal(other.Scores[0].ByTopic, cell.Scores[0].ByTopic) {
			t.Errorf("%s differs on the axes", name)
		}
	}
	if row := w.rows("all/scores.csv")[0]; row["budget"] != "30" || row["seed"] != "1" {
		t.Errorf("the first row is %v", row)
	}
}

const lengthRatio = `import json, sys
for line in sys.stdin:
    r = json.loads(line)
    print(json.dumps({"id": r["id"], "value": len(r["summary"].split()) / len(r["references"][0].split())}))
`

func TestFewSumsTestReferencesChangeNoSummary(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipped: needs python3")
	}
	w, dir := newWorkshop(t), testenv.Shared(t, "data", "fewsum")
	part := func(name string) string {
		found, _ := filepath.Glob(filepath.Join(dir, "*amazon*"+name+"*"))
		quoted, _ := json.Marshal(found[0])
		return string(quoted)
	}
	spec := `corpus = "test.tsv"
		train = ` + part("train") + `
		dev = ` + part("val") + `
		metrics = ["rouge-2:r", "ratio"]
		budget.words = [30, 50, 70]
		fields = { id = "group_id", documents = "rev1,rev2,rev3,rev4,rev5,rev6,rev7,rev8", references = "summ1,summ2,summ3" }
		metric.ratio.command = ["python3", "ratio.py"]
		grid = { method = "coverage", weighting = ["frequency", "logistic"] }`
	test, err := os.ReadFile(strings.Trim(part("test"), `"`))
	w.must(err)
	w.write("ratio.py", lengthRatio)
	w.write("test.tsv", string(test))
	w.run(spec, "real")
	w.write("other.txt", strings.Repeat("This is a good product and it works well.\n", strings.Count(strings.TrimSpace(string(test)), "\n")))
	w.run("references = 'other.txt'\n"+spec, "other")
	if w.read("real/summaries.jsonl") != w.read("other/summaries.jsonl") || w.read("real/scores.csv") == w.read("other/scores.csv") {
		t.Error("other test references should change the scores, and no summary")
	}
	w.says(w.read("real/summaries.jsonl"), `"cell":"dev:coverage budget=70"`)
}
