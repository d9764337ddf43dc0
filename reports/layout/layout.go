// Package layout is the part of a spec that says what a report shows: its baseline, tables and curves.
// docs/reports.md describes the keys.
package layout

import (
	"cmp"
	"slices"
)

// Layout is embedded in a spec, so that its keys are top-level keys there.
// Its loader refuses the undecoded keys, except those that Reads accepts, and then calls Check.
type Layout struct {
	Style
	Baseline Selector  `toml:"baseline" json:"baseline,omitempty"`
	Footnote string    `toml:"footnote" json:"footnote,omitempty"` // under every table
	Weights  *bool     `toml:"weights" json:"weights,omitempty"`   // false leaves out the tables and figures of weights
	Claims   []Claim   `toml:"claim" json:"claims,omitempty"`
	Tables   []Table   `toml:"table" json:"tables,omitempty"`
	Curves   []Curve   `toml:"curve" json:"curves,omitempty"`
	Context  []Context `toml:"context" json:"context,omitempty"`
}

// Style says how tables are printed. A table's own keys go before the spec's.
type Style struct {
	Digits  *int     `toml:"digits" json:"digits,omitempty"`   // after the point; by default as suits each metric
	Percent *bool    `toml:"percent" json:"percent,omitempty"` // scores from 0 to 1 are printed times 100
	Notes   *bool    `toml:"notes" json:"notes,omitempty"`     // false leaves the notes and the signature out of LaTeX
	Show    []string `toml:"show" json:"show,omitzero"`        // some of Details; by default all
}

// What a table can show beside the scores and the summaries' length.
const (
	Interval   = "interval"
	Difference = "difference"
	P          = "p"
	Wins       = "wins"
	Settings   = "settings"
)

// Details are the values of Style.Show.
var Details = []string{Interval, Difference, P, Wins, Settings}

// Or fills in the keys that s leaves out.
func (s Style) Or(defaults Style) Style {
	if s.Show == nil {
		s.Show = defaults.Show
	}
	return Style{cmp.Or(s.Digits, defaults.Digits), cmp.Or(s.Percent, defaults.Percent), cmp.Or(s.Notes, defaults.Notes), s.Show}
}

// PrintsNotes reports whether LaTeX prints what stands under a table or a figure.
func (s Style) PrintsNotes() bool { return s.Notes == nil || *s.Notes }

// Shows reports whether tables have one of the Details.
func (s Style) Shows(detail string) bool { return s.Show == nil || slices.Contains(s.Show, detail) }

// The values of Table.Test.
const (
	AgainstBaseline = "baseline"
	Pairs           = "pairs" // every row against every other
	Untested        = "none"
)

// Caption names and describes a table or a plot.
type Caption struct {
	Name  string `toml:"name" json:"name,omitempty"` // of its files, without the extension
	Title string `toml:"title" json:"title,omitempty"`
	Note  string `toml:"note" json:"note,omitempty"`
}

// View is what tables and curves have in common: a caption, and the results that they draw on.
type View struct {
	Caption
	Corpus string   `toml:"corpus" json:"corpus,omitempty"` // empty for each corpus in turn
	Where  Selector `toml:"where" json:"where,omitempty"`   // empty for every cell
}

// Table compares groups of cells, each by its best cell.
type Table struct {
	View
	Style
	Rows      Grouping   `toml:"rows" json:"rows,omitzero"`
	Heading   string     `toml:"heading" json:"heading,omitempty"`     // above the rows' labels
	Columns   Grouping   `toml:"columns" json:"columns,omitzero"`      // divides each row further
	Assessors bool       `toml:"assessors" json:"assessors,omitempty"` // adds a score for each assessor
	Metrics   []string   `toml:"metrics" json:"metrics,omitempty"`     // the first ranks; empty for the spec's
	Sort      bool       `toml:"sort" json:"sort,omitempty"`           // best first, not in the spec's order
	Baseline  Selector   `toml:"baseline" json:"baseline,omitempty"`
	Test      string     `toml:"test" json:"test,omitempty"` // empty for AgainstBaseline
	Published *Published `toml:"published" json:"published,omitempty"`
}

// ByCorpus reports whether the table has a column for each corpus.
func (t Table) ByCorpus() bool { return slices.Equal(t.Columns.Axes, []string{Corpus}) }

// Published holds others' figures for a table's rows, measured on the same corpus.
type Published struct {
	Source  string               `toml:"source" json:"source"`
	Metrics []string             `toml:"metrics" json:"metrics"`
	Rows    map[string][]float64 `toml:"rows" json:"rows"` // by row label, a figure for each metric
}

// Curve plots a metric against a numeric axis.
type Curve struct {
	View
	X        string   `toml:"x" json:"x"`
	XLabel   string   `toml:"x_label" json:"x_label,omitempty"`
	Lines    Grouping `toml:"lines" json:"lines,omitzero"`
	Metric   string   `toml:"metric" json:"metric,omitempty"` // empty for the spec's first
	Baseline Selector `toml:"baseline" json:"baseline,omitempty"`
	Paired   bool     `toml:"paired" json:"paired,omitempty"` // plots the difference from the baseline, with its interval
}

// Context is a table of others' figures that cannot be compared with ours, such as those on a private corpus.
type Context struct {
	Caption
	Source  string    `toml:"source" json:"source"`
	Columns []string  `toml:"columns" json:"columns"`
	Rows    [][]Value `toml:"rows" json:"rows"`
}

// Reads reports whether a key lies inside a selector or a grouping. Those check their own keys, but toml's
// Undecoded lists them all the same when they stand in an inline array, so a loader must pass them over.
func Reads(key []string) bool {
	if len(key) > 2 && (key[0] == "table" || key[0] == "curve" || key[0] == "claim") {
		return slices.Contains([]string{"where", "baseline", "rows", "columns", "lines", "better", "than"}, key[1])
	}
	return len(key) > 1 && key[0] == "baseline"
}
