package store

import (
	"iter"
	"slices"

	"ozet/metrics"
	"ozet/metrics/rouge"
)

// Open reads the finished run in a folder. It needs neither the corpus nor the spec.
func Open(dir string) (*Run, error) {
	m, err := ReadManifest(dir)
	if err != nil {
		return nil, err
	}
	shelves := make([]*Shelf, len(m.Corpora))
	for i, ix := range m.Corpora {
		if shelves[i], err = OpenShelf(dir, ix.Shelf, ix.Blocks); err != nil {
			return nil, err
		}
	}
	return Gather(m, shelves)
}

// Gather sums up what a manifest lists, given each corpus's shelf.
func Gather(m *Manifest, shelves []*Shelf) (*Run, error) {
	run := &Run{Manifest: *m}
	for _, name := range m.Metrics {
		run.Measures = append(run.Measures, metrics.Measure{Name: name, Metric: name, Fields: metrics.PRF, Field: 2})
	}
	for i, ix := range m.Corpora {
		r := &Results{Language: "tr", Stemming: map[string]string{"stemming": "raw"}, Corpus: ix.Corpus, Signature: ix.Signature, Entropy: ix.Entropy, index: ix, shelf: shelves[i]}
		r.EachTopic = r.eachTopic
		var err error
		if r.Topics, err = r.shelf.Topics(); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(ix.Folds, func(folds []int) bool { return len(folds) != len(r.Topics) }) {
			return nil, r.shelf.incomplete()
		}
		for _, topic := range r.Topics {
			r.Assessors = append(r.Assessors, topic.Assessors...)
		}
		slices.Sort(r.Assessors)
		r.Assessors = slices.Clone(slices.Compact(r.Assessors))
		for _, e := range ix.Cells {
			cell, err := r.cell(m, e)
			if err != nil {
				return nil, err
			}
			r.Cells = append(r.Cells, cell)
		}
		run.Results = append(run.Results, r)
	}
	return run, nil
}

// series returns an entry's scores in one repeat. A cv: cell's come from the cell that each fold was given.
func (r *Results) series(e *Entry, repeat int) ([]rouge.Score, []Note, error) {
	if e.Chosen == nil {
		return r.shelf.Scores(e.Series[repeat])
	}
	var mixed []rouge.Score
	for _, chosen := range slices.Compact(slices.Sorted(slices.Values(e.Chosen))) {
		source := r.index.Cells[chosen]
		scores, _, err := r.shelf.Scores(source.Series[repeat])
		if err != nil {
			return nil, nil, err
		}
		if mixed == nil {
			mixed = make([]rouge.Score, len(scores))
		}
		at := 0
		for t, rows := range ByTopic(r.Topics, scores) {
			if r.index.source(e, repeat, t) == source {
				copy(mixed[at:], rows)
			}
			at += len(rows)
		}
	}
	return mixed, nil, nil
}

// ByTopic cuts a series into each topic's scores.
func ByTopic(topics []Topic, series []rouge.Score) iter.Seq2[int, []rouge.Score] {
	rows := 0
	for _, topic := range topics {
		rows += topic.Rows()
	}
	return func(yield func(int, []rouge.Score) bool) {
		rest, metricCount := series, len(series)/rows
		for t, topic := range topics {
			size := topic.Rows() * metricCount
			if !yield(t, rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

func (r *Results) cell(m *Manifest, e *Entry) (*Cell, error) {
	cell := &Cell{Name: e.Name, Method: e.Method, System: e.Method, Folds: r.index.Folds, Learnt: len(e.Series) > 0 && (e.Params["weighting"] == "abc" || e.Params["weighting"] == "logistic"), Params: e.Params, Bound: e.Bound, Error: e.Error}
	if e.Error != "" {
		return cell, nil
	}
	for _, chosen := range e.Chosen {
		cell.Chosen = append(cell.Chosen, r.index.Cells[chosen].Name)
	}
	for _, other := range r.Cells {
		if e.Chosen != nil && other.Method == e.Method {
			cell.Candidates = append(cell.Candidates, other)
		}
	}
	if e.Fits != "" {
		var stored bool
		if cell.Fits, stored = r.shelf.Fits(e.Fits); !stored {
			return nil, r.shelf.incomplete()
		}
	}
	totals := make([]total, len(m.Metrics))
	for i := range totals {
		totals[i] = total{byTopic: make([]float64, len(r.Topics)), byFold: make([]mean, m.Folds*m.Repeats), byAssessor: make([]mean, len(r.Assessors))}
	}
	for repeat := range m.Repeats {
		series, notes, err := r.series(e, repeat)
		if err != nil {
			return nil, err
		}
		if repeat == 0 {
			cell.Notes = notes
		}
		for t, scores := range ByTopic(r.Topics, series) {
			assessors := r.Topics[t].Assessors
			for i := range totals {
				totals[i].all.add(scores[i])
				totals[i].byTopic[t] += scores[i].F / float64(m.Repeats)
				if m.Folds > 0 {
					totals[i].byFold[r.index.Fold(m.Folds, repeat, t)].add(scores[i])
				}
			}
			// The assessors' rows come last; a lone assessor's is the headline row.
			scores = scores[len(scores)-len(assessors)*len(totals):]
			for k, assessor := range assessors {
				a, _ := slices.BinarySearch(r.Assessors, assessor)
				for i := range totals {
					totals[i].byAssessor[a].add(scores[k*len(totals)+i])
				}
			}
		}
	}
	for _, total := range totals {
		cell.Scores = append(cell.Scores, total.scores())
	}
	return cell, nil
}

// total gathers one metric of one cell.
type total struct {
	all                mean
	byTopic            []float64
	byFold, byAssessor []mean
}

func (t total) scores() Scores {
	all := t.all.value()
	s := Scores{Mean: all.F, Fields: []float64{all.P, all.R, all.F}, ByTopic: t.byTopic}
	for _, fold := range t.byFold {
		s.ByFold = append(s.ByFold, fold.value().F)
	}
	for _, assessor := range t.byAssessor {
		s.ByAssessor = append(s.ByAssessor, assessor.value().F)
	}
	return s
}

type mean struct {
	sum rouge.Score
	n   float64
}

func (m *mean) add(s rouge.Score) {
	m.sum, m.n = rouge.Score{P: m.sum.P + s.P, R: m.sum.R + s.R, F: m.sum.F + s.F}, m.n+1
}

func (m mean) value() rouge.Score {
	return rouge.Score{P: m.sum.P / m.n, R: m.sum.R / m.n, F: m.sum.F / m.n}
}
