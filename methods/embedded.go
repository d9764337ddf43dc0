package methods

import (
	"sync"

	"github.com/go-json-experiment/json" // three times as fast as encoding/json, which a summary of one article would wait for
)

// Embedded is a model file that is part of the program.
type Embedded[M any] struct {
	Model func() M
	data  []byte
}

// Embed parses nothing until the model is asked for.
func Embed[M any](data []byte) Embedded[M] {
	return Embedded[M]{data: data, Model: sync.OnceValue(func() M {
		var file struct {
			Model M `json:"model"`
		}
		if err := json.Unmarshal(data, &file); err != nil {
			panic(err)
		}
		return file.Model
	})}
}

// CheckUnseen refuses to score the model on documents that it was learnt from.
func (e Embedded[M]) CheckUnseen(env *Env) error {
	if env.scored == nil {
		return nil
	}
	f, err := ParseModel(e.data)
	if err != nil {
		return err
	}
	return env.checkUnseen(f)
}
