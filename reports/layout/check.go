package layout

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/suggest"
	"ozet/internal/tomlfile"
)

// Check refuses a layout that does not fit the spec's metrics, corpora and cells (each with all its parameters
// and "method"), or whose file names are unsafe or repeated.
func (l Layout) Check(metrics, corpora []string, cells []map[string]string) error {
	c := checker{metrics: metrics, corpora: corpora, cells: cells, values: map[string]map[string]bool{}}
	for _, cell := range cells {
		for axis, value := range cell {
			if c.values[axis] == nil {
				c.values[axis] = map[string]bool{}
			}
			c.values[axis][value] = true
		}
	}
	if err := cmp.Or(l.Style.check(), c.baseline(l.Baseline)); err != nil {
		return err
	}
	tables, plots := fileNames{}, fileNames{}
	for i, t := range l.Tables {
		if err := cmp.Or(tables.add(t.Name), c.table(t)); err != nil {
			return fmt.Errorf("table %d: %w", i+1, err)
		}
	}
	for i, curve := range l.Curves {
		if err := cmp.Or(plots.add(curve.Name), c.curve(curve)); err != nil {
			return fmt.Errorf("curve %d: %w", i+1, err)
		}
	}
	for i, claim := range l.Claims {
		if err := c.claim(claim); err != nil {
			return fmt.Errorf("claim %d: %w", i+1, err)
		}
	}
	for i, context := range l.Context {
		if err := cmp.Or(tables.add(context.Name), context.check()); err != nil {
			return fmt.Errorf("context %d: %w", i+1, err)
		}
	}
	return nil
}

type checker struct {
	metrics, corpora []string
	cells            []map[string]string
	values           map[string]map[string]bool // of each axis
}

func known(kind string, valid []string, names ...string) error {
	for _, name := range names {
		if !slices.Contains(valid, name) {
			return suggest.Unknown(kind, name, valid)
		}
	}
	return nil
}

func (c checker) axes(names ...string) error {
	return known("axis", slices.Sorted(maps.Keys(c.values)), names...)
}

// baseline lets a selector name a method's cv: cell even without folds; the tables then say that nothing is tested.
func (c checker) baseline(s Selector) error {
	for _, condition := range s {
		if names := condition[Method]; len(condition) == 1 && len(names) == 1 && !slices.ContainsFunc(c.cells, condition.matches) {
			condition = Condition{Method: {Value(strings.TrimPrefix(string(names[0]), CrossValidated))}}
		}
		if err := c.selector(Selector{condition}); err != nil {
			return tomlfile.Under("baseline", err)
		}
	}
	return nil
}

func (s Style) check() error {
	const maxDigits = 12
	if s.Digits != nil && (*s.Digits < 0 || *s.Digits > maxDigits) {
		return fmt.Errorf("digits: %d is not from 0 to %d", *s.Digits, maxDigits)
	}
	return tomlfile.Under("show", known("detail", Details, s.Show...))
}

func (c checker) selector(s Selector) error {
	for _, condition := range s {
		for _, axis := range slices.Sorted(maps.Keys(condition)) {
			if err := c.axes(axis); err != nil {
				return err
			}
			for _, value := range condition[axis] {
				if !slices.ContainsFunc(c.cells, Condition{axis: {value}}.matches) {
					valid := slices.Collect(maps.Keys(c.values[axis]))
					if axis == Method {
						valid = slices.AppendSeq(valid, maps.Keys(c.values[Label]))
					}
					return suggest.Unknown(axis, string(value), slices.Sorted(slices.Values(valid)))
				}
			}
		}
		if !slices.ContainsFunc(c.cells, condition.matches) {
			return fmt.Errorf("no cell has %s", condition)
		}
	}
	return nil
}

func (c checker) view(v View) error {
	if v.Corpus != "" && !slices.Contains(c.corpora, v.Corpus) {
		return suggest.Unknown("corpus", v.Corpus, c.corpora)
	}
	return tomlfile.Under("where", c.selector(v.Where))
}

func (c checker) grouping(g Grouping, where Selector) error {
	seen := map[string]bool{}
	for _, named := range g.Named {
		if err := c.selector(named.Where); err != nil {
			return tomlfile.Under(named.Label, err)
		}
		if seen[named.Label] {
			return fmt.Errorf("the label %q is used twice", named.Label)
		}
		seen[named.Label] = true
		if len(Grouping{Named: []Named{named}}.Split(c.cells, where)) == 0 {
			return fmt.Errorf("where leaves no cell for %q", named.Label)
		}
	}
	return c.axes(g.Uses()...)
}

func (c checker) table(t Table) error {
	published := tomlfile.Under("published", c.published(t))
	switch {
	case t.ByCorpus() && (t.Corpus != "" || t.Assessors):
		return errors.New("a table with a column for each corpus takes neither corpus nor assessors")
	case t.ByCorpus():
		t.Columns = Grouping{}
	case t.Rows.IsZero() && !t.Columns.IsZero():
		return errors.New("a table with columns needs rows too")
	}
	return cmp.Or(
		t.Style.check(),
		known("test", []string{AgainstBaseline, Pairs, Untested}, cmp.Or(t.Test, AgainstBaseline)),
		c.view(t.View),
		tomlfile.Under("rows", c.grouping(t.Rows, t.Where)),
		tomlfile.Under("columns", c.grouping(t.Columns, t.Where)),
		known("metric", c.metrics, t.Metrics...),
		c.baseline(t.Baseline),
		published,
	)
}

func (c checker) published(t Table) error {
	p := t.Published
	switch {
	case p == nil:
		return nil
	case p.Source == "" || len(p.Metrics) == 0 || len(p.Rows) == 0:
		return errors.New("source, metrics and rows are all needed")
	case t.Rows.IsZero() || !t.Columns.IsZero():
		return errors.New("the figures go by row label, so the table needs rows and cannot have columns")
	case t.Corpus == "" && len(c.corpora) > 1:
		return errors.New("the figures belong to one corpus; name it with the table's corpus key")
	}
	var labels []string
	for _, group := range t.Rows.Split(c.cells, t.Where) {
		labels = append(labels, group.Label)
	}
	for _, label := range slices.Sorted(maps.Keys(p.Rows)) {
		if err := known("row", labels, label); err != nil {
			return err
		}
		if n := len(p.Rows[label]); n != len(p.Metrics) {
			return fmt.Errorf("row %q has %d figures for %d metrics", label, n, len(p.Metrics))
		}
		for i, figure := range p.Rows[label] {
			if strings.HasPrefix(p.Metrics[i], "rouge-") && !(figure >= 0 && figure <= 1) {
				return fmt.Errorf("row %q: %v is not a score from 0 to 1", label, figure)
			}
		}
	}
	return known("metric", c.metrics, p.Metrics...)
}

func (c checker) curve(curve Curve) error {
	if curve.X == "" {
		return errors.New("x is missing: name the numeric axis to plot against")
	}
	err := cmp.Or(c.view(curve.View), tomlfile.Under("x", c.axes(curve.X)), tomlfile.Under("lines", c.grouping(curve.Lines, curve.Where)), c.baseline(curve.Baseline))
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(c.cells, func(cell map[string]string) bool {
		_, err := strconv.ParseFloat(cell[curve.X], 64)
		return err == nil && curve.Where.Matches(cell)
	}) {
		return fmt.Errorf("x: none of the curve's cells has a number for %s", curve.X)
	}
	if curve.Metric == "" {
		return nil
	}
	return known("metric", c.metrics, curve.Metric)
}

func (c Context) check() error {
	if c.Source == "" || len(c.Columns) == 0 || len(c.Rows) == 0 {
		return errors.New("source, columns and rows are all needed")
	}
	for i, row := range c.Rows {
		if len(row) != len(c.Columns) {
			return fmt.Errorf("row %d has %d values for %d columns", i+1, len(row), len(c.Columns))
		}
	}
	return nil
}

var (
	safeName      = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)
	windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

const maxNameLength = 80

// fileNames holds names in lower case, since some file systems ignore case.
type fileNames map[string]bool

func (seen fileNames) add(name string) error {
	lower := strings.ToLower(name)
	switch {
	case name == "":
		return nil
	case len(name) > maxNameLength || !safeName.MatchString(name):
		return fmt.Errorf("name %.100q is to be a file name: use up to %d of a-z, 0-9, '.', '_' and '-', starting with a letter or digit",
			name, maxNameLength)
	case windowsDevice.MatchString(lower):
		return fmt.Errorf("name %q cannot be a file name on Windows", name)
	case seen[lower]:
		return fmt.Errorf("name %q is used twice", name)
	}
	seen[lower] = true
	return nil
}
