// Package methodtest runs methods on small topics in tests.
package methodtest

import (
	"io"
	"strconv"
	"testing"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Topic makes a topic of documents, each given as its sentences.
func Topic(documents ...[]string) corpus.Topic {
	topic := corpus.Topic{ID: "topic"}
	for i, lines := range documents {
		topic.Documents = append(topic.Documents, corpus.Document{ID: strconv.Itoa(i + 1), Lines: lines})
	}
	return topic
}

// Summarize returns a method's summary of a Turkish topic, with the reasons for it.
// A topic with extracts is taken to be ranked by sentence-f.
func Summarize(t testing.TB, m *methods.Method, given param.Values, length methods.Length, topic corpus.Topic) methods.Summary {
	t.Helper()
	cell, err := m.Cell(given)
	if err != nil {
		t.Fatal(err)
	}
	cell.Explain = true
	c := &corpus.Corpus{Name: "sample", Language: lang.Turkish, Topics: []corpus.Topic{topic}}
	env := &methods.Env{Corpus: c, Length: length, Seed: 1, Messages: io.Discard}
	if len(topic.References) > 0 && topic.References[0].Extract != nil {
		env.Metric = "sentence-f"
	}
	summary, err := cell.SummarizeAlone(t.Context(), env, methods.NewTopic(&topic, c.Language))
	if err != nil {
		t.Fatal(err)
	}
	return summary
}
