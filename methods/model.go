package methods

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"ozet/internal/textfile"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Pretrained is the weighting that asks for a method's embedded model.
const Pretrained = "pretrained"

const modelFormat = 1

// ModelFile is a fitted model with the settings that it needs, as in models/*.json.
type ModelFile struct {
	Format   int               `json:"format"`
	Method   string            `json:"method"`
	Params   param.Values      `json:"params"`
	Language lang.Language     `json:"language"`
	Digests  map[string]string `json:"digests,omitempty"` // of the outside data that its features read
	Training []TrainingCorpus  `json:"training"`
	Fit      Fit               `json:"fit,omitzero"`
	Model    json.RawMessage   `json:"model"`
	// Documents holds the training topics' corpus.Topic.Fingerprints: ascending, eight bytes each, big-endian.
	Documents []byte `json:"documents"`
}

// TrainingCorpus says how much a model learnt from one corpus.
type TrainingCorpus struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`
	Topics int    `json:"topics"`
}

// NewModelFile describes a model that an opened cell has fitted.
func (cell *Cell) NewModelFile(model json.RawMessage, fit Fit, training []TrainingCorpus, fingerprints []uint64) *ModelFile {
	f := &ModelFile{
		Format: modelFormat, Method: cell.Method.Name, Params: param.Values{}, Language: cell.env.Corpus.Language,
		Digests: cell.Digests, Training: training, Fit: fit, Model: model,
	}
	f.Fit.Fitness = nil
	for name, value := range cell.Values {
		f.Params[name] = cmp.Or(cell.env.pinned[[2]string{name, value}], value)
	}
	slices.Sort(fingerprints)
	for _, print := range slices.Compact(fingerprints) {
		f.Documents = binary.BigEndian.AppendUint64(f.Documents, print)
	}
	return f
}

// Bytes returns the content of the file.
func (f *ModelFile) Bytes() ([]byte, error) {
	const small = 1 << 14 // indenting a large model would multiply its size
	data, err := json.Marshal(f)
	if len(f.Model) < small {
		data, err = json.MarshalIndent(f, "", " ")
	}
	return append(data, '\n'), err
}

// ReadModel reads a saved model.
func ReadModel(path string) (*ModelFile, error) {
	text, err := textfile.Read(path, "")
	if err != nil {
		return nil, err
	}
	f, err := ParseModel([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// ParseModel is ReadModel for the file's content.
func ParseModel(data []byte) (*ModelFile, error) {
	f := &ModelFile{}
	switch err := json.Unmarshal(data, f); {
	case err != nil:
		return nil, fmt.Errorf("not a model as ozet saves one in a run's models folder: %w", err)
	case f.Format > modelFormat:
		return nil, fmt.Errorf("the model is in format %d, and this ozet reads up to %d", f.Format, modelFormat)
	case f.Format < 1 || f.Model == nil || len(f.Documents)%8 != 0 || len(f.Fit.Features) != len(f.Fit.Weights):
		return nil, errors.New("not a model as ozet saves one in a run's models folder")
	}
	return f, nil
}

// Cell returns the cell that applies the model. Given may set what the model does not depend on.
func (f *ModelFile) Cell(given param.Values) (*Cell, error) {
	m, err := Find(f.Method)
	if err != nil {
		return nil, err
	}
	own, err := m.Cell(f.Params)
	if err != nil {
		return nil, err
	}
	values := maps.Clone(f.Params)
	maps.Copy(values, given)
	cell, err := m.Cell(values)
	if err != nil {
		return nil, err
	}
	if own.Learning() != Learnt {
		return nil, fmt.Errorf("%s learns nothing with the model's settings", m.Name)
	}
	fitted := own.root.steps[own.learner].values
	for _, name := range slices.Sorted(maps.Keys(fitted)) {
		if given[name] != "" && cell.Values[name] != fitted[name] {
			return nil, fmt.Errorf("the model was fitted with %s = %s, and cannot run with %s", name, fitted[name], given[name])
		}
	}
	cell.Saved = f
	_, err = cell.Decode(f.Model)
	return cell, err
}

// checkSaved refuses a run that is not what the cell's model needs, and otherwise returns the model's digest.
func (cell *Cell) checkSaved() (string, error) {
	f := cell.Saved
	if f.Language != cell.env.Corpus.Language {
		return "", fmt.Errorf("the model is for the language %q, not %q", f.Language, cell.env.Corpus.Language)
	}
	for _, name := range slices.Sorted(maps.Keys(f.Digests)) {
		if f.Digests[name] != cell.Digests[name] {
			return "", fmt.Errorf("the model was fitted with other %s", name)
		}
	}
	return fmt.Sprintf("%x", xxhash.Sum64(f.Model)), cell.env.checkUnseen(f)
}

func (e *Env) checkUnseen(f *ModelFile) error {
	if e.scored == nil {
		return nil
	}
	known := make(map[uint64]bool, len(f.Documents)/8)
	for print := range slices.Chunk(f.Documents, 8) {
		known[binary.BigEndian.Uint64(print)] = true
	}
	var seen, sources []string
	for i := range e.scored.Len() {
		topic, err := e.scored.Topic(i)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(topic.Fingerprints(), func(print uint64) bool { return known[print] }) {
			seen = append(seen, topic.ID)
		}
	}
	if seen == nil {
		return nil
	}
	for _, c := range f.Training {
		sources = append(sources, c.Name)
	}
	return fmt.Errorf("the model was learnt from %s, which holds documents of %d of these %d topics (such as %.100q), so its score would mean nothing; leave those out, or fit a model with folds",
		strings.Join(sources, ", "), len(seen), e.scored.Len(), seen[0])
}
