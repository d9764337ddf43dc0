package hybrid

import (
	"context"
	"math/rand/v2"

	"ozet/methods"
	"ozet/methods/internal/abc"
	"ozet/methods/internal/features"
	"ozet/methods/internal/logistic"
	"ozet/methods/param"
)

var (
	bits    = param.Int("bits", 4, 1, 8, "size of each weight that the bee colony searches").When(weighting.Def, byABC)
	sources = param.Int("sn", 20, 2, 1000, "food sources of the bee colony").When(weighting.Def, byABC)
	cycles  = param.Int("mcn", 1000, 1, 100_000, "cycles of the bee colony").When(weighting.Def, byABC)
	limit   = param.Int("limit", 100, 1, 1_000_000, "failed trials after which the bees abandon a source").When(weighting.Def, byABC)
	penalty = param.Float("penalty", 100, 0, 1e6, "L2 penalty on the weights, against a loss summed over sentences").When(weighting.Def, byLogistic)
	balance = param.Bool("balance", false, "give each training corpus the weight of 1,000 sentences, so that the largest does not decide alone").When(weighting.Def, byLogistic)
)

var learner = &methods.Learner[example, model]{
	Name:    "hybrid model",
	Params:  []*param.Def{bits.Def, sources.Def, cycles.Def, limit.Def, penalty.Def, balance.Def},
	Needs:   methods.Needs{Steps: featureSteps()},
	Example: newExample,
	Wants: func(v param.Values) methods.Learning {
		if name := weighting.Of(v); name == byABC || name == byLogistic {
			return methods.Learnt
		}
		return methods.Fixed
	},
	Fit: fit,
}

func fit(ctx context.Context, examples []example, v param.Values, random *rand.Rand) (model, methods.Fit, error) {
	m, fitness := examples[0].plan, newFitness(examples)
	var history []float64
	switch weighting.Of(v) {
	case byABC:
		settings := abc.Settings{Bits: bits.Of(v), Sources: sources.Of(v), Cycles: cycles.Of(v), Limit: limit.Of(v)}
		var err error
		if m.weights, history, err = searchWeights(ctx, examples, settings, random); err != nil {
			return m, methods.Fit{}, err
		}
	case byLogistic:
		regression, err := logistic.Fit(rows(examples, balance.Of(v)), penalty.Of(v))
		if err != nil {
			return m, methods.Fit{}, err
		}
		m.weights = regression.Weights
	}
	if history == nil {
		history = []float64{fitness(m.weights)}
	}
	return m, methods.Fit{Features: features.Names(m.features), Weights: m.weights, Fitness: history}, nil
}

// rows gives logistic regression a row for each sentence, with the share of assessors who chose it.
func rows(examples []example, balanced bool) []logistic.Example {
	sentences := map[string]int{}
	for _, e := range examples {
		sentences[e.corpus] += len(e.targets)
	}
	var rows []logistic.Example
	for _, e := range examples {
		weight := 1.0
		if balanced {
			weight = 1000 / float64(sentences[e.corpus])
		}
		for i, target := range e.targets {
			row := make([]float64, len(e.z))
			for j, column := range e.z {
				row[j] = column[i]
			}
			rows = append(rows, logistic.Example{Row: row, Target: target, Weight: weight})
		}
	}
	return rows
}
