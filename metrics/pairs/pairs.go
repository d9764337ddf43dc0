// Package pairs scores users' own candidates against their references, and writes the scores.
package pairs

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/suggest"
	"ozet/metrics"
	"ozet/metrics/rouge"
	"ozet/text/clean"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

// Options are the settings, as a user types them.
type Options struct {
	Metrics   []string // names, or "all"
	Multi     string   // "pooled" or "best"
	Tokenizer string   // "unicode" or "perl"
	Language  lang.Language
	Limit     int
	Lines     bool // a line of a string is one sentence, whatever its punctuation

	Stemming string          // names Stems in the signature
	Stems    rouge.Tokenizer // if set, it stands in for the unicode tokenizer
}

// Scorer scores pairs under one set of Options. It is not safe for concurrent use.
type Scorer struct {
	names     []string
	signature string
	split     func(text string) []string
	evaluator rouge.Evaluator
}

// New checks the options.
func New(o Options) (*Scorer, error) {
	s := &Scorer{
		split:     func(text string) []string { return split.Sentences(text, o.Language) },
		evaluator: rouge.Evaluator{Tokenizer: rouge.Unicode(o.Language), Limit: o.Limit, Best: o.Multi == "best"},
	}
	switch {
	case o.Multi != "pooled" && o.Multi != "best":
		return nil, suggest.Unknown("rule for several references", o.Multi, []string{"pooled", "best"})
	case o.Limit < 0:
		return nil, fmt.Errorf("the limit is a number of words, or 0 for none, not %d", o.Limit)
	case o.Tokenizer != "unicode" && o.Tokenizer != "perl":
		return nil, suggest.Unknown("tokenizer", o.Tokenizer, []string{"unicode", "perl"})
	case o.Tokenizer == "perl" && o.Stems != nil:
		return nil, errors.New("stemming needs the unicode tokenizer")
	case o.Tokenizer == "perl":
		s.evaluator.Tokenizer = rouge.Perl
	case o.Stems != nil:
		s.evaluator.Tokenizer = func(reuse rouge.Text, v *lang.Vocabulary, sentences []string, limit int) rouge.Text {
			own := make([]string, len(sentences)) // a stemmer may keep words for longer than decode's strings last
			for i, sentence := range sentences {
				own[i] = strings.Clone(sentence)
			}
			return o.Stems(reuse, v, own, limit)
		}
	}
	sentences := "split"
	if o.Lines {
		sentences, s.split = "lines", func(text string) []string { return strings.Split(clean.NFC(text), "\n") }
	}
	s.signature = fmt.Sprintf("multi:%s|tokenizer:%s|language:%s|stemming:%s|limit:%d|sentences:%s",
		o.Multi, o.Tokenizer, o.Language, o.Stemming, o.Limit, sentences)
	return s, s.choose(o.Metrics)
}

func (s *Scorer) choose(names []string) error {
	for _, name := range names {
		if name != "all" {
			m, err := metrics.Find(name)
			if err != nil {
				return err
			}
			if name = m.Name; m.Table != rouge.Table {
				return fmt.Errorf("%s compares sentence numbers, not texts; use it in an experiment on a corpus of extracts", m.Name)
			}
		}
		for _, m := range rouge.Family {
			if (name == "all" || name == m.Name) && !slices.Contains(s.names, m.Name) {
				s.names, s.evaluator.Measures = append(s.names, m.Name), append(s.evaluator.Measures, m.Measure)
			}
		}
	}
	if len(s.names) == 0 {
		return errors.New("no metrics named")
	}
	return nil
}

// Pair is a candidate with its references, and one line of a JSON Lines file.
type Pair struct {
	Candidate  jsonl.Text   `json:"candidate"`
	References []jsonl.Text `json:"references"`
}

// Score returns a score for each metric.
func (s *Scorer) Score(p Pair) ([]rouge.Score, error) {
	if !p.Candidate.Given {
		return nil, errors.New(`no "candidate"; expected {"candidate": T, "references": [T, ...]}, where T is a string or a list of sentences`)
	}
	if len(p.References) == 0 {
		return nil, errors.New(`no "references"; expected a list of at least one text`)
	}
	references := make([][]string, len(p.References))
	for k, reference := range p.References {
		if !reference.Given {
			return nil, fmt.Errorf("reference %d is null", k+1)
		}
		references[k] = reference.Split(s.split)
	}
	return s.evaluator.Evaluate(p.Candidate.Split(s.split), references...)
}

// EmptyReferences counts the references so far that had no words.
func (s *Scorer) EmptyReferences() int { return s.evaluator.EmptyReferences }

// Stream scores each Pair of a JSON Lines stream, which errors call name, and writes a line of
// JSON for it. The lines before a bad one are still written.
func (s *Scorer) Stream(w io.Writer, r io.Reader, name, encoding string) error {
	out := bufio.NewWriterSize(w, 64<<10)
	err := s.each(r, name, encoding, func(scores []rouge.Score) error {
		_, err := out.Write(s.appendJSON(out.AvailableBuffer(), scores))
		return err
	})
	if flushErr := out.Flush(); flushErr != nil {
		return flushErr
	}
	return err
}

// Mean scores a stream as Stream does, and returns the plain mean of each metric and the number of pairs.
func (s *Scorer) Mean(r io.Reader, name, encoding string) ([]rouge.Score, int, error) {
	columns := make([][]rouge.Score, len(s.names))
	err := s.each(r, name, encoding, func(scores []rouge.Score) error {
		for i, score := range scores {
			columns[i] = append(columns[i], score)
		}
		return nil
	})
	if err == nil && len(columns[0]) == 0 {
		err = fmt.Errorf("%s: no pairs to average", name)
	}
	means := make([]rouge.Score, len(columns))
	for i, column := range columns {
		means[i] = rouge.Mean(column)
	}
	return means, len(columns[0]), err
}

func (s *Scorer) each(r io.Reader, name, encoding string, use func([]rouge.Score) error) error {
	var lines scanner
	return jsonl.EachLine(r, name, encoding, func(_ int, raw []byte) error {
		p, err := lines.decode(raw)
		if err != nil {
			return err
		}
		scores, err := s.Score(p)
		if err != nil {
			return err
		}
		return use(scores)
	})
}
