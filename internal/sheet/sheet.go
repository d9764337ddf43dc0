// Package sheet reads CSV and TSV files as people save them, and keeps text written to one from being run.
package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ozet/internal/textfile"
	"ozet/text/clean"
	"ozet/turkish/lang"
)

// ErrNoHeader reports that no row near the top names a wanted column.
var ErrNoHeader = errors.New("no header row")

// Text makes s safe as a cell: text that a spreadsheet would run as a formula gets a leading apostrophe.
func Text(s string) string {
	if rest := strings.TrimLeft(s, " \n"); rest != "" && strings.IndexByte("=+-@\t\r", rest[0]) >= 0 {
		return "'" + s
	}
	return s
}

// Plain undoes Text.
func Plain(cell string) string {
	if rest, marked := strings.CutPrefix(cell, "'"); marked && Text(rest) == cell {
		return rest
	}
	return cell
}

// Key is the form in which column names are compared: without regard to case, the dot of the i,
// outer spaces, or whether words are joined by a space, a hyphen or an underscore.
func Key(name string) string {
	words := strings.FieldsFunc(lang.English.Fold(name), func(r rune) bool { return strings.ContainsRune(" \u00A0\t\n_-", r) })
	return strings.ReplaceAll(strings.Join(words, "_"), "ı", "i")
}

// Row is a row below the header. Get gives its cells in NFC, without outer spaces.
type Row struct {
	Line    int      // where the row starts, from 1
	Columns []string // the header, as written
	cells   []string
	index   map[string]int // of the wanted columns that the header has
}

// Has reports whether the header has that wanted column.
func (r Row) Has(column string) bool {
	_, ok := r.index[column]
	return ok
}

// Get returns the cell in a wanted column, or "" if there is no such column.
func (r Row) Get(column string) string {
	if i, ok := r.index[column]; ok {
		return r.Cell(i)
	}
	return ""
}

// Cell returns the cell under Columns[i].
func (r Row) Cell(i int) string {
	if i < len(r.cells) {
		// A clone lets go of the line, which may hold much that is not wanted.
		return strings.Clone(clean.NFC(r.cells[i]))
	}
	return ""
}

// Each passes to use every row of r that is not empty. The header is the row near the top that
// names most of the wanted columns, and it decides between comma, semicolon and tab; use must
// check with Has for the columns it cannot do without. Each stops at the first error, its own or
// that of use, and puts "name:line:" before it. The encoding is as for textfile.Read.
// Memory follows the longest row, not the stream.
func Each(r io.Reader, name, encoding string, wanted []string, use func(Row) error) error {
	lines, err := textfile.NewLines(r, encoding)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	h, err := findHeader(lines, wanted)
	if err != nil {
		return fmt.Errorf("%s:%d: %w", name, h.line, err)
	}
	for lines.Number < h.lastLine {
		if _, err := lines.Next(); err != nil {
			return fmt.Errorf("%s:%d: %w", name, lines.Number, err)
		}
	}
	rows := newScanner(lines, h.delimiter)
	rows.columns = h.width
	for {
		cells, err := rows.next()
		line := rows.line
		switch {
		case err == io.EOF && rows.inDoubt():
			line, err = rows.doubtLine, errDoubtfulQuote
		case err == io.EOF:
			return nil
		case errors.As(err, new(textfile.EncodingError)):
			line = lines.Number
		case err != nil:
		case len(cells) == 0, slices.Equal(cells, h.columns): // files joined end to end repeat the header
		case len(cells) > len(h.columns):
			err = fmt.Errorf("%d cells under a header of %d; a cell that holds %q must be in double quotes", len(cells), len(h.columns), h.delimiter)
		default:
			err = use(Row{line, h.columns, cells, h.index})
		}
		if err != nil && err != errDoubtfulQuote && line == rows.doubtLine {
			err = fmt.Errorf("%w; it may be that %w", err, errStrayQuote)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, line, err)
		}
	}
}

// HasHeader reports whether r begins as a table with two or more of the wanted columns, as prose does not.
func HasHeader(r io.Reader, encoding string, wanted []string) bool {
	lines, err := textfile.NewLines(r, encoding)
	if err != nil {
		return false
	}
	h, _ := findHeader(lines, wanted)
	return len(h.index) >= 2 && h.line <= 10
}

type header struct {
	line, lastLine int
	delimiter      byte
	width          int // the cells of its line, with any empty ones at the end
	columns        []string
	index          map[string]int
}

// findHeader returns the row at the head of lines, under any delimiter, with most wanted columns; of equals, the first.
func findHeader(lines *textfile.Lines, wanted []string) (header, error) {
	best, first := header{line: 1}, ""
	var misfit error // the likely cause if there is no header
	var misfitLine int
	keys := make([]string, len(wanted))
	for i, column := range wanted {
		keys[i] = Key(column)
	}
	for _, delimiter := range []byte(",;\t") {
		head, err := lines.Head()
		if err != nil {
			return best, err
		}
		for rows := newScanner(head, delimiter); ; {
			cells, err := rows.next()
			row := rows.text[:rows.used]
			h := header{line: rows.line, delimiter: delimiter, columns: cells, index: map[string]int{}}
			h.lastLine, h.width = h.line+bytes.Count(row, []byte("\n"))-1, bytes.Count(row, []byte{delimiter})+1
			if errors.As(err, new(textfile.EncodingError)) && misfit == nil {
				misfit, misfitLine = err, head.Number
			} else if err == io.EOF {
				break
			}
			if first == "" {
				first = strings.Join(cells, string(delimiter))
			}
			for i, cell := range cells {
				key := Key(cell[:min(len(cell), 200)]) // no name is so long, and prose takes time
				for j, column := range wanted {
					if key == keys[j] {
						h.index[column] = i
					}
				}
			}
			if len(h.index) > len(best.index) {
				best = h
			}
		}
	}
	if best.columns == nil && misfit != nil {
		return header{line: misfitLine}, misfit
	}
	if best.columns == nil {
		return best, fmt.Errorf("%w with any of the columns %s; the file begins %.200q", ErrNoHeader, strings.Join(wanted, ", "), first)
	}
	for _, column := range wanted {
		if i, ok := best.index[column]; ok && slices.ContainsFunc(best.columns[:i], func(c string) bool { return Key(c) == Key(column) }) {
			return best, fmt.Errorf("two columns are named %q", column)
		}
	}
	return best, nil
}
