// Package metrics is the frame that ways of scoring a summary are written in.
//
// A Metric declares its parameters, its fields and their direction. Opening it with a value for each
// parameter gives a Scorer. Each family lives in a folder of its own, and package all imports them.
package metrics

import (
	"context"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"ozet/internal/suggest"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Metric is one way to score a summary.
type Metric struct {
	Name, Help string
	Params     []*param.Def
	Fields     []string // PRF or Single; nil if only its scores can tell
	Direction  Direction

	// Table, if set, names the table of a spec that holds the settings of the metric's whole family.
	Table string
	// A corpus that lacks what the metric needs is refused before any work.
	NeedsDocuments, NeedsExtracts bool

	// Open checks the settings, and loads no model: it is called even if every score is stored already.
	Open func(context.Context, Env, param.Values) (Scorer, error)
}

// Env is what a run gives to its metrics.
type Env struct {
	Language lang.Language
	Dir      string    // the spec's folder
	Answers  string    // the folder in which outside programs' answers are kept
	Messages io.Writer // for progress
}

// Scorer is a metric with its settings. Only Score is required.
type Scorer struct {
	// Score returns a score for each item of a batch, all of one topic. Calls for different topics may overlap.
	Score func(batch []Item) ([]Score, error)
	// Prepare is called before Score, with all that is to be scored. It may range over the items more than once.
	Prepare func(ctx context.Context, items iter.Seq2[Item, error]) error
	// WholeCorpus says that a score depends on the other items. Prepare is then called for each system's summaries in turn.
	WholeCorpus bool
	// Combine gives a topic's figure where each reference got a summary of its own length. The default is the mean.
	Combine func([]Score) Values

	Direction Direction // if a setting overrides the metric's
	Signature string    // names the settings under every table; metrics that give the same one share it
	Digest    string    // of any outside data that the scores depend on
}

// Values holds a number for each of a metric's fields.
type Values []float64

// Score is what a metric says of an item.
type Score struct {
	Values      Values    // against all the item's references
	ByReference []Values  // against each alone; optional
	Counts      []float64 // whatever Combine needs; optional
}

// Each makes a metric's Open out of a function that gives one summary one number.
func Each(score func(Item, param.Values) float64) func(context.Context, Env, param.Values) (Scorer, error) {
	return func(_ context.Context, _ Env, v param.Values) (Scorer, error) {
		return Scorer{Score: func(batch []Item) ([]Score, error) {
			scores := make([]Score, len(batch))
			for i, item := range batch {
				scores[i].Values = Values{score(item, v)}
			}
			return scores, nil
		}}, nil
	}
}

// Mean averages each field on its own, over at least one set of values.
func Mean(all []Values) Values {
	mean := make(Values, len(all[0]))
	for f := range mean {
		for _, values := range all {
			mean[f] += values[f]
		}
		mean[f] /= float64(len(all))
	}
	return mean
}

var registry = map[string]*Metric{}

// Register makes a metric known to specs and commands.
func Register(m *Metric) *Metric {
	if registry[m.Name] != nil {
		panic("two metrics are named " + m.Name)
	}
	registry[m.Name] = m
	return m
}

// Find returns the metric of that name, in any letter case.
func Find(name string) (*Metric, error) {
	if m := registry[strings.ToLower(strings.TrimSpace(name))]; m != nil {
		return m, nil
	}
	return nil, suggest.Unknown("metric", name, slices.Sorted(maps.Keys(registry)))
}

// All returns the registered metrics by name.
func All() []*Metric {
	return slices.SortedFunc(maps.Values(registry), func(a, b *Metric) int { return strings.Compare(a.Name, b.Name) })
}

// Settings checks the given values and adds the defaults. Shared holds those of the metric's Table, which
// count where they apply and are not given again.
func (m *Metric) Settings(given, shared param.Values) (param.Values, error) {
	all := param.Values{}
	maps.Copy(all, shared)
	maps.Copy(all, given)
	values, err := param.Resolve(m.Params, all, nil)
	if err != nil {
		return nil, err
	}
	return values, param.CheckApplies(m.Params, given, values)
}
