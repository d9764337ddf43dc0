// Package simplify shortens and splits Turkish sentences by rules over their morphology and
// dependency trees: the three rules of the thesis (5.1.1), and careful versions of them.
package simplify

import (
	"slices"

	"ozet/internal/suggest"
	"ozet/turkish/parser"
)

// Rule names a change made to a sentence.
type Rule string

// The rules, in the thesis's order.
const (
	DropRelative  Rule = "drop-relative"
	SplitCompound Rule = "split-compound"
	SplitWhile    Rule = "split-while"
)

// Piece is one sentence of the result.
type Piece struct {
	Text  string
	Rules []Rule // those that made it; none if the sentence is unchanged
}

// Policy is a choice of rules.
type Policy struct {
	Name, Help  string
	drop, split bool
	careful     bool
}

// Policies lists the thesis's three policies, then ours.
var Policies = []Policy{
	{Name: "all", Help: "drop, then split", drop: true, split: true},
	{Name: "split", Help: "split after a finite clause and after -ken", split: true},
	{Name: "drop", Help: "drop relative clauses", drop: true},
	{Name: "finite-split", Help: "split where both parts can stand alone, and give the -ken verb a tense", split: true, careful: true},
	{Name: "careful-drop", Help: "drop a relative clause that is likely non-restrictive, or already said", drop: true, careful: true},
	{Name: "careful", Help: "careful-drop, then finite-split", drop: true, split: true, careful: true},
}

// Lookup returns the policy of that name.
func Lookup(name string) (Policy, error) {
	var names []string
	for _, p := range Policies {
		if p.Name == name {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return Policy{}, suggest.Unknown("policy", name, names)
}

// longestSentence is the most tokens that are simplified. A longer "sentence" is a list or text
// without stops, and its tree is not to be trusted.
const longestSentence = 200

// Apply simplifies a sentence, given the tree of morph.Analyze(text). It returns at least one piece.
// If said is not nil, it tells whether the summary so far holds a word with that root.
func (p Policy) Apply(text string, tree parser.Tree, said func(root string) bool) []Piece {
	if len(tree.Words) == 0 || len(tree.Words) > longestSentence {
		return []Piece{{Text: text}}
	}
	s := newSentence(text, tree)
	if p.drop {
		s.dropRelativeClauses(p.careful, said)
	}
	if p.split {
		s.splitClauses(p.careful)
	}
	if !slices.ContainsFunc(s.words, func(w word) bool { return w.dropped || w.cut != "" }) {
		return []Piece{{Text: text}}
	}
	return s.pieces()
}
