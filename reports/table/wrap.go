package table

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Widths are in characters of a table's print.
const (
	pageWidth = 90
	narrowest = 14 // no text is wrapped to less
	columnGap = 2
)

// wrapping says how a table's texts are broken into lines, so that it fits a page without being scaled down.
type wrapping struct {
	limit       int  // of a line in a column; labels get twice as much
	labelsAbove bool // each label stands above its row, across the table
}

// fit wraps as little as it can.
func (t Table) fit() wrapping {
	w := wrapping{limit: pageWidth}
	for w.limit > narrowest && t.width(w) > pageWidth {
		w.limit--
	}
	w.labelsAbove = len(t.Columns) > 1 && t.width(w) > pageWidth &&
		slices.ContainsFunc(t.Rows, func(row Row) bool { return len(t.lines(row, w)[0]) > 1 })
	return w
}

func (t Table) width(w wrapping) (total int) {
	widths := make([]int, len(t.Columns))
	widen := func(cells [][]string) {
		for c, lines := range cells {
			for _, line := range lines {
				widths[c] = max(widths[c], utf8.RuneCountInString(line))
			}
		}
	}
	widen(t.nameLines(w))
	for _, row := range t.Rows {
		widen(t.lines(row, w))
	}
	for _, width := range widths {
		total += width + columnGap
	}
	return total
}

func (t Table) nameLines(w wrapping) [][]string {
	names := make([][]string, len(t.Columns))
	for c, name := range t.names(OneLine) {
		names[c] = wrap(name, w.of(c))
	}
	return names
}

// lines gives those of each of a row's cells. Numbers stay whole.
func (t Table) lines(row Row, w wrapping) [][]string {
	cells := make([][]string, len(t.Columns))
	for c, text := range t.cells(row, OneLine) {
		if cells[c] = []string{text}; !t.Columns[c].Numeric {
			cells[c] = wrap(text, w.of(c))
		}
	}
	return cells
}

func (w wrapping) of(column int) int {
	switch {
	case column > 0:
		return w.limit
	case w.labelsAbove:
		return pageWidth
	}
	return min(pageWidth, 2*w.limit)
}

// wrap breaks a text at spaces, into at least one line.
func wrap(text string, limit int) []string {
	if utf8.RuneCountInString(text) <= limit {
		return []string{text}
	}
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		last := &lines[len(lines)-1]
		if joined := strings.TrimPrefix(*last+" "+word, " "); *last == "" || utf8.RuneCountInString(joined) <= limit {
			*last = joined
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// height is the most lines of any cell.
func height(cells [][]string) (lines int) {
	for _, cell := range cells {
		lines = max(lines, len(cell))
	}
	return lines
}
