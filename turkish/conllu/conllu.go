// Package conllu reads and writes CoNLL-U, the format of Universal Dependencies treebanks.
//
// It holds the basic tree only. Empty nodes and the DEPS column, which make up the enhanced
// graph, are passed over in reading and not written.
package conllu

import (
	"slices"
	"strings"
)

// NoHead is the Head of a word whose HEAD column is "_".
const NoHead = -1

// Word is a syntactic word. A column that holds "_" is empty here, except for Form.
type Word struct {
	Form, Lemma, UPOS, XPOS, Feats string
	Head                           int // counts from 1; 0 for the root
	Relation, Misc                 string
}

// Multiword is one written token that stands for the words First to Last, counted from 1.
type Multiword struct {
	First, Last int
	Form, Misc  string
}

// Sentence is one block of a file.
type Sentence struct {
	Comments   []string // whole lines, with their "#"
	Words      []Word
	Multiwords []Multiword // in order
}

// Comment returns the value of the comment "# key = value", or "".
func (s Sentence) Comment(key string) string {
	for _, comment := range s.Comments {
		if k, value, _ := strings.Cut(comment[1:], "="); strings.TrimSpace(k) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// Forms returns the form of each word.
func (s Sentence) Forms() []string {
	forms := make([]string, len(s.Words))
	for i, w := range s.Words {
		forms[i] = w.Form
	}
	return forms
}

// Tokens returns the sentence as it is written: its multiword tokens, and every other word as a range of one.
func (s Sentence) Tokens() []Multiword {
	tokens := make([]Multiword, 0, len(s.Words))
	multiwords := s.Multiwords
	for id := 1; id <= len(s.Words); id = tokens[len(tokens)-1].Last + 1 {
		if len(multiwords) > 0 && multiwords[0].First == id {
			tokens, multiwords = append(tokens, multiwords[0]), multiwords[1:]
		} else {
			tokens = append(tokens, Multiword{id, id, s.Words[id-1].Form, s.Words[id-1].Misc})
		}
	}
	return tokens
}

// Surface returns the sentence with each multiword token as one word, which has the token's
// form and MISC, its first part's lemma, tags and features, and the arc that leaves it.
// Where several arcs leave, the one that starts nearest the root counts, so a tree stays a tree.
func (s Sentence) Surface() Sentence {
	tokens := s.Tokens()
	merged := make([]int, len(s.Words)+1) // a word's id to its token's
	for i, t := range tokens {
		for id := t.First; id <= t.Last; id++ {
			merged[id] = i + 1
		}
	}
	words := make([]Word, len(tokens))
	for i, t := range tokens {
		top := t.First
		for id := t.First + 1; id <= t.Last; id++ {
			if s.depth(id) < s.depth(top) {
				top = id
			}
		}
		w := s.Words[t.First-1]
		w.Form, w.Misc = t.Form, t.Misc
		w.Head, w.Relation = s.Words[top-1].Head, s.Words[top-1].Relation
		if w.Head != NoHead {
			w.Head = merged[w.Head]
		}
		words[i] = w
	}
	return Sentence{Comments: slices.Clone(s.Comments), Words: words}
}

// depth counts the arcs above a word. It stops on a cycle.
func (s Sentence) depth(id int) int {
	depth := 0
	for ; id > 0 && depth <= len(s.Words); id = s.Words[id-1].Head {
		depth++
	}
	return depth
}

// Value returns the value of key in a FEATS or MISC column ("Case=Nom|Number=Sing"), or "".
func Value(column, key string) string {
	for pair := range strings.SplitSeq(column, "|") {
		if k, value, _ := strings.Cut(pair, "="); k == key {
			return value
		}
	}
	return ""
}
