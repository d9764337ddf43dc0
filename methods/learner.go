package methods

import (
	"math/rand/v2"

	"ozet/methods/param"
)

// Learning says what a cell wants of its Learner.
type Learning int

const (
	// Unused cells never ask for a model.
	Unused Learning = iota
	// Fixed cells have a model that the examples do not change. Fit receives examples only so that it
	// can describe the model: each fold's, one if the spec has no folds, and none outside an experiment.
	Fixed
	// Learnt cells need folds.
	Learnt
)

// Learner makes a model of type M from examples of type E. The runner fits one for each fold, on the
// other folds' topics. A method has at most one, and only its Select may ask for the model.
type Learner[E, M any] struct {
	Name    string       // distinct among all steps
	Params  []*param.Def // those that Fit reads, besides the example's
	Example *Stage[E]    // the only stage of an honest method that reads references; keep it small
	Wants   func(param.Values) Learning
	// Fit may run for several folds at once, on shared examples.
	Fit func(examples []E, v param.Values, random *rand.Rand) (M, Fit, error)
}

// Fit describes a fitted model to the reader of a report.
type Fit struct {
	Features []string
	Weights  []float64
	Fitness  []float64 // on the training topics: the best so far after each cycle of a search, one value, or none
}

// Example and Model are a Learner's values as the runner carries them.
type (
	Example struct{ value any }
	Model   struct{ value any }
)

type learner interface {
	Step
	exampleStage() Step
	wants(param.Values) Learning
	example(Context) Example
	fit([]Example, param.Values, *rand.Rand) (Model, Fit, error)
}

func (l *Learner[E, M]) describe() (string, Needs) {
	return l.Name, Needs{Params: l.Params, Steps: []Step{l.Example}}
}
func (l *Learner[E, M]) exampleStage() Step            { return l.Example }
func (l *Learner[E, M]) wants(v param.Values) Learning { return l.Wants(v) }
func (l *Learner[E, M]) example(c Context) Example     { return Example{l.Example.Get(c)} }

func (l *Learner[E, M]) fit(examples []Example, v param.Values, random *rand.Rand) (Model, Fit, error) {
	typed := make([]E, len(examples))
	for i, example := range examples {
		typed[i] = example.value.(E)
	}
	model, fit, err := l.Fit(typed, v, random)
	return Model{model}, fit, err
}

// Model returns the model that was fitted without the topic that s is for.
func (l *Learner[E, M]) Model(s *Selection) M { return s.model.value.(M) }

// Learning says whether the cell must be fitted before it can summarize.
func (cell *Cell) Learning() Learning {
	if cell.learner == nil {
		return Unused
	}
	return cell.learner.wants(cell.root.steps[cell.learner].values)
}

// LearnerKeys identify the cell's examples and its models. Cells with equal keys can share them.
func (cell *Cell) LearnerKeys() (example, model string) {
	return cell.root.steps[cell.learner.exampleStage()].key, cell.root.steps[cell.learner].key
}

// Example returns what the cell learns from a topic.
func (cell *Cell) Example(t *Topic) (Example, error) {
	c := cell.context(t)
	if err := cell.checkSize(c); err != nil {
		return Example{}, err
	}
	return cell.learner.example(c), nil
}

// Fit learns a model. Its random numbers depend on the seed, the fold and the learner's parameters.
func (cell *Cell) Fit(examples []Example, fold int) (Model, Fit, error) {
	b := cell.root.steps[cell.learner]
	return cell.learner.fit(examples, b.values, NewRandom(cell.env.Seed, b.key, fold))
}
