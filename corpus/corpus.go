// Package corpus holds topics, documents and references, and reads them from files.
package corpus

import (
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

// Corpus is a set of topics to summarize, sorted by their distinct ids, bytewise. Its topics are never changed once read.
type Corpus struct {
	Name     string
	Language lang.Language // ReadOutputs decides it again while the text has been too little to tell
	Digest   string        // SHA-256 of the topics' content, in hexadecimal; the same however the files were saved

	list     *topicList
	kept     []int     // the topics' indexes in list, which has those outside a sample too
	idField  string    // the user's name for "id"
	detector *Detector // nil once the language is settled
}

// Len counts the topics.
func (c *Corpus) Len() int { return len(c.kept) }

// ID returns the i-th topic's id.
func (c *Corpus) ID(i int) string { return c.list.entries[c.kept[i]].id }

// Topic returns the i-th topic, which must not be changed. Calls may overlap.
func (c *Corpus) Topic(i int) (*Topic, error) { return c.list.topic(c.kept[i]) }

// Size returns about how many bytes the i-th topic's documents have, without reading them.
func (c *Corpus) Size(i int) int { return c.list.entries[c.kept[i]].size }

// HasDocuments reports whether the topics have documents. Either all do, or they have only references.
func (c *Corpus) HasDocuments() bool { return c.Size(0) > 0 }

// Close frees what holds the topics.
func (c *Corpus) Close() error {
	if c.list == nil {
		return nil
	}
	return c.list.spool.Close()
}

// Topic is what one summary is made from: one document or several.
type Topic struct {
	ID         string
	Documents  []Document  // in the order that a summary follows
	References []Reference // sorted by Assessor, bytewise; at least one in a corpus

	madeFrom []uint64 // the Fingerprints of other corpora's topics whose text it holds in another form
}

// Document is one text. Exactly one of Text and Lines is set.
type Document struct {
	ID    string
	Title string
	Text  string   // running text, split into sentences only when needed
	Lines []string // sentences, where the source gives them
}

// Sentences returns the sentences that the source gave, or else those that splitting finds.
func (d Document) Sentences(l lang.Language) []string {
	if d.Lines != nil {
		return d.Lines
	}
	return split.Sentences(d.Text, l)
}

// Reference is one assessor's summary of a topic.
type Reference struct {
	Assessor string // distinct within a topic, and never "all"
	Document        // the summary's text: the abstract if there is one, else the chosen sentences
	Extract  []int  // ascending indexes into the topic's sentences, counted across documents; nil without labels
}
