package grammar

import (
	"strings"

	"ozet/turkish/morph/tag"
)

// Origin says why a root was proposed.
type Origin uint8

// The origins of a root.
const (
	Listed  Origin = iota // the lexicon has it in this class
	Closed                // a closed class, a number or a mark
	Titled                // a common noun in a name: Bakanlığı'na
	Guessed               // only the suffixes after it speak for it
)

// Reading is one way to analyse a word.
type Reading struct {
	Text   string // the word, as in Token
	Root   string
	Entry  Entry
	Origin Origin
	Tags   []tag.Tag
	Stems  []Stem
	Cuts   uint64 // bit i is set if a suffix starts at byte i of Text
}

// Stem is the word up to the end of one of its derivations.
type Stem struct {
	End        uint8 // in Text
	Group      uint8 // the index in Tags of its part of speech
	POS        tag.Tag
	Derivation tag.Tag
	unable     bool // the derivation is the -(y)A of -(y)AmA, which End leaves out
}

// IsWord reports whether the derivation makes a new word, unlike a copula or an adjective used as a noun.
func (s Stem) IsWord() bool { return s.Derivation != tag.Zero || s.POS == tag.Adj }

// Citation returns the stem as it would stand alone.
func (r *Reading) Citation(s Stem) string {
	text := r.Text[:s.End]
	if s.unable { // gelemedi is a form of gelebil-
		return text + front.after(text).spell("(y)Abil")
	}
	if head, soft := strings.CutSuffix(text, "ğ"); soft {
		return head + "k"
	}
	return text
}

// Deriv returns the word without its final inflections.
func (r *Reading) Deriv() string {
	for i := len(r.Stems) - 1; i >= 0; i-- {
		if r.Stems[i].IsWord() {
			return r.Citation(r.Stems[i])
		}
	}
	return r.Root
}

// Compound returns the dictionary form of a root that has none without a possessive: milletvekili for milletvekil.
func (r *Reading) Compound() string {
	root := r.Root
	if r.Entry.Is(Softens) {
		root = soften(root)
	}
	s := front.after(r.Root)
	if r.Entry.Is(TakesFront) {
		s |= front
	}
	if strings.HasSuffix(root, "su") {
		return root + "yu"
	}
	return root + s.spell("(s)I")
}

// IsName reports whether the root is a proper noun.
func (r *Reading) IsName() bool { return len(r.Tags) > 1 && r.Tags[1] == tag.Prop }

// Use says how the root is used.
func (r *Reading) Use() Use {
	switch {
	case r.IsName() && r.Origin != Titled:
		return AsName
	case r.Tags[0] == tag.Verb:
		return AsVerb
	}
	return AsNominal
}

// Level is the frequency of the root in that use.
func (r *Reading) Level() int { return r.Entry.Level(r.Use()) }
