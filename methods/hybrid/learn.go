package hybrid

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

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

func fit(ctx context.Context, examples []example, v param.Values, random *rand.Rand) (_ model, report methods.Fit, err error) {
	m, varying := examples[0].plan, varyingFeatures(examples)
	switch weighting.Of(v) {
	case byABC:
		settings := abc.Settings{Bits: bits.Of(v), Sources: sources.Of(v), Cycles: cycles.Of(v), Limit: limit.Of(v)}
		m.weights, report.Fitness, err = searchWeights(ctx, examples, varying, settings, random)
	case byLogistic:
		// A constant feature's z-scores are 0, and so the penalty keeps its weight at 0.
		var regression logistic.Model
		regression, err = logistic.Fit(ctx, rows(examples, balance.Of(v)), penalty.Of(v))
		m.weights = regression.Weights
	}
	if err != nil {
		return m, report, err
	}
	if report.Fitness == nil {
		report.Fitness = []float64{fitness(examples, m.weights)}
	}
	report.Features, report.Weights, report.Standardized = features.Names(m.features), m.weights, true
	for j, f := range m.features {
		if report.Labels = append(report.Labels, f.Label); !slices.Contains(varying, j) {
			report.Constant = append(report.Constant, f.Name)
		}
	}
	return m, report, nil
}

// varyingFeatures returns the indexes of the features that set apart the sentences of some topic.
func varyingFeatures(examples []example) (varying []int) {
	for j := range examples[0].plan.features {
		if slices.ContainsFunc(examples, func(e example) bool { return e.z != nil && floats.Norm(e.z[j], 1) > 0 }) {
			varying = append(varying, j)
		}
	}
	return varying
}

// rows gives logistic regression a row for each sentence, with the share of assessors who chose it.
func rows(examples []example, balanced bool) iter.Seq[logistic.Example] {
	sentences := map[string]int{}
	for _, e := range examples {
		sentences[e.corpus] += len(e.targets)
	}
	return func(yield func(logistic.Example) bool) {
		row := make([]float64, len(examples[0].plan.features))
		for _, e := range examples {
			weight := 1.0
			if balanced {
				weight = 1000 / float64(sentences[e.corpus])
			}
			for i, target := range e.targets {
				for j, column := range e.z {
					row[j] = column[i]
				}
				if !yield(logistic.Example{Row: row, Target: target, Weight: weight}) {
					return
				}
			}
		}
	}
}
