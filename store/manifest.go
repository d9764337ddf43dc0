package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/ratings"
	"ozet/reports/layout"
	"ozet/turkish/lang"
)

// Format is the version of the manifest and the files behind it.
const Format = 2

// ManifestName is the manifest's file in a run's folder.
const ManifestName = "manifest.json"

// Manifest is the content of manifest.json.
type Manifest struct {
	Format  int    `json:"format"`
	Version string `json:"version"` // of the program
	Name    string `json:"name"`
	// Title and Description come from the spec, and head its report.
	Title       string            `json:"title,omitempty"`
	Description string            `json:"description,omitempty"`
	Metrics     []string          `json:"metrics"`  // the names of the Measures
	Measures    []metrics.Measure `json:"measures"` // the first ranks cells
	Seed        int64             `json:"seed"`     // the first, if there are several
	Folds       int               `json:"folds"`    // 0 without cross-validation
	Repeats     int               `json:"repeats"`  // of the cross-validation; at least 1
	// Axes are "method" and the parameters that the spec sets, in its order.
	Axes    []string        `json:"axes"`
	Layout  layout.Layout   `json:"layout"`
	Spec    json.RawMessage `json:"spec"` // resolved, for people
	Corpora []*Index        `json:"corpora"`
	Ratings *ratings.Set    `json:"ratings,omitempty"` // as the text of a ratings file
}

// Index says where one corpus's results are.
type Index struct {
	Corpus    string            `json:"corpus"`
	Digest    string            `json:"digest"` // of the corpus's content
	Signature string            `json:"signature"`
	Language  lang.Language     `json:"language"`
	Stemming  param.Values      `json:"stemming,omitempty"`
	Remarks   []string          `json:"remarks,omitempty"`
	Records   string            `json:"records"` // the folder under .ozet/results
	Blocks    int               `json:"blocks"`
	Metrics   map[string]string `json:"metrics"`         // the key of each metric's values, by its name
	Folds     [][]int           `json:"folds,omitempty"` // for each seed and repeat, each topic's fold, from 0
	Entropy   *Entropy          `json:"entropy,omitempty"`
	Cells     []*Entry          `json:"cells"`
}

// Entry says where one cell's results are. Cell explains the fields that the two share.
type Entry struct {
	Name      string            `json:"name"`
	Method    string            `json:"method"`
	System    string            `json:"system"`
	Params    map[string]string `json:"params,omitempty"`
	Bound     bool              `json:"bound,omitempty"`
	Learnt    bool              `json:"learnt,omitempty"`
	SeedIndex int               `json:"seed_index,omitempty"`
	Digests   map[string]string `json:"digests,omitempty"` // of the outside data that it used
	Error     string            `json:"error,omitempty"`
	Series    []string          `json:"series,omitempty"` // the key of its summaries in each repeat
	Fits      string            `json:"fits,omitempty"`   // the key of its fits
	Model     *ModelFile        `json:"model,omitempty"`
	// A cv: or dev: cell has no series, but the entries that it chose among, and the one that each fold was given.
	Candidates []int `json:"candidates,omitempty"`
	Chosen     []int `json:"chosen,omitempty"`
}

// ModelFile is a file of the run's models folder.
type ModelFile struct {
	Name string `json:"name"`
	Key  string `json:"key"`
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
	if json.Unmarshal(data, &version) == nil && (version.Format < 1 || version.Format > Format) {
		return nil, fmt.Errorf("%s is in format %d, and this ozet reads formats 1 to %d", path, version.Format, Format)
	}
	m := &Manifest{}
	if err = json.Unmarshal(data, m); err == nil && m.Format == 1 {
		err = m.upgrade(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); run its spec again", path, err)
	}
	if !m.consistent() {
		return nil, fmt.Errorf("%s is damaged; run its spec again", path)
	}
	return m, nil
}

// consistent reports whether every index in the manifest points at something.
func (m *Manifest) consistent() bool {
	ok := m.Repeats >= 1 && m.Folds >= 0 && len(m.Metrics) > 0 && len(m.Metrics) == len(m.Measures)
	for i, measure := range m.Measures {
		ok = ok && measure.Name == m.Metrics[i] && measure.Field >= 0 && measure.Field < len(measure.Fields)
	}
	for _, ix := range m.Corpora {
		if ix == nil || slices.Contains(ix.Cells, nil) {
			return false
		}
		ok = ok && ix.Blocks > 0 && filepath.IsLocal(ix.Records) && (ix.Folds == nil) == (m.Folds == 0)
		for _, folds := range ix.Folds {
			ok = ok && len(folds) > 0 && slices.Min(folds) >= 0 && slices.Max(folds) < m.Folds
		}
		for at, e := range ix.Cells {
			ok = ok && (e.Error != "" || len(e.Series) == m.Repeats || e.Chosen != nil)
			ok = ok && (e.Chosen == nil || len(e.Chosen) == max(1, m.Folds*m.Repeats))
			ok = ok && (m.Folds == 0 || e.SeedIndex >= 0 && (e.SeedIndex+1)*m.Repeats <= len(ix.Folds))
			ok = ok && (e.Model == nil || filepath.IsLocal(e.Model.Name))
			ok = ok && !slices.ContainsFunc(e.Candidates, func(i int) bool { return i < 0 || i >= at })
			for _, chosen := range e.Chosen {
				ok = ok && chosen >= 0 && chosen < len(ix.Cells) && len(ix.Cells[chosen].Series) == m.Repeats
			}
		}
	}
	return ok
}
