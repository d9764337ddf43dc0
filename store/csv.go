package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/sheet"
	"ozet/metrics/rouge"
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

// fields returns texts as CSV, each followed by a comma. None can run as a formula.
func fields(texts ...string) []byte {
	safe := make([]string, len(texts)+1)
	for i, text := range texts {
		safe[i] = sheet.Text(text)
	}
	var line bytes.Buffer
	w := csv.NewWriter(&line)
	_ = w.WriteAll([][]string{safe}) // a buffer takes all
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
func (run *Run) WriteScores(to io.Writer) error {
	w := bufio.NewWriterSize(to, 1<<18)
	columns := run.columns()
	w.Write(fields(slices.Concat(run.withCorpus("cell", "corpus"), columns)...))
	w.WriteString("topic,fold,reference,metric,p,r,f\n")
	labels := map[*Results][]topicLabels{}
	for _, r := range run.Results {
		labels[r] = run.topicLabels(r)
	}
	for _, c := range run.byName() {
		row := run.withCorpus(c.cell.Name, c.Corpus)
		for _, column := range columns {
			row = append(row, c.cell.Params[column])
		}
		cell := fields(row...)
		series := make([][]rouge.Score, run.Repeats)
		for repeat := range series {
			var err error
			if series[repeat], _, err = c.series(c.entry, repeat); err != nil {
				return err
			}
		}
		for _, topic := range labels[c.Results] {
			for repeat, scores := range series {
				for _, row := range topic.rows {
					s := scores[row.index]
					line := append(append(append(w.AvailableBuffer(), cell...), topic.byRepeat[repeat]...), row.label...)
					if _, err := w.Write(appendNumbers(line, s.P, s.R, s.F)); err != nil {
						return err
					}
				}
				series[repeat] = scores[len(topic.rows):]
			}
		}
	}
	return w.Flush()
}

// topicLabels holds the columns that a topic's rows have in every cell.
type topicLabels struct {
	byRepeat [][]byte // topic and fold
	rows     []rowLabel
}

type rowLabel struct {
	label []byte // reference and metric
	index int    // among the topic's scores
}

func (run *Run) topicLabels(r *Results) []topicLabels {
	labels := make([]topicLabels, len(r.Topics))
	for t, topic := range r.Topics {
		for repeat := range run.Repeats {
			fold := 0
			if run.Folds > 0 {
				fold = 1 + r.index.Fold(run.Folds, repeat, t)
			}
			labels[t].byRepeat = append(labels[t].byRepeat, slices.Clone(fields(topic.ID, foldLabel(fold))))
		}
		if t > 0 && slices.Equal(topic.Assessors, r.Topics[t-1].Assessors) {
			labels[t].rows = labels[t-1].rows
			continue
		}
		for _, reference := range append([]string{"all"}, topic.Assessors...)[:topic.Rows()] {
			for _, metric := range run.Metrics {
				labels[t].rows = append(labels[t].rows, rowLabel{fields(reference, metric), len(labels[t].rows)})
			}
		}
		slices.SortFunc(labels[t].rows, func(a, b rowLabel) int { return bytes.Compare(a.label, b.label) })
	}
	return labels
}

// HasWeights reports whether any cell weighs features.
func (run *Run) HasWeights() bool {
	return slices.ContainsFunc(run.byName(), func(c listed) bool { return len(c.cell.Fits) > 0 })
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
