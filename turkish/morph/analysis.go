package morph

import (
	"math/bits"
	"slices"

	"ozet/turkish/morph/internal/ud"
	"ozet/turkish/morph/tag"
)

// Word is a token with its analysis.
type Word struct {
	Form       string
	Start, End int // byte offsets in the sentence; zero from AnalyzeForms
	*Analysis
}

// Analysis is one reading of a word. It is shared, and must not be changed.
// Root, Deepest and Deriv are in small letters, without circumflexes.
type Analysis struct {
	Root    string // the dictionary root
	Deepest string // the root under every derivation: gör for görüşmelerin
	Deriv   string // the word without its final inflections: görüşme
	Lemma   string // as in Universal Dependencies
	UPOS    string
	tag.Summary
	Tags []tag.Tag // all of them, from the root's part of speech on

	text   string    // the folded word
	cuts   uint64    // bit i is set if a suffix starts at byte i of text
	udTags []tag.Tag // the tags that go with Lemma
}

// Has reports whether t is among the tags, in any inflectional group.
func (a *Analysis) Has(t tag.Tag) bool { return slices.Contains(a.Tags, t) }

// String returns the analysis in Oflazer's notation: yaşa+Verb+Pos^DB+Adj+PresPart.
func (a *Analysis) String() string {
	text := []byte(a.Root)
	if a.Has(tag.Prop) {
		text = []byte(ud.Capitalise(a.Root))
	}
	for _, t := range a.Tags {
		separator := byte('+')
		if t == tag.DB {
			separator = '^'
		}
		text = append(append(text, separator), t.String()...)
	}
	return string(text)
}

// Morphemes returns the stem and the suffixes as they are written, in small letters: ocağ, ı, nda.
func (a *Analysis) Morphemes() []string {
	var parts []string
	start := 0
	for cuts := a.cuts; cuts != 0; cuts &= cuts - 1 {
		end := bits.TrailingZeros64(cuts)
		parts, start = append(parts, a.text[start:end]), end
	}
	return append(parts, a.text[start:])
}

// Features returns the FEATS column of Universal Dependencies, or "". Like Lemma and UPOS it
// describes the word before any copula or -ki, in the conventions of the IMST treebank.
func (a *Analysis) Features() string { return ud.Features(a.Root, a.udTags) }
