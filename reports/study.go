package reports

import (
	"fmt"
	"slices"

	"ozet/reports/chart"
	"ozet/reports/layout"
	"ozet/reports/table"
	"ozet/store"
)

// study fills the section of one corpus.
type study struct {
	*store.Results
	section
	*pool         // the cells, averaged over seeds
	bySeed  *pool // the cells as they are stored
	jobs    int
	formats []format // of each measure

	comparisons []*comparison
	claimed     []*verdict // those that compare one cell with another
}

func newStudy(run *store.Run, results *store.Results, formats []format, jobs int) *study {
	s := &study{Results: results, jobs: jobs, formats: formats}
	if s.pool = newPool(run, results.Corpus, results.Cells, false); s.seeds == nil {
		s.bySeed = s.pool
	} else {
		s.bySeed = newPool(run, results.Corpus, results.Cells, true)
	}
	s.heading, s.corpus = results.Corpus, results.Corpus
	if len(run.Results) > 1 {
		s.suffix = suffix(results.Corpus)
	}
	return s
}

// checkLayout goes by all corpora's cells, since each corpus may have only some.
func checkLayout(run *store.Run) error {
	var corpora []string
	var cells []map[string]string
	for _, results := range run.Results {
		corpora = append(corpora, results.Corpus)
		for _, cell := range results.Cells {
			cells = append(cells, selectable(cell))
		}
	}
	return run.Layout.Check(run.Metrics, corpora, cells)
}

func (s *study) addAll() {
	s.remarks = nonEmpty(append([]string{failures(s.Cells)}, s.Remarks...)...)
	if slices.ContainsFunc(s.grid, func(cell *store.Cell) bool { return !failed(cell) }) {
		if len(s.Topics) < fewTopics {
			s.remarks = append(s.remarks, fmt.Sprintf("With only %s, intervals are rough and tests can show little.", count(len(s.Topics), "topic")))
		}
		s.addCurves()
		s.addComparisons()
		weighted := s.weightedSystems()
		if wanted := s.run.Layout.Weights; wanted == nil || *wanted {
			s.addWeights(weighted)
		}
		s.addFolds(weighted)
	}
	s.addRatings()
	s.addEntropy()
	s.addCorpus()
}

func (s *study) addTable(name string, t table.Table) {
	t.Signature, t.Notes = s.Signature, nonEmpty(append(t.Notes, s.run.Layout.Footnote)...)
	t.Title, t.Bare = s.titled(t.Title), !s.run.Layout.PrintsNotes()
	s.tables = append(s.tables, &namedTable{Table: t, name: name})
}

// addDetail adds a table that is left out of the terminal's text.
func (s *study) addDetail(name string, t table.Table) {
	s.addTable(name, t)
	s.tables[len(s.tables)-1].detail = true
}

func (s *study) addFigure(name string, c chart.Chart, notes ...string) {
	c.Footer, c.Title = s.Signature, s.titled(c.Title)
	s.figures = append(s.figures, &figure{Chart: c, name: name, notes: nonEmpty(append(notes, s.run.Layout.Footnote)...), bare: !s.run.Layout.PrintsNotes()})
}

// titled names the corpus where there are several.
func (s *study) titled(title string) string {
	if len(s.run.Results) > 1 {
		return title + ": " + s.Corpus
	}
	return title
}

func (s *study) shows(v layout.View) bool { return v.Corpus == "" || v.Corpus == s.Corpus }

// metric gives the index of a metric, and of the first for "".
func (s *study) metric(name string) int { return max(0, slices.Index(s.run.Metrics, name)) }
