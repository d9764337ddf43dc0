// Package ozet summarizes raw text by picking its most telling sentences. It works offline, keeps
// within its budget, and never repeats a sentence.
//
// To run experiments from Go, see packages ozet/experiments and ozet/runner.
package ozet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/methods"
	_ "ozet/methods/all" // Options may name any method
	"ozet/methods/coverage"
	"ozet/methods/neural"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Document is one text about the topic.
type Document struct {
	Name      string // only handed back with its sentences
	Title     string // guides the choice and is never picked; if empty, a heading at the top of Text
	Text      string
	Sentences []string // in place of Text, if it is split already
}

// Options change how Summarize works. The zero value gives the best that we have.
type Options struct {
	// At most one of these sets the length. Without any, several documents get 120 words, and one
	// gets a third of its sentences, up to ten.
	Words, Sentences int
	Ratio            float64

	Method   string            // as in `ozet list`
	Model    string            // the path of a saved model, which brings its method, parameters and language
	Params   map[string]string // the method's parameters, such as "stemming": "prefix"
	Language string            // an ISO 639 code; if empty, that of the text
}

// Summary is the picked sentences, ordered by their places in their documents.
type Summary struct {
	Method    string     `json:"method"`
	Words     int        `json:"words"`
	Sentences []Sentence `json:"sentences"`
}

// Sentence is one sentence of a summary.
type Sentence struct {
	Text     string `json:"text"`
	Document string `json:"document"` // its name
	Number   int    `json:"number"`   // in that document, from 1
	Why      string `json:"why"`      // what made the method pick it
}

// MaxSentences is the most that Summarize takes. Some methods take fewer.
const MaxSentences = 300_000

// Summarize returns one summary of all the documents.
func Summarize(ctx context.Context, documents []Document, o Options) (Summary, error) {
	s, err := newSummarizer(o)
	if err != nil {
		return Summary{}, err
	}
	language := s.language
	if language == "" {
		var detector corpus.Detector
		for _, d := range documents {
			detector.Add(corpus.Document{Text: d.Text, Lines: d.Sentences}, false)
		}
		language, _ = detector.Decide()
	}
	return s.summarize(ctx, documents, language)
}

// summarizer applies one Options to any number of topics in one language.
type summarizer struct {
	Options
	language lang.Language // empty if the text decides
	length   methods.Length
	saved    *methods.ModelFile
	explain  bool
	ready    map[kind]readyCell
}

type readyCell struct {
	*methods.Cell
	model methods.Model
}

func newSummarizer(o Options) (s *summarizer, err error) {
	s = &summarizer{Options: o, length: methods.Length{Words: o.Words, Sentences: o.Sentences, Ratio: o.Ratio}, explain: true, ready: map[kind]readyCell{}}
	if o.Model != "" {
		if s.saved, err = methods.ReadModel(o.Model); err != nil {
			return nil, err
		}
		s.language = s.saved.Language
	}
	if o.Language != "" {
		if s.language, err = lang.Parse(o.Language); err != nil {
			return nil, err
		}
	}
	if s.length != (methods.Length{}) {
		err = s.length.Check()
	}
	return s, err
}

func (s *summarizer) summarize(ctx context.Context, documents []Document, language lang.Language) (Summary, error) {
	topic := corpus.Topic{ID: "input"}
	var numbers []int // of each of the topic's sentences in its document
	for _, d := range documents {
		sentences := d.sentences(language)
		if len(numbers)+len(sentences) > MaxSentences {
			return Summary{}, fmt.Errorf("more sentences than the limit of %d for one summary", MaxSentences)
		}
		document, places := d.body(sentences)
		topic.Documents, numbers = append(topic.Documents, document), append(numbers, places...)
	}
	if len(numbers) == 0 {
		return Summary{}, errors.New("there is no text to summarize")
	}
	t := methods.NewTopic(&topic, language)
	cell, err := s.readyCell(ctx, t)
	if err != nil {
		return Summary{}, err
	}
	cell.Length = cmp.Or(s.length, usualLength(t))
	picked, err := cell.Summarize(t, cell.Length.For(t, 0), cell.model)
	if err != nil {
		return Summary{}, err
	}
	if len(picked.Sentences) == 0 {
		return Summary{}, fmt.Errorf("%s found no sentence that fits in %s", cell.Method.Name, cell.Length)
	}
	summary := Summary{Method: cell.Method.Name}
	for i, text := range picked.Sentences {
		source := t.Source[picked.Sources[i]]
		sentence := Sentence{Text: text, Document: documents[source.Document].Name, Number: numbers[source.Source]}
		if s.explain {
			sentence.Why = picked.Why[i]
		}
		summary.Sentences, summary.Words = append(summary.Sentences, sentence), summary.Words+lang.Length(text)
	}
	// Openings first: in the documents' own order, one's detail would come before another's lead.
	slices.SortStableFunc(summary.Sentences, func(a, b Sentence) int { return a.Number - b.Number })
	return summary, nil
}

func usualLength(t *methods.Topic) methods.Length {
	if len(t.Documents) > 1 {
		return methods.Length{Words: 120}
	}
	return methods.Length{Sentences: min(10, max(1, (len(t.Source)+1)/3))}
}

func (s *summarizer) readyCell(ctx context.Context, t *methods.Topic) (ready readyCell, err error) {
	k := kindOf(t)
	if ready = s.ready[k]; ready.Cell != nil {
		return ready, nil
	}
	if ready.Cell, err = s.cell(k); err != nil {
		return ready, err
	}
	ready.Explain = s.explain
	ready.model, err = ready.Ready(ctx, &methods.Env{Corpus: methods.CorpusInfo{Language: t.Language}, Messages: io.Discard})
	s.ready[k] = ready
	return ready, err
}

func (s *summarizer) cell(k kind) (*methods.Cell, error) {
	if s.saved != nil {
		if s.Method != "" && !strings.EqualFold(s.Method, s.saved.Method) {
			return nil, fmt.Errorf("%s is a model of the method %s, not %s", s.Model, s.saved.Method, s.Method)
		}
		return s.saved.Cell(s.Params)
	}
	m, err := methods.Find(cmp.Or(s.Method, k.best()))
	if err != nil {
		return nil, err
	}
	if m.Select == nil || m.Bound {
		return nil, fmt.Errorf("method %s runs only in an experiment", m.Name)
	}
	values := param.Values{}
	maps.Copy(values, m.Alone)
	// Coverage's embedded weights are from Turkish news clusters; on other topics its formula does better.
	if m == coverage.Method && k.language == lang.Turkish && k.several {
		values["weighting"] = methods.Pretrained
	}
	maps.Copy(values, s.Params)
	cell, err := m.Cell(values)
	if err != nil {
		return nil, err
	}
	return cell, param.CheckApplies(m.Parameters(), s.Params, cell.Values)
}

// kind is what the default method and parameters depend on.
type kind struct {
	language lang.Language
	several  bool // documents
	long     bool // more than neural takes
}

func kindOf(t *methods.Topic) kind {
	return kind{t.Language, len(t.Documents) > 1, t.Bytes() > neural.Method.MaxBytes || len(t.Source) > neural.Method.MaxSentences(nil)}
}

// best names the method that measures best; docs/summarize.md has the figures.
func (k kind) best() string {
	if k.long {
		return "mead"
	}
	return neural.Method.Name
}
