package hybrid

import (
	_ "embed"

	"ozet/methods"
	"ozet/methods/param"
	"ozet/text/stem"
)

// alone is the cell for use outside any experiment. It needs no folds, no outside data, no title
// and no analyser of the language, and its time grows almost linearly with the text.
var alone = param.Values{weighting.Name: methods.Pretrained, stem.Stemming.Name: "prefix", "prefix_length": "5"}

// make models fits this file by pretrained.toml.
//
//go:embed pretrained.json
var pretrainedJSON []byte

var embedded = methods.Embed[model](pretrainedJSON)
