package methods

import (
	"fmt"
	"maps"
	"slices"

	"ozet/internal/suggest"
	"ozet/methods/param"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

// Cell is a method with a value for each parameter that applies. Open and Load it, then summarize
// any number of topics, from any number of goroutines.
type Cell struct {
	Method  *Method
	Values  param.Values
	Digests map[string]string // of its resources, once it is open
	Explain bool              // fill Summary.Why

	root    *binding
	learner learner
	env     *Env
}

// resolve checks the given values, adds the defaults, and drops what does not apply.
func (m *Method) resolve(given param.Values) (param.Values, error) {
	values := param.Values{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		def, has := m.Parameter(name)
		if !has {
			var valid []string
			for _, def := range m.Parameters() {
				valid = append(valid, def.Name)
			}
			return nil, suggest.Unknown(m.Name+" parameter", name, valid)
		}
		var err error
		if values[name], err = def.Canonical(given[name]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, def := range m.Parameters() {
		switch {
		case def == Options:
		case !def.Applies(values):
			delete(values, def.Name)
		case values[def.Name] != "":
		case m.Default(def) == "":
			return nil, fmt.Errorf("method %s needs %s: %s", m.Name, def.Name, def.Help)
		default:
			values[def.Name] = m.Default(def)
		}
	}
	return values, nil
}

// Cell returns the method with the given values, and defaults for the rest.
func (m *Method) Cell(given param.Values) (*Cell, error) {
	values, err := m.resolve(given)
	if err != nil {
		return nil, err
	}
	cell := &Cell{Method: m, Values: values}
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

// Summary is a cell's answer for one topic.
type Summary struct {
	Sentences []string // in the documents' order
	Sources   []int    // for each, the index of the topic's sentence that it came from; nil if unknown
	Why       []string // for each, if the cell explains itself
	Notes     []Note
}

// Note counts something that the reader of a report should know of. Counts add up over topics.
type Note struct {
	Text  string // a plural noun phrase: "concept matches"
	Count int
}

// Summarize returns the cell's summary of a topic. The model matters unless Learning is Unused.
func (cell *Cell) Summarize(t *Topic, budget Budget, model Model) (Summary, error) {
	c := cell.context(t)
	if cell.Method.Write != nil {
		return cell.Method.Write(c, budget)
	}
	if err := cell.checkSize(c); err != nil {
		return Summary{}, err
	}
	if cell.simplifiesAfter() {
		return cell.selectThenSimplify(c, budget, model).summary(), nil
	}
	return cell.selection(c, budget, model).summary(), nil
}

func (cell *Cell) selection(c Context, budget Budget, model Model) *Selection {
	s := &Selection{Context: c, Budget: budget, Sentences: Sentences.Get(c), model: model}
	if len(s.Sentences) > 0 {
		cell.Method.Select(s)
	}
	return s
}

func (cell *Cell) context(t *Topic) Context {
	return Context{Topic: t, Values: cell.root.values, Explain: cell.Explain, cell: cell, steps: cell.root.steps}
}

func (cell *Cell) checkSize(c Context) error {
	if cell.Method.MaxSentences == nil {
		return nil
	}
	limit := cell.Method.MaxSentences(c.Values)
	if n := len(c.Source); limit > 0 && n > limit {
		return fmt.Errorf("%d sentences are more than the limit of %d for %s with these settings; mead takes any number",
			n, limit, cell.Method.Name)
	}
	return nil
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
