package outside

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/methods"
	"ozet/methods/param"
)

// question is one summary that a command is asked for.
type question struct {
	topic  string
	budget size
}

type size struct {
	Words     int `json:"words,omitempty"`
	Sentences int `json:"sentences,omitempty"`
}

func newQuestion(topic string, b methods.Budget) question {
	return question{topic, size{b.Words, b.Sentences}}
}

type answers map[question]corpus.Document

// request is a line of a command's input. It never holds a reference.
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

// options returns the user's own parameters, without their prefix.
func options(v param.Values) param.Values {
	own := param.Values{}
	for name, value := range v {
		if name, is := strings.CutPrefix(name, methods.OptionPrefix); is {
			own[name] = value
		}
	}
	return own
}

// ask returns a command's input: a line for each topic and each distinct budget of its references.
func ask(env *methods.Env, v param.Values) ([]question, []byte, error) {
	var questions []question
	var input bytes.Buffer
	encoder, params := json.NewEncoder(&input), param.JSON(options(v))
	for i := range env.Corpus.Topics {
		t := methods.NewTopic(&env.Corpus.Topics[i], env.Corpus.Language)
		r := request{ID: t.ID, Params: params, Language: string(t.Language), Seed: env.Seed}
		var texts []string
		for _, d := range t.Documents {
			sentences := d.Sentences(t.Language)
			r.Documents, texts = append(r.Documents, requestDocument{d.ID, d.Title, sentences}), append(texts, strings.Join(sentences, "\n"))
		}
		r.Text = strings.Join(texts, "\n\n")
		first := len(questions)
		for k := range max(1, len(t.References)) {
			if q := newQuestion(t.ID, env.Length.For(t, k)); !slices.Contains(questions[first:], q) {
				questions, r.Budget = append(questions, q), q.budget
				if err := encoder.Encode(r); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	return questions, input.Bytes(), nil
}

// readAnswers matches each line to the next open question about its topic.
func readAnswers(output io.Reader, name string, questions []question) (answers, error) {
	open := map[string][]question{}
	for _, q := range questions {
		open[q.topic] = append(open[q.topic], q)
	}
	given := answers{}
	err := jsonl.Each(output, name, "", func(_ int, a answer) (err error) {
		waiting := open[a.topic()]
		if len(waiting) == 0 {
			return fmt.Errorf(`"id" is %q, and no such topic is waiting for a summary`, a.topic())
		}
		open[a.topic()] = waiting[1:]
		given[waiting[0]], err = a.document()
		return err
	})
	for _, q := range questions {
		if _, has := given[q]; !has && err == nil {
			err = fmt.Errorf("%s has no summary of topic %q", name, q.topic)
		}
	}
	return given, err
}
