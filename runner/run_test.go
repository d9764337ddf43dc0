package runner

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ozet/experiments"
)

// workshop is a folder with a spec, its files and its runs.
type workshop struct {
	*testing.T
	dir string
}

func newWorkshop(t *testing.T) workshop { return workshop{t, t.TempDir()} }

func (w workshop) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w workshop) write(name, text string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o777))
	w.must(os.WriteFile(path, []byte(text), 0o666))
}

func (w workshop) read(name string) string {
	w.Helper()
	data, err := os.ReadFile(filepath.Join(w.dir, name))
	w.must(err)
	return string(data)
}

// try runs a spec into a folder of the workshop, and returns its messages.
func (w workshop) try(spec, out string, o Options) (string, error) {
	w.Helper()
	e, err := experiments.Parse(spec, filepath.Join(w.dir, "spec.toml"))
	w.must(err)
	var messages bytes.Buffer
	o.Out, o.Messages = filepath.Join(w.dir, out), &messages
	_, err = Run(w.Context(), e, o)
	return messages.String(), err
}

func (w workshop) run(spec, out string) string {
	w.Helper()
	messages, err := w.try(spec, out, Options{})
	w.must(err)
	return messages
}

// rows returns a CSV file's rows by column name.
func (w workshop) rows(name string) []map[string]string {
	w.Helper()
	records, err := csv.NewReader(strings.NewReader(w.read(name))).ReadAll()
	w.must(err)
	var rows []map[string]string
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func number(text string) float64 {
	x, _ := strconv.ParseFloat(text, 64)
	return x
}

// expect compares scores.csv with scores worked out by hand, given as "cell topic reference metric".
func (w workshop) expect(out string, want map[string][3]float64) {
	w.Helper()
	for _, row := range w.rows(out + "/scores.csv") {
		key := fmt.Sprint(row["cell"], " ", row["topic"], " ", row["reference"], " ", row["metric"])
		if score, wanted := want[key]; wanted {
			for i, column := range []string{"p", "r", "f"} {
				if math.Abs(number(row[column])-score[i]) > 1e-12 {
					w.Errorf("%s: %s = %s, want %v", key, column, row[column], score[i])
				}
			}
			delete(want, key)
		}
	}
	for key := range want {
		w.Errorf("no row for %s", key)
	}
}

func (w workshop) same(a, b string) {
	w.Helper()
	files, err := os.ReadDir(filepath.Join(w.dir, a))
	w.must(err)
	for _, file := range files {
		if !file.IsDir() && w.read(a+"/"+file.Name()) != w.read(b+"/"+file.Name()) {
			w.Errorf("%s differs between %s and %s", file.Name(), a, b)
		}
	}
}

func TestPitfallSeveralReferences(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "t", "text": "Baraj doldu. Kar yağdı.", "references": ["Baraj doldu.", "Yol kapandı."]}`)
	for rule, f := range map[string]float64{"pooled": 0.5, "best": 1} {
		w.run("corpus='c.jsonl'\nbudget.sentences=1\ngrid.method='lead'\nrouge.multi='"+rule+"'", rule)
		w.expect(rule, map[string][3]float64{"lead t all rouge-1": {f, f, f}, "lead t 1 rouge-1": {1, 1, 1}, "lead t 2 rouge-1": {}})
		if !strings.Contains(w.read(rule+"/report.md"), "references "+rule) {
			t.Errorf("the report does not name the rule %q", rule)
		}
	}
}

func TestScoresOfExtracts(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "t", "text": ["Bir iki.", "Üç dört.", "Beş altı.", "Yedi sekiz."], "labels": [[1, 0, 0, 0], [1, 0, 1, 1]]}`)
	w.run("corpus='c.jsonl'\nmetrics=['sentence-f','rouge-1']\nbudget.match_reference=true\ngrid.method=['lead','human']", "out")
	w.expect("out", map[string][3]float64{
		// Lead gives the first assessor {1} and the second {1, 2, 3}, of which two are right.
		"lead t 1 sentence-f":   {1, 1, 1},
		"lead t 2 sentence-f":   {2.0 / 3, 2.0 / 3, 2.0 / 3},
		"lead t all sentence-f": {5.0 / 6, 5.0 / 6, 5.0 / 6},
		"lead t all rouge-1":    {6.0 / 8, 6.0 / 8, 6.0 / 8},
		// Each assessor against the other.
		"human t 1 sentence-f": {1, 1.0 / 3, 0.5},
		"human t 2 rouge-1":    {1.0 / 3, 1, 0.5},
		"human t all rouge-1":  {2.0 / 3, 2.0 / 3, 0.5},
	})
}

func TestEitherCopyOfASentenceIsAHit(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "t", "text": ["Kar yağdı.", "Yol kapandı.", "Kar yağdı."], "labels": [0, 0, 1]}`)
	w.write("s.csv", "id,summary\nt,\"[\"\"Kar ya\\u011fd\\u0131.\"\"]\"\n")
	w.run("corpus='c.jsonl'\nmetrics='sentence-f'\nbudget.sentences=1\ngrid={method=['lead','files'], path='s.csv'}", "out")
	w.expect("out", map[string][3]float64{"lead t all sentence-f": {1, 1, 1}, "files path=s.csv t all sentence-f": {1, 1, 1}})
}

// Two mentions or pieces of one sentence are one pick, whichever copy of it the assessor chose.
func TestASentencePickedTwiceCountsOnce(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "t", "text": ["Kar yağdı.", "Yol kapandı.", "Kar yağdı."], "labels": [[1, 0, 0], [0, 0, 1]]}`)
	w.write("s.jsonl", `{"id": "t", "summary": ["Kar yağdı.", "Kar yağdı."]}`)
	w.run("corpus='c.jsonl'\nmetrics='sentence-f'\nbudget.sentences=2\ngrid={method='files', path='s.jsonl'}", "out")
	w.expect("out", map[string][3]float64{"files path=s.jsonl t 1 sentence-f": {1, 1, 1}, "files path=s.jsonl t 2 sentence-f": {1, 1, 1}})
}

func TestRougeStemming(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.write("c.jsonl", `{"id": "t", "text": "Barajlar doldu.", "summary": "Barajlarda su."}`)
	const spec = "corpus='c.jsonl'\nbudget.sentences=1\ngrid.method='lead'\n"
	for stemming, f := range map[string]float64{"raw": 0, "prefix": 0.5, "deriv": 0.5} {
		w.run(spec+"rouge.stemming='"+stemming+"'", "out")
		w.expect("out", map[string][3]float64{"lead t all rouge-1": {f, f, f}})
	}
}

const sweep = `
corpus = "sample"
folds = 3
repeats = 2
budget.words = 60
[[grid]]
method = ["mead", "random"]
stemming = ["raw", "prefix"]
threshold = [0.2, 0.5]
[[grid]]
method = "hybrid"
weighting = ["equal", "logistic"]
`

func TestPitfallWorkersAndShardsChangeNoByte(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	for _, jobs := range []int{1, 8} {
		_, err := w.try(sweep, fmt.Sprint("jobs", jobs), Options{Jobs: jobs})
		w.must(err)
	}
	w.same("jobs1", "jobs8")
	for number := 1; number <= 4; number++ {
		_, err := w.try(sweep, "shards", Options{Shard: Shard{number, 4}})
		w.must(err)
	}
	if messages := w.run(sweep, "shards"); !strings.Contains(messages, "7 cells, 0 to compute") {
		t.Errorf("the shards left work: %s", messages)
	}
	w.same("jobs1", "shards")
}

func TestCrossValidatedCellsFollowTheOtherFolds(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run(sweep, "out")
	type place struct{ cell, topic, fold string }
	scores := map[place]float64{}
	for _, row := range w.rows("out/scores.csv") {
		if row["reference"] == "all" && row["metric"] == "rouge-2" && (row["method"] == "mead" || row["cell"] == "cv:mead") {
			scores[place{row["cell"], row["topic"], row["fold"]}] = number(row["f"])
		}
	}
	repeat := func(p place) int { return (int(number(p.fold)) - 1) / 3 }
	checked := 0
	for cv, got := range scores {
		if cv.cell != "cv:mead" {
			continue
		}
		elsewhere, best := map[string]float64{}, ""
		for p, f := range scores {
			if p.cell != cv.cell && p.fold != cv.fold && repeat(p) == repeat(cv) {
				elsewhere[p.cell] += f
			}
		}
		for _, cell := range slices.Sorted(maps.Keys(elsewhere)) {
			if elsewhere[cell] > elsewhere[best]+1e-9 {
				best = cell
			}
		}
		if checked++; got != scores[place{best, cv.topic, cv.fold}] {
			t.Errorf("%v is %v, which is not the score of %s", cv, got, best)
		}
	}
	if checked != 20 {
		t.Errorf("checked %d scores, not 10 topics in 2 repeats", checked)
	}
}

func TestHeldOutLabelsDoNotReachTheirFoldsWeights(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	const spec = `corpus = "c.jsonl"
		metrics = ["sentence-f"]
		folds = 3
		budget.sentences = 2
		grid = { method = "hybrid", weighting = ["abc", "logistic"], features = "f11 f12 f14", concepts = "off" }`
	writeCorpus := func(changed map[string]bool) {
		var lines string
		for i := range 9 {
			labels := "[1, 0, 0, 1]"
			if changed[strconv.Itoa(i)] {
				labels = "[0, 1, 1, 0]"
			}
			lines += fmt.Sprintf(`{"id": "%d", "text": ["Kar yağdı.", "Yol %sbugün kapandı.", "Kar yolu kapattı.", "Okul tatil."], "labels": %s}`+"\n",
				i, strings.Repeat("uzun ", i), labels)
		}
		w.write("c.jsonl", lines)
	}
	writeCorpus(nil)
	w.run(spec, "before")
	firstFold := map[string]bool{}
	for _, row := range w.rows("before/scores.csv") {
		firstFold[row["topic"]] = row["fold"] == "1"
	}
	writeCorpus(firstFold)
	w.run(spec, "after")
	after, moved := w.rows("after/weights.csv"), 0
	for i, row := range w.rows("before/weights.csv") {
		if row["weight"] != after[i]["weight"] {
			if moved++; row["fold"] == "1" {
				t.Errorf("the first fold's own labels moved %v", row)
			}
		}
	}
	if moved == 0 {
		t.Error("the labels moved no weight, even in the folds that train on them")
	}
}

// On topics a, b and c one system scores 0.3, 0.2 and 0.1 and the other 0.1, 0.2 and 0.3. Their sums
// differ in floating point, so one order of the grid or the other would let rounding choose for d.
func TestTheEarliestCellWinsATie(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	words := strings.Fields("bir iki üç dört beş altı yedi sekiz dokuz on")
	lines := func(hits ...int) (text string) {
		for i, n := range hits {
			summary := strings.Join(words[:n], " ") + strings.Repeat(" yok", 10-n)
			text += fmt.Sprintf(`{"id": "%c", "text": "Kar.", "summary": %q}`+"\n", 'a'+i, summary)
		}
		return text
	}
	w.write("c.jsonl", lines(10, 10, 10, 10))
	w.write("x.jsonl", lines(3, 2, 1, 4))
	w.write("y.jsonl", lines(1, 2, 3, 5))
	for paths, f := range map[string]float64{"['x.jsonl', 'y.jsonl']": 0.4, "['y.jsonl', 'x.jsonl']": 0.5} {
		w.run("corpus='c.jsonl'\nmetrics='rouge-1'\nfolds=4\nbudget.words=10\ngrid={method='files', path="+paths+"}", "out")
		w.expect("out", map[string][3]float64{"cv:files d all rouge-1": {f, f, f}})
	}
}
