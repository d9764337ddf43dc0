// Package store keeps a run's results on disk, and reads them back for reports.
package store

import (
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Run is a stored run as reports see it.
type Run struct {
	Manifest
	Results []*Results // one for each corpus, in the spec's order
}

// Results are one corpus's.
type Results struct {
	Corpus    string
	Signature string // the settings behind every score: corpus, budget, ROUGE options, folds, version
	Language  lang.Language
	Stemming  param.Values // of the words that ROUGE compares, for stem.New; nil if they are not lang's words
	Remarks   []string     // sentences for the reader, such as how many training topics were left out
	Assessors []string     // every assessor of any topic
	Topics    []Topic
	Cells     []*Cell  // in the spec's order, then the cv: and dev: cells
	Entropy   *Entropy // if the spec asks for that study

	// EachTopic visits the topics in order with their texts, until visit returns false.
	EachTopic func(visit func(topic int, texts Texts) bool) error

	index          *Index
	rated          rated
	records        *Records
	models         Models
	folds, repeats int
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
	Method string // of a cv: or dev: cell too
	// System is what gets a row of its own by default, and a cv: or dev: cell named after it: the label if
	// the spec gives one, else the method, with the path or command where that sets outside systems apart.
	System string
	// Params has every parameter that applies, defaults too, with "method", and "label", "budget" and "seed" where
	// the spec makes them axes. A cv: or dev: cell has only the last two.
	Params map[string]string
	Bound  bool   // it reads the references, and so competes with nobody
	Learnt bool   // its Fits come from training topics; otherwise they are the same in every fold
	Error  string // why it failed; it then has no scores

	// For a cv: or dev: cell only: the cells that it chose among, and the one that each fold was given.
	// Without folds there is one choice.
	Candidates []*Cell
	Chosen     []string

	Folds  [][]int  // for each repeat, each topic's fold from 0; equal for cells of one seed; nil without folds
	Words  float64  // the mean length of its summaries
	Fill   float64  // the mean share of the budget that they take; 0 without a budget
	Scores []Scores // for each metric
	Fits   []Fit    // for each fold, if the method weighs features
	Notes  []Note
}

// Scores are one cell's on one Measure. With repeats, each value is the mean over them.
type Scores struct {
	Mean       float64   // the headline figure: the plain mean over topics
	Fields     []float64 // the mean of each of the measure's fields
	ByTopic    []float64
	ByFold     []float64 // the mean of each fold's held-out topics; folds × repeats long
	ByAssessor []float64 // as Results.Assessors: the mean over the topics that each summarized; NaN if the metric has none
}

// Fit is the model of one fold.
type Fit struct {
	Fold         int       `json:"fold"` // from 1, counting on through the repeats; 0 without folds
	Features     []string  `json:"features"`
	Labels       []string  `json:"labels,omitempty"` // the features in words, if their names are codes
	Weights      []float64 `json:"weights"`
	Standardized bool      `json:"standardized,omitempty"` // the features are z-scores, so that their weights can be compared
	Constant     []string  `json:"constant,omitempty"`     // the features that set no training sentence apart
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
	// The control: the same clusters, with each word's surface form redrawn from the whole corpus.
	RealRedrawn   []float64 `json:"real_redrawn,omitempty"`
	RandomRedrawn []float64 `json:"random_redrawn,omitempty"`
}

// Texts are a topic's references and summaries.
type Texts struct {
	Source     [][]string // each document's sentences; nil past the first 32 MB of a corpus, or if it has no documents
	References []Text     // by assessor
	Summaries  [][]Text   // for each of Results.Cells: one, one for each assessor, or none if it failed
}

// Text is a summary or a reference.
type Text struct {
	Assessor  string // who wrote the reference, or whose reference the summary is matched to
	Sentences []string
	Sources   []int // for each sentence, its index among all of Texts.Source; nil if unknown
}
