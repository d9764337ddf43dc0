package coverage

import (
	"context"
	_ "embed"

	"ozet/methods"
	"ozet/methods/param"
)

// make models fits this file by pretrained.toml.
//
//go:embed pretrained.json
var pretrainedJSON []byte

var embedded = methods.Embed[model](pretrainedJSON)

var pretrainedModel = &methods.Resource[model]{
	Name:   "pretrained coverage model",
	Params: []*param.Def{weighting.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (digest string, load func() (model, error), err error) {
		if weighting.Of(v) != methods.Pretrained {
			return "", nil, nil
		}
		return "", func() (model, error) { return embedded.Model(), nil }, embedded.CheckUnseen(env)
	},
}
