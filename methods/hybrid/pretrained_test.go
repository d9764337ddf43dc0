package hybrid

import (
	"encoding/json"
	"flag"
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"ozet/methods/logistic"
	"ozet/methods/param"
)

var update = flag.Bool("update", false, "write pretrained.json again")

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
	var file pretrainedFile
	var corpora [][]example
	values := maps.Clone(alone)
	// f15 needs outside data, f21 and f23 a decomposition, and f22 would change with the concepts.
	// Earliness has opposite signs in news and in columns.
	values[weighting.Name], values[featureList.Name] = byLogistic, "-f15 -f21 -f22 -f23 -earliness"
	for _, name := range trainingCorpora {
		c := public(t, name)
		file.Corpora = append(file.Corpora, trainedOn{name, c.Digest})
		corpora = append(corpora, examplesOf(t, newEnv(c, matched), values))
	}
	for i, name := range trainingCorpora {
		others := pretrain(t, slices.Delete(slices.Clone(corpora), i, i+1)...)
		t.Logf("learnt from the other two corpora, precision on %s is %.3f", name, newFitness(corpora[i])(others))
	}
	for j, w := range pretrain(t, corpora...) {
		file.Weights = append(file.Weights, weight{corpora[0][0].plan.features[j].Name, math.Round(w*1e4) / 1e4})
	}
	if *update {
		text, _ := json.MarshalIndent(file, "", "\t")
		if err := os.WriteFile("pretrained.json", append(text, '\n'), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	near := func(a, b weight) bool { return a.Feature == b.Feature && math.Abs(a.Weight-b.Weight) < 0.002 }
	if have := embedded(); !slices.Equal(have.Corpora, file.Corpora) || !slices.EqualFunc(have.Weights, file.Weights, near) {
		t.Errorf("the embedded weights are not what training gives; run go test ./methods/hybrid -run TestPretrained -update\nembedded %v\ntrained  %v",
			have.Weights, file.Weights)
	}
}
