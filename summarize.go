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
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Document is one text about the topic.
type Document struct {
	Name  string // only handed back with its sentences
	Title string // guides the choice and is never picked; if empty, a heading at the top of Text
	Text  string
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
	Language string            // an ISO 639 code; "tr" if empty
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

// Summarize returns one summary of all the documents.
func Summarize(ctx context.Context, documents []Document, o Options) (Summary, error) {
	var saved *methods.ModelFile
	if o.Model != "" {
		var err error
		if saved, err = methods.ReadModel(o.Model); err != nil {
			return Summary{}, err
		}
		o.Language = cmp.Or(o.Language, string(saved.Language))
	}
	language, err := lang.Parse(cmp.Or(o.Language, string(lang.Turkish)))
	if err != nil {
		return Summary{}, err
	}
	topic := corpus.Topic{ID: "input"}
	var numbers []int // of each of the topic's sentences in its document
	for _, d := range documents {
		document, places := body(d, language)
		topic.Documents, numbers = append(topic.Documents, document), append(numbers, places...)
	}
	t := methods.NewTopic(&topic, language)
	if len(t.Source) == 0 {
		return Summary{}, errors.New("there is no text to summarize")
	}
	length, err := o.length(t)
	if err != nil {
		return Summary{}, err
	}
	cell, err := o.cell(t, saved)
	if err != nil {
		return Summary{}, err
	}
	cell.Explain = true
	env := &methods.Env{Corpus: methods.CorpusInfo{Language: language}, Messages: io.Discard}
	picked, err := cell.SummarizeAlone(ctx, env, t, length)
	if err != nil {
		return Summary{}, err
	}
	if len(picked.Sentences) == 0 {
		return Summary{}, fmt.Errorf("%s found no sentence that fits in %s", cell.Method.Name, length)
	}
	summary := Summary{Method: cell.Method.Name}
	for i, text := range picked.Sentences {
		source := t.Source[picked.Sources[i]]
		summary.Sentences = append(summary.Sentences, Sentence{text, documents[source.Document].Name, numbers[source.Source], picked.Why[i]})
		summary.Words += lang.Length(text)
	}
	// Openings first: in the documents' own order, one's detail would come before another's lead.
	slices.SortStableFunc(summary.Sentences, func(a, b Sentence) int { return a.Number - b.Number })
	return summary, nil
}

func (o Options) length(t *methods.Topic) (methods.Length, error) {
	length := methods.Length{Words: o.Words, Sentences: o.Sentences, Ratio: o.Ratio}
	switch {
	case length != methods.Length{}:
		return length, length.Check()
	case len(t.Documents) > 1:
		return methods.Length{Words: 120}, nil
	}
	return methods.Length{Sentences: min(10, max(1, (len(t.Source)+1)/3))}, nil
}

func (o Options) cell(t *methods.Topic, saved *methods.ModelFile) (*methods.Cell, error) {
	if saved != nil {
		if o.Method != "" && !strings.EqualFold(o.Method, saved.Method) {
			return nil, fmt.Errorf("%s is a model of the method %s, not %s", o.Model, saved.Method, o.Method)
		}
		return saved.Cell(o.Params)
	}
	m, err := methods.Find(cmp.Or(o.Method, best(t)))
	if err != nil {
		return nil, err
	}
	if m.Select == nil || m.Bound {
		return nil, fmt.Errorf("method %s runs only in an experiment", m.Name)
	}
	values := param.Values{}
	maps.Copy(values, m.Alone)
	// Coverage's embedded weights are from Turkish news clusters; on other topics its formula does better.
	if m == coverage.Method && t.Language == lang.Turkish && len(t.Documents) > 1 {
		values["weighting"] = methods.Pretrained
	}
	maps.Copy(values, o.Params)
	cell, err := m.Cell(values)
	if err != nil {
		return nil, err
	}
	return cell, param.CheckApplies(m.Parameters(), o.Params, cell.Values)
}

// best names the method that leads the leaderboard for this kind of topic.
func best(t *methods.Topic) string {
	if len(t.Documents) == 1 {
		return "hybrid"
	}
	return "coverage"
}
