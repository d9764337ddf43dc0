package methods

import (
	"fmt"
	"maps"

	"ozet/methods/param"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

// Cell is a method with a value for each parameter that applies. Open and Load it, then summarize
// any number of topics, from any number of goroutines.
type Cell struct {
	Method  *Method
	Values  param.Values
	Length  Length
	Seed    int64
	Saved   *ModelFile        // if its model is not to be fitted
	Digests map[string]string // of its resources, once it is open
	Explain bool              // fill Summary.Why

	root    *binding
	learner learner
	env     *Env
}

// Cell returns the method with the given values, and defaults for the rest.
func (m *Method) Cell(given param.Values) (*Cell, error) {
	values, err := param.Resolve(m.Parameters(), given, m.Defaults)
	if err != nil {
		return nil, fmt.Errorf("method %s: %w", m.Name, err)
	}
	cell := &Cell{Method: m, Values: values, Seed: 1}
	early := values
	if cell.simplifiesAfter() {
		// Its stages see whole sentences, and so are shared with the cells that do not simplify.
		early = maps.Clone(values)
		early[simplification.Name] = noSimplification
	}
	cell.root = bind(m.Name, m.Needs, early, map[Step]*binding{})
	for step := range cell.root.steps {
		if l, is := step.(learner); is {
			cell.learner = l
		}
	}
	return cell, nil
}

// Steps returns the key of each step that the cell may use, by the step's name.
func (cell *Cell) Steps() map[string]string {
	keys := map[string]string{}
	for _, b := range cell.root.steps {
		keys[b.name] = b.key
	}
	return keys
}

func (cell *Cell) context(t *Topic) Context {
	return Context{Topic: t, Values: cell.root.values, Explain: cell.Explain, cell: cell, steps: cell.root.steps, seesReferences: cell.Method.Bound}
}

// CheckLanguage refuses settings that the language lacks.
func (cell *Cell) CheckLanguage(l lang.Language) error {
	if policy := cell.Values[simplification.Name]; policy != "" && policy != noSimplification && l != lang.Turkish {
		return fmt.Errorf("simplification %q is for Turkish only, and the language is %q", policy, l)
	}
	if _, stems := cell.Values[stem.Stemming.Name]; stems {
		_, err := stem.New(cell.Values, l)
		return err
	}
	return nil
}
