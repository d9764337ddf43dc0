package rouge

import (
	"errors"

	"ozet/text/stem"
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

	terms      *terms // if it was made from Settings, which then stand for Tokenizer, Limit and Best
	vocabulary lang.Vocabulary
	candidate  Text
	references []Text
	given      [][]string // the references' sentences
	scorer     Scorer
	counts     []Counts
}

// Evaluate returns a score for each of the Measures. Every text is a list of sentences.
func (e *Evaluator) Evaluate(candidate []string, references ...[]string) ([]Score, error) {
	if len(references) == 0 {
		return nil, errors.New("no references")
	}
	e.setReferences(nil, references)
	counts, err := e.compare(e.Measures, candidate)
	if err != nil {
		return nil, err
	}
	scores := make([]Score, len(e.Measures))
	for i, m := range e.Measures {
		switch own := counts[i*len(references):][:len(references)]; {
		case e.terms != nil:
			scores[i] = e.terms.combine(m, own...)
		case e.Best:
			scores[i] = m.Best(own...)
		default:
			scores[i] = m.Pooled(own...)
		}
	}
	return scores, nil
}

// setReferences forgets all earlier texts. The reader may be nil.
func (e *Evaluator) setReferences(reader *stem.Reader, references [][]string) {
	if e.terms != nil {
		e.terms.begin(reader)
	} else {
		e.vocabulary.IDsOnly = true
		e.vocabulary.Reset()
	}
	e.references, e.given = resized(e.references, len(references)), append(e.given[:0], references...)
	for k, reference := range references {
		if e.references[k] = e.text(e.references[k], reference); e.references[k].Length() == 0 {
			e.EmptyReferences++
		}
	}
	e.scorer.Reset(e.references...)
}

func (e *Evaluator) text(reuse Text, sentences []string) Text {
	if e.terms != nil {
		return e.terms.text(reuse, sentences)
	}
	return e.Tokenizer(reuse, &e.vocabulary, sentences, e.Limit)
}

// compare returns counts by measure and then by reference, which are valid until the next call.
func (e *Evaluator) compare(measures []Measure, candidate []string) (_ []Counts, err error) {
	e.candidate = e.text(e.candidate, candidate)
	if e.counts, err = e.scorer.AppendAll(e.counts[:0], measures, e.candidate); err == nil && e.terms != nil && e.terms.byteLimit > 0 {
		err = e.recountSubsequences(measures, candidate)
	}
	return e.counts, err
}
