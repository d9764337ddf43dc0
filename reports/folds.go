package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"ozet/internal/partition"
	"ozet/reports/chart"
	"ozet/reports/table"
	"ozet/store"
)

// These fit side by side in a plot.
const maxFoldSystems, maxPlottedFolds = 7, 10

// addFolds shows each fold's held-out score, and the cells that cross-validation and the development data chose.
func (s *study) addFolds(weighted [][]system) {
	s.addChoices()
	if s.run.Folds == 0 {
		return
	}
	var systems []system
	for _, weightings := range weighted {
		if len(weightings) > 1 && len(systems)+len(weightings) <= maxFoldSystems {
			systems = append(systems, weightings...)
		}
	}
	if len(systems) > 0 && len(partition.By(s.grid, byMethod)) == 1 {
		s.addFoldsPlot(systems)
	}
	cv := filter(s.chosen, isCV)
	slices.SortStableFunc(cv, func(a, b *store.Cell) int { return s.byScore(a, b, 0) })
	for _, cell := range cv {
		systems = append(systems, system{label: cell.Name, Cell: cell})
	}
	if len(systems) > 0 {
		s.addHeldOut(systems)
	}
}

func (s *study) foldsNotes(systems []system) []string {
	notes := []string{cellsNote(systems...)}
	if repeats := len(systems[0].Scores[0].ByFold) / s.run.Folds; repeats > 1 {
		notes = append(notes, fmt.Sprintf("Folds count on through %d repeats of %d.", repeats, s.run.Folds))
	}
	return notes
}

// addFoldsPlot is for a run that compares weightings, since a fold says most where it decides what is learnt.
func (s *study) addFoldsPlot(systems []system) {
	f, folds := s.formats[0], len(systems[0].Scores[0].ByFold)
	if folds > maxPlottedFolds || !slices.ContainsFunc(systems, func(s system) bool { return s.Learnt }) {
		return
	}
	plot := chart.Chart{Kind: chart.Dots, Title: "Held-out " + f.label + " in each fold", XLabel: "Fold", YLabel: f.axis()}
	for fold := range folds {
		plot.Categories = append(plot.Categories, strconv.Itoa(fold+1))
	}
	for _, system := range systems {
		series := chart.Series{Label: system.label}
		for fold, mean := range system.Scores[0].ByFold {
			if !math.IsNaN(mean) {
				series.Points = append(series.Points, chart.Point{X: float64(fold), Y: f.scale * mean})
			}
		}
		plot.Series = append(plot.Series, series)
	}
	s.addFigure("folds", plot, s.foldsNotes(systems)...)
}

func (s *study) addHeldOut(systems []system) {
	note := ""
	if len(systems) >= maxColumns {
		note, systems = fmt.Sprintf("Only the first %d of %d systems are shown; cv: cells go by their score.", maxColumns-1, len(systems)), systems[:maxColumns-1]
	}
	f := s.formats[0]
	t := table.New("Held-out "+f.label+" in each fold", "Fold")
	for fold := range systems[0].Scores[0].ByFold {
		t.Add(strconv.Itoa(fold + 1))
	}
	overall := table.Row{Cells: []string{"All topics"}, Total: true}
	for _, system := range systems {
		for fold, mean := range system.Scores[0].ByFold {
			t.Rows[fold].Cells = append(t.Rows[fold].Cells, f.score(mean))
		}
		t.Columns = append(t.Columns, table.Column{Name: system.label, Numeric: true})
		overall.Cells = append(overall.Cells, f.score(score(system.Cell, 0)))
	}
	t.Rows, t.Notes = append(t.Rows, overall), append(s.foldsNotes(systems), note)
	s.addDetail("folds", t)
}

func (s *study) addChoices() {
	t := table.Table{Title: "The settings that were chosen", Columns: []table.Column{{Name: "Method"}, {Name: "Settings"}, {Name: "Times chosen", Numeric: true}}}
	name := "dev-choices"
	for _, chosen := range s.chosen {
		if isCV(chosen) {
			name = "cv-choices"
		}
		times := map[string]int{}
		for _, name := range chosen.Chosen {
			times[name]++
		}
		cells, axes := filter(chosen.Candidates, func(cell *store.Cell) bool { return times[cell.Name] > 0 }), s.varying(chosen.Candidates)
		slices.SortStableFunc(cells, func(a, b *store.Cell) int { return times[b.Name] - times[a.Name] })
		for _, cell := range cells {
			t.Add(chosen.Name, settings(cell, axes), fmt.Sprintf("%d of %d", times[cell.Name], len(chosen.Chosen)))
		}
	}
	if len(t.Rows) > 0 {
		s.addDetail(name, t)
	}
}
