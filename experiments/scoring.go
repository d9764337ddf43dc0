package experiments

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"ozet/corpus"
	"ozet/methods/param"
	"ozet/reports/layout"
)

// Scoring asks for finished summaries to be scored and compared. Its keys are those of a spec.
type Scoring struct {
	Source          string                  `toml:"corpus,omitempty"`
	References      []string                `toml:"references,omitempty"`
	Ratings         string                  `toml:"ratings,omitempty"`
	RatingsEncoding string                  `toml:"ratings_encoding,omitempty"`
	Language        string                  `toml:"language,omitempty"`
	Encoding        string                  `toml:"encoding,omitempty"`
	Metrics         []string                `toml:"metrics"`
	Fields          param.Values            `toml:"fields,omitempty"`
	Rouge           param.Values            `toml:"rouge,omitempty"`
	Metric          map[string]param.Values `toml:"metric,omitempty"`

	Systems []string     `toml:"-"` // paths
	Files   param.Values `toml:"-"` // further parameters of the method that reads them
}

// Spec returns the text of the spec that does the scoring. Its paths are as they were given.
func (s Scoring) Spec() (string, error) {
	type table struct {
		Name string `toml:"name"`
		Test string `toml:"test,omitempty"`
	}
	spec := struct {
		Scoring
		Percent bool           `toml:"percent"`
		Digits  int            `toml:"digits"`
		Grids   []param.Values `toml:"grid"`
		Tables  []table        `toml:"table"`
	}{Scoring: s, Percent: true, Digits: 2, Tables: []table{{Name: "systems"}}}
	if len(s.Systems) > 1 {
		spec.Tables[0].Test = string(layout.Pairs)
	}
	for i, name := range systemNames(s.Systems) {
		grid := param.Values{layout.Method: "files", "path": s.Systems[i], label.Name: name}
		maps.Copy(grid, s.Files)
		spec.Grids = append(spec.Grids, grid)
	}
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err := encoder.Encode(spec)
	return text.String(), err
}

// systemNames calls each system after its file, less the extension. Those that would share a name go by their paths.
func systemNames(paths []string) []string {
	own := make([]string, len(paths))
	for i, path := range paths {
		own[i] = corpus.NameOf(path)
	}
	names := slices.Clone(own)
	for i, name := range own {
		if slices.Contains(own[:i], name) || slices.Contains(own[i+1:], name) {
			names[i] = filepath.ToSlash(filepath.Clean(paths[i]))
		}
	}
	return names
}
