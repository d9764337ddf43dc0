package sheet

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"ozet/internal/textfile"
)

// The largest row that is read.
const (
	maxRowBytes = textfile.MaxLineBytes
	maxColumns  = 16384 // as in Excel
)

var errLongRow = fmt.Errorf("longer than the limit of %d MB for one row; is a double quote left open?", maxRowBytes>>20)

// scanner cuts text into rows. It stands in for encoding/csv, which either refuses the quotation
// marks of prose in an unquoted cell or, with LazyQuotes, lets a stray one swallow the next rows.
type scanner struct {
	lines     *textfile.Lines
	delimiter byte
	size      int // of the row so far
}

func (s *scanner) nextLine() (string, error) {
	line, err := s.lines.Next()
	if s.size += len(line) + 1; s.size > maxRowBytes+1 {
		return "", errLongRow
	}
	return string(line), err
}

// next returns the cells of the next row, less the empty ones at its end.
func (s *scanner) next() ([]string, error) {
	s.size = 0
	rest, err := s.nextLine()
	if err != nil {
		return nil, err
	}
	var cells []string
	for more := true; more; {
		if len(cells) == maxColumns {
			return nil, fmt.Errorf("more than the limit of %d cells in one row", maxColumns)
		}
		var cell string
		if cell, rest, more, err = s.cut(rest); err != nil {
			return nil, err
		}
		cells = append(cells, strings.TrimSpace(cell))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

// cut takes the first cell off line, reading further lines if it is quoted and goes on.
func (s *scanner) cut(line string) (cell, rest string, more bool, err error) {
	rest, quoted := strings.CutPrefix(strings.TrimLeft(line, " "), `"`)
	start := s.lines.Number
	var text strings.Builder
	for quoted {
		before, after, found := strings.Cut(rest, `"`)
		text.WriteString(before)
		if !found {
			text.WriteByte('\n')
			if rest, err = s.nextLine(); err == io.EOF {
				return "", "", false, errors.New("a double quote opens a cell and is never closed")
			} else if err != nil {
				return "", "", false, err
			}
			continue
		}
		if rest, found = strings.CutPrefix(after, `"`); found {
			text.WriteByte('"')
			continue
		}
		if rest, more = strings.CutPrefix(strings.TrimLeft(after, " "), string(s.delimiter)); more || rest == "" {
			return text.String(), rest, more, nil
		}
		// Tab-separated files are often written with no quoting at all, and prose may begin with a quotation.
		if quoted = false; s.delimiter != '\t' || s.lines.Number > start {
			return "", "", false, errors.New(`a double quote inside a quoted cell must be written twice ("")`)
		}
	}
	cell, rest, more = strings.Cut(line, string(s.delimiter))
	return cell, rest, more, nil
}
