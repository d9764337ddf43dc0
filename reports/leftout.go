package reports

import (
	"slices"

	"ozet/metrics/stats"
	"ozet/reports/table"
	"ozet/store"
)

// addLeftOut shows what each feature is worth to each weighting, if the run has cells that do without it.
func (s *study) addLeftOut(name string, ws weights) {
	format := s.formats[0]
	t := table.New("What each feature is worth: "+format.label+" with it, less without it", "Feature")
	for _, f := range ws.features {
		t.Add(f.String())
	}
	for _, w := range ws.weightings {
		without := s.withoutOneFeature(w.Cell)
		if len(without) == 0 {
			continue
		}
		t.Columns = append(t.Columns, table.Column{Group: w.label, Name: "Worth", Numeric: true}, table.Column{Group: w.label, Name: "95% CI", Numeric: true})
		for i, f := range ws.features {
			worth, interval := "", ""
			if cell := without[f.code]; cell != nil {
				c := testOn(s.run, 0).Compare(stats.Side{Scores: w.Scores[0].ByTopic}, stats.Side{Scores: cell.Scores[0].ByTopic})
				worth, interval = format.difference(c.Difference), format.interval(c.Low, c.High)
			}
			t.Rows[i].Cells = append(t.Rows[i].Cells, worth, interval)
		}
	}
	if t.Rows = slices.DeleteFunc(t.Rows, func(row table.Row) bool { return len(nonEmpty(row.Cells...)) == 1 }); len(t.Rows) > 0 {
		t.Notes = []string{"Learnt weights are learnt again without the feature. The intervals are paired by topic, and not corrected for their number."}
		s.addTable(name, t)
	}
}

// withoutOneFeature returns the cells that differ from whole only in lacking one feature, by that feature.
func (s *study) withoutOneFeature(whole *store.Cell) map[string]*store.Cell {
	all, cells := whole.Fits[0].Features, map[string]*store.Cell{}
	for _, cell := range s.fitted() {
		has := cell.Fits[0].Features
		lacks := filter(all, func(code string) bool { return !slices.Contains(has, code) })
		if len(has) == len(all)-1 && len(lacks) == 1 && distance(cell, whole, "features", "label") == 0 {
			cells[lacks[0]] = cell
		}
	}
	return cells
}
