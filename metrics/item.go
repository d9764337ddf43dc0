package metrics

import (
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

// Item is one summary to be scored.
type Item struct {
	Topic   *Topic
	Summary Summary
	// References are those that it is scored against: usually all the topic's, but only one if the summary
	// was made to that one's length, and the others if the summary is itself a reference.
	References []Reference
}

// Summary is a system's text.
type Summary struct {
	Sentences []string
	Text      string // as an outside system wrote it; empty if Sentences say all
	Sources   []int  // for each, the index in Topic.Source of the sentence that it came from; nil if unknown
}

// String returns the text as it was given, or else its sentences with spaces between.
func (s Summary) String() string { return given(s.Text, s.Sentences) }

// Reference is one assessor's summary.
type Reference struct {
	Index     int // in Topic.References
	Sentences []string
	Text      string // as the assessor wrote it, if it is running text
	Extract   []int  // ascending indexes into Topic.Source; nil without labels
}

// String returns the text as it was given, or else its sentences with spaces between.
func (r Reference) String() string { return given(r.Text, r.Sentences) }

func given(text string, sentences []string) string {
	if text != "" {
		return text
	}
	return strings.Join(sentences, " ")
}

// Topic is what the summaries of one topic share. One goroutine uses it at a time.
type Topic struct {
	ID           string
	References   []Reference
	*stem.Reader // the language, and each distinct text's words and analyses

	documents []corpus.Document
	shared    map[string]any // by key; the caller of Shared knows the type
}

// NewTopic splits a topic's references into sentences. Its documents are split only if a metric asks for them.
func NewTopic(topic *corpus.Topic, l lang.Language) *Topic {
	t := &Topic{ID: topic.ID, Reader: stem.NewReader(l), documents: topic.Documents, shared: map[string]any{}}
	for k, reference := range topic.References {
		t.References = append(t.References, Reference{k, reference.Sentences(l), reference.Text, reference.Extract})
	}
	return t
}

// Documents returns each document's sentences.
func (t *Topic) Documents() [][]string {
	return Shared(t, "documents", func() (documents [][]string) {
		for _, d := range t.documents {
			documents = append(documents, d.Sentences(t.Language))
		}
		return documents
	})
}

// Source returns the sentences of all documents.
func (t *Topic) Source() []string {
	return Shared(t, "source", func() []string { return slices.Concat(t.Documents()...) })
}

// Shared returns a value that is computed once for a topic. The key must cover every setting behind the value.
func Shared[T any](t *Topic, key string, compute func() T) T {
	value, known := t.shared[key]
	if !known {
		value = compute()
		t.shared[key] = value
	}
	return value.(T)
}
