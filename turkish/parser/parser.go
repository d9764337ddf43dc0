// Package parser finds the dependency tree of a Turkish sentence, in the conventions of the
// Universal Dependencies treebank IMST. docs/parser.md describes them, and the model.
package parser

import (
	_ "embed"
	"sync"

	"ozet/turkish/morph"
	"ozet/turkish/parser/internal/model"
	"ozet/turkish/parser/internal/nn"
)

// Tree is a projective tree with one root. Punctuation heads nothing, unless there is nothing else.
type Tree struct {
	Words     []morph.Word
	Heads     []int    // index into Words, -1 for the root
	Relations []string // with subtypes, such as nmod:poss
}

// maxPiece is the most words that are parsed together, which bounds the cubic search for a tree.
const maxPiece = 150

//go:embed weights.bin
var weights []byte

var embedded = sync.OnceValue(func() *model.Model {
	m, err := model.Decode(weights)
	if err != nil {
		panic(err)
	}
	return m
})

var graphs = sync.Pool{New: func() any { return new(nn.Graph) }}

// Parse returns the tree of one sentence. It is safe for concurrent use.
// A very long sentence is parsed in pieces, whose roots become parataxis of the first.
func Parse(words []morph.Word) Tree {
	g := graphs.Get().(*nn.Graph)
	defer graphs.Put(g)
	t := Tree{words, make([]int, 0, len(words)), make([]string, 0, len(words))}
	root := -1
	for start := 0; start < len(words); start = len(t.Heads) {
		heads, relations := embedded().Parse(g, firstPiece(words[start:]))
		for i := range heads {
			switch {
			case heads[i] >= 0:
				heads[i] += start
			case root < 0:
				root = start + i
			default:
				heads[i], relations[i] = root, "parataxis"
			}
		}
		t.Heads, t.Relations = append(t.Heads, heads...), append(t.Relations, relations...)
	}
	return t
}

// firstPiece returns all the words if they are few enough. Else it cuts after a finite verb and
// its punctuation, or failing that after either, and leaves neither side very short.
func firstPiece(words []morph.Word) []morph.Word {
	if len(words) <= maxPiece {
		return words
	}
	best, cut := -1, 0
	for end := maxPiece / 3; end <= min(maxPiece, len(words)-maxPiece/3); end++ {
		last, merit := words[end-1], 0
		switch {
		case last.UPOS == "PUNCT" && words[end-2].Finite():
			merit = 2
		case last.UPOS == "PUNCT" || last.Finite():
			merit = 1
		}
		if merit >= best {
			best, cut = merit, end
		}
	}
	return words[:cut]
}
