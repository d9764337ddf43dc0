// Package metricstest scores plain texts with a registered metric, as a run would.
package metricstest

import (
	"io"
	"testing"

	"ozet/corpus"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/turkish/lang"
)

// Case is a summary with its topic's texts.
type Case struct {
	Summary    string   `json:"summary"`
	References []string `json:"references"`
	Documents  []string `json:"-"`
}

// Item returns the case as a metric sees it.
func (c Case) Item(l lang.Language) metrics.Item {
	var topic corpus.Topic
	for _, text := range c.Documents {
		topic.Documents = append(topic.Documents, corpus.Document{Text: text})
	}
	for _, text := range c.References {
		topic.References = append(topic.References, corpus.Reference{Document: corpus.Document{Text: text}})
	}
	t := metrics.NewTopic(&topic, l)
	return metrics.Item{Topic: t, References: t.References, Summary: metrics.Summary{Sentences: corpus.Document{Text: c.Summary}.Sentences(l), Text: c.Summary}}
}

// Score returns the values of each case.
func Score(t testing.TB, name string, given param.Values, l lang.Language, cases ...Case) (all []metrics.Values) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	m, err := metrics.Find(name)
	check(err)
	values, err := m.Settings(given, nil)
	check(err)
	scorer, err := m.Open(t.Context(), metrics.Env{Language: l, Messages: io.Discard}, values)
	check(err)
	for _, c := range cases {
		scores, err := scorer.Score([]metrics.Item{c.Item(l)})
		check(err)
		all = append(all, scores[0].Values)
	}
	return all
}
