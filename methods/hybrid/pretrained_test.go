package hybrid

import (
	"maps"
	"slices"
	"testing"

	"ozet/corpus"
	"ozet/methods/features"
	"ozet/methods/logistic"
	"ozet/methods/param"
	"ozet/methods/pretrained/pretrainedtest"
)

var trainingCorpora = []string{"yeniset20", "tes", "sadedegel"}

// pretrain gives each corpus the weight of 1,000 sentences, so that the largest does not decide alone.
func pretrain(t *testing.T, corpora ...[]example) []float64 {
	var all []logistic.Example
	for _, examples := range corpora {
		all = append(all, rows(examples, 1000/float64(len(rows(examples, 1))))...)
	}
	regression, err := logistic.Fit(all, penalty.Of(param.Values{penalty.Name: penalty.Default}))
	if err != nil {
		t.Fatal(err)
	}
	return regression.Weights
}

func TestPretrained(t *testing.T) {
	var sources []*corpus.Corpus
	var corpora [][]example
	values := maps.Clone(alone)
	// f15 needs outside data, f21 and f23 a decomposition, and f22 would change with the concepts.
	// Earliness has opposite signs in news and in columns.
	values[weighting.Name], values[featureList.Name] = byLogistic, "-f15 -f21 -f22 -f23 -earliness"
	for _, name := range trainingCorpora {
		c := public(t, name)
		sources = append(sources, c)
		corpora = append(corpora, examplesOf(t, newEnv(c, matched), values))
	}
	for i, name := range trainingCorpora {
		others := pretrain(t, slices.Delete(slices.Clone(corpora), i, i+1)...)
		t.Logf("learnt from the other two corpora, precision on %s is %.3f", name, newFitness(corpora[i])(others))
	}
	pretrainedtest.Check(t, embedded(), sources, features.Names(corpora[0][0].plan.features), pretrain(t, corpora...))
}
