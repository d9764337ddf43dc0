package simplify

import (
	"ozet/internal/parallel"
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
	return parallel.Map(len(sentences), func(i int) Result {
		s := sentences[i]
		return Result{s, p.Apply(s, parser.Parse(morph.Analyze(s)), nil)}
	})
}
