// Package store keeps a run's results on disk, and reads them back for reports.
package store

import "ozet/metrics"

// Run is a stored run as reports see it.
type Run struct {
	Manifest
	Results []*Results // one for each corpus, in the spec's order
}

// Results are one corpus's.
type Results struct {
	Corpus    string
	Signature string   // the settings behind every score: corpus, budget, ROUGE options, folds, version
	Assessors []string // every assessor of any topic
	Topics    []Topic
	Cells     []*Cell  // in the spec's order, then the cv: cells
	Entropy   *Entropy // if the spec asks for that study

	// EachTopic visits the topics in order with their texts, until visit returns false.
	EachTopic func(visit func(topic int, texts Texts) bool) error

	index *Index
	shelf *Shelf
}

// Topic is what reports know of a topic.
type Topic struct {
	ID        string           `json:"id"`
	Documents int              `json:"documents"`
	Sentences int              `json:"sentences"`
	Words     int              `json:"words"`
	Assessors []string         `json:"assessors"`
	Extracts  map[string][]int `json:"extracts,omitempty"` // the sentences that each assessor chose
}

// Cell is one cell's results on one corpus.
type Cell struct {
	Name   string
	Method string            // of a cv: cell too
	Params map[string]string // every parameter that applies, defaults too, and "method"; empty for a cv: cell
	Bound  bool              // it reads the references, and so competes with nobody
	Chosen []string          // for a cv: cell only, the cell that each fold was given
	Error  string            // why it failed; it then has no scores
	Scores []Scores          // for each metric
	Fits   []Fit             // for each fold, if the method weighs features
	Notes  []Note
}

// Scores are one cell's on one metric. With repeats, each value is the mean over them.
type Scores struct {
	Mean       metrics.Score   // the headline figure: the plain mean over topics
	ByTopic    []float64       // F
	ByFold     []float64       // mean F of each fold's held-out topics; folds × repeats long
	ByAssessor []metrics.Score // mean over the topics that the assessor summarized, as Results.Assessors
}

// Fit is the model of one fold.
type Fit struct {
	Fold     int       `json:"fold"` // from 1, counting on through the repeats; 0 without folds
	Features []string  `json:"features"`
	Weights  []float64 `json:"weights"`
	// Fitness is on the training topics: the best so far after each cycle of a search, one value, or none.
	Fitness []float64 `json:"fitness,omitempty"`
}

// Note is a count that the method reported, summed over topics: 139 "concept matches".
type Note struct {
	Text  string
	Count int
}

// Entropy holds the entropy of surface forms within Deriv forms, for each real and each random cluster.
type Entropy struct {
	Real   []float64 `json:"real"`
	Random []float64 `json:"random"`
}

// Texts are a topic's references and summaries.
type Texts struct {
	References []Text   // by assessor
	Summaries  [][]Text // for each of Results.Cells: one, one for each assessor, or none if it failed
}

// Text is a summary or a reference.
type Text struct {
	Assessor  string // who wrote the reference, or whose reference the summary is matched to
	Sentences []string
	// Terms holds, for each sentence, the number that ROUGE saw for each word that lang.Words finds.
	// It is nil with the Perl tokenizer, and past the first topics of a large corpus.
	Terms [][]int32
}
