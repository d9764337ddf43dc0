package store

import (
	"fmt"
	"math"
	"slices"

	"ozet/metrics"
)

// Open reads the finished run in a folder. It needs neither the corpus nor the spec.
func Open(dir string) (*Run, error) {
	m, err := ReadManifest(dir)
	if err != nil {
		return nil, err
	}
	records := make([]*Records, len(m.Corpora))
	for i, ix := range m.Corpora {
		if m.Format == 1 {
			records[i], err = readFormat1(dir, m, ix)
		} else {
			records[i], err = OpenRecords(dir, ix.Records, ix.Blocks)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
	}
	return Gather(dir, m, records)
}

// Gather sums up what a manifest lists, given each corpus's records.
func Gather(dir string, m *Manifest, records []*Records) (*Run, error) {
	m = m.withAspects()
	run := &Run{Manifest: *m}
	for i, ix := range m.Corpora {
		r := &Results{
			Corpus: ix.Corpus, Signature: ix.Signature, Language: ix.Language, Stemming: ix.Stemming, Remarks: ix.Remarks, Entropy: ix.Entropy,
			index: ix, records: records[i], models: OpenModels(dir), folds: m.Folds, repeats: m.Repeats, rated: ratedIn(m.Ratings, ix.Corpus),
		}
		if m.Format == 1 {
			r.models = Models(records1Dir(dir, ix))
		}
		if err := r.gather(m); err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
		run.Results = append(run.Results, r)
	}
	return run, nil
}

func (r *Results) gather(m *Manifest) (err error) {
	r.EachTopic = r.eachTopic
	if r.Topics, err = r.records.Topics(); err != nil {
		return err
	}
	if slices.ContainsFunc(r.index.Folds, func(folds []int) bool { return len(folds) != len(r.Topics) }) {
		return errIncomplete
	}
	for _, topic := range r.Topics {
		r.Assessors = append(r.Assessors, topic.Assessors...)
	}
	slices.Sort(r.Assessors)
	r.Assessors = slices.Clone(slices.Compact(r.Assessors))
	for _, e := range r.index.Cells {
		cell := &Cell{Name: e.Name, Method: e.Method, System: e.System, Params: e.Params, Bound: e.Bound, Learnt: e.Learnt, Error: e.Error}
		for _, i := range e.Candidates {
			cell.Candidates = append(cell.Candidates, r.Cells[i])
		}
		if r.Cells = append(r.Cells, cell); e.Error == "" {
			if err := r.fill(cell, m, e); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Results) fill(cell *Cell, m *Manifest, e *Entry) error {
	for _, chosen := range e.Chosen {
		cell.Chosen = append(cell.Chosen, r.index.Cells[chosen].Name)
	}
	if m.Folds > 0 {
		cell.Folds = r.index.Folds[e.SeedIndex*m.Repeats:][:m.Repeats]
	}
	if e.Fits != "" {
		var stored bool
		if cell.Fits, stored = Get[[]Fit](r.models, e.Fits); !stored {
			return errIncomplete
		}
		for i := 0; i < len(cell.Fits) && m.Format == 1; i++ {
			cell.Fits[i].Standardized = e.Method == "hybrid" // which format 1 left unsaid
		}
	}
	for _, measure := range m.Measures {
		scores, err := r.scores(m, e, measure)
		if err != nil {
			return fmt.Errorf("%s of %s: %w", measure.Metric, e.Name, err)
		}
		cell.Scores = append(cell.Scores, scores)
	}
	return r.measureLength(cell, e)
}

// fold numbers a topic's fold from 0, on through the repeats. Without folds it is 0.
func (r *Results) fold(e *Entry, repeat, topic int) int {
	if r.index.Folds == nil {
		return 0
	}
	return repeat*r.folds + r.index.Folds[e.SeedIndex*r.repeats+repeat][topic]
}

// source returns the key of the series that stands for e on a topic: its own, unless it chooses among other cells.
func (r *Results) source(e *Entry, repeat, topic int) string {
	if e.Chosen != nil {
		e = r.index.Cells[e.Chosen[r.fold(e, repeat, topic)]]
	}
	return e.Series[repeat]
}

// sources returns all that source gives in a repeat.
func (r *Results) sources(e *Entry, repeat int) (keys []string) {
	if e.Chosen == nil {
		return e.Series[repeat : repeat+1]
	}
	for _, chosen := range e.Chosen[repeat*r.folds:][:max(1, r.folds)] {
		if key := r.index.Cells[chosen].Series[repeat]; !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// values returns a metric's values of an entry in one repeat.
func (r *Results) values(e *Entry, repeat int, measure metrics.Measure) (mixed Values, _ error) {
	if aspect := slices.Index(r.rated.aspects, measure.Metric); aspect >= 0 {
		return r.ratingValues(e, aspect), nil
	}
	for i, key := range r.sources(e, repeat) {
		values, err := r.records.Values(key, r.index.Metrics[measure.Metric])
		switch {
		case err != nil:
			return mixed, err
		case values.Width != len(measure.Fields):
			return mixed, ErrMixedFields
		case i == 0:
			mixed = values
			continue
		}
		at := 0
		for t, rows := range values.ByTopic(r.Topics) {
			if r.source(e, repeat, t) == key {
				copy(mixed.Numbers[at:], rows)
			}
			at += len(rows)
		}
	}
	return mixed, nil
}

func (r *Results) scores(m *Manifest, e *Entry, measure metrics.Measure) (Scores, error) {
	width, field := len(measure.Fields), measure.Field
	fields, byFold, byAssessor := make([]mean, width), make([]mean, m.Folds*m.Repeats), make([]mean, len(r.Assessors))
	byTopic := make([]float64, len(r.Topics))
	for repeat := range m.Repeats {
		values, err := r.values(e, repeat, measure)
		if err != nil {
			return Scores{}, err
		}
		for t, rows := range values.ByTopic(r.Topics) {
			for f := range fields {
				fields[f].add(rows[f])
			}
			byTopic[t] += rows[field] / float64(m.Repeats)
			if m.Folds > 0 {
				byFold[r.fold(e, repeat, t)].add(rows[field])
			}
			// The assessors' rows come last; a lone assessor's is the headline row.
			assessors := r.Topics[t].Assessors
			rows = rows[len(rows)-len(assessors)*width:]
			for k, assessor := range assessors {
				a, _ := slices.BinarySearch(r.Assessors, assessor)
				byAssessor[a].add(rows[k*width+field])
			}
		}
	}
	return Scores{Mean: fields[field].value(), Fields: means(fields), ByTopic: byTopic, ByFold: means(byFold), ByAssessor: means(byAssessor)}, nil
}

func (r *Results) measureLength(cell *Cell, e *Entry) error {
	var words, fill mean
	for repeat := range r.repeats {
		for _, key := range r.sources(e, repeat) {
			lengths, notes, err := r.records.lengths(key)
			if err != nil {
				return err
			}
			if repeat == 0 && len(r.sources(e, repeat)) == 1 {
				cell.Notes = notes
			}
			for t, length := range lengths {
				if r.source(e, repeat, t) == key {
					words.add(length.Words)
					fill.add(length.Fill)
				}
			}
		}
	}
	cell.Words, cell.Fill = words.value(), fill.value()
	return nil
}

// mean is over the numbers that there are: a topic that nobody rated is NaN.
type mean struct{ sum, n float64 }

func (m *mean) add(x float64) {
	if !math.IsNaN(x) {
		m.sum, m.n = m.sum+x, m.n+1
	}
}

func (m mean) value() float64 {
	if m.n == 0 {
		return math.NaN()
	}
	return m.sum / m.n
}

func means(all []mean) (values []float64) {
	for _, m := range all {
		values = append(values, m.value())
	}
	return values
}
