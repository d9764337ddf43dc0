package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"ozet/internal/textfile"
)

// The largest row that is read.
const (
	maxRowBytes   = textfile.MaxLineBytes
	maxColumns    = 16384   // as in Excel
	maxDelimiters = 1 << 21 // in quotes or not; encoding/csv would take 40 bytes for each before the cells are counted
)

var (
	errLongRow    = fmt.Errorf("longer than the limit of %d MB for one row; is a double quote left open?", maxRowBytes>>20)
	errManyCells  = fmt.Errorf("more than the limit of %d cells in one row", maxColumns)
	errOpenQuote  = errors.New("a double quote opens a cell and is never closed")
	errInnerQuote = errors.New(`a double quote inside a quoted cell must be written twice (""), and the delimiter must follow the last`)
	errStrayQuote = errors.New("a double quote opens a cell that takes in the rows below; remove it, or quote the cell and write it twice")
)

var errDoubtfulQuote = fmt.Errorf("%w; if those lines are one text, save the table as JSON Lines", errStrayQuote)

// scanner hands encoding/csv the lines of one row at a time, so that a row has a limit, and
// can be read again if its quotation marks turn out to be those of prose.
type scanner struct {
	lines     *textfile.Lines
	delimiter byte
	columns   int // of the header, once it is known
	line      int // where the last row starts

	multiline int // rows of several lines so far
	doubtful  int // those of them whose lines could each be a row
	doubtLine int // where the first of those starts

	csv        *csv.Reader
	text       []byte // the lines of the row, and any that were read ahead, each with its LF
	used       int    // of text
	delimiters int    // in what is used
	failure    error  // of lines, during this row
}

func newScanner(lines *textfile.Lines, delimiter byte) *scanner {
	s := &scanner{lines: lines, delimiter: delimiter}
	s.csv = csv.NewReader(s)
	s.csv.Comma, s.csv.FieldsPerRecord, s.csv.TrimLeadingSpace = rune(delimiter), -1, delimiter != '\t'
	return s
}

// peek returns the rest of the current line, or at most n bytes of it.
func (s *scanner) peek(n int) ([]byte, error) {
	if s.used == len(s.text) && s.failure == nil {
		var line []byte
		if line, s.failure = s.lines.Next(); s.failure == nil {
			s.text = append(append(s.text, line...), '\n')
		}
	}
	rest := s.text[s.used:min(len(s.text), s.used+n)]
	if end := bytes.IndexByte(rest, '\n'); end >= 0 {
		rest = rest[:end+1]
	}
	if len(rest) == 0 {
		return nil, s.failure
	}
	return rest, nil
}

// Read gives no more than a line, so that the csv.Reader holds nothing back after a row.
func (s *scanner) Read(p []byte) (int, error) {
	part, err := s.peek(len(p))
	if s.delimiters += s.delimitersIn(part); s.delimiters > maxDelimiters {
		return 0, fmt.Errorf("%w; is a double quote left open?", errManyCells)
	}
	if s.used > maxRowBytes {
		return 0, errLongRow
	}
	s.used += len(part)
	return copy(p, part), err
}

// next returns the cells of the next row, less the empty ones at its end.
func (s *scanner) next() ([]string, error) {
	s.line += bytes.Count(s.text[:s.used], []byte("\n"))
	if s.used == len(s.text) {
		s.text, s.failure, s.line = s.text[:0], nil, s.lines.Number+1
	} else {
		s.text = s.text[s.used:]
	}
	s.used, s.delimiters = 0, 0
	cells, err := s.row()
	if err != nil {
		return nil, err
	}
	if len(cells) > maxColumns {
		return nil, errManyCells
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

func (s *scanner) row() ([]string, error) {
	first, err := s.peek(maxRowBytes + 1)
	if err != nil {
		return nil, err
	}
	unquoted := func() ([]string, error) {
		s.used = len(first)
		return strings.SplitN(string(first), string(s.delimiter), maxColumns+1), nil
	}
	if bytes.IndexByte(first, '"') < 0 {
		return unquoted()
	}
	cells, err := s.csv.Read()
	if errors.Is(err, csv.ErrBareQuote) && s.used == len(first) { // as in: he said "no"
		s.used, s.csv.LazyQuotes = 0, true
		if cells, err = s.csv.Read(); s.used > len(first) || s.failure != nil {
			err = cmp.Or(err, csv.ErrQuote)
		}
		s.csv.LazyQuotes = false
	}
	if errors.Is(err, csv.ErrQuote) && s.delimiter != '\t' && s.dropPadding() {
		return s.row()
	}
	// Tab-separated files are often written with no quoting at all, and prose may begin with a quotation.
	if s.delimiter == '\t' && (err != nil || s.used > len(first)) {
		last := s.text[bytes.LastIndexByte(s.text[:s.used-1], '\n')+1 : s.used]
		switch {
		case s.everyLine(s.isRow), s.used == len(first) && s.failure == nil:
			return unquoted()
		case err == nil && s.isRow(first) && s.isRow(last):
			return nil, errStrayQuote
		}
	}
	if err == nil && s.used > len(first) {
		return cells, s.checkMultiline(cells)
	}
	switch _, syntax := errors.AsType[*csv.ParseError](err); {
	case err != nil && s.failure == io.EOF && s.used == len(s.text):
		return nil, errOpenQuote
	case syntax, err == csv.ErrQuote:
		return nil, errInnerQuote
	}
	return cells, err
}

var paddedQuote = regexp.MustCompile(`([^"]|"")" +([,;\n])`)

// dropPadding takes out the spaces after closing quotes, which encoding/csv refuses, and goes back to the row's start if there were any.
func (s *scanner) dropPadding() bool {
	trimmed := paddedQuote.ReplaceAll(s.text[:s.used], []byte(`$1"$2`))
	if len(trimmed) == s.used {
		return false
	}
	s.text, s.used = append(trimmed, s.text[s.used:]...), 0
	return true
}

// checkMultiline refuses a row of several lines that are surely rows themselves, and notes one whose lines may be.
func (s *scanner) checkMultiline(cells []string) error {
	areRows := s.everyLine(s.isRow)
	if areRows && s.everyLine(countsUpwards(s.delimiter)) {
		return errStrayQuote
	}
	// The commas of prose have a space after them. They are told from delimiters by that, unless those have one too.
	count := func(text []byte) int { return s.delimitersIn(text) - bytes.Count(text, []byte{s.delimiter, ' '}) }
	if areRows && count(s.text[:s.used]) == 0 {
		count = s.delimitersIn
	}
	s.multiline++
	if s.everyLine(func(line []byte) bool { return count(line)+1 == s.columns }) &&
		count(decimalComma.ReplaceAll([]byte(strings.Join(cells, "\n")), nil)) > 0 {
		s.doubtful, s.doubtLine = s.doubtful+1, cmp.Or(s.doubtLine, s.line)
	}
	return nil
}

var decimalComma = regexp.MustCompile(`\d,\d`)

// inDoubt reports whether too many rows of several lines look like rows for that to be chance, such as a slip in typing.
func (s *scanner) inDoubt() bool { return s.doubtful > 0 && 10*s.doubtful >= s.multiline }

func (s *scanner) delimitersIn(text []byte) int { return bytes.Count(text, []byte{s.delimiter}) }

func (s *scanner) isRow(line []byte) bool {
	return s.columns > 1 && s.delimitersIn(line)+1 == s.columns
}

// everyLine tests the lines of the row that are not blank.
func (s *scanner) everyLine(test func(line []byte) bool) bool {
	for line := range bytes.Lines(s.text[:s.used]) {
		if len(bytes.TrimSpace(line)) > 0 && !test(line) {
			return false
		}
	}
	return true
}

// countsUpwards returns the test that each line's first cell is the number after that of the line before.
func countsUpwards(delimiter byte) func(line []byte) bool {
	next := -1
	return func(line []byte) bool {
		cell, _, _ := bytes.Cut(line, []byte{delimiter})
		number, err := strconv.Atoi(string(cell))
		follows := err == nil && (next < 0 || number == next)
		next = number + 1
		return follows
	}
}
