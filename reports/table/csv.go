package table

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"

	"ozet/internal/sheet"
)

// CSV gives the headings and the rows, with any sections and the signature in the last columns.
// No cell can run as a formula, and numbers stay numbers.
func (t Table) CSV() []byte {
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
	addColumn := func(heading string, value func(Row) string) {
		if slices.ContainsFunc(t.Rows, func(row Row) bool { return value(row) != "" }) {
			records[0] = append(records[0], heading)
			for i, row := range t.Rows {
				records[i+1] = append(records[i+1], guard(value(row)))
			}
		}
	}
	addColumn("section", func(row Row) string { return row.Section })
	addColumn("signature", func(Row) string { return t.Signature })
	return CSV(records)
}

// CSV writes records as they are.
func CSV(records [][]string) []byte {
	var b bytes.Buffer
	_ = csv.NewWriter(&b).WriteAll(records) // a buffer takes all
	return b.Bytes()
}
