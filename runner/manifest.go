package runner

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"ozet/experiments"
	"ozet/metrics"
	"ozet/store"
)

// newManifest lists what the studies have computed, and makes their cv: and dev: cells.
func newManifest(e *experiments.Experiment, studies []*study) (*store.Manifest, error) {
	spec, err := json.Marshal(e.Settings)
	if err != nil {
		return nil, err
	}
	m := &store.Manifest{
		Format: store.Format, Version: Version, Name: e.Name, Title: e.Title, Description: e.Description,
		Metrics: e.Metrics, Seed: e.Seeds[0], Folds: e.Folds, Repeats: e.Repeats, Axes: e.Axes, Layout: e.Layout, Spec: spec,
	}
	for _, wanted := range e.Measures {
		width := len(e.Scored[wanted.Metric].Definition.Fields)
		for _, s := range studies {
			if width == 0 { // only its values can tell
				width = s.width(s.metrics[wanted.Metric])
			}
		}
		measure, err := studies[0].metrics[wanted.Metric].measure(wanted, width)
		if err != nil {
			return nil, err
		}
		m.Measures = append(m.Measures, measure)
	}
	nameModels(studies)
	for _, s := range studies {
		ix, err := s.index(m.Measures[0])
		if err != nil {
			return nil, err
		}
		m.Corpora = append(m.Corpora, ix)
	}
	return m, nil
}

// width returns how many fields a metric's stored values have, or 0 if there are none.
func (s *study) width(m *metric) int {
	for _, c := range s.cells {
		if !c.failed() {
			values, _ := s.scored.records.Values(c.reported[0].key, m.key) // gathering reports any error
			return values.Width
		}
	}
	return 0
}

func (s *study) index(ranking metrics.Measure) (_ *store.Index, err error) {
	ix := &store.Index{
		Corpus: s.name, Digest: s.scored.Digest, Signature: s.signature(), Language: s.scored.Language, Remarks: s.remarks,
		Records: s.scored.key(), Blocks: s.scored.blocks, Metrics: map[string]string{},
	}
	if s.Rouge["tokenizer"] == "unicode" {
		ix.Stemming = s.Rouge
	}
	for _, m := range s.metrics {
		ix.Metrics[m.Name] = m.key
	}
	for _, f := range s.folds {
		ix.Folds = append(ix.Folds, f.of...)
	}
	for _, c := range s.cells {
		ix.Cells = append(ix.Cells, c.entry)
	}
	ch := &chooser{measure: ranking, metric: s.metrics[0], devTopics: s.devTopics, topics: map[*dataset][]store.Topic{}}
	for _, choice := range s.Choices() {
		entry, err := ch.entry(choice, s.cells)
		if err != nil {
			return nil, err
		}
		ix.Cells = append(ix.Cells, entry)
	}
	ix.Entropy, err = s.entropy()
	return ix, err
}

// nameModels names a file after each cell that has a model. A saved model keeps its name, and gets it first,
// so that a run into the folder that it came from leaves it there.
func nameModels(studies []*study) {
	names := modelNames{}
	for _, s := range studies {
		for i, c := range s.cells {
			if path := s.Cells[i].ModelPath; c.Saved != nil {
				names.give(c, strings.TrimSuffix(filepath.Base(path), ".json"), path)
			}
		}
	}
	for _, s := range studies {
		suffix := ""
		if len(studies) > 1 {
			suffix = " " + s.scored.Name
		}
		for _, c := range s.cells {
			if c.learns() {
				names.give(c, c.entry.Name+suffix, c.modelKey())
			}
		}
	}
}

// modelNames holds, by each name in lower case, what identifies the model that has it.
type modelNames map[string]string

// give numbers a name that another model has. A model that has its file already gets no second one.
func (taken modelNames) give(c *cell, wanted, model string) {
	wanted = fmt.Sprintf("%.100s", strings.Map(safeInName, wanted))
	name := wanted
	for n := 2; !c.failed() && taken[strings.ToLower(name)] != model; n++ {
		if taken[strings.ToLower(name)] == "" {
			taken[strings.ToLower(name)], c.entry.Model = model, &store.ModelFile{Name: name + ".json", Key: c.modelKey()}
			return
		}
		name = fmt.Sprint(wanted, "-", n)
	}
}

func safeInName(r rune) rune {
	switch {
	case unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-", r):
		return r
	case r == '=':
		return '-'
	}
	return '_'
}
