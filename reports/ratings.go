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

// addRatings says what people rated, and adds how well the metrics, and the raters themselves, agree with them.
func (s *study) addRatings() {
	if s.run.Ratings == nil {
		return
	}
	for _, aspects := range partition.By(s.run.Aspects(), s.ratedShare) {
		if share := s.ratedShare(aspects[0]); share != "" {
			s.remarks = append(s.remarks, fmt.Sprintf("Ratings of %s: %s.", strings.Join(s.labels(aspects), ", "), share))
		}
	}
	s.addCorrelations()

	own := *s.run.Ratings
	own.Rows = slices.DeleteFunc(slices.Clone(own.Rows), func(row ratings.Row) bool { return row.Corpus != "" && row.Corpus != s.Corpus })
	if len(own.ByItem()) < len(own.Rows) {
		s.addDetail("raters", sheets.Table(&own, sheets.OfSummaries))
	}
}

// ratedShare says which topics an aspect's means are over. It is empty if people rated every summary.
func (s *study) ratedShare(aspect int) string {
	cells := filter(s.Cells, func(cell *store.Cell) bool { return !failed(cell) })
	rated := filter(cells, func(cell *store.Cell) bool { return ratedTopics(cell, aspect) != nil })
	if len(rated) == 0 {
		return "there are none"
	}
	var parts []string
	if len(rated) < len(cells) {
		parts = append(parts, fmt.Sprintf("only %d of %d cells were rated", len(rated), len(cells)))
	}
	topics := ratedTopics(rated[0], aspect)
	if slices.ContainsFunc(rated, func(cell *store.Cell) bool { return !slices.Equal(ratedTopics(cell, aspect), topics) }) {
		var counts []string
		for _, cell := range rated {
			counts = append(counts, fmt.Sprintf("%s on %d of %d", cell.Name, len(ratedTopics(cell, aspect)), len(s.Topics)))
		}
		parts = append(parts, fmt.Sprintf("the means are over different topics (%s), so compare systems by their difference, "+
			"which is over the topics that both were rated on", listed(counts)))
	} else if len(topics) < len(s.Topics) {
		parts = append(parts, fmt.Sprintf("the means are over the %d of %d topics that were rated, and the metrics' over all", len(topics), len(s.Topics)))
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
