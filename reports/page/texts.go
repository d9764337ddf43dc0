package page

import (
	"bytes"
	"encoding/binary"
	"encoding/json"

	"ozet/store"
	"ozet/text/stem"
)

const (
	maxSourceBytes = 1 << 19 // a topic's longer source is left out
	// stemmingCost is charged for each byte that is stemmed, on top of its size. It bounds the time that stemming takes.
	stemmingCost = 3
)

// topicData holds each distinct sentence and each distinct text of a topic once.
type topicData struct {
	Sentences []string `json:"sentences"`
	// Terms number the stems of each sentence's words, for all but the sentences that only the source has.
	// Without stemming there are none, and the script compares lower-cased words.
	Terms      [][]int32  `json:"terms,omitempty"`
	Source     [][]int    `json:"source,omitempty"` // each document's sentences
	Texts      []textData `json:"texts"`
	References int        `json:"references"` // they are the first texts
	ByCell     [][]int    `json:"byCell"`     // each cell's summaries among the texts
}

// textData has short keys, since a page may hold a hundred thousand.
type textData struct {
	Assessor  string `json:"a,omitempty"`
	Sentences []int  `json:"s"`
	Picks     []int  `json:"p,omitempty"` // indexes among all the source's sentences
}

// topicEncoder describes one topic after another, in the same memory.
type topicEncoder struct {
	topicData
	indexer   *stem.Indexer // nil without stemming
	sentences map[string]int
	texts     map[string]int
	key       []byte
	indexes   []int // the slices of topicData lie in it
	stemmed   int   // bytes of this topic
}

func writeTexts(b *bytes.Buffer, results *store.Results, selection *selection) error {
	e := topicEncoder{sentences: map[string]int{}, texts: map[string]int{}}
	if results.Stemming != nil && stem.Stemming.Of(results.Stemming) != stem.Stemming.Default {
		policy, err := stem.New(results.Stemming, results.Language)
		if err != nil {
			return err
		}
		e.indexer = policy.Indexer(stem.NewReader(results.Language))
	}
	if len(results.Cells) == 0 {
		return nil
	}
	encoder := json.NewEncoder(b)
	return results.EachTopic(func(topic int, texts store.Texts) bool {
		if !selection.wants(topic) {
			return true
		}
		start := b.Len()
		e.describe(results.Topics[topic], texts)
		_ = encoder.Encode(&e.topicData) // texts and integers, into a buffer
		if !selection.take(topic, b.Len()-start+stemmingCost*e.stemmed) {
			b.Truncate(start)
			return false
		}
		return !selection.done(topic)
	})
}

func (e *topicEncoder) describe(topic store.Topic, texts store.Texts) {
	e.topicData = topicData{Sentences: e.Sentences[:0], Texts: e.Texts[:0], ByCell: e.ByCell[:0], References: len(texts.References)}
	e.indexes, e.stemmed = e.indexes[:0], 0
	clear(e.sentences)
	clear(e.texts)
	for _, reference := range texts.References {
		e.Texts = append(e.Texts, textData{reference.Assessor, e.intern(reference.Sentences), topic.Extracts[reference.Assessor]})
	}
	for _, summaries := range texts.Summaries {
		own := e.allocate(len(summaries))
		for k, summary := range summaries {
			own[k] = e.summary(summary)
		}
		e.ByCell = append(e.ByCell, own)
	}
	if e.indexer != nil {
		for _, sentence := range e.Sentences {
			e.Terms, e.stemmed = append(e.Terms, e.indexer.Terms(sentence)), e.stemmed+len(sentence)
		}
	}
	if size(texts.Source) <= maxSourceBytes {
		for _, document := range texts.Source {
			e.Source = append(e.Source, e.intern(document))
		}
	}
}

// summary returns the index of a summary among the texts, adding it if it is new.
func (e *topicEncoder) summary(summary store.Text) int {
	text := textData{summary.Assessor, e.intern(summary.Sentences), summary.Sources}
	e.key = e.key[:0]
	for _, list := range [][]int{text.Sentences, text.Picks} {
		e.key = binary.AppendUvarint(e.key, uint64(len(list)))
		for _, index := range list {
			e.key = binary.AppendVarint(e.key, int64(index))
		}
	}
	e.key = append(e.key, text.Assessor...)
	index, seen := e.texts[string(e.key)]
	if !seen {
		index, e.texts[string(e.key)], e.Texts = len(e.Texts), len(e.Texts), append(e.Texts, text)
	}
	return index
}

// intern returns the index of each sentence, adding those that are new.
func (e *topicEncoder) intern(sentences []string) []int {
	indexes := e.allocate(len(sentences))
	for i, sentence := range sentences {
		index, seen := e.sentences[sentence]
		if !seen {
			index, e.sentences[sentence], e.Sentences = len(e.Sentences), len(e.Sentences), append(e.Sentences, sentence)
		}
		indexes[i] = index
	}
	return indexes
}

func (e *topicEncoder) allocate(n int) []int {
	if n == 0 {
		return []int{} // not null in JSON
	}
	e.indexes = append(e.indexes, make([]int, n)...)
	return e.indexes[len(e.indexes)-n:]
}

func size(documents [][]string) (bytes int) {
	for _, sentences := range documents {
		for _, sentence := range sentences {
			bytes += len(sentence)
		}
	}
	return bytes
}
