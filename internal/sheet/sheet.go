// Package sheet reads CSV and TSV files as people save them, and keeps text written to one from being run.
package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/transform"

	"ozet/internal/textfile"
	"ozet/turkish/lang"
)

// Text makes s safe as a cell: text that a spreadsheet would run as a formula gets a leading apostrophe.
func Text(s string) string {
	if rest := strings.TrimLeft(s, " \n"); rest != "" && strings.IndexByte("=+-@\t\r", rest[0]) >= 0 {
		return "'" + s
	}
	return s
}

// Key is the form in which column names are compared: without regard to case, the dot of the i,
// outer spaces, or whether words are joined by a space, a hyphen or an underscore.
func Key(name string) string {
	words := strings.FieldsFunc(lang.English.Fold(name), func(r rune) bool { return strings.ContainsRune(" \u00A0\t\n_-", r) })
	return strings.ReplaceAll(strings.Join(words, "_"), "ı", "i")
}

// Row is a row below the header. Its cells are in NFC, without outer spaces.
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
	if i, ok := r.index[column]; ok && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// headBytes is how far into a file the header is looked for.
const headBytes = 64 << 10

// Each passes to use every row of r that is not empty. The header is the row near the top that
// names most of the wanted columns, and it decides between comma, semicolon and tab; use must
// check with Has for the columns it cannot do without. Each stops at the first error, its own or
// that of use, and puts "name:line:" before it. The encoding is as for textfile.Read.
// Memory follows the longest row, not the stream.
func Each(r io.Reader, name, encoding string, wanted []string, use func(Row) error) error {
	decoder, err := textfile.Decoder(encoding)
	if err != nil {
		return err
	}
	text := bufio.NewReaderSize(transform.NewReader(r, decoder), headBytes)
	head, err := text.Peek(headBytes)
	if err != nil && err != io.EOF {
		return fmt.Errorf("%s: %w", name, err)
	}
	if end := bytes.LastIndexAny(head, "\r\n"); len(head) == headBytes && end >= 0 {
		head = head[:end] // whole lines only
	}
	h, err := findHeader(string(head), encoding, wanted)
	if err != nil {
		return fmt.Errorf("%s:%d: %w", name, h.line, err)
	}
	rows := newScanner(text, h.delimiter, encoding)
	for rows.line < h.lastLine {
		if _, err := rows.nextLine(); err != nil {
			return fmt.Errorf("%s:%d: %w", name, rows.line, err)
		}
	}
	for {
		line := rows.line + 1
		cells, err := rows.next()
		switch {
		case err == io.EOF:
			return nil
		case errors.As(err, new(encodingError)):
			line = rows.line
		case err != nil:
		case len(cells) == 0, slices.Equal(cells, h.columns): // files joined end to end repeat the header
		case len(cells) > len(h.columns):
			err = fmt.Errorf("%d cells under a header of %d; a cell that holds %q must be in double quotes", len(cells), len(h.columns), h.delimiter)
		default:
			err = use(Row{line, h.columns, cells, h.index})
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, line, err)
		}
	}
}

type header struct {
	line, lastLine int
	delimiter      byte
	columns        []string
	index          map[string]int
}

// findHeader returns the row of head, under any delimiter, with most wanted columns; of equals, the first.
func findHeader(head, encoding string, wanted []string) (header, error) {
	best, first := header{line: 1}, ""
	var misfit error // the likely cause if there is no header
	var misfitLine int
	keys := make([]string, len(wanted))
	for i, column := range wanted {
		keys[i] = Key(column)
	}
	for _, delimiter := range []byte(",;\t") {
		rows := newScanner(strings.NewReader(head), delimiter, encoding)
		for {
			h := header{line: rows.line + 1, delimiter: delimiter, index: map[string]int{}}
			cells, err := rows.next()
			if errors.As(err, new(encodingError)) && misfit == nil {
				misfit, misfitLine = err, rows.line
			} else if err == io.EOF {
				break
			}
			if first == "" {
				first = strings.Join(cells, string(delimiter))
			}
			h.lastLine, h.columns = rows.line, cells
			for i, cell := range cells {
				key := Key(cell)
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
		return best, fmt.Errorf("no header row with any of the columns %s; the file begins %.200q", strings.Join(wanted, ", "), first)
	}
	for _, column := range wanted {
		if i, ok := best.index[column]; ok && slices.ContainsFunc(best.columns[:i], func(c string) bool { return Key(c) == Key(column) }) {
			return best, fmt.Errorf("two columns are named %q", column)
		}
	}
	return best, nil
}
