package methods

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"

	"ozet/corpus"
	"ozet/text/stem"
	"ozet/turkish/lang"
	"ozet/turkish/parser"
)

// Topic is what a method sees of a corpus topic, with all that has been computed from it. One goroutine uses it at a time.
type Topic struct {
	ID           string
	Documents    []corpus.Document
	*stem.Reader            // the language, and each distinct text's words and analyses
	Source       []Sentence // the documents' sentences, unsimplified

	trees      map[string]parser.Tree // by sentence
	pieces     map[[2]string][]string // by sentence and policy, of simplifying after selection
	stages     map[string]stageValue  // by key
	references []corpus.Reference
}

// Sentence is a candidate for a summary.
type Sentence struct {
	Text     string
	Document int // index into the topic's documents
	Position int // in its document, from 0
	Source   int // index into Topic.Source of the sentence that it is, or is a piece of

	known *textFacts
}

// textFacts are worked out when first asked for. Each is 1 + its value, or 0 until then.
type textFacts struct{ length, wording int32 }

// Length counts the whitespace-separated words.
func (s Sentence) Length() int {
	if s.known.length == 0 {
		s.known.length = 1 + int32(lang.Length(s.Text))
	}
	return int(s.known.length) - 1
}

// NewTopic splits a topic's documents into sentences.
func NewTopic(topic *corpus.Topic, l lang.Language) *Topic {
	t := &Topic{
		ID: topic.ID, Documents: topic.Documents, references: topic.References,
		Reader: stem.NewReader(l), trees: map[string]parser.Tree{}, pieces: map[[2]string][]string{}, stages: map[string]stageValue{},
	}
	documents, n := make([][]string, len(topic.Documents)), 0
	for d, document := range topic.Documents {
		documents[d] = document.Sentences(l)
		n += len(documents[d])
	}
	t.Source = make([]Sentence, 0, n)
	known := make([]textFacts, n)
	for d, sentences := range documents {
		for position, text := range sentences {
			i := len(t.Source)
			t.Source = append(t.Source, Sentence{Text: text, Document: d, Position: position, Source: i, known: &known[i]})
		}
	}
	return t
}

// Bytes returns the size of the sentences' text.
func (t *Topic) Bytes() (n int) {
	for _, s := range t.Source {
		n += len(s.Text)
	}
	return n
}

// Piece returns a sentence that has the given text and stands where s does.
func (s Sentence) Piece(text string) Sentence {
	s.Text, s.known = text, new(textFacts)
	return s
}

// Copy returns a number that is equal for sentences with the same words, whatever their case and
// punctuation. Only that equality means anything: the numbers follow the order of the calls.
func (t *Topic) Copy(s Sentence) int {
	if s.known.wording == 0 {
		s.known.wording = 1 + int32(t.Wording(s.Text))
	}
	return int(s.known.wording) - 1
}

// Copies returns a Copy of the caller's own, whose numbers do not depend on what else has run.
// They follow the order of Source, and then that of the caller's calls.
func (t *Topic) Copies() func(Sentence) int32 {
	numbers := map[int]int32{}
	number := func(s Sentence) int32 {
		if _, met := numbers[t.Copy(s)]; !met {
			numbers[t.Copy(s)] = int32(len(numbers))
		}
		return numbers[t.Copy(s)]
	}
	for _, s := range t.Source {
		number(s)
	}
	return number
}

// Forget frees a stage's value, given its key from Cell.Steps.
func (t *Topic) Forget(key string) { delete(t.stages, key) }

// Random returns numbers that depend only on the cell's seed and the topic.
func (c Context) Random() *rand.Rand { return NewRandom(c.cell.Seed, "topic "+c.ID, 0) }

// Seed returns the cell's seed.
func (c Context) Seed() int64 { return c.cell.Seed }

// NewRandom returns a repeatable stream of numbers for the n-th use of one purpose.
func NewRandom(seed int64, purpose string, n int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %d %s", seed, n, purpose))))
}
