package ratings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/sheet"
	"ozet/text/clean"
	"ozet/turkish/lang"
)

const (
	maxAspects = 100
	maxScore   = 1e9 // so that no sum of squares overflows
)

// Columns that say what a row is about, and those that hold text even if a cell of theirs is a number.
var (
	keyColumns  = []string{"id", "system", "rater", "corpus", "digest"}
	textColumns = []string{"source", "text", "reference", "summary", "comment", "comments", "note", "notes"}
)

// Reserved reports whether a column of that name is never an aspect.
func Reserved(name string) bool {
	return sheet.Key(name) == "" || indexOf(keyColumns, name) >= 0 || indexOf(textColumns, name) >= 0
}

// Scale holds the whole numbers from Low to High. The zero Scale holds every number.
type Scale struct{ Low, High int }

// Format describes a table of ratings: a ratings file, or a sheet that one rater filled in.
type Format struct {
	Rater   string   // if set, this is that rater's sheet, and only an id says what a row is about
	Aspects []string // if nil, every column that holds a number
	Scale   Scale
	// Resolve, if set, refuses an unknown item, or respells a known one.
	Resolve func(Item) (Item, error)
}

var (
	// ErrNoColumn reports a header that lacks a column.
	ErrNoColumn = errors.New("no column")
	// ErrUnwanted is what Resolve returns to leave out a sound row.
	ErrUnwanted = errors.New("row not wanted")
)

// Read reads a CSV or TSV table, which errors call name. Rows and columns may be in any order.
// The encoding is as for textfile.Read.
func (f Format) Read(r io.Reader, name, encoding string) (*Set, error) {
	rd := reader{Format: f, lines: map[rated]int{}}
	err := sheet.Each(r, name, encoding, slices.Concat(keyColumns, f.Aspects), rd.add)
	if err != nil {
		return nil, err
	}
	s := &Set{Rows: rd.rows}
	var kept []int
	for i, c := range rd.columns {
		switch {
		case c.misfit != nil && (c.numeric || f.Aspects != nil):
			return nil, fmt.Errorf("%s:%w", name, c.misfit)
		case c.misfit != nil:
			s.Ignored = append(s.Ignored, c.name)
		case f.Aspects != nil || scoresOf(s.Rows, i) != nil:
			s.Aspects, kept = append(s.Aspects, c.name), append(kept, i)
		}
	}
	if len(s.Rows) == 0 {
		var misfit error
		for _, c := range rd.columns {
			misfit = cmp.Or(misfit, c.misfit)
		}
		if misfit != nil {
			return nil, fmt.Errorf("%s:%w", name, misfit)
		}
		return nil, fmt.Errorf("%s: no score is filled in", name)
	}
	for r, row := range s.Rows {
		for i, column := range kept {
			row.Scores[i] = row.Scores[column]
		}
		s.Rows[r].Scores = row.Scores[:len(kept)]
	}
	return s, nil
}

// reader gathers the rows. Only at their end is it known which columns are aspects.
type reader struct {
	Format
	columns []column
	rows    []Row
	lines   map[rated]int
}

// column may be an aspect.
type column struct {
	name    string
	index   int
	numeric bool  // a cell holds a number
	misfit  error // the first cell that holds other text, after its line
}

type rated struct {
	item  Item
	rater string
}

func (rd *reader) readHeader(row sheet.Row) error {
	required := append([]string{"id"}, rd.Aspects...)
	if rd.Rater == "" {
		required = append(required, "system")
	}
	for _, name := range required {
		if !row.Has(name) {
			return fmt.Errorf("%w %q among %.200q", ErrNoColumn, name, row.Columns)
		}
	}
	names := rd.Aspects
	if names == nil {
		names = slices.DeleteFunc(slices.Clone(row.Columns), Reserved)
	}
	if len(names) == 0 || len(names) > maxAspects {
		return fmt.Errorf("%d columns for aspects; there must be from 1 to %d", len(names), maxAspects)
	}
	for i, name := range names {
		if indexOf(names, name) < i {
			return fmt.Errorf("two columns are named %.100q", name)
		}
		rd.columns = append(rd.columns, column{name: AspectName(name), index: indexOf(row.Columns, name)})
	}
	return nil
}

// AspectName is the name of the aspect that a column holds.
func AspectName(header string) string {
	return strings.Join(strings.Fields(lang.English.Fold(clean.NFC(sheet.Plain(header)))), " ")
}

func (rd *reader) add(row sheet.Row) (err error) {
	if rd.columns == nil {
		if err := rd.readHeader(row); err != nil {
			return err
		}
	}
	scores, err := rd.scores(row)
	if err != nil || !slices.ContainsFunc(scores, func(score float64) bool { return !math.IsNaN(score) }) {
		return err
	}
	cell := func(column string) string { return sheet.Plain(row.Get(column)) }
	r := rated{Item{ID: sheet.Key(row.Get("id"))}, rd.Rater}
	if rd.Rater == "" {
		r = rated{Item{cell("corpus"), cell("id"), cell("system")}, cell("rater")}
	}
	if r.item.ID == "" {
		return errors.New("scores without an id; remove the row if it is a total")
	}
	if r.item.System == "" && rd.Rater == "" {
		return errors.New("scores without a system")
	}
	if rd.Resolve != nil {
		if r.item, err = rd.Resolve(r.item); errors.Is(err, ErrUnwanted) {
			return nil
		} else if err != nil {
			return err
		}
	}
	switch line, repeated := rd.lines[r]; {
	case repeated && rd.Rater != "":
		return fmt.Errorf("%.40q was rated on line %d already; a sheet is one rater's", r.item.ID, line)
	case repeated:
		return fmt.Errorf(`%.100q of %.100q was rated on line %d already; a column "rater" must tell such rows apart`, r.item.ID, r.item.System, line)
	}
	rd.rows, rd.lines[r] = append(rd.rows, Row{r.item, r.rater, scores, cell("digest")}), row.Line
	return nil
}

func (rd *reader) scores(row sheet.Row) ([]float64, error) {
	scores := make([]float64, len(rd.columns))
	for i := range rd.columns {
		c := &rd.columns[i]
		cell := row.Cell(c.index)
		score, ok := number(cell)
		switch {
		case !ok && c.misfit == nil:
			c.misfit = fmt.Errorf("%d: %w", row.Line, rd.Scale.refuse(c.name, cell))
		case math.IsNaN(score):
		case !rd.Scale.holds(score):
			return nil, rd.Scale.refuse(c.name, cell)
		default:
			c.numeric = true
		}
		scores[i] = score
	}
	return scores, nil
}

// blanks are how R, pandas and spreadsheets write a missing value.
var blanks = []string{"", "-", "na", "n/a", "#n/a", "nan", "null"}

var numberMarks = strings.NewReplacer(",", ".", "−", "-")

// number reads a cell, with a decimal point or comma. A blank is NaN, and so is text, which is not ok.
func number(cell string) (x float64, ok bool) {
	if slices.Contains(blanks, strings.ToLower(cell)) {
		return math.NaN(), true
	}
	x, err := strconv.ParseFloat(numberMarks.Replace(cell), 64)
	if err != nil {
		return math.NaN(), false
	}
	return x, true
}

func (s Scale) holds(x float64) bool {
	if s == (Scale{}) {
		return math.Abs(x) <= maxScore
	}
	return x == math.Trunc(x) && float64(s.Low) <= x && x <= float64(s.High)
}

func (s Scale) refuse(aspect, cell string) error {
	wanted := fmt.Sprintf("a whole number from %d to %d", s.Low, s.High)
	if s == (Scale{}) {
		wanted = "a number such as 4 or -0.5"
	}
	return fmt.Errorf("%.100s is %.40q; give %s, or leave the cell empty", aspect, cell, wanted)
}
