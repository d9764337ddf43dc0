package simplify

import (
	"runtime"
	"sync"

	"ozet/turkish/lang"
	"ozet/turkish/morph"
	"ozet/turkish/parser"
	"ozet/turkish/split"
)

// Result is a sentence and what became of it.
type Result struct {
	Source string
	Pieces []Piece
}

// Text splits Turkish text into sentences, and parses and simplifies each, on all cores.
func (p Policy) Text(text string) []Result {
	sentences := split.Sentences(text, lang.Turkish)
	results := make([]Result, len(sentences))
	var workers sync.WaitGroup
	n := runtime.GOMAXPROCS(0)
	for worker := range n {
		workers.Go(func() {
			for i := worker; i < len(sentences); i += n {
				s := sentences[i]
				results[i] = Result{s, p.Apply(s, parser.Parse(morph.Analyze(s)), nil)}
			}
		})
	}
	workers.Wait()
	return results
}
