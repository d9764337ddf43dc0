package coverage

import (
	"slices"

	"ozet/methods"
	"ozet/text/stem"
)

// kind tells the two sorts of concept apart.
type kind int

const (
	pair   kind = iota // two adjacent words as written, which is what ROUGE-2 counts
	single             // the stem of a word that is no stop word
	kinds
)

// concept is given by the words of its first mention.
type concept struct {
	kind
	words [2]int32
}

// mention is a concept that spans the words from first to last of a sentence.
type mention struct{ concept, first, last int32 }

// reading is a sentence as numbers.
type reading struct {
	words, stems []int32 // one of each for every word
	mentions     []mention
	concepts     []int32 // ascending and distinct
}

// index numbers concepts in order of first appearance, so the topic's own come first.
type index struct {
	sentences []reading // the topic's
	concepts  []concept
	own       int // how many of the concepts are in those sentences

	topic        *methods.Topic
	words, stems *stem.Indexer
	ids          map[[2]int32]int32 // by two words, or by a stem and noWord
}

const noWord = -1

// indexNeeds returns the needs of a stage that calls newIndex and gets some further steps.
func indexNeeds(further ...methods.Step) methods.Needs {
	return methods.Needs{Params: stem.Params, Steps: append([]methods.Step{methods.Sentences}, further...)}
}

func newIndex(c methods.Context) *index {
	raw, _ := stem.Parse("raw", 0, c.Language)
	stemmer, _ := stem.New(c.Values, c.Language) // checked when the cell was opened
	ix := &index{topic: c.Topic, words: raw.Indexer(c.Reader), stems: stemmer.Indexer(c.Reader), ids: map[[2]int32]int32{}}
	for _, sentence := range methods.Sentences.Get(c) {
		ix.sentences = append(ix.sentences, ix.read(sentence.Text))
	}
	ix.own = len(ix.concepts)
	return ix
}

func (ix *index) read(text string) reading {
	r := reading{words: ix.words.Terms(text), stems: ix.stems.Terms(text)}
	r.mentions = make([]mention, 0, 2*len(r.words))
	for at, word := range r.words {
		last := int32(at)
		if at > 0 {
			words := [2]int32{r.words[at-1], word}
			r.mentions = append(r.mentions, mention{ix.id(words, concept{pair, words}), last - 1, last})
		}
		if !ix.isStopWord(word) {
			id := ix.id([2]int32{r.stems[at], noWord}, concept{single, [2]int32{word, noWord}})
			r.mentions = append(r.mentions, mention{id, last, last})
		}
	}
	r.concepts = make([]int32, len(r.mentions))
	for i, m := range r.mentions {
		r.concepts[i] = m.concept
	}
	slices.Sort(r.concepts)
	r.concepts = slices.Compact(r.concepts)
	return r
}

func (ix *index) id(key [2]int32, first concept) int32 {
	id, known := ix.ids[key]
	if !known {
		id = int32(len(ix.concepts))
		ix.ids[key] = id
		ix.concepts = append(ix.concepts, first)
	}
	return id
}

func (ix *index) isStopWord(word int32) bool {
	return ix.topic.Language.IsStopWord(ix.words.Words[word])
}

func (ix *index) name(id int32) string {
	c := ix.concepts[id]
	if c.kind == single {
		return ix.words.Words[c.words[0]]
	}
	return ix.words.Words[c.words[0]] + " " + ix.words.Words[c.words[1]]
}
