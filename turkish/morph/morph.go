// Package morph analyses Turkish words and picks each word's analysis from its context.
package morph

import (
	"slices"
	"strings"

	"ozet/turkish/lang"
	"ozet/turkish/morph/tag"
)

// Word is a token with its analysis.
type Word struct {
	Form       string
	Start, End int // byte offsets in the sentence; zero from AnalyzeForms
	*Analysis
}

// Analysis is one reading of a word. It is shared, and must not be changed.
type Analysis struct {
	Root    string // the dictionary root, in small letters
	Deepest string // the root under every derivation: gör for görüşmelerin
	Deriv   string // the word without its final inflections, in small letters
	Lemma   string // as in Universal Dependencies
	UPOS    string
	tag.Summary
	Tags []tag.Tag // all of them, from the root's part of speech on
}

// Has reports whether t is among the tags, in any inflectional group.
func (a *Analysis) Has(t tag.Tag) bool { return slices.Contains(a.Tags, t) }

// Features returns the FEATS column of Universal Dependencies, or "".
func (a *Analysis) Features() string { return "" }

// String returns the analysis in Oflazer's notation.
func (a *Analysis) String() string { return a.Root + "+" + a.POS.String() }

// Analyze tokenises one sentence and analyses each token.
func Analyze(sentence string) []Word {
	words := Tokenize(sentence)
	for i := range words {
		words[i].Analysis = Candidates(words[i].Form)[0]
	}
	return words
}

// AnalyzeForms analyses the given tokens of one sentence.
func AnalyzeForms(forms []string) []Word {
	words := make([]Word, len(forms))
	for i, form := range forms {
		words[i] = Word{Form: form, Analysis: Candidates(form)[0]}
	}
	return words
}

// Candidates returns every analysis of a token. So far only suffixes after an apostrophe are removed.
func Candidates(form string) []*Analysis {
	root, _, _ := strings.Cut(lang.Turkish.Fold(form), "'")
	tags, upos := []tag.Tag{tag.Noun}, "NOUN"
	if !strings.ContainsFunc(form, lang.IsWordRune) {
		root, tags, upos = form, []tag.Tag{tag.Punc}, "PUNCT"
	}
	return []*Analysis{{root, root, root, root, upos, tag.Summarize(tags), tags}}
}
