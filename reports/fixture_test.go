package reports

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"ozet/metrics"
	"ozet/metrics/stats"
	"ozet/store"
)

const signature = "toy corpus; references pooled"

// newCell takes a name such as "mead stemming=raw" and an F for each topic.
// The second metric is 1 − F; the assessors' figures lie 0.01 below and above the mean.
func newCell(name string, byTopic ...float64) *store.Cell {
	words := strings.Fields(name)
	cell := &store.Cell{Name: name, Bound: words[0] == "oracle", Params: map[string]string{}, Words: 50}
	cell.Method = strings.TrimPrefix(words[0], prefix(cell))
	if cell.System = cell.Method; !isChosen(cell) {
		cell.Params["method"] = words[0]
	}
	for _, word := range words[1:] {
		axis, value, _ := strings.Cut(word, "=")
		cell.Params[axis] = value
	}
	if len(byTopic) == 0 {
		cell.Error = "it broke"
		return cell
	}
	second := make([]float64, len(byTopic))
	for i, f := range byTopic {
		second[i] = 1 - f
	}
	for _, scores := range [][]float64{byTopic, second} {
		mean, half := stats.Mean(scores), len(scores)/2
		cell.Scores = append(cell.Scores, store.Scores{
			Mean: mean, Fields: []float64{0, 0, mean}, ByTopic: scores,
			ByFold:     []float64{stats.Mean(scores[:half]), stats.Mean(scores[half:])},
			ByAssessor: []float64{mean - 0.01, mean + 0.01},
		})
	}
	return cell
}

// flat scores f on each of six topics. Against another flat cell, the exact p is 2/2⁶ = 0.03125.
func flat(name string, f float64) *store.Cell {
	return newCell(name, slices.Repeat([]float64{f}, 6)...)
}

func newRun(t testing.TB, spec string, cells ...*store.Cell) *store.Run {
	results := &store.Results{Corpus: "toy", Signature: signature, Assessors: []string{"10", "2"}, Cells: cells}
	run := &store.Run{Results: []*store.Results{results}}
	run.Name, run.Metrics, run.Seed, run.Repeats, run.Axes = "toy", []string{"rouge-2", "rouge-1"}, 1, 1, []string{"method"}
	for _, name := range run.Metrics {
		run.Measures = append(run.Measures, metrics.Measure{Name: name, Metric: name, Fields: metrics.PRF, Field: 2})
	}
	if _, err := toml.Decode(spec, &run.Layout); err != nil {
		t.Fatal(err)
	}
	for _, cell := range cells {
		if isCV(cell) {
			run.Folds, cell.Folds = 2, [][]int{{0, 0, 0, 1, 1, 1}}
		}
		if isChosen(cell) {
			cell.Candidates = filter(cells, func(c *store.Cell) bool {
				return !isChosen(c) && c.Method == cell.Method && setting(c) == setting(cell)
			})
		}
		for _, word := range strings.Fields(cell.Name)[1:] {
			if axis, _, _ := strings.Cut(word, "="); !slices.Contains(run.Axes, axis) {
				run.Axes = append(run.Axes, axis)
			}
		}
		for !failed(cell) && len(results.Topics) < len(cell.Scores[0].ByTopic) {
			results.Topics = append(results.Topics, store.Topic{ID: fmt.Sprint("t", len(results.Topics)), Documents: 1, Sentences: 4, Words: 10})
		}
	}
	setTexts(results, store.Text{Sentences: []string{"Baraj doldu."}}, store.Text{Sentences: []string{"Yol kapandı."}})
	return run
}

// setTexts gives every topic and cell the same reference and summary.
func setTexts(results *store.Results, reference, summary store.Text) {
	results.EachTopic = func(visit func(int, store.Texts) bool) error {
		texts := store.Texts{References: []store.Text{reference}, Summaries: make([][]store.Text, len(results.Cells))}
		for i, cell := range results.Cells {
			if !failed(cell) {
				texts.Summaries[i] = []store.Text{summary}
			}
		}
		for topic := 0; topic < len(results.Topics) && visit(topic, texts); topic++ {
		}
		return nil
	}
}

func composed(t testing.TB, run *store.Run) *report {
	t.Helper()
	r, err := compose(run, 2)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *report) table(t testing.TB, name string) string {
	t.Helper()
	tables, _ := r.contents()
	at := slices.IndexFunc(tables, func(table *namedTable) bool { return table.name == name })
	if at < 0 {
		t.Fatalf("no table is named %s in\n%s", name, r.markdown())
	}
	return tables[at].Markdown()
}

func (r *report) figure(t testing.TB, name string) *figure {
	t.Helper()
	_, figures := r.contents()
	at := slices.IndexFunc(figures, func(f *figure) bool { return f.name == name })
	if at < 0 {
		t.Fatalf("no figure is named %s in\n%s", name, r.markdown())
	}
	return figures[at]
}

func expect(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("missing\n%s\nfrom\n%.3000s", part, got)
		}
	}
}

func reject(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(got, part) {
			t.Errorf("unwanted\n%s\nin\n%.3000s", part, got)
		}
	}
}
