// Package concept finds what a topic's sentences say, in the units that coverage counts: pairs of adjacent words, and stems.
package concept

import (
	"slices"

	"ozet/corpus"
	"ozet/methods"
	"ozet/text/stem"
)

// Kind tells the two sorts of concept apart.
type Kind int

// The kinds, and how many there are.
const (
	Pair Kind = iota // two adjacent words as written, which is what ROUGE-2 counts
	Stem             // of a word that is no stop word
	Kinds
)

// Concept is given by the words of its first mention. A stem has its word twice.
type Concept struct {
	Kind
	Words [2]int32
}

// Mention is a concept that spans the words from First to Last of a sentence.
type Mention struct{ Concept, First, Last int32 }

// Reading is a sentence as numbers.
type Reading struct {
	Words, Stems []int32 // one of each for every word
	Mentions     []Mention
	Concepts     []int32 // ascending and distinct
}

// Index numbers concepts in order of first appearance, so the topic's own come first.
type Index struct {
	Topic        *methods.Topic
	Sentences    []methods.Sentence
	Readings     []Reading // of those sentences
	Concepts     []Concept
	Own          int // how many of the concepts are in those sentences
	Words, Stems *stem.Indexer

	isStop []bool           // by word
	ids    map[uint64]int32 // by two words, or by a stem and noWord
}

const noWord = -1

// NewIndex reads the candidates, for a step that declared methods.Sentences.
func NewIndex(c methods.Context, stemmer stem.Policy) *Index {
	raw, _ := stem.Parse("raw", 0, c.Language)
	ix := &Index{Topic: c.Topic, Sentences: methods.Sentences.Get(c), Words: raw.Indexer(c.Reader), Stems: stemmer.Indexer(c.Reader)}
	likely := min(25*len(ix.Sentences), 1<<16)
	ix.ids, ix.Concepts, ix.Readings = make(map[uint64]int32, likely), make([]Concept, 0, likely), make([]Reading, len(ix.Sentences))
	for i, sentence := range ix.Sentences {
		ix.Readings[i] = ix.Read(sentence.Text)
	}
	ix.Own = len(ix.Concepts)
	return ix
}

// Read numbers the concepts of any text.
func (ix *Index) Read(text string) Reading {
	r := Reading{Words: ix.Words.Terms(text), Stems: ix.Stems.Terms(text)}
	for _, word := range ix.Words.Words[len(ix.isStop):] {
		ix.isStop = append(ix.isStop, ix.Topic.Language.IsStopWord(word))
	}
	r.Mentions = make([]Mention, 0, 2*len(r.Words))
	for at, word := range r.Words {
		last := int32(at)
		if at > 0 {
			before := r.Words[at-1]
			r.Mentions = append(r.Mentions, Mention{ix.id(before, word, Concept{Pair, [2]int32{before, word}}), last - 1, last})
		}
		if !ix.isStop[word] {
			r.Mentions = append(r.Mentions, Mention{ix.id(r.Stems[at], noWord, Concept{Stem, [2]int32{word, word}}), last, last})
		}
	}
	r.Concepts = make([]int32, len(r.Mentions))
	for i, m := range r.Mentions {
		r.Concepts[i] = m.Concept
	}
	slices.Sort(r.Concepts)
	r.Concepts = slices.Compact(r.Concepts)
	return r
}

func (ix *Index) id(a, b int32, first Concept) int32 {
	key := uint64(a)<<32 | uint64(uint32(b))
	id, known := ix.ids[key]
	if !known {
		id = int32(len(ix.Concepts))
		ix.ids[key] = id
		ix.Concepts = append(ix.Concepts, first)
	}
	return id
}

// IsStopWord reports whether the word of that number is a function word.
func (ix *Index) IsStopWord(word int32) bool { return ix.isStop[word] }

// Name returns a concept's words.
func (ix *Index) Name(id int32) string {
	c := ix.Concepts[id]
	if c.Kind == Stem {
		return ix.Words.Words[c.Words[0]]
	}
	return ix.Words.Words[c.Words[0]] + " " + ix.Words.Words[c.Words[1]]
}

// ReferenceShares returns, for each of the topic's own concepts, the share of the references that hold it.
func (ix *Index) ReferenceShares(references []corpus.Reference) []float64 {
	shares := make([]float64, ix.Own)
	for _, reference := range references {
		var held []int32
		for _, sentence := range reference.Sentences(ix.Topic.Language) {
			held = append(held, ix.Read(sentence).Concepts...)
		}
		slices.Sort(held)
		for _, id := range slices.Compact(held) {
			if int(id) < ix.Own {
				shares[id]++
			}
		}
	}
	for id := range shares {
		shares[id] /= float64(len(references))
	}
	return shares
}
