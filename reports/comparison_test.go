package reports

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ozet/metrics"
	"ozet/store"
)

func stemmingCells() []*store.Cell {
	return []*store.Cell{
		flat("mead stemming=raw threshold=0.2", 0.20),
		flat("mead stemming=raw threshold=0.4", 0.25),
		flat("mead stemming=prefix prefix_length=8 threshold=0.2", 0.30),
		flat("mead stemming=prefix prefix_length=8 threshold=0.4", 0.10),
		flat("lead", 0.15),
		flat("oracle stemming=raw", 0.9),
	}
}

func withFolds(cells []*store.Cell) []*store.Cell {
	cv := flat("cv:mead", 0.22)
	cv.Chosen = []string{cells[2].Name, cells[1].Name}
	return append(cells, cv, flat("cv:lead", 0.15))
}

// Two tests of p = 1/32 give 2/32 each after Holm's correction.
func TestRowsTakeTheirBestCellAndBoundsStandApart(t *testing.T) {
	r := composed(t, newRun(t, `
[[table]]
name = "best"
rows = "{Stemming}{prefix_length}"
baseline = { stemming = "raw" }
sort = true
published = { source = "A book", metrics = ["rouge-1", "rouge-2"], rows = { Prefix8 = [0.75, 0.225] } }
`, stemmingCells()...))
	expect(t, r.table(t, "best"), `
| System | ROUGE-2 | 95% CI | Δ | p | W/T/L | ROUGE-1 | Words | Best threshold |
| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | --- |
| Prefix8 | **0.300** | 0.300–0.300 | +0.050 | 0.062 | 6/0/0 | 0.700 | 50.0 | 0.2 |
| Raw | 0.250 | 0.250–0.250 | baseline |  |  | 0.750 | 50.0 | 0.4 |
| lead | 0.150 | 0.150–0.150 | -0.100 | 0.062 | 0/0/6 | **0.850** | 50.0 |  |
| *Bounds* |  |  |  |  |  |  |  |  |
| oracle, Raw | 0.900 | 0.900–0.900 |  |  |  | 0.100 | 50.0 |  |
`, "the best of up to 2 cells", "No difference from the baseline (Raw)", signature)
	expect(t, string(r.markdown()), "only 6 topics")
	expect(t, r.table(t, "best-published"), "| Prefix8 | 0.700 | 0.750 | -0.050 | 0.300 | 0.225 | +0.075 |\n\n", "A book")
}

func TestAMethodIsJudgedByItsCrossValidatedCell(t *testing.T) {
	for baseline, want := range map[string][]string{
		`"lead"`:    {"| cv:mead | **0.220** ↑ | 0.220–0.220 | +0.070 | 0.031 | 6/0/0 | 0.780 ↓ | 50.0 | 0.300 | stemming=prefix threshold=0.2 prefix_length=8 |", "above or below the baseline (lead)"},
		`"cv:lead"`: {"| lead | 0.150 | 0.150–0.150 | baseline |"},
		`"mead"`:    {"| cv:mead | **0.220** | 0.220–0.220 | baseline |", "| lead | 0.150 ↓ |"},
		`"cv:mead"`: {"| cv:mead | **0.220** | 0.220–0.220 | baseline |"},
		`{ prefix_length = 8, threshold = 0.2 }`: {
			"| cv:mead | 0.220 | 0.220–0.220 | -0.080 |", "*Baseline*", "| mead stemming=prefix threshold=0.2 prefix_length=8 | **0.300** | 0.300–0.300 | baseline |",
		},
	} {
		got := composed(t, newRun(t, "baseline = "+baseline+"\n[[table]]\nrows = 'method'", withFolds(stemmingCells())...)).table(t, "table-1")
		expect(t, got, want...)
		reject(t, got, "cv:lead")
	}
}

func TestTheCrossValidatedScoreStandsBesideAnyBestOfGrid(t *testing.T) {
	r := composed(t, newRun(t, `
[[table]]
rows = "stemming"
[[table]]
rows = "stemming"
where = { stemming = "prefix" }
`, withFolds(stemmingCells())...))
	expect(t, r.table(t, "table-1"), "*Cross-validated*", "| cv:mead | 0.220 |")
	expect(t, r.table(t, "table-2"), "cv:mead scores 0.220")
	expect(t, r.table(t, "cv-choices"), "| cv:mead | stemming=raw threshold=0.4 | 1 of 2 |")
	expect(t, r.table(t, "folds"), "| Fold | cv:mead |\n", "| 2 | 0.220 |")
}

func TestASystemAgainstItselfGivesOne(t *testing.T) {
	r := composed(t, newRun(t, "", newCell("random", 0.1, 0.5, 0.3), newCell("lead", 0.1, 0.5, 0.3)))
	expect(t, r.table(t, "cells"), "| 0.000 | 1.000 | 0/3/0 |", "(lead)")
}

func TestATableIsRankedAndTestedByItsFirstMetric(t *testing.T) {
	r := composed(t, newRun(t, "[[table]]\nrows = 'method'\nwhere = ['mead', 'lead']\nmetrics = ['rouge-1']", stemmingCells()...))
	expect(t, r.table(t, "table-1"), "| mead | **0.900** ↑ | 0.900–0.900 | +0.050 | 0.031 | 6/0/0 | 50.0 | stemming=prefix threshold=0.4 prefix_length=8 |")
}

// 39 tests of p = 1/32: counting only the 30 rows shown would give 30/32.
func TestRowsLeftOutStillCountInHolmsCorrection(t *testing.T) {
	var cells []*store.Cell
	for i := range 40 {
		cells = append(cells, flat(fmt.Sprint("mead threshold=", i), float64(i)/100))
	}
	r := composed(t, newRun(t, "", cells...))
	expect(t, r.table(t, "by-threshold"), "| 39 | **0.390** | 0.390–0.390 | +0.390 | 1.000 |", "| 0 | 0.000 | 0.000–0.000 | baseline", "39 comparisons", "Not shown: 9 rows")
	reject(t, r.table(t, "cells"), "W/T/L")
}

func TestColumnsAreTestedAgainstTheFirstInTheirRow(t *testing.T) {
	const spec = "[[table]]\nwhere = 'mead'\nrows = 'stemming'\ncolumns = 'threshold'\nassessors = true\n"
	r := composed(t, newRun(t, spec+"metrics = ['rouge-2']\nshow = ['interval', 'difference', 'p']", stemmingCells()...))
	expect(t, r.table(t, "table-1"), "| Stemming | Assessor 2 0.2 | Assessor 2 0.4 | Assessor 10 0.2 | Assessor 10 0.4 | All 0.2 | All 0.4 |",
		"| prefix | 0.310 | 0.110 | 0.290 | 0.090 | **0.300** | 0.100 | 0.300–0.300 | 0.100–0.100 | -0.200 | 0.062 | 50.0 | 50.0 |")

	run := newRun(t, spec, stemmingCells()...)
	for _, cell := range run.Results[0].Cells {
		cell.Scores[0].ByAssessor = append(cell.Scores[0].ByAssessor, cell.Scores[0].Mean)
	}
	run.Results[0].Assessors = append(run.Results[0].Assessors, "Ayşe")
	expect(t, composed(t, run).table(t, "table-1"), "|  | raw 0.2 | raw 0.4 | prefix 0.2 | prefix 0.4 |",
		"| Ayşe | 0.200 | 0.250 | 0.300 | 0.100 |", "| Δ | baseline | +0.050 | baseline | -0.200 |")
}

func TestManyColumnsLeaveTheTestsToASecondTable(t *testing.T) {
	var cells []*store.Cell
	for i := range 20 {
		cells = append(cells, flat(fmt.Sprintf("mead a=%d b=%d", i/5, i%5), float64(i)/100))
	}
	r := composed(t, newRun(t, "[[table]]\nrows = 'a'\ncolumns = 'b'", cells...))
	expect(t, r.table(t, "table-1"), "| A | ROUGE-2 0 | ROUGE-2 1 |", "Words 4 |", "| 1 | 0.050 | 0.060 | 0.070 | 0.080 | 0.090 |")
	expect(t, r.table(t, "table-1-tests"), "| 1, 3 | 0.080 | 0.080–0.080 | +0.030 | 0.500 |")
}

func TestFailuresAndNotesBecomeFootnotes(t *testing.T) {
	noted := flat("mead threshold=0.2", 0.2)
	noted.Notes = []store.Note{{Text: "concept matches", Count: 139}}
	cells := []*store.Cell{noted, newCell("mead threshold=0.4"), newCell("lead")}
	r := composed(t, newRun(t, "baseline = 'lead'\nfootnote = 'Everywhere.'", cells...))
	expect(t, r.table(t, "methods"), "| lead (failed) |", "2 cells of 3: mead threshold=0.4 and 1 more (it broke)",
		"Nothing is tested", "Concept matches: 139 (mead)", "Everywhere.")
	out, err := Render(newRun(t, "", newCell("lead")), 1)
	if err != nil || !strings.Contains(out.Text, "lead (it broke)") {
		t.Errorf("with every cell failed: got %q, %v", out.Text, err)
	}
}

// Both means are 0.2, but in floating point 0.1 + 0.2 + 0.3 is above 0.3 + 0.2 + 0.1.
func TestTheFirstOfEqualCellsIsTheBest(t *testing.T) {
	r := composed(t, newRun(t, "[[table]]\nrows = 'method'", newCell("mead threshold=1", 0.3, 0.2, 0.1), newCell("mead threshold=2", 0.1, 0.2, 0.3)))
	expect(t, r.table(t, "table-1"), "| 0.800 | 50.0 | 1 |")
}

func TestASystemOverTheBudgetStandsApart(t *testing.T) {
	cells := []*store.Cell{flat("files", 0.9), flat("mead", 0.3), flat("lead", 0.2)}
	cells[0].Fill, cells[0].Words, cells[1].Fill = 1.11, 480, 1.1
	got := composed(t, newRun(t, "", cells...)).table(t, "cells")
	expect(t, got, "| mead | **0.300** ↑ |", "*Over the budget* |  |  |  |  |  |  |  |\n| files | 0.900 | 0.900–0.900 |  |  |  | 0.100 | 480.0 |")
	got = composed(t, newRun(t, "baseline = 'files'", cells...)).table(t, "cells")
	expect(t, got, "Nothing is tested")
	reject(t, got, "W/T/L")
}

// The pair alone has p = 1/32. The report has three pairs, one of which stands in it three times.
func TestAPairHasOnePInAReport(t *testing.T) {
	const spec = "[[table]]\n[[table]]\nwhere = ['a', 'lead']\n[[table]]\nwhere = 'lead'\nbaseline = 'a'"
	r := composed(t, newRun(t, spec, flat("a", 0.3), flat("b", 0.4), flat("c", 0.5), flat("lead", 0.2)))
	expect(t, r.table(t, "table-1"), "| a | 0.300 | 0.300–0.300 | +0.100 | 0.094 |", "3 comparisons")
	expect(t, r.table(t, "table-2"), "| +0.100 | 0.094 |")
	expect(t, r.table(t, "table-3"), "| -0.100 | 0.094 |")
}

func TestCountsOfCutSummariesStandOnce(t *testing.T) {
	cells := withFolds(stemmingCells())
	cells[2].Notes, cells[4].Notes = []store.Note{{Text: "empty summaries", Count: 3}}, []store.Note{{Text: "empty summaries", Count: 5}}
	text := render(t, newRun(t, "", cells...), 1).Text
	if expect(t, text, "Empty summaries: 5 (lead); 3 (the best mead)."); strings.Count(text, "Empty summaries") != 1 || strings.Count(text, signature) != 1 {
		t.Errorf("a count or the signature stands twice in\n%s", text)
	}
}

// Eight topics give each pair p = 2/2⁸, and so three pairs 0.023.
func TestEveryPairCanBeTested(t *testing.T) {
	eight := func(name string, f float64) *store.Cell { return newCell(name, slices.Repeat([]float64{f}, 8)...) }
	r := composed(t, newRun(t, "percent = true\ndigits = 1\n[[table]]\ntest = 'pairs'\nshow = []", eight("x", 0.2), eight("y", 0.4), eight("z", 0.3), eight("oracle", 0.9)))
	expect(t, r.table(t, "table-1"), "| (a) x | 20.0 | **80.0** bc | 50.0 |\n| (b) y | **40.0** ac | 60.0 | 50.0 |\n| (c) z | 30.0 a | 70.0 b | 50.0 |", "| oracle | 90.0 |", "× 100")
	expect(t, r.table(t, "table-1-pairs"), "| y | x | +20.0 | 20.0–20.0 | 0.023 | 8/0/0 |\n| y | z | +10.0 | 10.0–10.0 | 0.023 | 8/0/0 |\n| z | x |")
}

func TestMetricsOfAnyScaleAndDirection(t *testing.T) {
	run := newRun(t, "[[table]]\nrows = 'method'", flat("mead threshold=1", 31.5), flat("mead threshold=2", 12.25), flat("lead", 20))
	run.Metrics = []string{"perplexity", "novel-1"}
	run.Measures = []metrics.Measure{
		{Name: "perplexity", Metric: "perplexity", Fields: metrics.Single, Direction: metrics.Lower},
		{Name: "novel-1", Metric: "novel-1", Fields: metrics.Single, Direction: metrics.Neither},
	}
	expect(t, composed(t, run).table(t, "table-1"),
		"| mead | **12.25** ↓ | 12.25–12.25 | -7.75 | 0.031 | 6/0/0 | -11.2 | 50.0 | 2 |", "| 20.00 | 20.00–20.00 | baseline |  |  | -19.0 |", "lower is better for perplexity")

	run = newRun(t, "", flat("lead", 0.1))
	run.Metrics[0], run.Measures[0].Name, run.Measures[0].Field = "rouge-2:r", "rouge-2:r", 1
	expect(t, composed(t, run).table(t, "cells"), "| System | ROUGE-2 R | 95% CI | ROUGE-1 |")
}

// Only the two topics that both have count towards the difference.
func TestUnratedTopicsAndCellsArePassedOver(t *testing.T) {
	none := math.NaN()
	r := composed(t, newRun(t, "", newCell("a", 0.5, 0.7, 0.9, none), newCell("b", none, none, none, none), newCell("lead", 0.4, 0.4, none, 0.1)))
	expect(t, r.table(t, "cells"), "| a | **0.700** |", "| +0.200 | 0.500 | 2/0/0 |", "| b |  |  |  |  |  |  | 50.0 |")
	reject(t, string(r.markdown()), "NaN")
}

func TestCorporaCanShareATable(t *testing.T) {
	run := newRun(t, "[[table]]\nrows = 'method'\ncolumns = 'corpus'\nmetrics = ['rouge-2']", flat("mead", 0.3), flat("lead", 0.2))
	other := newRun(t, "", flat("lead", 0.5), flat("mead", 0.4), flat("oracle", 0.9)).Results[0]
	other.Signature, other.Cells[0].Notes = "news; references pooled", []store.Note{{Text: "empty summaries", Count: 2}}
	other.Corpus, run.Results = "news", append(run.Results, other)
	expect(t, composed(t, run).table(t, "table-1"), "| Method | toy ROUGE-2 | toy Words | news ROUGE-2 | news Words |",
		"| mead | **0.300** ↑ | 50.0 | 0.400 ↓ | 50.0 |\n| lead | 0.200 | 50.0 | **0.500** | 50.0 |", "| oracle |  |  | 0.900 |",
		"toy corpus; news; references pooled", "2 (lead on news)")
}

func TestComparisonsAsNumbers(t *testing.T) {
	out := render(t, newRun(t, "[[table]]\nname = 'main'\nmetrics = ['rouge-2']", flat("=mead", 0.5), flat("lead", 0.25)), 1)
	at := slices.IndexFunc(out.Files, func(f File) bool { return f.Name == "comparisons.csv" })
	expect(t, string(out.Files[at].Data), "table,corpus,row,metric,mean,low,high,baseline,difference,p,",
		"\nmain,toy,'=mead,rouge-2,0.5,0.5,0.5,lead,0.25,0.03125,", "\nmain,toy,lead,rouge-2,0.25,0.25,0.25,,,,")
}

// Nine cells and a baseline come from one distribution, so whichever is picked is no better.
func TestPickedRowsAreNotSignificantTooOften(t *testing.T) {
	t.Parallel()
	const runs = 300
	random, significant := rand.New(rand.NewPCG(1, 1)), 0
	for range runs {
		var cells []*store.Cell
		for i := range 10 {
			scores := make([]float64, 21)
			for topic := range scores {
				scores[topic] = random.Float64()
			}
			cells = append(cells, newCell(fmt.Sprintf("%s threshold=%d", []string{"lead", "mead"}[min(i, 1)], i), scores...))
		}
		run := newRun(t, "[[table]]\nrows = 'method'\nmetrics = ['rouge-2']", cells...)
		if strings.Contains(composed(t, run).table(t, "table-1"), aboveMark) {
			significant++
		}
	}
	if significant > runs*6/100 {
		t.Errorf("the best of nine was significant in %d of %d runs", significant, runs)
	}
}
