package rouge

import (
	"errors"
	"fmt"
	"slices"
)

// MaxWordPairs limits the candidate's words times the references' words under L and W, whose time
// is proportional to that product. The other measures are linear and have no limit.
const MaxWordPairs = 1_000_000_000

// Scorer holds the references of one topic. After the first few candidates it allocates nothing.
// It is not safe for concurrent use.
type Scorer struct {
	index      index
	references []sequence
	bags       []bag // one for each order of n-grams used so far

	// Working memory.
	candidate sequence
	count     []int32 // by unit; all zero between calls
	last      []int32 // by word; all zero between calls
	aligner   aligner
}

// sequence is a Text in the ids of the index.
type sequence struct {
	words     []int32
	sentences Text // the non-empty ones, as parts of words

	// Found when first needed.
	ngrams []int32 // of the order that was last counted, from which the next is made
	order  int
	chains chains
}

// NewScorer prepares references for scoring. Its memory grows with their largest id, so a
// vocabulary for each topic serves better than one for a whole corpus.
func NewScorer(references ...Text) *Scorer {
	s := new(Scorer)
	s.Reset(references...)
	return s
}

// Reset replaces the references, reusing the Scorer's memory.
func (s *Scorer) Reset(references ...Text) {
	largest := int32(0)
	for _, reference := range references {
		for _, sentence := range reference {
			for _, token := range sentence {
				largest = max(largest, token)
			}
		}
	}
	s.index.reset(largest + 1)
	s.bags = s.bags[:0]
	s.references = resized(s.references, len(references))
	for k, reference := range references {
		s.read(&s.references[k], reference)
	}
}

// Length is the number of words in the text.
func (t Text) Length() int {
	n := 0
	for _, sentence := range t {
		n += len(sentence)
	}
	return n
}

func (s *Scorer) read(into *sequence, text Text) {
	words, sentences := slices.Grow(into.words[:0], text.Length()), slices.Grow(into.sentences[:0], len(text))
	for _, sentence := range text {
		if len(sentence) > 0 {
			words = append(words, sentence...)
			sentences = append(sentences, words[len(words)-len(sentence):])
		}
	}
	s.index.number(words)
	into.words, into.sentences, into.order, into.chains.previous = words, sentences, 0, into.chains.previous[:0]
}

// AppendCounts compares the candidate with each reference in turn, and appends the results to counts.
// It fails for the zero Measure and beyond MaxWordPairs.
func (s *Scorer) AppendCounts(counts []Counts, m Measure, candidate Text) ([]Counts, error) {
	return s.AppendAll(counts, []Measure{m}, candidate)
}

// AppendAll is AppendCounts for each measure in turn. It is quickest with n-grams in rising order.
func (s *Scorer) AppendAll(counts []Counts, measures []Measure, candidate Text) (_ []Counts, err error) {
	s.read(&s.candidate, candidate)
	if slices.ContainsFunc(measures, Measure.isQuadratic) {
		if err := s.checkWordPairs(); err != nil {
			return counts, err
		}
	}
	for _, m := range measures {
		if counts, err = s.appendCounts(counts, m); err != nil {
			break
		}
	}
	return counts, err
}

// appendCounts compares the candidate that was last read.
func (s *Scorer) appendCounts(counts []Counts, m Measure) ([]Counts, error) {
	switch {
	case m.kind == 0 || m.size < 0 || m == N(0):
		return counts, errors.New("not a ROUGE measure")
	case m.kind == ngram:
		return s.appendOverlaps(counts, m.size), nil
	case m.kind == skip || m.kind == skipAndUnigram:
		return s.appendSkips(counts, m), nil
	}
	for k := range s.references {
		counts = append(counts, s.aligner.compare(m, &s.candidate, &s.references[k], s.candidate.words, int(s.index.words)+1))
	}
	return counts, nil
}

func (s *Scorer) checkWordPairs() error {
	words := 0
	for k := range s.references {
		words += len(s.references[k].words)
	}
	if int64(words)*int64(len(s.candidate.words)) > MaxWordPairs {
		return fmt.Errorf("ROUGE-L and ROUGE-W compare at most %d pairs of words, and the candidate has %d words against the references' %d; set a word limit or use other metrics",
			MaxWordPairs, len(s.candidate.words), words)
	}
	return nil
}
