package table

import (
	"encoding/csv"
	"io"
	"strconv"

	"ozet/internal/sheet"
)

// WriteCSV writes the headings and the rows alone. No cell can run as a formula, and numbers stay numbers.
func (t Table) WriteCSV(w io.Writer) error {
	guard := func(s string) string {
		if _, err := strconv.ParseFloat(s, 64); err == nil {
			return s
		}
		return sheet.Text(s)
	}
	records := [][]string{t.headings(guard)}
	for _, row := range t.Rows {
		records = append(records, t.cells(row, guard))
	}
	return csv.NewWriter(w).WriteAll(records)
}
