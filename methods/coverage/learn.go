package coverage

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/internal/concept"
	"ozet/methods/internal/logistic"
	"ozet/methods/param"
)

const (
	penalty    = 1       // on the weights; next to thousands of rows it only settles features that agree
	corpusRows = 200_000 // the most concepts that are learnt from, so that a large corpus fits in memory
)

var kindNames = [concept.Kinds]string{concept.Pair: "pair", concept.Stem: "stem"}

// model gives a concept the chance that a reference holds it.
type model [concept.Kinds]logistic.Model

// example holds concepts of one topic, each with the share of the references that hold it.
type example [concept.Kinds][]logistic.Example

var firstDocument = param.Bool("first_document", true, "learn what being in the first document is worth; false where the documents have no order").When(weighting.Def, learnt)

func newExample(c methods.Context, references []corpus.Reference) (e example) {
	ix := newIndex(c)
	rows, shares := describe(ix), ix.ReferenceShares(references)
	for _, id := range c.Random().Perm(ix.Own)[:min(ix.Own, max(1, corpusRows/c.Training().Topics))] {
		if !firstDocument.Of(c.Values) {
			rows[id][fFirstDocument] = 0
		}
		k := ix.Concepts[id].Kind
		e[k] = append(e[k], logistic.Example{Row: slices.Clone(rows[id][:]), Target: shares[id], Weight: 1})
	}
	return e
}

var learner = &methods.Learner[example, model]{
	Name:    "coverage model",
	Needs:   methods.Needs{Params: append([]*param.Def{firstDocument.Def}, indexNeeds().Params...), Steps: indexNeeds().Steps},
	Example: newExample,
	Wants: func(v param.Values) methods.Learning {
		if weighting.Of(v) == learnt {
			return methods.Learnt
		}
		return methods.Unused
	},
	Fit: func(ctx context.Context, topics []example, _ param.Values, _ *rand.Rand) (m model, fit methods.Fit, err error) {
		for k, name := range kindNames {
			var all []logistic.Example
			for _, e := range topics {
				all = append(all, e[k]...)
			}
			if m[k], err = logistic.Fit(ctx, slices.Values(all), penalty); err != nil {
				return m, fit, fmt.Errorf("weights of %ss: %w", name, err)
			}
			for f, feature := range featureNames {
				fit.Features, fit.Weights = append(fit.Features, name+": "+feature), append(fit.Weights, m[k].Weights[f])
			}
		}
		return m, fit, nil
	},
}

// learntWeights gives each concept its probability under m.
func learntWeights(ix *concept.Index, m model) []float64 {
	weights := make([]float64, ix.Own)
	for c, x := range describe(ix) {
		weights[c] = m[ix.Concepts[c].Kind].Probability(x[:])
	}
	return weights
}
