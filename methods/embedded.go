package methods

import (
	"sync"

	"github.com/go-json-experiment/json" // three times as fast as encoding/json, which a summary of one article would wait for
)

// Embedded is a model file that is part of the program.
type Embedded[M any] struct {
	Model func() M
	file  func() (*ModelFile, error)
}

// Embed parses nothing until the model is asked for.
func Embed[M any](data []byte) Embedded[M] {
	model := func() M {
		var file struct {
			Model M `json:"model"`
		}
		if err := json.Unmarshal(data, &file); err != nil {
			panic(err)
		}
		return file.Model
	}
	return Embedded[M]{sync.OnceValue(model), sync.OnceValues(func() (*ModelFile, error) { return ParseModel(data) })}
}

// CheckUnseen refuses to score the model on documents that it was learnt from.
func (e Embedded[M]) CheckUnseen(env *Env) error {
	if env.scored == nil { // outside an experiment, the fingerprints are never read
		return nil
	}
	f, err := e.file()
	if err != nil {
		return err
	}
	return env.checkUnseen(f)
}
