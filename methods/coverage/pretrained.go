package coverage

import (
	"context"
	_ "embed"
	"sync"

	"ozet/methods"
	"ozet/methods/param"
)

// make models fits this file by pretrained.toml.
//
//go:embed pretrained.json
var pretrainedJSON []byte

var embedded = sync.OnceValues(func() (*methods.ModelFile, model) { return methods.Embedded[model](pretrainedJSON) })

var pretrainedModel = &methods.Resource[model]{
	Name:   "pretrained coverage model",
	Params: []*param.Def{weighting.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (digest string, load func() (model, error), err error) {
		if weighting.Of(v) != methods.Pretrained {
			return "", nil, nil
		}
		file, m := embedded()
		return "", func() (model, error) { return m, nil }, env.CheckUnseen(file)
	},
}
