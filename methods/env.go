package methods

import (
	"context"
	"io"
	"path/filepath"

	"ozet/corpus"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// Env is what a run gives to all its cells on one corpus. It leads to no reference.
type Env struct {
	Corpus   CorpusInfo
	Metric   string    // the one that ranks cells
	Dir      string    // the spec's folder
	Encoding string    // of the user's corpus, class texts and AHP files
	Answers  string    // the folder in which outside programs' answers are kept
	Messages io.Writer // for progress

	scored    *corpus.Corpus // nil outside an experiment
	outputs   []*corpus.Outputs
	resources map[string]*opened
	pinned    map[[2]string]string // by parameter and value
}

// CorpusInfo is what a method may know of the corpus.
type CorpusInfo struct {
	Name, Digest string
	Language     lang.Language
}

// NewEnv returns the Env of a run that scores c.
func NewEnv(c *corpus.Corpus) *Env {
	return &Env{Corpus: CorpusInfo{c.Name, c.Digest, c.Language}, Messages: io.Discard, scored: c, pinned: map[[2]string]string{}}
}

// Path resolves a path written in the spec.
func (e *Env) Path(path string) string { return PathFrom(e.Dir, path) }

// PathFrom resolves a path written in a spec that lies in dir.
func PathFrom(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	if path = filepath.Join(dir, path); filepath.Base(path) == path {
		return "." + string(filepath.Separator) + path // so that it cannot pass for a registered name
	}
	return path
}

// Outputs reads a system's finished summaries of the corpus. They stay open until Close.
func (e *Env) Outputs(ctx context.Context, source corpus.OutputSource) (*corpus.Outputs, error) {
	outputs, err := corpus.ReadOutputs(ctx, e.scored, source)
	if err == nil {
		e.outputs = append(e.outputs, outputs)
	}
	return outputs, err
}

// Close frees what Outputs has read.
func (e *Env) Close() {
	for _, outputs := range e.outputs {
		outputs.Close()
	}
}

// Pin records what a value such as "auto" came to mean on this corpus, so that a saved model keeps that meaning.
func (e *Env) Pin(def *param.Def, value, meaning string) {
	if e.pinned != nil {
		e.pinned[[2]string{def.Name, value}] = meaning
	}
}
