package features

import (
	"context"
	"fmt"
	"slices"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// onDemand is what a stage declares for data that only some features read. Declaring the data itself
// would open it for every cell; this opens nothing, and its value returns what Data has loaded.
func onDemand[T any](data *methods.Resource[T]) *methods.Resource[func() T] {
	return &methods.Resource[func() T]{Name: data.Name + " on demand", Params: data.Params,
		Open: func(ctx context.Context, env *methods.Env, v param.Values) (string, func() (func() T, error), error) {
			get := func() T {
				_, load, _ := data.Share(ctx, env, v)
				value, _ := load()
				return value
			}
			return "", func() (func() T, error) { return get, nil }, nil
		}}
}

// neededWhen returns the resource that opens and loads the data for the cells that need it.
func neededWhen[T any](data *methods.Resource[T], params []*param.Def, needed func(*methods.Env, param.Values) (bool, error)) methods.Step {
	return &methods.Resource[T]{Name: data.Name + " data", Params: slices.Concat(params, data.Params),
		Open: func(ctx context.Context, env *methods.Env, v param.Values) (string, func() (T, error), error) {
			if is, err := needed(env, v); !is {
				return "", nil, err
			}
			return data.Share(ctx, env, v)
		}}
}

// Data returns the steps that a method must declare beside the features' own. They load the class
// texts and the concepts if chosen, which reads params, gives features that need them.
func Data(params []*param.Def, chosen func(*methods.Env, param.Values) ([]*Feature, error)) []methods.Step {
	return []methods.Step{
		neededWhen(classData, params, func(env *methods.Env, v param.Values) (bool, error) {
			features, err := chosen(env, v)
			return slices.Contains(features, f15), err
		}),
		neededWhen(conceptData, params, func(env *methods.Env, v param.Values) (bool, error) {
			features, err := chosen(env, v)
			return readConcepts(features, v), err
		}),
	}
}

// locate turns a parameter's value into a registered name or a path. The value usual stands for the
// given Turkish data set, or on the sample corpus for the sample's own.
func locate(ctx context.Context, env *methods.Env, def *param.Def, value, usual string, kind corpus.Kind, turkish string) (string, error) {
	switch {
	case slices.Contains(corpus.Names(kind), value):
		return value, nil
	case value != usual:
		return env.Path(value), nil
	case env.Corpus.Language != lang.Turkish:
		return "", fmt.Errorf("%s is Turkish and the language is %q, so give a path of your own, or do without: features = \"-f15\" and concepts = false", turkish, env.Corpus.Language)
	case env.Corpus.Name != corpus.Sample:
		return turkish, nil
	}
	sample, err := corpus.Open(ctx, corpus.Source{Name: corpus.Sample})
	if err != nil || env.Corpus.Digest != "" && env.Corpus.Digest != sample.Digest {
		return turkish, err // a user's sample.csv has the same name
	}
	env.Pin(def, value, corpus.Sample)
	return corpus.Sample, nil
}
