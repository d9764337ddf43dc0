package hybrid

import (
	_ "embed"
	"sync"

	"ozet/methods/param"
	"ozet/methods/pretrained"
	"ozet/text/stem"
)

// alone is the cell for use outside any experiment. It needs no folds, no outside data, no title
// and no analyser of the language, and its time grows almost linearly with the text.
var alone = param.Values{weighting.Name: pretrained.Name, stem.Stemming.Name: "prefix", "prefix_length": "5"}

// TestPretrained writes this file when given -update.
//
//go:embed pretrained.json
var pretrainedJSON []byte

var embedded = sync.OnceValue(func() pretrained.File { return pretrained.MustParse(pretrainedJSON) })

func pretrainedModel() (m model) {
	for _, w := range embedded().Weights {
		f, err := findFeature(w.Feature)
		if err != nil {
			panic(err)
		}
		m.features, m.weights = append(m.features, f), append(m.weights, w.Weight)
	}
	return m
}
