// Package ratings reads and writes people's ratings, and measures how well the raters agree.
package ratings

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"ozet/internal/partition"
	"ozet/internal/sheet"
)

// Set is the content of a ratings file.
type Set struct {
	Aspects []string // in lower case
	Rows    []Row
	Ignored []string // the columns that hold text and no number
}

// Item is what is rated: a system's summary of the topic ID. Corpus is needed only where a run has several.
type Item struct{ Corpus, ID, System string }

// Row is what one rater said of an item.
type Row struct {
	Item
	Rater  string
	Scores []float64 // for each aspect; NaN where none was given
	Digest string    // of the summary that was rated, if known
}

// Add appends another set's rows, and those of its aspects that are new.
func (s *Set) Add(other *Set) {
	at := make([]int, len(other.Aspects))
	for i, aspect := range other.Aspects {
		if at[i] = indexOf(s.Aspects, aspect); at[i] < 0 {
			at[i], s.Aspects = len(s.Aspects), append(s.Aspects, aspect)
			for r := range s.Rows {
				s.Rows[r].Scores = append(s.Rows[r].Scores, math.NaN())
			}
		}
	}
	for _, row := range other.Rows {
		scores := slices.Repeat([]float64{math.NaN()}, len(s.Aspects))
		for i, score := range row.Scores {
			scores[at[i]] = score
		}
		row.Scores = scores
		s.Rows = append(s.Rows, row)
	}
	s.Ignored = append(s.Ignored, other.Ignored...)
	slices.Sort(s.Ignored)
	s.Ignored = slices.Compact(s.Ignored)
}

// Merged returns the set in sorted order, with the rows of one item and rater replaced by their mean.
func (s *Set) Merged() *Set {
	return s.means(func(row Row) rated { return rated{row.Item, row.Rater} })
}

// ByItem returns a row for each item, in sorted order, with the mean over its raters.
func (s *Set) ByItem() []Row {
	return s.means(func(row Row) rated { return rated{item: row.Item} }).Rows
}

// means sorts first, so that not even rounding depends on the order of a file's rows.
func (s *Set) means(key func(Row) rated) *Set {
	sorted := slices.SortedStableFunc(slices.Values(s.Rows), func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Corpus, b.Corpus), cmp.Compare(a.ID, b.ID), cmp.Compare(a.System, b.System), cmp.Compare(a.Rater, b.Rater))
	})
	means := &Set{Aspects: s.Aspects, Ignored: s.Ignored}
	for _, rows := range partition.By(sorted, key) {
		mean := Row{rows[0].Item, key(rows[0]).rater, make([]float64, len(s.Aspects)), rows[0].Digest}
		for a := range s.Aspects {
			mean.Scores[a] = stat.Mean(scoresOf(rows, a), nil)
		}
		means.Rows = append(means.Rows, mean)
	}
	return means
}

// indexOf finds a column's name, however it is spelt.
func indexOf(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return sheet.Key(other) == sheet.Key(name) })
}

// MarshalText returns the set as a ratings file, without the columns that would be empty.
func (s *Set) MarshalText() ([]byte, error) {
	records := make([][]string, 1+len(s.Rows))
	add := func(name string, cell func(Row) string) {
		if slices.ContainsFunc(s.Rows, func(row Row) bool { return cell(row) != "" }) {
			records[0] = append(records[0], sheet.Text(name))
			for i, row := range s.Rows {
				records[i+1] = append(records[i+1], cell(row))
			}
		}
	}
	add("corpus", func(row Row) string { return sheet.Text(row.Corpus) })
	add("id", func(row Row) string { return sheet.Text(row.ID) })
	add("system", func(row Row) string { return sheet.Text(row.System) })
	add("rater", func(row Row) string { return sheet.Text(row.Rater) })
	for a, aspect := range s.Aspects {
		add(aspect, func(row Row) string {
			if math.IsNaN(row.Scores[a]) {
				return ""
			}
			return strconv.FormatFloat(row.Scores[a], 'f', -1, 64)
		})
	}
	add("digest", func(row Row) string { return sheet.Text(row.Digest) })
	var text bytes.Buffer
	err := csv.NewWriter(&text).WriteAll(records)
	return text.Bytes(), err
}

// UnmarshalText reads a ratings file in UTF-8.
func (s *Set) UnmarshalText(text []byte) error {
	read, err := Format{}.Read(bytes.NewReader(text), "ratings", "")
	if err == nil {
		*s = *read
	}
	return err
}

// given returns the scores of an aspect, grouped by a key of their rows.
func given[K comparable](s *Set, aspect int, key func(Row) K) (groups [][]float64) {
	for _, rows := range partition.By(s.Rows, key) {
		if scores := scoresOf(rows, aspect); scores != nil {
			groups = append(groups, scores)
		}
	}
	return groups
}

func scoresOf(rows []Row, aspect int) (scores []float64) {
	for _, row := range rows {
		if !math.IsNaN(row.Scores[aspect]) {
			scores = append(scores, row.Scores[aspect])
		}
	}
	return scores
}
