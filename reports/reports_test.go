package reports

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/internal/testenv"
	"ozet/store"
)

func render(t testing.TB, run *store.Run, jobs int) Output {
	t.Helper()
	out, err := Render(run, jobs)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestPitfallReportsDoNotDependOnWorkersAndNameTheirRule(t *testing.T) {
	run := newRun(t, "", weightedCells()...)
	out := render(t, run, 1)
	if !reflect.DeepEqual(out, render(t, run, 8)) {
		t.Error("1 and 8 jobs differ")
	}
	var kinds []string
	for _, file := range out.Files {
		kind := filepath.Ext(file.Name)
		if kinds = append(kinds, kind); kind != ".png" && kind != ".pdf" && !strings.Contains(file.Name, ".bare.") && file.Name != "comparisons.csv" {
			expect(t, string(file.Data), signature)
		}
	}
	if got := fmt.Sprint(slices.Compact(kinds)); got != "[.md .html .tex .png .pdf .svg .csv]" {
		t.Errorf("the files come as %s", got)
	}
	expect(t, out.Text, signature)
}

const hostile = `</script><script>alert(1)</script>\input{x}|$(x)../+1`

func hostileRun(t testing.TB) *store.Run {
	cell, broken := flat("files path="+hostile, 0.3), newCell("files path=b")
	cell.Notes, broken.Error = []store.Note{{Text: hostile}}, hostile
	run := newRun(t, fmt.Sprintf("footnote = '%s'\n[[context]]\nsource = '%[1]s'\ncolumns = ['%[1]s']\nrows = [['%[1]s']]", hostile), cell, broken, flat("lead", 0.1))
	results := run.Results[0]
	run.Title, run.Description = hostile, hostile
	results.Corpus, results.Topics[0].ID, results.Assessors[0] = hostile, hostile, hostile
	results.Topics[0].Extracts = map[string][]int{hostile: {0}}
	setTexts(results,
		store.Text{Assessor: hostile, Sentences: []string{"İzmir'de baraj doldu, taştı."}},
		store.Text{Sentences: []string{"<b> Barajlar doldu ama taştı."}})
	other := *results
	other.Corpus = strings.ToUpper(hostile)
	run.Results = append(run.Results, &other)
	return run
}

func TestTextStaysText(t *testing.T) {
	seen, safe := map[string]bool{}, regexp.MustCompile(`^[a-z0-9][a-z0-9-]*(\.[a-z]+)+$`)
	for _, file := range render(t, hostileRun(t), 2).Files {
		if seen[file.Name] || !safe.MatchString(file.Name) {
			t.Errorf("the name %q is unsafe or repeated", file.Name)
		}
		seen[file.Name] = true
		raw := "<script>alert"
		switch filepath.Ext(file.Name) {
		case ".tex":
			raw = `\input{x}`
		case ".csv":
			continue // markup is text there; package table tests formulas
		}
		if strings.Contains(string(file.Data), raw) {
			t.Errorf("%s holds %s", file.Name, raw)
		}
	}
}

func TestFaultsInTheRunAreErrors(t *testing.T) {
	unreadable := newRun(t, "", flat("lead", 0.1))
	unreadable.Results[0].EachTopic = func(func(int, store.Texts) bool) error { return errors.New("damaged") }
	for want, run := range map[string]*store.Run{"damaged": unreadable, "unknown metric": newRun(t, "[[table]]\nmetrics = ['rouge-9']", flat("lead", 0.1))} {
		_, err := Render(run, 1)
		expect(t, fmt.Sprint(err), want)
	}
}

// Whatever fails, and however a table is cut up, its best cell is shown with its own score.
func TestAnyLayoutShowsTheBestCell(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(rt, "key") + "\n" }
		cells := withFolds(stemmingCells())
		for i, cell := range cells {
			if i != 2 && rapid.IntRange(0, 3).Draw(rt, "fails") == 0 {
				cells[i] = newCell(cell.Name)
			}
		}
		spec := pick("", "baseline = 'lead'", "baseline = 'cv:mead'", "baseline = 'oracle'") + "[[table]]\n" +
			pick("rows = 'method'", "rows = ['stemming', 'threshold']", "rows = '{Stemming}'") +
			pick("", "columns = 'threshold'", "columns = [{ label = 'P', where = { prefix_length = 8 } }]") +
			pick("", "baseline = { threshold = 0.4 }") + pick("", "where = 'mead'") + pick("", "assessors = true") + pick("", "sort = true")
		got := composed(t, newRun(t, spec, cells...)).table(t, "table-1")
		if !strings.Contains(got, "0.300") || strings.Contains(got, "NaN") {
			rt.Fatalf("%s\ngave\n%s", spec, got)
		}
	})
}

func BenchmarkRender(b *testing.B) {
	for _, size := range []struct{ cells, topics int }{{132, 21}, {1092, 21}, {20_000, 21}, {100, 9000}, {100, 90_000}} {
		b.Run(fmt.Sprintf("%dx%d", size.cells, size.topics), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			cells, scores := make([]*store.Cell, size.cells), make([]float64, size.topics)
			for i := range cells {
				for topic := range scores {
					scores[topic] = random.Float64()
				}
				cells[i] = newCell(fmt.Sprintf("mead stemming=s%d threshold=%d", i/12, i%12), slices.Clone(scores)...)
			}
			run := newRun(b, "", cells...)
			b.ReportAllocs()
			for b.Loop() {
				render(b, run, 1)
			}
		})
	}
}

func TestARunInTheFirstFormatStillGivesItsTables(t *testing.T) {
	run, err := store.Open(filepath.Join(testenv.Root(), "store", "testdata", "format-1"))
	if err != nil {
		t.Fatal(err)
	}
	text := render(t, run, 1).Text
	expect(t, text, "cv:", "Words", "W/T/L")
	reject(t, text, "NaN")
}

func TestOneTopicHasNoInterval(t *testing.T) {
	out := render(t, newRun(t, "", newCell("random", 0.1), newCell("lead", 0.3)), 1)
	expect(t, out.Text, "-0.200", "only 1 topic")
	reject(t, out.Text, "95% CI", "NaN")
}
