// Package pretrainedtest keeps a method's pretrained.json equal to what its training gives.
package pretrainedtest

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"ozet/corpus"
	"ozet/methods/pretrained"
)

var update = flag.Bool("update", false, "write pretrained.json again")

// Check compares the embedded file with weights just learnt from corpora or, given -update, writes it.
func Check(t *testing.T, embedded pretrained.File, corpora []*corpus.Corpus, features []string, weights []float64) {
	t.Helper()
	var file pretrained.File
	for _, c := range corpora {
		file.Corpora = append(file.Corpora, pretrained.Source{Name: c.Name, Digest: c.Digest})
	}
	for j, w := range weights {
		file.Weights = append(file.Weights, pretrained.Weight{Feature: features[j], Weight: math.Round(w*1e4) / 1e4})
	}
	if *update {
		text, _ := json.MarshalIndent(file, "", "\t")
		if err := os.WriteFile("pretrained.json", append(text, '\n'), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	near := func(a, b pretrained.Weight) bool {
		return a.Feature == b.Feature && math.Abs(a.Weight-b.Weight) < 0.002
	}
	if !slices.Equal(embedded.Corpora, file.Corpora) || !slices.EqualFunc(embedded.Weights, file.Weights, near) {
		t.Errorf("the embedded weights are not what training gives; run this test with -update\nembedded %v\ntrained  %v",
			embedded.Weights, file.Weights)
	}
}
