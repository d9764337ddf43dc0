package page

import (
	"cmp"
	"math"
	"slices"

	"ozet/store"
)

// What a page may hold of a run's topics, in bytes over all its corpora.
const (
	maxBytes      = 14 << 20 // of scores and texts, if that is enough for every topic
	maxScoreBytes = 6 << 20  // past this, only the topics whose texts are held keep their scores
	openingBytes  = 2 << 20  // of the first topics' texts, from which the size of all is estimated
	sampleBytes   = 3 << 20  // of the other topics' texts, if not all fit

	maxScoredTopics = 50_000 // a browser sorts so many without a pause
	bytesPerScore   = 11     // eight, in base64
)

// selection decides which of a corpus's topics go into the page: all if they fit, and else the first ones
// and those of the rest on which the cells differ most.
type selection struct {
	results    *store.Results
	corpora    int  // that share the page
	allScored  bool // every topic's scores are held, with or without its texts
	scoreBytes int  // of one topic

	taken      []int // the topics whose texts are held, ascending
	opening    int   // how many of them are the first topics
	later      []int // the topics to take after those, ascending; nil until they are chosen
	used, room int
}

func newSelection(results *store.Results, measures, corpora int) *selection {
	s := &selection{results: results, corpora: corpora, scoreBytes: bytesPerScore * measures * len(results.Cells), room: maxBytes / corpora}
	all := s.scoreBytes * len(results.Topics)
	if s.allScored = all <= maxScoreBytes/corpora && len(results.Topics) <= maxScoredTopics; s.allScored {
		s.room -= all
	}
	return s
}

func (s *selection) wants(topic int) bool {
	_, found := slices.BinarySearch(s.later, topic)
	return found || s.later == nil
}

// take counts a topic's texts in, or reports that there is no room for them.
func (s *selection) take(topic, size int) bool {
	if !s.allScored {
		size += s.scoreBytes
	}
	if s.used+size > s.room {
		return false
	}
	s.taken, s.used = append(s.taken, topic), s.used+size
	if s.later == nil {
		if s.opening = len(s.taken); s.used >= openingBytes/s.corpora {
			s.chooseLater()
		}
	}
	return true
}

// done reports whether no topic after this one is wanted.
func (s *selection) done(topic int) bool {
	return s.later != nil && (len(s.later) == 0 || topic >= s.later[len(s.later)-1])
}

func (s *selection) chooseLater() {
	each := s.used / s.opening
	s.later = indexes(s.opening, len(s.results.Topics))
	if len(s.later)*each <= s.room-s.used {
		return
	}
	spread := s.spreads()
	slices.SortFunc(s.later, func(a, b int) int { return cmp.Or(cmp.Compare(spread[b], spread[a]), a-b) })
	s.later = s.later[:min(len(s.later), sampleBytes/s.corpora/each)]
	slices.Sort(s.later)
}

// spreads gives each topic's highest less its lowest score on the first measure, bounds aside.
func (s *selection) spreads() []float64 {
	n := len(s.results.Topics)
	low, high := slices.Repeat([]float64{math.Inf(1)}, n), slices.Repeat([]float64{math.Inf(-1)}, n)
	for _, cell := range s.results.Cells {
		if cell.Error != "" || cell.Bound {
			continue
		}
		for topic, score := range cell.Scores[0].ByTopic {
			if !math.IsNaN(score) {
				low[topic], high[topic] = min(low[topic], score), max(high[topic], score)
			}
		}
	}
	for topic := range high {
		high[topic] -= low[topic]
	}
	return high
}

// scored returns the topics whose scores are held, ascending.
func (s *selection) scored() []int {
	if s.allScored {
		return indexes(0, len(s.results.Topics))
	}
	return s.taken
}

// indexes returns from, from+1, … up to but without to.
func indexes(from, to int) []int {
	all := make([]int, to-from)
	for i := range all {
		all[i] = from + i
	}
	return all
}
