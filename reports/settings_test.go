package reports

import (
	"fmt"
	"testing"

	"ozet/store"
)

func budgetCells() []*store.Cell {
	return []*store.Cell{
		flat("mead threshold=1 budget=50", 0.20), flat("mead threshold=2 budget=50", 0.25), flat("lead budget=50", 0.10),
		flat("mead threshold=1 budget=100", 0.35), flat("mead threshold=2 budget=100", 0.30), flat("lead budget=100", 0.40),
	}
}

func TestRowsAreComparedAtEqualBudgets(t *testing.T) {
	r := composed(t, newRun(t, "show = ['difference']", budgetCells()...))
	expect(t, r.table(t, "methods"), `| *Budget 50* |  |  |  |  |
| mead | **0.250** | +0.150 | 0.750 | 50.0 |
| lead | 0.100 | baseline | **0.900** | 50.0 |
| *Budget 100* |  |  |  |  |
| lead | **0.400** | baseline | 0.600 | 50.0 |
| mead | 0.350 | -0.050 | **0.650** | 50.0 |`, "at the same budget")
	expect(t, points(r.figure(t, "by-budget")), "mead: 50,0.25 100,0.35; lead: 50,0.10 100,0.40; ")

	r = composed(t, newRun(t, `baseline = 'lead'
[[table]]
where = 'mead'
rows = 'threshold'
columns = 'budget'
metrics = ['rouge-2']
show = ['difference']
[[table]]
where = 'mead'
rows = 'budget'
baseline = { threshold = 2, budget = 50 }
show = ['difference']
`, budgetCells()...))
	expect(t, r.table(t, "table-1"), "| 1 | 0.200 | 0.350 | +0.100 | -0.050 |", "| lead | 0.100 | **0.400** | baseline | baseline |")
	reject(t, r.table(t, "table-2"), "Δ")
}

func TestADevelopmentCellStandsForItsMethod(t *testing.T) {
	cells := append(budgetCells(), flat("dev:mead budget=50", 0.20), flat("dev:lead budget=50", 0.10), flat("dev:mead budget=100", 0.30))
	r := composed(t, newRun(t, "show = ['difference', 'settings']\nbaseline = 'dev:mead'", cells...))
	expect(t, r.table(t, "methods"), "| dev:mead | **0.200** | baseline | 0.800 | 50.0 | 0.250 | 2 |", "| lead | **0.400** | +0.100 |")
	expect(t, points(r.figure(t, "by-budget")), "dev:mead: 50,0.20 100,0.30; ")
	reject(t, string(r.markdown()), "dev:lead")

	r = composed(t, newRun(t, "[[curve]]\nx = 'budget'\nlines = [{ label = 'Ours', where = 'dev:mead' }]\n[[table]]\nwhere = ['dev:mead', 'lead']", cells...))
	expect(t, points(r.figure(t, "curve-1")), "Ours: 50,0.20 100,0.30; ")
	expect(t, r.table(t, "table-1"), "| dev:mead | **0.200** | 0.200–0.200 | +0.100 |")
}

// The seeds' means of 0.1, 0.2 and 0.6 have a mean of 0.3 and a variance of 0.14/2.
func TestSeedsAreAveragedAndNeverPickedAmong(t *testing.T) {
	cells := []*store.Cell{
		flat("random seed=1", 0.1), flat("lead seed=1", 0.4), flat("random seed=2", 0.2), flat("lead seed=2", 0.4), flat("random seed=3", 0.6), flat("lead seed=3", 0.4),
	}
	r := composed(t, newRun(t, `show = ['difference']
[[table]]
rows = 'method'
[[table]]
rows = 'method'
where = { seed = [1, 2] }
[[table]]
rows = 'method'
columns = 'seed'
metrics = ['rouge-2']
`, cells...))
	expect(t, r.table(t, "table-1"), "| Method | ROUGE-2 | SD over seeds |", "| random | 0.300 | 0.265 | -0.100 |", "3 seeds")
	expect(t, r.table(t, "table-2"), "| random | 0.150 | 0.071 | -0.250 |")
	expect(t, r.table(t, "table-3"), "| random | 0.100 | 0.200 | **0.600** | -0.300 | -0.200 | +0.200 |")

	cells[2] = newCell(cells[2].Name)
	expect(t, composed(t, newRun(t, "", cells...)).table(t, "cells"), "| random (failed) |")
}

func TestEachOutsideSystemHasARow(t *testing.T) {
	cells := []*store.Cell{flat("files path=a", 0.1), flat("files path=b label=mT5", 0.2), flat("mead threshold=1", 0.3), flat("mead threshold=2", 0.4)}
	cells[0].System, cells[1].System, cells[1].Name = "files path=a", "mT5", "mT5"
	expect(t, composed(t, newRun(t, "baseline = 'mt5'", cells...)).table(t, "methods"), "| files path=a | 0.100 |", "| mT5 | 0.200 | 0.200–0.200 | baseline |")
}

func TestALearningCurveIsLogarithmicAndShowsItsBaseline(t *testing.T) {
	f := composed(t, newRun(t, "baseline = 'lead'",
		flat("hybrid train_size=10", 0.1), flat("hybrid train_size=100", 0.3), flat("hybrid train_size=1000", 0.4), flat("lead", 0.2))).figure(t, "by-train-size")
	if expect(t, points(f), "hybrid: 10,0.10 100,0.30 1000,0.40; lead (baseline):"); !f.LogX || !f.Series[1].Level {
		t.Errorf("got %+v", f.Chart)
	}
}

func TestACurveCanShowPairedDifferences(t *testing.T) {
	cells := append(stemmingCells()[:4], flat("lead threshold=1", 0.15))
	const curve = "[[curve]]\nx = 'threshold'\nlines = 'stemming'\n"
	if f := composed(t, newRun(t, curve, cells...)).figure(t, "curve-1"); len(f.Series) != 3 || !f.Series[2].Level || f.Series[2].Label != "lead" {
		t.Errorf("lead is no level line in %+v", f.Series)
	}
	expect(t, points(composed(t, newRun(t, curve+"paired = true", cells...)).figure(t, "curve-1")), "raw: 0.2,0.05 0.4,0.10; prefix: 0.2,0.15 0.4,-0.05; ")
	f := composed(t, newRun(t, curve+"paired = true\nbaseline = { stemming = 'raw' }", cells...)).figure(t, "curve-1")
	if got := points(f); got != "prefix: 0.2,0.10 0.4,-0.15; " {
		t.Errorf("got %s", got)
	}
}

func TestTheIntervalPlotShowsDifferencesFromANamedBaseline(t *testing.T) {
	f := composed(t, newRun(t, "", flat("mead", 0.3), flat("lead", 0.2), flat("oracle", 0.9))).figure(t, "cells-intervals")
	expect(t, fmt.Sprint(f.Title, f.Categories, points(f)), "from the baseline (lead)[mead]", "p < 0.05: 0,0.10; ")
}
