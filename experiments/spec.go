// Package experiments loads a spec into cells, and embeds the shipped specs.
package experiments

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ozet/corpus"
	"ozet/internal/textfile"
	"ozet/internal/tomlfile"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/reports/layout"
	"ozet/turkish/lang"
)

// Settings are the keys of a spec that hold for all its cells.
type Settings struct {
	Name        string           `toml:"name" json:"name"`
	Title       string           `toml:"title" json:"title,omitempty"`
	Description string           `toml:"description" json:"description,omitempty"`
	Corpora     sources          `toml:"corpus" json:"corpus,omitempty"`
	References  layout.Names     `toml:"references" json:"references,omitempty"`
	Sample      int              `toml:"sample" json:"sample,omitempty"`
	Train       sources          `toml:"train" json:"train,omitempty"`
	Dev         Source           `toml:"dev" json:"dev,omitempty"`
	Language    lang.Language    `toml:"language" json:"language,omitempty"`
	Encoding    string           `toml:"encoding" json:"encoding,omitempty"`
	Fields      corpus.Fields    `toml:"fields" json:"fields,omitzero"`
	Metrics     layout.Names     `toml:"metrics" json:"metrics"`
	Seeds       seeds            `toml:"seed" json:"seed"`
	Folds       int              `toml:"folds" json:"folds,omitempty"`
	Repeats     int              `toml:"repeats" json:"repeats"`
	Budgets     []methods.Length `toml:"-" json:"budget"`
	Rouge       param.Values     `toml:"-" json:"rouge"`
	Entropy     *Entropy         `toml:"entropy" json:"entropy,omitempty"`

	Ratings string `toml:"ratings" json:"ratings,omitempty"` // a file, or a registered corpus that comes with one
	// RatingsEncoding is apart from Encoding, which would garble what ozet wrote without an error.
	RatingsEncoding string `toml:"ratings_encoding" json:"ratings_encoding,omitempty"`
}

// Entropy asks for the study of the thesis's section 4.3.1.
type Entropy struct {
	RandomClusters int `toml:"random_clusters" json:"random_clusters"`
	Documents      int `toml:"documents" json:"documents"` // in a random cluster, each from another topic
}

// Experiment is a checked spec, with its defaults filled in and its grids multiplied out.
type Experiment struct {
	Settings
	Layout   layout.Layout
	Cells    []Cell
	Scored   []Metric  // each metric once
	Measures []Measure // one for each of Metrics
	Axes     []string  // "method", then the parameters that the spec sets, in its order
	Remarks  []string  // on what is valid but may be unintended
	Text     string    // the spec as written
	Dir      string    // what its paths are relative to

	byCorpus []*Experiment // if the corpora differ in grids or budgets
}

// Source is where one corpus is: a registered name, a path, or several files.
type Source []string

func (s *Source) UnmarshalTOML(value any) error { return (*layout.Names)(s).UnmarshalTOML(value) }

func (s Source) String() string { return strings.Join(s, ", ") }

// sources is one corpus or a list of them, in which a list of files is one corpus.
type sources []Source

func (s *sources) UnmarshalTOML(value any) error {
	*s = make(sources, len(tomlfile.List(value)))
	for i, item := range tomlfile.List(value) {
		if err := (*s)[i].UnmarshalTOML(item); err != nil {
			return err
		}
		if len((*s)[i]) == 0 {
			return errors.New("a list of files is empty")
		}
	}
	return nil
}

func (s sources) names() (names []string) {
	for _, source := range s {
		names = append(names, source.String())
	}
	return names
}

// CorpusNames returns what results call the corpora that are scored. One without documents goes by its references.
func (s *Settings) CorpusNames() []string {
	if len(s.Corpora) == 0 && s.References != nil {
		return []string{Source(s.References).String()}
	}
	return s.Corpora.names()
}

const maxFolds, maxRepeats = 1000, 100

var safeName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN_. -]*$`) })

// check refuses bad settings, and puts the rest in canonical form.
func (s *Settings) check() error {
	switch {
	case !safeName().MatchString(s.Name):
		return fmt.Errorf("name %q cannot name a folder; set name to one of letters, digits, spaces and . _ -", s.Name)
	case len(s.CorpusNames()) == 0:
		return errors.New(`corpus is missing; give a registered name, such as corpus = "sample", or a path`)
	case hasRepeats(s.CorpusNames()):
		return errors.New("corpus lists one name twice")
	case hasRepeats(s.Train.names()):
		return errors.New("train lists one name twice")
	case len(s.Corpora) > 1 && s.References != nil:
		return errors.New("references belong to one corpus, and corpus lists several")
	case s.Sample < 0:
		return fmt.Errorf("sample: %d is below 1", s.Sample)
	case s.Folds < 0 || s.Folds == 1 || s.Folds > maxFolds:
		return fmt.Errorf("folds: %d is out of range (valid: 2 to %d)", s.Folds, maxFolds)
	case s.Repeats < 1 || s.Repeats > maxRepeats:
		return fmt.Errorf("repeats: %d is out of range (valid: 1 to %d)", s.Repeats, maxRepeats)
	case s.Repeats > 1 && s.Folds == 0:
		return errors.New("repeats needs folds")
	case s.Repeats > 1 && s.Ratings != "":
		return errors.New("ratings are of one summary for each cell and topic, so they cannot go with repeats")
	}
	if err := cmp.Or(textfile.CheckEncoding(s.Encoding), textfile.CheckEncoding(s.RatingsEncoding)); err != nil {
		return err
	}
	if s.Language != "" {
		var err error
		if s.Language, err = lang.Parse(string(s.Language)); err != nil {
			return err
		}
	}
	return s.Entropy.check()
}

func (e *Entropy) check() error {
	if e == nil {
		return nil
	}
	e.RandomClusters, e.Documents = cmp.Or(e.RandomClusters, 200), cmp.Or(e.Documents, 10)
	switch {
	case e.RandomClusters < 2 || e.RandomClusters > 10_000:
		return fmt.Errorf("entropy.random_clusters: %d is out of range (valid: 2 to 10000)", e.RandomClusters)
	case e.Documents < 1:
		return fmt.Errorf("entropy.documents: %d is below 1", e.Documents)
	}
	return nil
}

func hasRepeats(list []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(list)))) < len(list)
}

// IsRegistered reports whether a spec's corpus is a registered name and not a path.
func IsRegistered(name string) bool {
	return slices.Contains(corpus.Names(corpus.KindCorpus), name)
}

// Respell turns TES into the registered tes, unless dir has a folder of that name. Other names stay as they are.
func Respell(name, dir string) string {
	if _, err := os.Stat(filepath.Join(dir, name)); err != nil && IsRegistered(strings.ToLower(name)) {
		return strings.ToLower(name)
	}
	return name
}
