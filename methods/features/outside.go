package features

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// outside is data that only some features read. A plain resource would be opened for every cell, or
// else once for each choice of features; this is opened by Data, once, and only if a cell needs it.
type outside[T any] struct {
	name   string
	params []*param.Def
	open   func(context.Context, *methods.Env, param.Values) (digest string, load func() (T, error), err error)
	opened sync.Map // from setting to opened[T]
}

type setting struct {
	env    *methods.Env
	values string
}

type opened[T any] struct {
	digest string
	load   func() (T, error) // does its work once
}

func (o *outside[T]) setting(env *methods.Env, v param.Values) setting {
	s := setting{env: env}
	for _, def := range o.params {
		s.values += v[def.Name] + "\x00"
	}
	return s
}

// resource is what stages declare. Its value is a function that returns what Data has loaded.
func (o *outside[T]) resource() *methods.Resource[func() T] {
	return &methods.Resource[func() T]{Name: o.name, Params: o.params,
		Open: func(_ context.Context, env *methods.Env, v param.Values) (string, func() (func() T, error), error) {
			s := o.setting(env, v)
			get := func() T {
				found, _ := o.opened.Load(s)
				value, _ := found.(opened[T]).load()
				return value
			}
			return "", func() (func() T, error) { return get, nil }, nil
		}}
}

// neededWhen returns the resource that opens and loads the data for the cells that need it.
func (o *outside[T]) neededWhen(params []*param.Def, needed func(*methods.Env, param.Values) (bool, error)) methods.Step {
	return &methods.Resource[T]{Name: o.name + " data", Params: slices.Concat(params, o.params),
		Open: func(ctx context.Context, env *methods.Env, v param.Values) (string, func() (T, error), error) {
			if is, err := needed(env, v); !is {
				return "", nil, err
			}
			found, known := o.opened.Load(o.setting(env, v))
			if !known {
				digest, load, err := o.open(ctx, env, v)
				if err != nil {
					return "", nil, err
				}
				found = opened[T]{digest, sync.OnceValues(load)}
				o.opened.Store(o.setting(env, v), found)
			}
			return found.(opened[T]).digest, found.(opened[T]).load, nil
		}}
}

// Data returns the steps that a method must declare beside the features' own. They load the class
// texts and the concepts if chosen, which reads params, gives features that need them.
func Data(params []*param.Def, chosen func(*methods.Env, param.Values) ([]*Feature, error)) []methods.Step {
	return []methods.Step{
		classData.neededWhen(params, func(env *methods.Env, v param.Values) (bool, error) {
			features, err := chosen(env, v)
			return slices.Contains(features, f15), err
		}),
		conceptData.neededWhen(params, func(env *methods.Env, v param.Values) (bool, error) {
			features, err := chosen(env, v)
			return readConcepts(features, v), err
		}),
	}
}

// locate turns a parameter's value into a registered name or a path. The value usual stands for the
// given Turkish data set, or on the sample corpus for the sample's own.
func locate(ctx context.Context, env *methods.Env, value, usual string, kind corpus.Kind, turkish string) (string, error) {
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
	return corpus.Sample, nil
}
