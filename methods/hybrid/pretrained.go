package hybrid

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"ozet/corpus"
	"ozet/methods/param"
	"ozet/methods/stem"
)

// alone is the cell for use outside any experiment. It needs no folds, no outside data, no title
// and no analyser of the language, and its time grows almost linearly with the text.
var alone = param.Values{weighting.Name: pretrained, stem.Stemming.Name: "prefix", "prefix_length": "5"}

// TestPretrained writes this file when given -update.
//
//go:embed pretrained.json
var pretrainedJSON []byte

// pretrainedFile is what logistic regression learnt, and from what.
type pretrainedFile struct {
	Corpora []trainedOn `json:"corpora"`
	Weights []weight    `json:"weights"`

	model model
}

type trainedOn struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
}

type weight struct {
	Feature string  `json:"feature"`
	Weight  float64 `json:"weight"`
}

var embedded = sync.OnceValue(func() (file pretrainedFile) {
	if err := json.Unmarshal(pretrainedJSON, &file); err != nil {
		panic(err)
	}
	for _, w := range file.Weights {
		f, err := findFeature(w.Feature)
		if err != nil {
			panic(err)
		}
		file.model.features, file.model.weights = append(file.model.features, f), append(file.model.weights, w.Weight)
	}
	return file
})

// checkUnseen refuses to score the weights on a corpus that they were learnt from.
func (file pretrainedFile) checkUnseen(c *corpus.Corpus) error {
	if slices.ContainsFunc(file.Corpora, func(t trainedOn) bool { return t.Digest == c.Digest || t.Name == c.Name && c.Digest != "" }) {
		return fmt.Errorf(`weighting "pretrained" was learnt from %s, so its score there would mean nothing; use "logistic" with folds`, c.Name)
	}
	return nil
}
