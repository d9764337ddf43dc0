package coverage

import (
	"context"
	_ "embed"
	"sync"

	"ozet/methods"
	"ozet/methods/param"
	"ozet/methods/pretrained"
)

// TestPretrained writes this file when given -update: for each kind of concept, its weights and then its bias.
//
//go:embed pretrained.json
var pretrainedJSON []byte

var embedded = sync.OnceValue(func() pretrained.File { return pretrained.MustParse(pretrainedJSON) })

var pretrainedModel = &methods.Resource[model]{
	Name:   "pretrained coverage model",
	Params: []*param.Def{weighting.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (digest string, load func() (model, error), err error) {
		if weighting.Of(v) != pretrained.Name {
			return "", nil, nil
		}
		return "", loadPretrained, embedded().CheckUnseen(env.Corpus)
	},
}

func loadPretrained() (m model, _ error) {
	for k := range m {
		own := embedded().Weights[k*(features+1):]
		for _, w := range own[:features] {
			m[k].Weights = append(m[k].Weights, w.Weight)
		}
		m[k].Bias = own[features].Weight
	}
	return m, nil
}
