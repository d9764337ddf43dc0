// Package table holds one table value and renders it as terminal text, Markdown, LaTeX, CSV or HTML.
// Renderers do no arithmetic, and whatever the table says stays text in every format.
package table

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Table is a finished table: its numbers are already formatted.
type Table struct {
	Title     string
	Columns   []Column
	Rows      []Row
	Notes     []string
	Signature string // the settings behind the figures
	Bare      bool   // LaTeX prints neither the notes nor the signature
	Unprinted int    // the columns at the end that LaTeX leaves out
}

// Column heads one column. Neighbours with the same Group share a heading above their own.
type Column struct {
	Group, Name string
	Numeric     bool // aligned to the right
}

// Row has a text for each column. A change of Section sets the following rows apart, under that heading.
type Row struct {
	Cells   []string
	Section string
	Total   bool    // it sums up the rows above
	Styles  []Style // for each column, or fewer
	Links   []Link  // likewise
}

// Style sets a cell off from the others. CSV leaves it out.
type Style struct {
	Bold bool
	Mark string // a superscript, which a note explains
}

// Link says which results a cell shows, so that the page can lead to them. Baseline may be empty.
type Link struct {
	Corpus, Cell, Baseline, Metric string
}

// Style returns the style of a column.
func (r Row) Style(column int) Style {
	if column < len(r.Styles) {
		return r.Styles[column]
	}
	return Style{}
}

// New returns a table with a column of labels, followed by columns of numbers.
func New(title, labels string, numbers ...string) Table {
	t := Table{Title: title, Columns: []Column{{Name: labels}}}
	for _, name := range numbers {
		t.Columns = append(t.Columns, Column{Name: name, Numeric: true})
	}
	return t
}

// Add appends a row. Cells left out at its end are empty.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, Row{Cells: cells}) }

// names gives each column's name through escape.
func (t Table) names(escape func(string) string) []string {
	names := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		names[i] = escape(c.Name)
	}
	return names
}

// headings is names for formats with one line of headings: each name follows its group.
func (t Table) headings(escape func(string) string) []string {
	headings := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		headings[i] = escape(strings.TrimSpace(c.Group + " " + c.Name))
	}
	return headings
}

// span is a run of columns with one Group.
type span struct {
	group        string
	first, count int
}

// spans is nil if no column has a Group.
func (t Table) spans() []span {
	var spans []span
	for i, c := range t.Columns {
		if i > 0 && c.Group == t.Columns[i-1].Group {
			spans[len(spans)-1].count++
		} else {
			spans = append(spans, span{c.Group, i, 1})
		}
	}
	if len(spans) == 1 && spans[0].group == "" {
		return nil
	}
	return spans
}

// cells gives exactly one text for each column, through escape.
func (t Table) cells(row Row, escape func(string) string) []string {
	cells := make([]string, len(t.Columns))
	for i := range min(len(cells), len(row.Cells)) {
		cells[i] = escape(row.Cells[i])
	}
	return cells
}

// markWidth is the length of a column's longest mark.
func (t Table) markWidth(column int) (width int) {
	for _, row := range t.Rows {
		width = max(width, utf8.RuneCountInString(row.Style(column).Mark))
	}
	return width
}

// startsSection reports whether row i is to be set apart from the one before.
func (t Table) startsSection(i int) bool {
	if i == 0 {
		return t.Rows[0].Section != ""
	}
	return t.Rows[i].Section != t.Rows[i-1].Section
}

// OneLine turns line breaks, terminal escapes and direction overrides into spaces, and bad bytes into U+FFFD.
func OneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, s)
}
