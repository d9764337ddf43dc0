package methods

import (
	"maps"
	"slices"

	"ozet/corpus"
	"ozet/methods/param"
)

// Needs lists what a step reads: parameters, and the steps whose values it gets. Reading anything
// else panics, so two cells that agree on a step's needs can safely share its value.
type Needs struct {
	Params []*param.Def
	Steps  []Step
}

// Step is a Stage, a Resource or a Learner.
type Step interface {
	describe() (name string, needs Needs)
}

// params returns every parameter that n reads, directly or through steps, each after its parent.
func (n Needs) params() []*param.Def {
	var all []*param.Def
	var add func(*param.Def)
	add = func(def *param.Def) {
		if def != nil && !slices.Contains(all, def) {
			add(def.Parent())
			all = append(all, def)
		}
	}
	for _, step := range n.Steps {
		_, needs := step.describe()
		for _, def := range needs.params() {
			add(def)
		}
	}
	for _, def := range n.Params {
		add(def)
	}
	return all
}

// binding is a step with the values of one cell.
type binding struct {
	name   string
	key    string // the step's name and every value behind it
	values param.Values
	steps  map[Step]*binding // what it may get, directly or not
}

func bind(name string, needs Needs, cell param.Values, bound map[Step]*binding) *binding {
	b := &binding{name: name, values: param.Values{}, steps: map[Step]*binding{}}
	for _, step := range needs.Steps {
		if bound[step] == nil {
			stepName, stepNeeds := step.describe()
			bound[step] = bind(stepName, stepNeeds, cell, bound)
		}
		b.steps[step] = bound[step]
		maps.Copy(b.steps, bound[step].steps)
		maps.Copy(b.values, bound[step].values)
	}
	for _, def := range (Needs{Params: needs.Params}).params() {
		if value, applies := cell[def.Name]; applies {
			b.values[def.Name] = value
		} else if def == param.Options {
			for name, value := range cell {
				if def.StandsFor(name) {
					b.values[name] = value
				}
			}
		}
	}
	b.key = name + b.values.Key()
	return b
}

// Context is what a step or a method sees while it works on one topic.
type Context struct {
	*Topic
	Values  param.Values // the parameters that it declared
	Explain bool         // whether anyone will read why a sentence was picked

	cell           *Cell
	steps          map[Step]*binding
	seesReferences bool // in a bound and in a learner's Example, but never in a stage, which other cells may share
	training       Training
}

// References returns the topic's references to a bound. Any other method fails if it asks.
func (c Context) References() []corpus.Reference {
	if !c.seesReferences {
		panic("only a bound and a learner's Example may read the references, and not in a stage")
	}
	return c.references
}

// enter returns the context of a step that c declared.
func (c Context) enter(step Step) (Context, *binding) {
	b := c.steps[step]
	if b == nil {
		name, _ := step.describe()
		panic("step " + name + " is used where it is not declared")
	}
	c.Values, c.steps, c.seesReferences = b.values, b.steps, false
	return c, b
}

// Stage is a value computed from a topic: once, only if a cell asks for it, and shared by all cells
// that agree on its needs. Nobody may change it afterwards.
type Stage[T any] struct {
	Name string // distinct among all steps
	Needs
	Compute func(Context) T
}

func (s *Stage[T]) describe() (string, Needs) { return s.Name, s.Needs }

// stageValue keeps the seed, since a stage may draw random numbers.
type stageValue struct {
	value any // the Stage that put it here knows its type
	seed  int64
}

// Get returns the stage's value for the topic and the cell of c.
func (s *Stage[T]) Get(c Context) T {
	c, b := c.enter(s)
	if known, done := c.stages[b.key]; done && known.seed == c.cell.Seed {
		return known.value.(T)
	}
	value := s.Compute(c)
	c.stages[b.key] = stageValue{value, c.cell.Seed}
	return value
}
