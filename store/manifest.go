package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"ozet/reports/layout"
)

// Format is the version of the manifest and the files behind it.
const Format = 1

// ManifestName is the manifest's file in a run's folder.
const ManifestName = "manifest.json"

// Manifest is the content of manifest.json.
type Manifest struct {
	Format  int    `json:"format"`
	Version string `json:"version"` // of the program
	Name    string `json:"name"`
	// Title and Description come from the spec, and head its report.
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Metrics     []string `json:"metrics"` // the first ranks cells
	Seed        int64    `json:"seed"`
	Folds       int      `json:"folds"`   // 0 without cross-validation
	Repeats     int      `json:"repeats"` // of the cross-validation; at least 1
	// Axes are "method" and the parameters that the spec sets, in its order.
	Axes    []string        `json:"axes"`
	Layout  layout.Layout   `json:"layout"`
	Spec    json.RawMessage `json:"spec"` // resolved, for people
	Corpora []*Index        `json:"corpora"`
}

// Index says where one corpus's results are.
type Index struct {
	Corpus    string   `json:"corpus"`
	Digest    string   `json:"digest"` // of the corpus's content
	Signature string   `json:"signature"`
	Shelf     string   `json:"shelf"`
	Blocks    int      `json:"blocks"`
	Folds     [][]int  `json:"folds,omitempty"` // for each repeat, each topic's fold, from 0
	Entropy   *Entropy `json:"entropy,omitempty"`
	Cells     []*Entry `json:"cells"`
}

// Entry says where one cell's results are.
type Entry struct {
	Name    string            `json:"name"`
	Method  string            `json:"method"`
	Params  map[string]string `json:"params,omitempty"`
	Bound   bool              `json:"bound,omitempty"`
	Digests map[string]string `json:"digests,omitempty"` // of the outside data that it used
	Error   string            `json:"error,omitempty"`
	Series  []string          `json:"series,omitempty"` // its key on the shelf in each repeat
	Fits    string            `json:"fits,omitempty"`   // the key of its fits
	Chosen  []int             `json:"chosen,omitempty"` // for a cv: cell, the entry that each fold was given
}

// Fold numbers a topic's fold from 0, on through the repeats, given the folds in each. Without folds it is 0.
func (ix *Index) Fold(folds, repeat, topic int) int {
	if folds == 0 {
		return 0
	}
	return repeat*folds + ix.Folds[repeat][topic]
}

// source returns the entry whose result stands for e on a topic: e itself, unless it is a cv: cell.
func (ix *Index) source(e *Entry, repeat, topic int) *Entry {
	if e.Chosen == nil {
		return e
	}
	return ix.Cells[e.Chosen[ix.Fold(len(e.Chosen)/len(ix.Folds), repeat, topic)]]
}

// Bytes returns the content of manifest.json.
func (m *Manifest) Bytes() ([]byte, error) {
	data, err := json.MarshalIndent(m, "", " ")
	return append(data, '\n'), err
}

// ReadManifest reads the manifest of a finished run.
func ReadManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, ManifestName)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s holds no finished run: %w", dir, err)
	}
	var version struct{ Format int }
	if json.Unmarshal(data, &version) == nil && version.Format != Format {
		return nil, fmt.Errorf("%s is in format %d, and this ozet reads format %d", path, version.Format, Format)
	}
	m := &Manifest{}
	if err := json.Unmarshal(data, m); err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); run its spec again", path, err)
	}
	if !m.consistent() {
		return nil, fmt.Errorf("%s is damaged; run its spec again", path)
	}
	return m, nil
}

// consistent reports whether every index in the manifest points at something.
func (m *Manifest) consistent() bool {
	ok := m.Repeats >= 1 && m.Folds >= 0 && len(m.Metrics) > 0
	for _, ix := range m.Corpora {
		if ix == nil || slices.Contains(ix.Cells, nil) {
			return false
		}
		ok = ok && ix.Blocks > 0 && filepath.IsLocal(ix.Shelf) && len(ix.Folds) == min(m.Folds, 1)*m.Repeats
		for _, folds := range ix.Folds {
			ok = ok && len(folds) > 0 && slices.Min(folds) >= 0 && slices.Max(folds) < m.Folds
		}
		for _, e := range ix.Cells {
			ok = ok && (e.Error != "" || len(e.Series) == m.Repeats || e.Chosen != nil)
			ok = ok && (e.Chosen == nil || m.Folds > 0 && len(e.Chosen) == m.Folds*m.Repeats)
			for _, chosen := range e.Chosen {
				ok = ok && chosen >= 0 && chosen < len(ix.Cells) && len(ix.Cells[chosen].Series) == m.Repeats
			}
		}
	}
	return ok
}
