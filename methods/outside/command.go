package outside

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/internal/program"
	"ozet/methods"
	"ozet/methods/param"
)

var system = &methods.Resource[*program.Program]{
	Name:   "program",
	Params: program.Params,
	Open: func(_ context.Context, env *methods.Env, v param.Values) (string, func() (*program.Program, error), error) {
		p, err := program.Open(program.Place{Dir: env.Dir, Answers: env.Answers, Messages: env.Messages}, v)
		if err != nil {
			return "", nil, err
		}
		return p.Digest(), func() (*program.Program, error) { return p, nil }, nil
	},
}

// Command asks a user's program for the summaries that it has not given yet.
var Command = methods.Register(&methods.Method{
	Name:     "command",
	Help:     "your own program, over JSON Lines",
	Needs:    methods.Needs{Steps: []methods.Step{system}},
	Identity: []*param.Def{program.Command.Def},
	Prepare: func(ctx context.Context, c methods.Context, requests iter.Seq2[methods.Request, error]) error {
		questions := program.Questions(requests, func(r methods.Request) program.Question { return question(r.Context, r.Budget) })
		return system.Get(c).Ask(ctx, questions, func(answer jsonl.Value) error {
			_, err := readAnswer(answer)
			return err
		})
	},
	Write: func(c methods.Context, budget methods.Budget) (methods.Summary, error) {
		answer, err := system.Get(c).Answer(question(c, budget))
		if err != nil {
			return methods.Summary{}, err
		}
		text, err := readAnswer(answer)
		return asSummary(c, text), err
	},
})

// request is a line of a command's input. Stored answers are found by its bytes, so a change here costs users theirs.
type request struct {
	ID        string                     `json:"id"`
	Text      string                     `json:"text"` // all documents, a sentence a line and an empty line between them
	Documents []requestDocument          `json:"documents"`
	Budget    size                       `json:"budget"`
	Params    map[string]json.RawMessage `json:"params"`
	Language  string                     `json:"language"`
	Seed      int64                      `json:"seed"`
}

type requestDocument struct {
	ID        string   `json:"id"`
	Title     string   `json:"title"`
	Sentences []string `json:"sentences"`
}

type size struct {
	Words     int `json:"words,omitempty"`
	Sentences int `json:"sentences,omitempty"`
}

func question(c methods.Context, budget methods.Budget) program.Question {
	r := request{ID: c.ID, Budget: size{budget.Words, budget.Sentences}, Params: param.JSON(c.Values.UserOptions()), Language: string(c.Language), Seed: c.Seed()}
	for _, d := range c.Documents {
		r.Documents = append(r.Documents, requestDocument{ID: d.ID, Title: d.Title})
	}
	for _, s := range c.Source {
		r.Documents[s.Document].Sentences = append(r.Documents[s.Document].Sentences, s.Text)
	}
	texts := make([]string, len(r.Documents))
	for i, d := range r.Documents {
		texts[i] = strings.Join(d.Sentences, "\n")
	}
	r.Text = strings.Join(texts, "\n\n")
	line, _ := json.Marshal(r) // these types always encode
	return program.Question{ID: c.ID, Line: line, Topic: c.ID, Settings: fmt.Sprintf("budget %s, seed %d, language %s", c.Length(), r.Seed, r.Language)}
}

// readAnswer takes the summary under its name in a corpus, or under ours in summaries.jsonl.
func readAnswer(answer jsonl.Value) (corpus.Document, error) {
	for _, name := range []string{"summary", "sentences"} {
		if summary := answer.Field(name); summary.Shape != jsonl.Null {
			return corpus.SummaryOf(summary)
		}
	}
	return corpus.Document{}, errors.New(`it has no "summary"`)
}
