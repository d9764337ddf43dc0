package methods

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"ozet/corpus"
	"ozet/methods/param"
)

// Learning says what a cell wants of its Learner.
type Learning int

const (
	// Unused cells never ask for a model.
	Unused Learning = iota
	// Fixed cells have a model that the examples do not change. Fit receives examples only so that it
	// can describe the model: each fold's, or just one if the spec has no folds.
	Fixed
	// Learnt cells need training topics.
	Learnt
	// Saved cells take their model from a file.
	Saved
)

// Learner makes a model of type M from examples of type E. The runner fits one for each split, on its training
// topics. A method has at most one, and only its Select may ask for the model, which must survive a trip through JSON.
type Learner[E, M any] struct {
	Name   string       // distinct among all steps
	Needs  Needs        // what Example reads
	Params []*param.Def // what Fit reads besides
	Wants  func(param.Values) Learning
	// Example returns what a training topic teaches. All examples of a split are in memory at once, so keep it small.
	Example func(Context, []corpus.Reference) E
	// Fit may run for several splits at once, on shared examples.
	Fit func(ctx context.Context, examples []E, v param.Values, random *rand.Rand) (M, Fit, error)
}

// Fit describes a fitted model to the reader of a report.
type Fit struct {
	Features     []string  `json:"features"`
	Labels       []string  `json:"labels,omitempty"` // the features in words, if their names are codes
	Weights      []float64 `json:"weights"`
	Standardized bool      `json:"standardized,omitempty"` // the features are z-scores, so that their weights can be compared
	Constant     []string  `json:"constant,omitempty"`     // the features that set no training sentence apart
	// Fitness is on the training topics: the best so far after each cycle of a search, one value, or none.
	Fitness []float64 `json:"fitness,omitempty"`
}

// Example and Model are a Learner's values as the runner carries them.
type (
	Example struct{ value any }
	Model   struct{ value any }
)

type learner interface {
	Step
	exampleNeeds() Needs
	wants(param.Values) Learning
	example(Context, []corpus.Reference) Example
	fit(context.Context, []Example, param.Values, *rand.Rand) (json.RawMessage, Fit, error)
	decode(json.RawMessage) (Model, error)
}

// exampleStep binds a learner's Needs apart from its Params, so that cells which differ only in those share examples.
type exampleStep struct{ learner learner }

func (e exampleStep) describe() (string, Needs) {
	name, _ := e.learner.describe()
	return name + " example", e.learner.exampleNeeds()
}

func (l *Learner[E, M]) describe() (string, Needs) {
	return l.Name, Needs{Params: l.Params, Steps: []Step{exampleStep{l}}}
}
func (l *Learner[E, M]) exampleNeeds() Needs           { return l.Needs }
func (l *Learner[E, M]) wants(v param.Values) Learning { return l.Wants(v) }

func (l *Learner[E, M]) example(c Context, references []corpus.Reference) Example {
	return Example{l.Example(c, references)}
}

func (l *Learner[E, M]) fit(ctx context.Context, examples []Example, v param.Values, random *rand.Rand) (json.RawMessage, Fit, error) {
	typed := make([]E, len(examples))
	for i, example := range examples {
		typed[i] = l.Unwrap(example)
	}
	model, fit, err := l.Fit(ctx, typed, v, random)
	if err != nil {
		return nil, fit, err
	}
	encoded, err := json.Marshal(model)
	return encoded, fit, err
}

func (l *Learner[E, M]) decode(encoded json.RawMessage) (Model, error) {
	var model M
	if err := json.Unmarshal(encoded, &model); err != nil {
		return Model{}, fmt.Errorf("the model is damaged: %w", err)
	}
	return Model{model}, nil
}

// Unwrap returns what is in an example of this learner.
func (l *Learner[E, M]) Unwrap(e Example) E { return e.value.(E) }

// Model returns the model that was fitted without the topic that s is for.
func (l *Learner[E, M]) Model(s *Selection) M { return s.model.value.(M) }

// Learning says where the cell's model comes from.
func (cell *Cell) Learning() Learning {
	switch {
	case cell.learner == nil:
		return Unused
	case cell.Saved != nil:
		return Saved
	}
	return cell.learner.wants(cell.root.steps[cell.learner].values)
}

// LearnerKeys identify the cell's examples and its models. Cells with equal keys can share them.
func (cell *Cell) LearnerKeys() (example, model string) {
	run := fmt.Sprintf("%#v %d", cell.Length, cell.Seed)
	return run + cell.root.steps[exampleStep{cell.learner}].key, run + cell.root.steps[cell.learner].key
}

// Training says where a training topic comes from.
type Training struct {
	Corpus string // its name
	Folded bool   // it is the corpus that is scored, in another fold
	Topics int    // how many topics the cell can learn from, in all corpora and folds
}

// Training is for a Learner's Example.
func (c Context) Training() Training { return c.training }

// Example returns what the cell learns from a topic.
func (cell *Cell) Example(t *Topic, training Training) (Example, error) {
	if err := cell.CheckSize(t); err != nil {
		return Example{}, err
	}
	c, _ := cell.context(t).enter(exampleStep{cell.learner})
	c.seesReferences, c.training = true, training
	return cell.learner.example(c, t.references), nil
}

// Fit learns a model, for Decode. Its random numbers depend on the seed, the split's number and the learner's parameters.
func (cell *Cell) Fit(ctx context.Context, examples []Example, split int) (json.RawMessage, Fit, error) {
	b := cell.root.steps[cell.learner]
	return cell.learner.fit(ctx, examples, b.values, NewRandom(cell.Seed, b.key, split))
}

// Decode makes a stored model ready for use.
func (cell *Cell) Decode(model json.RawMessage) (Model, error) { return cell.learner.decode(model) }
