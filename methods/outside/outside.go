// Package outside scores a user's own systems: finished summaries, or a command that writes them.
package outside

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/methods"
	"ozet/text/clean"
)

// answer is one record of a system's output. Both names for each field are in use: ours in
// summaries.jsonl, and the ones of a corpus.
type answer struct {
	ID        id         `json:"id"`
	Topic     id         `json:"topic"`
	Summary   jsonl.Text `json:"summary"`
	Sentences jsonl.Text `json:"sentences"`
}

// id is a JSON string or number.
type id string

func (i *id) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		var number json.Number
		if json.Unmarshal(data, &number) != nil {
			return fmt.Errorf("the id %.100s is neither a string nor a number", data)
		}
		text = number.String()
	}
	*i = id(strings.TrimSpace(clean.NFC(text)))
	return nil
}

func (a answer) topic() string { return string(cmp.Or(a.ID, a.Topic)) }

func (a answer) document() (corpus.Document, error) {
	text := a.Summary
	if !text.Given {
		text = a.Sentences
	}
	if !text.Given {
		return corpus.Document{}, errors.New(`the record has no "summary"`)
	}
	lines := slices.DeleteFunc(text.Sentences, func(line string) bool { return strings.TrimSpace(line) == "" })
	return corpus.Document{Text: text.Whole, Lines: lines}, nil
}

// asSummary takes a system's text as it is, and notes what would make its score hard to compare.
func asSummary(c methods.Context, budget methods.Budget, text corpus.Document) methods.Summary {
	summary := methods.Summary{Sentences: text.Sentences(c.Language)}
	used := 0
	for _, sentence := range summary.Sentences {
		piece := methods.Sentence{}.Piece(sentence)
		used += budget.Cost(piece)
		if source := slices.IndexFunc(c.Source, func(s methods.Sentence) bool { return c.Copy(s) == c.Copy(piece) }); source >= 0 {
			summary.Sources = append(summary.Sources, source)
		}
	}
	if len(summary.Sources) < len(summary.Sentences) {
		summary.Sources = nil
	}
	switch {
	case used == 0:
		summary.Notes = []methods.Note{{Text: "empty summaries", Count: 1}}
	case used > budget.Limit():
		summary.Notes = []methods.Note{{Text: "summaries over the budget, scored uncut", Count: 1}}
	}
	return summary
}
