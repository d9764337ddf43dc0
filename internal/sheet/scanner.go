package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"ozet/turkish/lang"
)

// The largest row that is read.
const (
	maxRowBytes = 64 << 20
	maxColumns  = 16384 // as in Excel
)

var errLongRow = fmt.Errorf("longer than the limit of %d MB for one row", maxRowBytes>>20)

type encodingError string

func (e encodingError) Error() string {
	return fmt.Sprintf(`not valid %s text; save the file as UTF-8, or set the encoding it has (such as "windows-1254")`, cmp.Or(string(e), "utf-8"))
}

// scanner cuts text into rows. It stands in for encoding/csv, which either refuses the quotation
// marks of prose in an unquoted cell or, with LazyQuotes, lets a stray one swallow the next rows.
type scanner struct {
	lines     *bufio.Scanner
	line      int // the last one read
	delimiter byte
	encoding  string
}

func newScanner(r io.Reader, delimiter byte, encoding string) *scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 64<<10), maxRowBytes)
	lines.Split(splitLines)
	return &scanner{lines: lines, delimiter: delimiter, encoding: encoding}
}

// splitLines ends a line at LF, CR or CRLF.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, !atEOF && string(data[end:]) == "\r": // an LF may follow
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

func (s *scanner) nextLine() (string, error) {
	if !s.lines.Scan() {
		if errors.Is(s.lines.Err(), bufio.ErrTooLong) {
			return "", errLongRow
		}
		return "", cmp.Or(s.lines.Err(), io.EOF)
	}
	s.line++
	line := strings.TrimPrefix(s.lines.Text(), "\uFEFF")
	// Decoders write U+FFFD for bytes that do not fit; a NUL means UTF-16 without its mark, or no text at all.
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") || s.encoding != "" && strings.Contains(line, "\uFFFD") {
		return "", encodingError(s.encoding)
	}
	return line, nil
}

// next returns the cells of the next row, less the empty ones at its end.
func (s *scanner) next() ([]string, error) {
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
		// A clone lets go of the line, which may hold much that is not wanted.
		cells = append(cells, strings.Clone(lang.NFC(strings.TrimSpace(cell))))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

// cut takes the first cell off line, reading further lines if it is quoted and goes on.
func (s *scanner) cut(line string) (cell, rest string, more bool, err error) {
	rest, quoted := strings.CutPrefix(strings.TrimLeft(line, " "), `"`)
	start := s.line
	var text strings.Builder
	for quoted {
		before, after, found := strings.Cut(rest, `"`)
		text.WriteString(before)
		if text.Len() > maxRowBytes {
			return "", "", false, errLongRow
		}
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
		if quoted = false; s.delimiter != '\t' || s.line > start {
			return "", "", false, errors.New(`a double quote inside a quoted cell must be written twice ("")`)
		}
	}
	cell, rest, more = strings.Cut(line, string(s.delimiter))
	return cell, rest, more, nil
}
