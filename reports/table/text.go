package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// In a table of many columns, a long name gets a line for each word.
const manyColumns, longName = 10, 12

// Text renders the table for a terminal. It draws the frame itself, since the libraries that do
// would add half a millisecond, a fifteenth, to the start of every command.
func (t Table) Text() string {
	head, body := t.textHead(), t.textBody()
	widths := make([]int, len(t.Columns))
	for _, cells := range slices.Concat(head, body) {
		for c, cell := range cells {
			widths[c] = max(widths[c], uniseg.StringWidth(cell))
		}
	}
	var b strings.Builder
	rule := func(left, between, right string) {
		dashes := make([]string, len(widths))
		for c, width := range widths {
			dashes[c] = strings.Repeat("─", width+2)
		}
		b.WriteString(left + strings.Join(dashes, between) + right + "\n")
	}
	write := func(rows [][]string) {
		for _, cells := range rows {
			for c, cell := range cells {
				if padding := strings.Repeat(" ", widths[c]-uniseg.StringWidth(cell)); t.Columns[c].Numeric {
					b.WriteString("│ " + padding + cell + " ")
				} else {
					b.WriteString("│ " + cell + padding + " ")
				}
			}
			b.WriteString("│\n")
		}
	}
	if t.Title != "" {
		b.WriteString(OneLine(t.Title) + "\n")
	}
	rule("┌", "┬", "┐")
	write(head)
	rule("├", "┼", "┤")
	write(body)
	rule("└", "┴", "┘")
	for _, note := range t.Notes {
		b.WriteString("  " + OneLine(note) + "\n")
	}
	if t.Signature != "" {
		b.WriteString("  " + OneLine(t.Signature) + "\n")
	}
	return b.String()
}

// textHead has each column's group above its name.
func (t Table) textHead() (head [][]string) {
	for c, column := range t.Columns {
		lines := []string{OneLine(column.Name)}
		if len(t.Columns) > manyColumns && len(column.Name) > longName {
			lines = strings.Fields(lines[0])
		}
		if column.Group != "" {
			lines = slices.Insert(lines, 0, OneLine(column.Group))
		}
		for i, line := range lines {
			if i == len(head) {
				head = append(head, make([]string, len(t.Columns)))
			}
			head[i][c] = line
		}
	}
	return head
}

func (t Table) textBody() (body [][]string) {
	marks := make([]int, len(t.Columns))
	for c := range marks {
		marks[c] = t.markWidth(c)
	}
	for i, row := range t.Rows {
		if t.startsSection(i) {
			body = append(body, t.cells(Row{Cells: []string{"── " + row.Section}}, OneLine))
		}
		cells := t.cells(row, OneLine)
		for c, width := range marks {
			if width > 0 && cells[c] != "" {
				cells[c] += fmt.Sprintf(" %-*s", width, OneLine(row.Style(c).Mark))
			}
		}
		body = append(body, cells)
	}
	return body
}
