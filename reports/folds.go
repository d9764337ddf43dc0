package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"ozet/reports/chart"
	"ozet/reports/table"
	"ozet/store"
)

// maxFoldSystems fit side by side in each fold of a plot.
const maxFoldSystems = 7

// addFolds shows each fold's held-out score, and the cells that cross-validation chose.
func (s *study) addFolds(weighted [][]system) {
	if s.run.Folds == 0 {
		return
	}
	var cv, systems []system
	for _, cell := range s.Cells {
		if s.cv[cell.Method] == cell && !cell.Bound {
			cv = append(cv, system{cell.Name, cell})
		}
	}
	slices.SortStableFunc(cv, func(a, b system) int { return byScore(a.Cell, b.Cell, 0) })
	// Weightings go first where a method has several, unless the run is mainly one of methods.
	for _, weightings := range weighted {
		if len(weightings) > 1 && len(weightings)+len(cv) <= maxFoldSystems {
			systems = append(systems, weightings...)
		}
	}
	systems = append(systems, cv...)
	note := ""
	if len(systems) > maxFoldSystems {
		note = fmt.Sprintf("Only the first %d of %d systems are shown; cv: cells go by their score.", maxFoldSystems, len(systems))
		systems = systems[:maxFoldSystems]
	}
	if len(systems) > 0 {
		s.addHeldOut(systems, note)
	}
	s.addChoices(cv)
}

func (s *study) addHeldOut(systems []system, note string) {
	plot := chart.Chart{Kind: chart.Dots, XLabel: "Fold", YLabel: scoreName(s.run.Metrics[0])}
	plot.Title = "Held-out " + plot.YLabel + " in each fold"
	t := table.New(plot.Title, "Fold")
	for fold := range systems[0].Scores[0].ByFold {
		plot.Categories = append(plot.Categories, strconv.Itoa(fold+1))
		t.Add(strconv.Itoa(fold + 1))
	}
	overall := table.Row{Cells: []string{"All topics"}}
	for _, system := range systems {
		series := chart.Series{Label: system.label}
		for fold, f := range system.Scores[0].ByFold {
			t.Rows[fold].Cells = append(t.Rows[fold].Cells, formatScore(f))
			if !math.IsNaN(f) {
				series.Points = append(series.Points, chart.Point{X: float64(fold), Y: f})
			}
		}
		plot.Series, t.Columns = append(plot.Series, series), append(t.Columns, table.Column{Name: system.label, Numeric: true})
		overall.Cells = append(overall.Cells, formatScore(score(system.Cell, 0)))
	}
	t.Rows, t.Notes = append(t.Rows, overall), []string{note, cellsNote(systems...)}
	if s.run.Repeats > 1 {
		t.Notes = append(t.Notes, fmt.Sprintf("Folds count on through %d repeats of %d.", s.run.Repeats, s.run.Folds))
	}
	s.addFigure("folds", plot, t.Notes...)
	s.addDetail("folds", t)
}

func (s *study) addChoices(cv []system) {
	t := table.Table{Title: "Cells that cross-validation chose", Columns: []table.Column{{Name: "Method"}, {Name: "Settings"}, {Name: "Folds", Numeric: true}}}
	for _, system := range cv {
		cells := s.ofMethod(system.Method)
		times := map[string]int{}
		for _, name := range system.Chosen {
			times[name]++
		}
		chosen := filter(cells, func(cell *store.Cell) bool { return len(cells) > 1 && times[cell.Name] > 0 })
		slices.SortStableFunc(chosen, func(a, b *store.Cell) int { return times[b.Name] - times[a.Name] })
		axes := s.varying(cells)
		for _, cell := range chosen {
			t.Add(system.Name, settings(cell, axes), fmt.Sprintf("%d of %d", times[cell.Name], len(system.Chosen)))
		}
	}
	if len(t.Rows) > 0 {
		s.addDetail("cv-choices", t)
	}
}
