// Package methods is the frame that summarizers are written in.
//
// A Method declares its parameters and the steps it is built from. A Cell is a method with a value
// for each parameter. Cells that summarize the same Topic share every Stage on which they agree.
// Each method lives in a folder of its own, and package all imports them.
package methods

import (
	"context"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"ozet/internal/suggest"
	"ozet/methods/param"
)

// Method is one way to summarize. It sets either Select or Write.
type Method struct {
	Name, Help string
	Needs
	Defaults param.Values // where they differ from a shared parameter's own
	// Alone overrides defaults outside experiments, where no reference is at hand and a budget is never passed.
	Alone param.Values

	// Select picks sentences of the topic, the most important first.
	Select func(*Selection)
	// Write returns a finished text, for methods that do not pick sentences.
	Write func(Context, Budget) (Summary, error)

	// Prepare, if set, sees all that Write is about to be asked. It may range over the requests more than once.
	// Its Context has no topic. Such cells run one at a time.
	Prepare func(context.Context, Context, iter.Seq2[Request, error]) error
	// Identity marks an outside system, which needs no budget. Cells that differ in these parameters are different systems.
	Identity []*param.Def
	// ScoredOnly marks a method that has summaries only of the corpus that is scored, and needs none of its documents.
	ScoredOnly bool

	// MaxSentences, if set, returns the largest topic that the method takes; 0 means any.
	MaxSentences func(param.Values) int
	MaxBytes     int // likewise, of its text
	// Bound lets a method read Context.References, so it competes with nobody.
	Bound bool
	// LeaveOneOut asks for one summary for each reference, and scores it against the others.
	LeaveOneOut bool

	gather     sync.Once
	parameters []*param.Def
}

var (
	registry    = map[string]*Method{}
	stepsByName = map[string]Step{}
)

// Register makes a method known to specs and commands.
func Register(m *Method) *Method {
	if registry[m.Name] != nil {
		panic("two methods are named " + m.Name)
	}
	if m.Select != nil {
		m.Steps = append([]Step{Sentences}, m.Steps...)
		m.Needs.Params = append(m.Needs.Params, simplifyAt.Def)
	}
	claimNames(m.Steps)
	registry[m.Name] = m
	return m
}

// claimNames refuses two steps of one name, which would be given each other's values.
func claimNames(steps []Step) {
	for _, step := range steps {
		name, needs := step.describe()
		if stepsByName[name] == nil {
			stepsByName[name] = step
			claimNames(needs.Steps)
		} else if stepsByName[name] != step {
			panic("two steps are named " + name)
		}
	}
}

// Find returns the method of that name, in any letter case.
func Find(name string) (*Method, error) {
	if m := registry[strings.ToLower(strings.TrimSpace(name))]; m != nil {
		return m, nil
	}
	return nil, suggest.Unknown("method", name, slices.Sorted(maps.Keys(registry)))
}

// All returns the registered methods by name.
func All() []*Method {
	return slices.SortedFunc(maps.Values(registry), func(a, b *Method) int { return strings.Compare(a.Name, b.Name) })
}

// Parameters returns the method's own parameters and those of its steps, each after its parent.
func (m *Method) Parameters() []*param.Def {
	m.gather.Do(func() { m.parameters = m.params() })
	return m.parameters
}

// Default returns the value that the method gives a parameter when a spec does not.
func (m *Method) Default(def *param.Def) string {
	if value, own := m.Defaults[def.Name]; own {
		return value
	}
	return def.Default
}
