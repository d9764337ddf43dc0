package reports

import (
	"fmt"
	"testing"

	"ozet/store"
)

func points(f *figure) string {
	text := ""
	for _, series := range f.Series {
		text += series.Label + ":"
		for _, p := range series.Points {
			text += fmt.Sprintf(" %v,%.2f", p.X, p.Y)
		}
		text += "; "
	}
	return text
}

func TestACurveTakesTheBestOverOtherAxesAndSaysSo(t *testing.T) {
	cells := append([]*store.Cell{flat("mead stemming=raw threshold=10", 0.05), newCell("mead stemming=raw threshold=3")}, stemmingCells()...)
	f := composed(t, newRun(t, "[[curve]]\nx = 'threshold'", cells...)).figure(t, "curve-1")
	expect(t, points(f), ": 0.2,0.30 0.4,0.25 10,0.05; ")
	expect(t, fmt.Sprint(f.Title, f.notes, f.Footer), "best of grid over prefix_length, stemming", "threshold=3 (it broke)", signature)

	f = composed(t, newRun(t, "", cells...)).figure(t, "by-threshold")
	expect(t, points(f), "raw: 0.2,0.20 0.4,0.25 10,0.05; prefix: 0.2,0.30 0.4,0.10; ")
}
