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
	"strconv"
	"strings"
	"sync"

	"ozet/corpus"
	"ozet/internal/textfile"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/metrics"
	_ "ozet/metrics/all"
	"ozet/reports/layout"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

// Settings are the keys of a spec that hold for all its cells.
type Settings struct {
	Name        string         `toml:"name" json:"name"`
	Title       string         `toml:"title" json:"title,omitempty"`
	Description string         `toml:"description" json:"description,omitempty"`
	Corpora     names          `toml:"corpus" json:"corpus"`
	Language    lang.Language  `toml:"language" json:"language,omitempty"`
	Encoding    string         `toml:"encoding" json:"encoding,omitempty"`
	Fields      corpus.Fields  `toml:"fields" json:"fields,omitzero"`
	Metrics     names          `toml:"metrics" json:"metrics"`
	Seed        int64          `toml:"seed" json:"seed"`
	Folds       int            `toml:"folds" json:"folds,omitempty"`
	Repeats     int            `toml:"repeats" json:"repeats"`
	Budget      methods.Length `toml:"budget" json:"budget"`
	Rouge       Rouge          `toml:"rouge" json:"rouge"`
	Entropy     *Entropy       `toml:"entropy" json:"entropy,omitempty"`
}

// Rouge says how texts are scored.
type Rouge struct {
	Stemming     string `toml:"stemming" json:"stemming"`
	PrefixLength int    `toml:"prefix_length" json:"prefix_length,omitempty"`
	Multi        string `toml:"multi" json:"multi"`
	Limit        int    `toml:"limit" json:"limit,omitempty"`
	Tokenizer    string `toml:"tokenizer" json:"tokenizer"`
}

// Entropy asks for the study of the thesis's section 4.3.1.
type Entropy struct {
	RandomClusters int `toml:"random_clusters" json:"random_clusters"`
	Documents      int `toml:"documents" json:"documents"` // in a random cluster, each from another topic
}

// Experiment is a checked spec, with its defaults filled in and its grids multiplied out.
type Experiment struct {
	Settings
	Layout  layout.Layout
	Cells   []Cell
	Axes    []string // "method", then the parameters that the spec sets, in its order
	Remarks []string // on what is valid but may be unintended
	Text    string   // the spec as written
	Dir     string   // what its paths are relative to
}

// names is one name or a list of them.
type names []string

func (n *names) UnmarshalTOML(value any) error {
	*n = nil
	for _, item := range asList(value) {
		name, isText := item.(string)
		if !isText || strings.TrimSpace(name) == "" {
			return fmt.Errorf("expected a name in quotes or a list of them, not %v", value)
		}
		*n = append(*n, name)
	}
	return nil
}

const maxFolds, maxRepeats = 1000, 100

var safeName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN_. -]*$`) })

// check refuses bad settings, and puts the rest in canonical form.
func (s *Settings) check() error {
	switch {
	case !safeName().MatchString(s.Name):
		return fmt.Errorf("name %q cannot name a folder; set name to one of letters, digits, spaces and . _ -", s.Name)
	case len(s.Corpora) == 0:
		return errors.New(`corpus is missing; give a registered name, such as corpus = "sample", or a path`)
	case hasRepeats(s.Corpora):
		return errors.New("corpus lists one name twice")
	case s.Folds < 0 || s.Folds == 1 || s.Folds > maxFolds:
		return fmt.Errorf("folds: %d is out of range (valid: 2 to %d)", s.Folds, maxFolds)
	case s.Repeats < 1 || s.Repeats > maxRepeats:
		return fmt.Errorf("repeats: %d is out of range (valid: 1 to %d)", s.Repeats, maxRepeats)
	case s.Repeats > 1 && s.Folds == 0:
		return errors.New("repeats needs folds")
	}
	if err := textfile.CheckEncoding(s.Encoding); err != nil {
		return err
	}
	if s.Language != "" {
		var err error
		if s.Language, err = lang.Parse(string(s.Language)); err != nil {
			return err
		}
	}
	return cmp.Or(s.checkMetrics(), within("rouge.", s.Rouge.check()), within("entropy.", s.Entropy.check()))
}

func (s *Settings) checkMetrics() error {
	for i, name := range s.Metrics {
		metric, err := metrics.Find(name)
		if err != nil {
			return fmt.Errorf("metrics: %w", err)
		}
		s.Metrics[i] = metric.Name
	}
	if len(s.Metrics) == 0 || hasRepeats(s.Metrics) {
		return errors.New("metrics must list at least one metric, and none twice")
	}
	return nil
}

func (r *Rouge) check() error {
	stemming, err := stem.Settings(r.Stemming, r.PrefixLength)
	if err != nil {
		return err
	}
	r.Stemming = stem.Stemming.Of(stemming)
	r.PrefixLength, _ = strconv.Atoi(stemming["prefix_length"]) // 0 where it does not apply
	if err := cmp.Or(choose("multi", &r.Multi, "pooled", "best"), choose("tokenizer", &r.Tokenizer, "unicode", "perl")); err != nil {
		return err
	}
	switch {
	case r.Limit < 0:
		return fmt.Errorf("limit: %d is below 0", r.Limit)
	case r.Tokenizer == "perl" && r.Stemming != stem.Stemming.Default:
		return errors.New(`stemming needs whole words, which tokenizer = "perl" does not give`)
	}
	return nil
}

func (e *Entropy) check() error {
	if e == nil {
		return nil
	}
	e.RandomClusters, e.Documents = cmp.Or(e.RandomClusters, 200), cmp.Or(e.Documents, 10)
	switch {
	case e.RandomClusters < 2 || e.RandomClusters > 10_000:
		return fmt.Errorf("random_clusters: %d is out of range (valid: 2 to 10000)", e.RandomClusters)
	case e.Documents < 1:
		return fmt.Errorf("documents: %d is below 1", e.Documents)
	}
	return nil
}

// choose puts a name in canonical form; the first choice stands for none.
func choose(key string, name *string, choices ...string) (err error) {
	*name, err = param.Choice(key, choices, "").Canonical(cmp.Or(*name, choices[0]))
	return within(key+": ", err)
}

func within(place string, err error) error {
	if err != nil {
		return fmt.Errorf("%s%w", place, err)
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
