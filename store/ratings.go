package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"

	"ozet/metrics"
	"ozet/metrics/ratings"
)

// Aspects returns the indexes of the Measures that hold people's ratings. They follow the spec's.
func (run *Run) Aspects() (indexes []int) {
	for i, measure := range run.Measures {
		if run.Ratings != nil && slices.Contains(run.Ratings.Aspects, measure.Metric) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// withAspects returns the manifest with a measure for each aspect of its ratings.
func (m Manifest) withAspects() *Manifest {
	if m.Ratings != nil {
		m.Metrics, m.Measures = slices.Concat(m.Metrics, m.Ratings.Aspects), slices.Clone(m.Measures)
		for _, aspect := range m.Ratings.Aspects {
			m.Measures = append(m.Measures, metrics.Measure{Name: aspect, Metric: aspect, Fields: metrics.Single})
		}
	}
	return &m
}

// rated holds one corpus's ratings: by cell and topic, the mean over raters of each aspect.
type rated struct {
	aspects []string
	means   map[[2]string][]float64
}

func ratedIn(set *ratings.Set, corpus string) (r rated) {
	if set == nil {
		return r
	}
	r = rated{set.Aspects, map[[2]string][]float64{}}
	for _, row := range set.ByItem() {
		if cmp.Or(row.Corpus, corpus) == corpus {
			r.means[[2]string{row.System, row.ID}] = row.Scores
		}
	}
	return r
}

// ratingValues returns an entry's ratings as a metric's values. A cv: or dev: cell that was not rated itself has
// those of the cell that it chose.
func (r *Results) ratingValues(e *Entry, aspect int) Values {
	v := Values{Width: 1}
	for t, topic := range r.Topics {
		rows := slices.Repeat([]float64{math.NaN()}, topic.Rows())
		means := r.rated.means[[2]string{e.Name, topic.ID}]
		if means == nil && e.Chosen != nil {
			means = r.rated.means[[2]string{r.index.Cells[e.Chosen[r.fold(e, 0, t)]].Name, topic.ID}]
		}
		if means != nil {
			rows[0] = means[aspect]
		}
		v.Numbers = append(v.Numbers, rows...)
	}
	return v
}

// Digest identifies a cell's summaries of a topic by their words. Its first letter keeps a spreadsheet from reading a number.
func Digest(summaries []Text) string {
	h := sha256.New()
	for _, summary := range summaries {
		fmt.Fprintln(h, strings.Fields(strings.Join(summary.Sentences, " ")))
	}
	return fmt.Sprintf("s%x", h.Sum(nil)[:4])
}

// CheckRatings refuses ratings whose digests show that they are of other summaries than the run's.
func (run *Run) CheckRatings() (stale error) {
	if run.Ratings == nil {
		return nil
	}
	for _, r := range run.Results {
		byTopic, cells := map[string][]ratings.Row{}, map[string]int{}
		for _, row := range run.Ratings.Rows {
			if row.Digest != "" && cmp.Or(row.Corpus, r.Corpus) == r.Corpus {
				byTopic[row.ID] = append(byTopic[row.ID], row)
			}
		}
		if len(byTopic) == 0 {
			continue
		}
		for c, cell := range r.Cells {
			cells[cell.Name] = c
		}
		err := r.EachTopic(func(t int, texts Texts) bool {
			for _, row := range byTopic[r.Topics[t].ID] {
				if c := cells[row.System]; r.Cells[c].Error == "" && !strings.EqualFold(row.Digest, Digest(texts.Summaries[c])) {
					stale = fmt.Errorf("the summary of topic %q by %q has changed since it was rated; restore its settings, or remove its rows", row.ID, row.System)
					return false
				}
			}
			return true
		})
		if err = cmp.Or(err, stale); err != nil {
			return err
		}
	}
	return nil
}
