package page_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"ozet/experiments"
	"ozet/runner"
)

// gridSpec has two corpora, and axes that apply only to some cells.
const gridSpec = `
corpus = ["north.jsonl", "south.jsonl"]
metrics = ["rouge-2", "rouge-1"]
folds = 3
baseline = "lead"
[budget]
words = 20
[[grid]]
method = "mead"
stemming = ["raw", "deriv", "prefix"]
prefix_length = [3, 4, 5]
threshold = { from = 0.1, to = 0.65, step = 0.05 }
[[grid]]
method = ["lead", "oracle"]
[[claim]]
text = "Short prefixes beat whole words"
better = { prefix_length = 4, threshold = 0.25 }
than = { stemming = "raw", threshold = 0.6 }
`

// madeUpCorpus has topics 1, 10, 11, 12, 2 and so on, of random words.
func madeUpCorpus(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	words := strings.Fields("baraj barajlar barajda yol yollar yolda köprü köprüler kar karlar doldu kapandı açıldı yağdı")
	text := func(sentences int) (text []string) {
		for range sentences {
			sentence := "Dün"
			for range 4 + random.IntN(4) {
				sentence += " " + words[random.IntN(len(words))]
			}
			text = append(text, sentence+".")
		}
		return text
	}
	var lines strings.Builder
	for _, id := range strings.Fields("1 10 11 12 2 3 4 5 6 7 8 9") {
		_ = json.NewEncoder(&lines).Encode(struct {
			ID         string     `json:"id"`
			Documents  [][]string `json:"documents"`
			References [][]string `json:"references"`
		}{id, [][]string{text(5), text(5)}, [][]string{text(3), text(3)}})
	}
	return lines.String()
}

// fixture is a finished run, with what its scores.csv says.
type fixture struct {
	dir, page string
	params    map[string]map[string]string  // by cell
	scores    map[series]map[string]float64 // by topic
}

type series struct{ corpus, cell, metric, field string }

var fixtures = map[string]*fixture{}

// runSpec runs a spec once for all tests. Files are names and contents in turn.
func runSpec(t *testing.T, spec string, files ...string) *fixture {
	t.Helper()
	if f := fixtures[spec]; f != nil {
		return f
	}
	dir := filepath.Join(scratch, fmt.Sprint(len(fixtures), t.Name()))
	must(t, os.MkdirAll(dir, 0o755))
	files = append(files, "spec.toml", spec, "north.jsonl", madeUpCorpus(1), "south.jsonl", madeUpCorpus(2))
	for i := 0; i < len(files); i += 2 {
		must(t, os.WriteFile(filepath.Join(dir, files[i]), []byte(files[i+1]), 0o644))
	}
	experiment, err := experiments.Load(filepath.Join(dir, "spec.toml"))
	must(t, err)
	out := filepath.Join(dir, "out")
	_, err = runner.Run(context.Background(), experiment, runner.Options{Out: out})
	must(t, err)
	f := &fixture{out, filepath.Join(out, "report.html"), map[string]map[string]string{}, map[series]map[string]float64{}}
	for _, row := range readCSV(t, filepath.Join(out, "scores.csv")) {
		f.params[row["cell"]] = row
		for _, field := range []string{"p", "r", "f", "value"} {
			if score, err := strconv.ParseFloat(row[field], 64); err == nil && row["reference"] == "all" {
				key := series{row["corpus"], row["cell"], row["metric"], field}
				if f.scores[key] == nil {
					f.scores[key] = map[string]float64{}
				}
				f.scores[key][row["topic"]] = score
			}
		}
	}
	fixtures[spec] = f
	return f
}

// openSpec opens the page of a run in a new tab.
func openSpec(t *testing.T, spec, address string, files ...string) (*tab, *fixture) {
	t.Helper()
	p := newTab(t)
	f := runSpec(t, spec, files...)
	p.open(f.page, address)
	return p, f
}

func readCSV(t *testing.T, path string) (rows []map[string]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	records, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	must(t, err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// byTopic takes a measure as a spec names it: rouge-2, rouge-2:r or length.
func (f *fixture) byTopic(corpus, cell, measure string) map[string]float64 {
	metric, field, _ := strings.Cut(measure, ":")
	if field != "" {
		return f.scores[series{corpus, cell, metric, field}]
	}
	if single := f.scores[series{corpus, cell, metric, "value"}]; single != nil {
		return single
	}
	return f.scores[series{corpus, cell, metric, "f"}]
}

// mean is NaN for a cell that scores.csv lacks.
func (f *fixture) mean(corpus, cell, measure string) (sum float64) {
	scores := f.byTopic(corpus, cell, measure)
	for _, score := range scores {
		sum += score
	}
	return sum / float64(len(scores))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
