// Package command scores summaries with a user's program.
package command

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/program"
	"ozet/methods/param"
	"ozet/metrics"
)

var better = param.Choice("better", []string{"higher", string(metrics.Lower), string(metrics.Neither)}, "which values are better")

// Metric is what a [metric.NAME] table with a command uses.
var Metric = metrics.Register(&metrics.Metric{
	Name:   "command",
	Help:   "your own program, over JSON Lines; name it in a [metric.NAME] table",
	Params: append(slices.Clone(program.Params), better.Def),
	Open: func(_ context.Context, env metrics.Env, v param.Values) (metrics.Scorer, error) {
		scorer, err := Open("", env, v)
		if better.Of(v) != better.Default {
			scorer.Direction = metrics.Direction(better.Of(v))
		}
		return scorer, err
	},
})

// Open returns a scorer that asks a program. The values are those of program.Params. Only a program that is part of
// ozet has a name; it is sent the summary and the references as they were written, and no documents.
func Open(name string, env metrics.Env, v param.Values) (metrics.Scorer, error) {
	p, err := program.Open(program.Place{Dir: env.Dir, Answers: env.Answers, Messages: env.Messages, Name: name}, v)
	if err != nil {
		return metrics.Scorer{}, err
	}
	s := scorer{p, param.JSON(v.UserOptions())}
	return metrics.Scorer{
		Prepare: s.ask, Score: s.score, WholeCorpus: program.WholeCorpus.Of(v),
		Digest: p.Digest(), Signature: strings.Join(program.Command.Of(v), " "),
	}, nil
}

type scorer struct {
	*program.Program
	options map[string]json.RawMessage
}

// request is a line of a command's input. Stored answers are found by its bytes, so a change here costs users theirs.
type request struct {
	ID         string                     `json:"id"`
	Summary    string                     `json:"summary"` // texts have a sentence a line
	References []string                   `json:"references"`
	Text       string                     `json:"text"` // with an empty line between documents
	Language   string                     `json:"language"`
	Params     map[string]json.RawMessage `json:"params,omitempty"`
}

// question makes its id of the content, so that equal summaries are asked about once, whoever wrote them.
func (s scorer) question(item metrics.Item) program.Question {
	r := request{Language: string(item.Topic.Language), Params: s.options}
	if s.Name != "" {
		r.Summary = item.Summary.String()
		for _, reference := range item.References {
			r.References = append(r.References, reference.String())
		}
	} else {
		r.Summary = strings.Join(item.Summary.Sentences, "\n")
		for _, reference := range item.References {
			r.References = append(r.References, strings.Join(reference.Sentences, "\n"))
		}
		var documents []string
		for _, sentences := range item.Topic.Documents() {
			documents = append(documents, strings.Join(sentences, "\n"))
		}
		r.Text = strings.Join(documents, "\n\n")
	}
	line, _ := json.Marshal(r) // these types always encode
	sum := sha256.Sum256(line)
	r.ID = "s" + hex.EncodeToString(sum[:12]) // the letter keeps it from passing for a number
	line = slices.Insert(line, len(`{"id":"`), []byte(r.ID)...)
	return program.Question{ID: r.ID, Line: line, Topic: item.Topic.ID, Settings: "language " + r.Language}
}

func (s scorer) ask(ctx context.Context, items iter.Seq2[metrics.Item, error]) error {
	return s.Ask(ctx, program.Questions(items, s.question), func(answer jsonl.Value) error {
		_, err := readAnswer(answer)
		return err
	})
}

func (s scorer) score(batch []metrics.Item) ([]metrics.Score, error) {
	scores := make([]metrics.Score, len(batch))
	for i, item := range batch {
		answer, err := s.Answer(s.question(item))
		if err == nil {
			scores[i].Values, err = readAnswer(answer)
		}
		if err != nil {
			return nil, err
		}
	}
	return scores, nil
}

func readAnswer(answer jsonl.Value) (metrics.Values, error) {
	numbers := func(fields []string) (values metrics.Values) {
		for _, name := range fields {
			field := answer.Field(name)
			if x, err := strconv.ParseFloat(field.Text, 64); err == nil && field.Shape == jsonl.Scalar {
				values = append(values, x)
			}
		}
		return values
	}
	switch single, three := numbers(metrics.Single), numbers(metrics.PRF); {
	case single != nil && three == nil:
		return single, nil
	case single == nil && len(three) == len(metrics.PRF):
		return three, nil
	}
	return nil, errors.New(`expected either a number as "value", or numbers as "p", "r" and "f"`)
}
