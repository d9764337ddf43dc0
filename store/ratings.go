package store

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"ozet/metrics/ratings"
)

// Systems returns the names by which ratings may call each of the cells.
func (r *Results) Systems() []ratings.System {
	systems := make([]ratings.System, len(r.Cells))
	for i, cell := range r.Cells {
		systems[i].Name = cell.Name
		if cell.Chosen == nil {
			systems[i].Short = cell.System
		}
	}
	return systems
}

// Digest identifies a cell's summaries of a topic by their words. Its first letter keeps a spreadsheet from reading a number.
func Digest(summaries []Text) string {
	h := sha256.New()
	for _, summary := range summaries {
		fmt.Fprintln(h, strings.Fields(strings.Join(summary.Sentences, " ")))
	}
	return fmt.Sprintf("s%x", h.Sum(nil)[:4])
}
