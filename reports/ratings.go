package reports

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/metrics/ratings"
	"ozet/reports/sheets"
	"ozet/store"
)

// addRatings adds how well the metrics, and the raters themselves, agree with them.
func (s *study) addRatings() {
	if s.run.Ratings == nil {
		return
	}
	partly := func(aspect int) bool {
		return slices.ContainsFunc(ratedCells(s.Results, aspect), func(cell *store.Cell) bool { return len(ratedTopics(cell, aspect)) < len(s.Topics) })
	}
	if aspects := filter(s.run.Aspects(), partly); len(aspects) > 0 {
		s.remarks = append(s.remarks, "People rated only some topics for "+strings.Join(s.labels(aspects), ", ")+"; each system's figures are over its rated ones.")
	}
	s.addCorrelations()

	own := *s.run.Ratings
	own.Rows = filter(own.Rows, func(row ratings.Row) bool { return row.Corpus == "" || row.Corpus == s.Corpus })
	if len(own.ByItem()) < len(own.Rows) {
		s.addDetail("raters", sheets.Table(&own, sheets.OfSummaries))
	}
}

// ratedNotes say which topics the table's ratings are of, where those are not all.
func (c *comparison) ratedNotes() (notes []string) {
	shown := filter(c.run.Aspects(), func(aspect int) bool { return slices.Contains(c.metrics, aspect) })
	for _, aspects := range partition.By(shown, c.ratedShare) {
		if share := c.ratedShare(aspects[0]); share != "" {
			notes = append(notes, fmt.Sprintf("For %s, %s.", strings.Join(c.labels(aspects), ", "), share))
		}
	}
	return notes
}

// ratedShare is empty if people rated every summary of the table.
func (c *comparison) ratedShare(aspect int) string {
	entries := c.entries()
	rated := filter(entries, func(e *entry) bool { return ratedTopics(e.shown, aspect) != nil })
	var parts, counts []string
	var topics []int
	differ := false
	for i, e := range rated {
		own := ratedTopics(e.shown, aspect)
		differ, topics = differ || i > 0 && !slices.Equal(own, topics), own
		counts = append(counts, fmt.Sprintf("%s: %d", e.label, len(own)))
	}
	if differ {
		parts = append(parts, fmt.Sprintf("the means are over different topics (%s), and each difference and test over those that both systems were rated on", listed(counts)))
	} else if topics != nil && len(topics) < len(c.Topics) {
		parts = append(parts, fmt.Sprintf("the means are over the %d of %d topics that were rated", len(topics), len(c.Topics)))
	}
	if len(rated) < len(entries) {
		parts = append(parts, "an empty cell was not rated")
	}
	return strings.Join(parts, "; ")
}

func ratedTopics(cell *store.Cell, aspect int) (topics []int) {
	for t, rating := range cell.Scores[aspect].ByTopic {
		if !math.IsNaN(rating) {
			topics = append(topics, t)
		}
	}
	return topics
}

func (s *study) labels(measures []int) (names []string) {
	for _, m := range measures {
		names = append(names, s.formats[m].label)
	}
	return names
}
