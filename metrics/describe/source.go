package describe

import (
	"slices"

	"ozet/metrics"
)

// summaryWords returns the words of each sentence, in the numbers that the source has too.
func summaryWords(item metrics.Item) [][]int32 {
	words := make([][]int32, len(item.Summary.Sentences))
	for i, sentence := range item.Summary.Sentences {
		words[i] = item.Topic.Words(sentence)
	}
	return words
}

// source is the words of a topic's documents, with −1 after each document.
type source struct {
	words  []int32
	starts []int32 // by word: where its places begin
	places []int32 // of each word in turn, rising
}

func sourceOf(t *metrics.Topic) *source {
	return metrics.Shared(t, "source words", func() *source {
		var words []int32
		for _, document := range t.Documents() {
			for _, sentence := range document {
				words = append(words, t.Words(sentence)...)
			}
			words = append(words, -1)
		}
		return newSource(words)
	})
}

// newSource sorts the places by counting.
func newSource(words []int32) *source {
	largest := int32(0)
	for _, word := range words {
		largest = max(largest, word)
	}
	starts, places := make([]int32, largest+4), make([]int32, len(words))
	for _, word := range words {
		starts[word+3]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for place, word := range words {
		places[starts[word+2]] = int32(place)
		starts[word+2]++
	}
	return &source{words, starts[1:], places}
}

func (s *source) placesOf(word int32) []int32 {
	if int(word)+1 >= len(s.starts) {
		return nil
	}
	return s.places[s.starts[word]:s.starts[word+1]]
}

// has looks for a run of words wherever its rarest word stands.
func (s *source) has(run []int32) bool {
	rarest := 0
	for i, word := range run {
		if len(s.placesOf(word)) < len(s.placesOf(run[rarest])) {
			rarest = i
		}
	}
	return slices.ContainsFunc(s.placesOf(run[rarest]), func(place int32) bool {
		return int(place) >= rarest && s.match(run, int(place)-rarest) == len(run)
	})
}

// match counts how many of the words follow in the source from a place on.
func (s *source) match(words []int32, place int) (n int) {
	for n < len(words) && words[n] == s.words[place+n] {
		n++
	}
	return n
}

// fragment is the length of the longest start of the words that the source has. As in the authors' procedure,
// the search goes on after the end of each match.
func (s *source) fragment(words []int32) (longest int) {
	next := 0
	for _, place := range s.placesOf(words[0]) {
		if int(place) >= next {
			n := s.match(words, int(place))
			longest, next = max(longest, n), int(place)+n
		}
	}
	return longest
}
