package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ozet/internal/sheet"
	"ozet/metrics"
)

// listed is a cell that has results, on one corpus.
type listed struct {
	*Results
	cell  *Cell
	entry *Entry
}

// byName returns the cells that did not fail, by name and then by corpus.
func (run *Run) byName() []listed {
	var all []listed
	for _, r := range run.Results {
		for i, cell := range r.Cells {
			if cell.Error == "" {
				all = append(all, listed{r, cell, r.index.Cells[i]})
			}
		}
	}
	slices.SortFunc(all, func(a, b listed) int {
		return cmp.Or(strings.Compare(a.cell.Name, b.cell.Name), strings.Compare(a.Corpus, b.Corpus))
	})
	return all
}

// columns returns the spec's axes, then every other parameter of any cell.
func (run *Run) columns() []string {
	others := map[string]bool{}
	for _, c := range run.byName() {
		for name := range c.cell.Params {
			if !slices.Contains(run.Axes, name) {
				others[name] = true
			}
		}
	}
	return slices.Concat(run.Axes, slices.Sorted(maps.Keys(others)))
}

// withCorpus starts a row. Only a run on several corpora has a column for them.
func (run *Run) withCorpus(cell, corpus string) []string {
	if len(run.Results) > 1 {
		return []string{cell, corpus}
	}
	return []string{cell}
}

// fieldWriters save a csv.Writer from making a buffer of 4 KB for every topic's id.
var fieldWriters = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}

// fields returns texts as CSV, each followed by a comma. None can run as a formula.
func fields(texts ...string) []byte {
	safe := make([]string, len(texts)+1)
	for i, text := range texts {
		safe[i] = sheet.Text(text)
	}
	var line bytes.Buffer
	w := fieldWriters.Get().(*bufio.Writer)
	defer fieldWriters.Put(w)
	w.Reset(&line)
	_ = csv.NewWriter(w).WriteAll([][]string{safe}) // a buffer takes all
	return bytes.TrimSuffix(line.Bytes(), []byte("\n"))
}

func appendNumbers(line []byte, numbers ...float64) []byte {
	for _, x := range numbers {
		line = append(strconv.AppendFloat(line, x, 'f', -1, 64), ',')
	}
	line[len(line)-1] = '\n'
	return line
}

// foldLabel numbers folds from 1, on through the repeats; 0 is a run without folds.
func foldLabel(fold int) string {
	if fold == 0 {
		return ""
	}
	return strconv.Itoa(fold)
}

// WriteScores writes scores.csv, sorted by cell, corpus, topic, fold, reference and metric.
// It has the column value only if some metric is one number.
func (run *Run) WriteScores(to io.Writer) error {
	w := bufio.NewWriterSize(to, 1<<18)
	columns, measures := run.columns(), run.eachMetric()
	hasValue := slices.ContainsFunc(measures, func(m metrics.Measure) bool { return len(m.Fields) == 1 })
	w.Write(fields(slices.Concat(run.withCorpus("cell", "corpus"), columns)...))
	if w.WriteString("topic,fold,reference,metric,p,r,f"); hasValue {
		w.WriteString(",value")
	}
	w.WriteString("\n")
	labels := map[*Results][]topicLabels{}
	for _, r := range run.Results {
		labels[r] = r.topicLabels(measures)
	}
	for _, c := range run.byName() {
		row := run.withCorpus(c.cell.Name, c.Corpus)
		for _, column := range columns {
			row = append(row, c.cell.Params[column])
		}
		if err := c.writeScores(w, fields(row...), labels[c.Results], measures, hasValue); err != nil {
			return err
		}
	}
	return w.Flush()
}

// eachMetric returns one measure of each metric.
func (run *Run) eachMetric() (distinct []metrics.Measure) {
	for _, m := range run.Measures {
		if !slices.ContainsFunc(distinct, func(other metrics.Measure) bool { return other.Metric == m.Metric }) {
			distinct = append(distinct, m)
		}
	}
	return distinct
}

func (c listed) writeScores(w *bufio.Writer, cell []byte, labels []topicLabels, measures []metrics.Measure, hasValue bool) error {
	all := make([][]Values, c.repeats)
	for repeat := range all {
		for _, measure := range measures {
			values, err := c.values(c.entry, repeat, measure)
			if err != nil {
				return err
			}
			all[repeat] = append(all[repeat], values)
		}
	}
	firstRow := 0
	for t, topic := range labels {
		for repeat, values := range all {
			for _, row := range topic.rows {
				v := values[row.metric]
				numbers := v.Numbers[(firstRow+row.index)*v.Width:][:v.Width]
				if math.IsNaN(numbers[0]) {
					continue
				}
				line := append(append(w.AvailableBuffer(), cell...), topic.id...)
				if c.folds > 0 {
					line = strconv.AppendInt(line, int64(1+c.fold(c.entry, repeat, t)), 10)
				}
				if line = append(append(line, ','), row.label...); v.Width == 1 {
					line = append(line, ",,,"...)
				}
				if line = appendNumbers(line, numbers...); hasValue && v.Width > 1 {
					line = append(line[:len(line)-1], ",\n"...)
				}
				if _, err := w.Write(line); err != nil {
					return err
				}
			}
		}
		firstRow += c.Topics[t].Rows()
	}
	return nil
}

// topicLabels holds the columns that a topic's rows have in every cell.
type topicLabels struct {
	id   []byte
	rows []rowLabel
}

type rowLabel struct {
	label         []byte // reference and metric
	index, metric int    // among the topic's rows, and among the metrics
}

func (r *Results) topicLabels(measures []metrics.Measure) []topicLabels {
	labels := make([]topicLabels, len(r.Topics))
	for t, topic := range r.Topics {
		labels[t].id = slices.Clone(fields(topic.ID))
		if t > 0 && slices.Equal(topic.Assessors, r.Topics[t-1].Assessors) {
			labels[t].rows = labels[t-1].rows
			continue
		}
		for i, reference := range append([]string{"all"}, topic.Assessors...)[:topic.Rows()] {
			for m, measure := range measures {
				labels[t].rows = append(labels[t].rows, rowLabel{fields(reference, measure.Metric), i, m})
			}
		}
		slices.SortFunc(labels[t].rows, func(a, b rowLabel) int { return bytes.Compare(a.label, b.label) })
	}
	return labels
}

// HasWeights reports whether any cell weighs features.
func (run *Run) HasWeights() bool {
	return slices.ContainsFunc(run.byName(), func(c listed) bool { return len(c.cell.Fits) > 0 && len(c.cell.Fits[0].Weights) > 0 })
}

// WriteWeights writes weights.csv.
func (run *Run) WriteWeights(to io.Writer) error {
	w := bufio.NewWriter(to)
	w.Write(fields(run.withCorpus("cell", "corpus")...))
	w.WriteString("fold,feature,weight\n")
	for _, c := range run.byName() {
		for _, fit := range c.cell.Fits {
			for i, feature := range fit.Features {
				line := fields(append(run.withCorpus(c.cell.Name, c.Corpus), foldLabel(fit.Fold), feature)...)
				w.Write(appendNumbers(line, fit.Weights[i]))
			}
		}
	}
	return w.Flush()
}
