package experiments

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"ozet/corpus"
	"ozet/methods"
	"ozet/turkish/lang"
)

//go:embed starter.tmpl
var starter string

// Starter returns a commented spec for a corpus that the spec will call name. Its budget and
// metrics follow the corpus's references; c is nil if the corpus could not be read.
func Starter(name string, source corpus.Source, c *corpus.Corpus) (string, error) {
	spec := struct {
		Corpus, Encoding string
		Language         lang.Language // empty if not known
		Folds, Words     int
		Extracts         bool
	}{Corpus: name, Encoding: cmp.Or(source.Encoding, "utf-8"), Language: source.Language, Words: 100}
	if c != nil {
		var lengths []int
		spec.Language, spec.Folds, spec.Extracts = c.Language, min(5, c.Len()), true
		for i := range c.Len() {
			topic, err := c.Topic(i)
			if err != nil {
				return "", err
			}
			for _, reference := range topic.References {
				lengths = append(lengths, methods.Words(reference.Document))
				spec.Extracts = spec.Extracts && reference.Extract != nil
			}
		}
		slices.Sort(lengths)
		spec.Words = lengths[len(lengths)/2]
	}
	// A JSON string is a TOML string too.
	quote := func(s string) (string, error) {
		data, err := json.Marshal(s)
		return string(data), err
	}
	var text strings.Builder
	err := template.Must(template.New("").Funcs(template.FuncMap{"quote": quote}).Parse(starter)).Execute(&text, spec)
	return text.String(), err
}

// CorpusName returns what a spec in dir calls a corpus that is given from the current folder.
func CorpusName(given, dir string) (string, error) {
	if IsRegistered(given) {
		return given, nil
	}
	if _, err := os.Stat(given); err != nil || filepath.IsAbs(given) {
		return given, err
	}
	from, fromErr := filepath.Abs(dir)
	to, toErr := filepath.Abs(given)
	name, err := filepath.Rel(from, to)
	if IsRegistered(name) {
		name = "./" + name
	}
	return filepath.ToSlash(name), cmp.Or(fromErr, toErr, err)
}
