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

// Env returns an Env for Turkish topics outside any corpus.
func Env() *methods.Env {
	return &methods.Env{Corpus: methods.CorpusInfo{Language: lang.Turkish}, Messages: io.Discard}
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
	env := Env()
	if len(topic.References) > 0 && topic.References[0].Extract != nil {
		env.Metric = "sentence-f"
	}
	summary, err := cell.SummarizeAlone(t.Context(), env, methods.NewTopic(&topic, lang.Turkish), length)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// Topics returns all the topics of a corpus.
func Topics(t testing.TB, c *corpus.Corpus) []corpus.Topic {
	t.Helper()
	topics := make([]corpus.Topic, c.Len())
	for i := range topics {
		topic, err := c.Topic(i)
		if err != nil {
			t.Fatal(err)
		}
		topics[i] = *topic
	}
	return topics
}

// Examples opens a cell that learns, and returns what it would learn from each Turkish topic.
func Examples(t testing.TB, cell *methods.Cell, topics []corpus.Topic) []methods.Example {
	t.Helper()
	if err := cell.Open(t.Context(), Env()); err != nil {
		t.Fatal(err)
	}
	err := cell.Load()
	examples := make([]methods.Example, len(topics))
	for i := 0; i < len(topics) && err == nil; i++ {
		examples[i], err = cell.Example(methods.NewTopic(&topics[i], lang.Turkish), methods.Training{Topics: len(topics)})
	}
	if err != nil {
		t.Fatal(err)
	}
	return examples
}
