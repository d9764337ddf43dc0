package store

import (
	"encoding/json"
	"io"
	"os"
	"path"
	"path/filepath"
)

// Models is the folder of what has been fitted, in files named by their keys. It serves every corpus of a run.
type Models string

// OpenModels returns the Models of a run's folder.
func OpenModels(runDir string) Models { return Models(filepath.Join(runDir, privateDir, "models")) }

// Model is what one split's training topics gave.
type Model struct {
	Model json.RawMessage `json:"model"`
	Fit   Fit             `json:"fit"`
}

// Stored is what Models keeps: a split's model, a cell's fits, or a file for the run's models folder.
type Stored interface{ Model | []Fit | []byte }

// Put stores a value.
func Put[T Stored](m Models, key string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return writeAtomically(filepath.Join(string(m), key), seal(data))
}

// Get returns a value, if it is stored whole.
func Get[T Stored](m Models, key string) (value T, stored bool) {
	sealed, _ := os.ReadFile(filepath.Join(string(m), key))
	data, whole := unseal(sealed)
	stored = whole && json.Unmarshal(data, &value) == nil
	return value, stored
}

// ModelFiles returns the files of the run's models folder.
func (run *Run) ModelFiles() (files []Output) {
	for _, c := range run.byName() {
		if file := c.entry.Model; file != nil {
			files = append(files, Output{path.Join("models", file.Name), func(w io.Writer) error {
				data, stored := Get[[]byte](c.models, file.Key)
				if !stored {
					return errIncomplete
				}
				_, err := w.Write(data)
				return err
			}})
		}
	}
	return files
}

// AnswersDir returns the folder in which a run keeps outside programs' answers.
func AnswersDir(runDir string) string { return filepath.Join(runDir, privateDir, "answers") }
