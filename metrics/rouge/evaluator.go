package rouge

import (
	"errors"

	"ozet/turkish/lang"
	"ozet/turkish/split"
)

// Compare scores a candidate against pooled references, cutting each into sentences and Unicode words.
func Compare(m Measure, l lang.Language, candidate string, references ...string) (Score, error) {
	sentences := make([][]string, len(references))
	for k, reference := range references {
		sentences[k] = split.Sentences(reference, l)
	}
	e := Evaluator{Measures: []Measure{m}, Tokenizer: Unicode(l)}
	scores, err := e.Evaluate(split.Sentences(candidate, l), sentences...)
	if err != nil {
		return Score{}, err
	}
	return scores[0], nil
}

// Evaluator scores one candidate after another, each with its own references.
// It is not safe for concurrent use.
type Evaluator struct {
	Measures  []Measure
	Tokenizer Tokenizer
	Limit     int  // words kept of the candidate and of each reference; 0 keeps all
	Best      bool // use Measure.Best, not Measure.Pooled

	// EmptyReferences counts the references so far that had no words. Nothing matches them.
	EmptyReferences int

	vocabulary lang.Vocabulary
	candidate  Text
	references []Text
	scorer     Scorer
	counts     []Counts
}

// Evaluate returns a score for each of the Measures. Every text is a list of sentences.
func (e *Evaluator) Evaluate(candidate []string, references ...[]string) ([]Score, error) {
	if len(references) == 0 {
		return nil, errors.New("no references")
	}
	e.vocabulary.IDsOnly = true
	e.vocabulary.Reset() // one pair's words stay in the processor's cache
	e.references = resized(e.references, len(references))
	texts := e.references
	for k, reference := range references {
		if texts[k] = e.Tokenizer(texts[k], &e.vocabulary, reference, e.Limit); texts[k].Length() == 0 {
			e.EmptyReferences++
		}
	}
	e.scorer.Reset(texts...)
	e.candidate = e.Tokenizer(e.candidate, &e.vocabulary, candidate, e.Limit)
	e.scorer.read(&e.scorer.candidate, e.candidate)

	scores := make([]Score, len(e.Measures))
	for i, m := range e.Measures {
		var err error
		if e.counts, err = e.scorer.appendCounts(e.counts[:0], m); err != nil {
			return nil, err
		}
		if e.Best {
			scores[i] = m.Best(e.counts...)
		} else {
			scores[i] = m.Pooled(e.counts...)
		}
	}
	return scores, nil
}
