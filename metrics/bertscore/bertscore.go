// Package bertscore computes BERTScore (Zhang et al. 2020) by running its authors' Python package.
package bertscore

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"ozet/internal/program"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/command"
)

//go:embed adapter.py
var adapter string

const auto = "auto"

var (
	model = param.Text("model", auto, "a Hugging Face name or a folder", "the encoder; auto is the package's choice for the language", nil)
	layer = param.Text("layer", auto, "a number", "whose output is compared; auto is the package's choice for the model", func(text string) (string, error) {
		if strings.EqualFold(text, auto) {
			return auto, nil
		}
		return param.Int("layer", 0, 0, 1000, "").Canonical(text)
	})
	python = param.Text("python", "python3", "a name or a path", "the Python that has the package", nil)
)

// Metric has neither idf weights nor rescaling, as the package's defaults have none.
var Metric = metrics.Register(&metrics.Metric{
	Name:   "bertscore",
	Help:   "words matched by their embeddings (needs Python, with the bert-score package)",
	Params: []*param.Def{model.Def, layer.Def, python.Def},
	Fields: metrics.PRF,
	Open:   open,
})

func open(ctx context.Context, env metrics.Env, v param.Values) (metrics.Scorer, error) {
	words := []string{python.Of(v), "-X", "utf8", "-c", adapter}
	s, err := describe(ctx, env.Dir, append(words, string(env.Language), model.Of(v), layer.Of(v)))
	if err != nil {
		return metrics.Scorer{}, err
	}
	// Options are in the key of stored answers, and so is the content of a folder that one names.
	values, err := param.Resolve(program.Params, param.Values{
		program.Command.Name: strings.Join(words, param.Separator), program.Timeout.Name: fmt.Sprint(program.LongestTimeout),
		param.OptionPrefix + "model": s.Model, param.OptionPrefix + "layer": s.Layer, param.OptionPrefix + "versions": s.Versions,
	}, nil)
	if err != nil {
		return metrics.Scorer{}, err
	}
	scorer, err := command.Open("bertscore", env, values)
	scorer.Signature = fmt.Sprintf("BERTScore: %s, layer %s, no idf, not rescaled (%s)", s.Model, s.Layer, s.Versions)
	scorer.Digest += scorer.Signature
	return scorer, err
}

// settings are what the package makes of the parameters.
type settings struct{ Model, Layer, Versions string }

// describe runs the adapter without a model, which also shows that all it needs is installed.
func describe(ctx context.Context, dir string, words []string) (s settings, _ error) {
	var messages bytes.Buffer
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Stderr = dir, &messages
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal([]byte(lastLine(string(output))), &s)
	} else if messages.Len() > 0 {
		err = errors.New(lastLine(messages.String()))
	}
	switch {
	case err != nil:
		return s, fmt.Errorf("needs Python 3.10 or later with the bert-score package, and %s lacks that (%w); "+
			"run `python3 -m pip install bert-score`, or name another Python in python (--bertscore-python on the command line)", filepath.Base(words[0]), err)
	case s.Layer == auto:
		return s, fmt.Errorf("the package has no choice of layer for %s; give one in layer (--bertscore-layer on the command line)", s.Model)
	}
	return s, nil
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, '\n')+1:]
}
