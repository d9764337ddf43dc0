// Package train fits and scores the dependency parser.
package train

import (
	"fmt"
	"io"
	"slices"

	"ozet/turkish/morph"
	"ozet/turkish/parser/internal/model"
	"ozet/turkish/parser/internal/nn"
)

// Options say what to train on.
type Options struct {
	Data        string // the folder that holds the treebanks
	Development bool   // hold out IMST's development set too, and score on that instead of the test sets
}

// Weights trains the parser and returns its weights file. The same data gives the same bytes.
func Weights(o Options, log io.Writer) ([]byte, error) {
	sentences, err := readTraining(o.Data, slices.Concat(tests, o.scored()))
	if err != nil {
		return nil, err
	}
	if len(sentences) == 0 {
		return nil, fmt.Errorf("%s: every training sentence is also a held-out one", o.Data)
	}
	examples, tokens := make([]example, len(sentences)), 0
	for i, s := range sentences {
		examples[i] = newExample(s)
		tokens += len(s.Words)
	}
	fmt.Fprintf(log, "%d sentences, %d tokens\n", len(examples), tokens)
	return fit(examples, log).Encode(), nil
}

// Report writes the scores of a weights file on held-out treebanks, a line each.
func Report(w io.Writer, weights []byte, o Options) error {
	m, err := model.Decode(weights)
	if err != nil {
		return err
	}
	var g nn.Graph
	parse := func(words []morph.Word) ([]int, []string) { return m.Parse(&g, words) }
	for _, src := range o.scored() {
		treebank, err := src.read(o.Data)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s: %v\n", src.path, evaluate(treebank, parse))
	}
	return nil
}

func (o Options) scored() []source {
	if o.Development {
		return []source{imstDev}
	}
	return tests
}
