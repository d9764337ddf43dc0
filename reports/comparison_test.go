package reports

import (
	"fmt"
	"strings"
	"testing"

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
| System | ROUGE-2 | 95% CI | Δ | p | W/T/L | ROUGE-1 | Best threshold |
| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |
| Prefix8 | 0.300 | 0.300–0.300 | +0.050 | 0.062 | 6/0/0 | 0.700 | 0.2 |
| Raw | 0.250 | 0.250–0.250 | baseline |  |  | 0.750 | 0.4 |
| lead | 0.150 | 0.150–0.150 | -0.100 | 0.062 | 0/0/6 | 0.850 |  |
| *Bounds* |  |  |  |  |  |  |  |
| oracle, Raw | 0.900 | 0.900–0.900 |  |  |  | 0.100 |  |
`, "Best of grid", "threshold=0.4 (itself the best of 2 cells", "No difference", "only 6 topics", signature)
	expect(t, r.table(t, "best-published"), "| Prefix8 | 0.700 | 0.750 | -0.050 | 0.300 | 0.225 | +0.075 |\n\n", "A book")
}

func TestAMethodIsJudgedByItsCrossValidatedCell(t *testing.T) {
	for baseline, want := range map[string][]string{
		`"lead"`:    {"| cv:mead | 0.220 | 0.220–0.220 | +0.070 | 0.031 | 6/0/0 | 0.780 | 0.300 | stemming=prefix threshold=0.2 prefix_length=8 |", "Above the baseline at p &lt; 0.05: cv:mead."},
		`"cv:lead"`: {"| lead | 0.150 | 0.150–0.150 | baseline |"},
		`"mead"`:    {"| cv:mead | 0.220 | 0.220–0.220 | baseline |", "Below the baseline at p &lt; 0.05: lead."},
		`"cv:mead"`: {"| cv:mead | 0.220 | 0.220–0.220 | baseline |"},
		`{ prefix_length = 8, threshold = 0.2 }`: {
			"| cv:mead | 0.220 | 0.220–0.220 | -0.080 |", "*Baseline*", "| mead stemming=prefix prefix_length=8 threshold=0.2 | 0.300 | 0.300–0.300 | baseline |",
		},
	} {
		r := composed(t, newRun(t, "baseline = "+baseline, withFolds(stemmingCells())...))
		expect(t, r.table(t, "methods"), want...)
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
	expect(t, r.table(t, "folds"), "| Fold | cv:mead | cv:lead |", "| 2 | 0.220 | 0.150 |")
}

func TestASystemAgainstItselfGivesOne(t *testing.T) {
	r := composed(t, newRun(t, "", newCell("random", 0.1, 0.5, 0.3), newCell("lead", 0.1, 0.5, 0.3)))
	expect(t, r.table(t, "cells"), "| 0.000 | 1.000 | 0/3/0 |", "with lead.")
}

func TestATableIsRankedAndTestedByItsFirstMetric(t *testing.T) {
	r := composed(t, newRun(t, "[[table]]\nrows = 'method'\nwhere = ['mead', 'lead']\nmetrics = ['rouge-1']", stemmingCells()...))
	expect(t, r.table(t, "table-1"), "| mead | 0.900 | 0.900–0.900 | +0.050 | 0.031 | 6/0/0 | stemming=prefix threshold=0.4 prefix_length=8 |")
}

// 39 tests of p = 1/32: counting only the 30 rows shown would give 30/32.
func TestRowsLeftOutStillCountInHolmsCorrection(t *testing.T) {
	var cells []*store.Cell
	for i := range 40 {
		cells = append(cells, flat(fmt.Sprint("mead threshold=", i), float64(i)/100))
	}
	expect(t, composed(t, newRun(t, "", cells...)).table(t, "cells"),
		"| mead threshold=39 | 0.390 | 0.390–0.390 | +0.390 | 1.000 |", "| mead threshold=0 | 0.000 | 0.000–0.000 | baseline", "39 comparisons", "Not shown: 9 rows")
}

func TestColumnsAreTestedAgainstTheFirstInTheirRow(t *testing.T) {
	const spec = "[[table]]\nwhere = 'mead'\nrows = 'stemming'\ncolumns = 'threshold'\nassessors = true\n"
	r := composed(t, newRun(t, spec+"metrics = ['rouge-2']", stemmingCells()...))
	expect(t, r.table(t, "table-1"), "| stemming | Assessor 2 0.2 | Assessor 2 0.4 | Assessor 10 0.2 | Assessor 10 0.4 | All 0.2 | All 0.4 |",
		"| prefix | 0.310 | 0.110 | 0.290 | 0.090 | 0.300 | 0.100 | 0.300–0.300 | 0.100–0.100 | -0.200 | 0.062 | 0/0/6 |")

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
	expect(t, r.table(t, "table-1"), "| a | 0 | 1 | 2 | 3 | 4 |", "| 1 | 0.050 | 0.060 | 0.070 | 0.080 | 0.090 |")
	expect(t, r.table(t, "table-1-tests"), "| 1, 3 | 0.080 | 0.080–0.080 | +0.030 | 0.500 |")
}

func TestFailuresAndNotesBecomeFootnotes(t *testing.T) {
	noted := flat("mead threshold=0.2", 0.2)
	noted.Notes = []store.Note{{Text: "concept matches", Count: 139}}
	cells := []*store.Cell{noted, newCell("mead threshold=0.4"), newCell("lead")}
	r := composed(t, newRun(t, "baseline = 'lead'\nfootnote = 'Everywhere.'", cells...))
	expect(t, r.table(t, "methods"), "| lead (failed) |", "2 cells of 3: mead threshold=0.4 and 1 more (it broke)",
		"Nothing is tested", "concept matches: 139 (mead)", "Everywhere.")
	out, err := Render(newRun(t, "", newCell("lead")), 1)
	if err != nil || !strings.Contains(out.Text, "lead (it broke)") {
		t.Errorf("with every cell failed: got %q, %v", out.Text, err)
	}
}

// Both means are 0.2, but in floating point 0.1 + 0.2 + 0.3 is above 0.3 + 0.2 + 0.1.
func TestTheFirstOfEqualCellsIsTheBest(t *testing.T) {
	r := composed(t, newRun(t, "[[table]]\nrows = 'method'", newCell("mead threshold=1", 0.3, 0.2, 0.1), newCell("mead threshold=2", 0.1, 0.2, 0.3)))
	expect(t, r.table(t, "table-1"), "| 0.800 | 1 |")
}
