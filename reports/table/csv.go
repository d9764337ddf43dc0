package table

import (
	"encoding/csv"
	"io"
	"strconv"

	"ozet/internal/sheet"
)

// WriteCSV writes the headings and the rows, with any signature in a last column.
// No cell can run as a formula, and numbers stay numbers.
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
	if t.Signature != "" {
		for i := range records {
			records[i] = append(records[i], guard(t.Signature))
		}
		records[0][len(records[0])-1] = "signature"
	}
	return csv.NewWriter(w).WriteAll(records)
}
