package table

import (
	"fmt"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"
)

// In a table of many columns, a long name gets a line for each word.
const manyColumns, longName = 10, 12

// Text renders the table for a terminal.
func (t Table) Text() (string, error) {
	var b strings.Builder
	if t.Title != "" {
		b.WriteString(OneLine(t.Title) + "\n")
	}
	header, align := t.names(OneLine), make(tw.Alignment, len(t.Columns))
	marks := make([]int, len(t.Columns))
	for i, c := range t.Columns {
		align[i], marks[i] = tw.AlignLeft, t.markWidth(i)
		if len(t.Columns) > manyColumns && len(c.Name) > longName {
			header[i] = strings.Join(strings.Fields(header[i]), "\n")
		}
		if c.Group != "" {
			header[i] = OneLine(c.Group) + "\n" + header[i]
		}
		if c.Numeric {
			align[i] = tw.AlignRight
		}
	}
	var rows [][]string
	for i, row := range t.Rows {
		if t.startsSection(i) {
			rows = append(rows, t.cells(Row{Cells: []string{"── " + row.Section}}, OneLine))
		}
		cells := t.cells(row, OneLine)
		for c, width := range marks {
			if width > 0 && cells[c] != "" {
				cells[c] += fmt.Sprintf(" %-*s", width, OneLine(row.Style(c).Mark))
			}
		}
		rows = append(rows, cells)
	}
	w := tablewriter.NewTable(&b,
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone), tablewriter.WithAlignment(align), tablewriter.WithTrimSpace(tw.Off))
	w.Header(header)
	if err := w.Bulk(rows); err != nil {
		return "", err
	}
	if err := w.Render(); err != nil {
		return "", err
	}
	for _, note := range t.Notes {
		b.WriteString("  " + OneLine(note) + "\n")
	}
	if t.Signature != "" {
		b.WriteString("  " + OneLine(t.Signature) + "\n")
	}
	return b.String(), nil
}
