package coverage

import (
	"io"
	"slices"
	"strings"
	"testing"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/methods/pretrained/pretrainedtest"
)

func TestPretrained(t *testing.T) {
	c := turkishMDS(t)
	var topics []example
	probe := &methods.Method{Needs: methods.Needs{Steps: []methods.Step{examples}}, Defaults: Method.Defaults,
		Select: func(s *methods.Selection) { topics = append(topics, examples.Get(s.Context)) }}
	cell, err := probe.Cell(nil)
	env := &methods.Env{Corpus: c, Length: methods.Length{Words: 120}, Seed: 1, Messages: io.Discard}
	for i := 0; i < len(c.Topics) && err == nil; i++ {
		_, err = cell.SummarizeAlone(t.Context(), env, methods.NewTopic(&c.Topics[i], c.Language))
	}
	if err != nil {
		t.Fatal(err)
	}
	// These references favour a cluster's first article, but a user's first file is any file.
	for _, e := range topics {
		for _, concept := range slices.Concat(e[:]...) {
			concept.Row[fFirstDocument] = 0
		}
	}
	m, _, err := learner.Fit(topics, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	var weights []float64
	for k, kind := range kindNames {
		for _, feature := range append(featureNames[:], "bias") {
			names = append(names, kind+": "+feature)
		}
		weights = append(append(weights, m[k].Weights...), m[k].Bias)
	}
	pretrainedtest.Check(t, embedded(), []*corpus.Corpus{c}, names, weights)
}

func TestPretrainedIsNotScoredOnItsOwnCorpus(t *testing.T) {
	renamed := &corpus.Corpus{Name: "mine", Digest: turkishMDS(t).Digest}
	for given, refused := range map[string]bool{"pretrained": true, "logistic": false} {
		cell, _ := Method.Cell(param.Values{"weighting": given})
		err := cell.Open(t.Context(), &methods.Env{Corpus: renamed})
		if (err != nil && strings.Contains(err.Error(), "was learnt from mine")) != refused {
			t.Errorf("%s gave %v", given, err)
		}
	}
}

func TestPretrainedPicksWhatDocumentsShareInAnyOrder(t *testing.T) {
	documents := [][]string{
		{"Vali köy okulunu gezdi.", "Baraj dün akşam doldu."},
		{"Çiftçiler ekime erken başladı.", "Baraj dün akşam doldu."},
		{"Belediye yeni otobüs aldı."},
	}
	for range documents {
		documents = append(documents[1:], documents[0])
		got := methodtest.Summarize(t, Method, param.Values{"weighting": "pretrained"}, methods.Length{Words: 4}, methodtest.Topic(documents...))
		expect(t, got, "Baraj dün akşam doldu.")
	}
}
