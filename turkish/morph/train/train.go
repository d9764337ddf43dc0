// Package train learns the weights of package morph from public corpora, and measures them.
package train

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ozet/turkish/morph"
	"ozet/turkish/morph/internal/model"
)

// Split names the data that is kept out of training and measured.
type Split uint8

// Test gives the model that is shipped. Development also holds out the data on which settings are chosen.
const (
	Test Split = iota
	Development
)

func (s Split) sources() (learnt, measured []source) {
	if s == Development {
		return trainingSources, developmentSources
	}
	return slices.Concat(trainingSources, developmentSources), testSources
}

// Weights trains a model on the corpora under dir and returns its file. The same data gives the same bytes.
func Weights(dir string, split Split) (string, error) {
	learnt, measured := split.sources()
	sentences, err := readAll(dir, learnt)
	if err != nil {
		return "", err
	}
	held, err := readAll(dir, slices.Concat(measured, testSources))
	if err != nil {
		return "", err
	}
	sentences = without(sentences, held)
	roots, err := readDictionaries(dir)
	if err != nil {
		return "", err
	}
	counts, err := countForms(dir)
	if err != nil {
		return "", err
	}
	roots.addAnnotated(sentences)
	roots.addFrequencies(counts)

	var lattices []lattice
	for _, s := range sentences {
		lattices = append(lattices, newLattice(roots, s))
		if hidden := roots.hidingRare(s); len(hidden.roots) > 0 {
			lattices = append(lattices, newLattice(hidden, s))
		}
	}
	return model.Encode(fit(lattices), roots.roots())
}

// Accuracy counts the right answers on one file, over its tokens that hold a letter.
type Accuracy struct {
	File  string
	Words int
	Roots int // Root for TrMor, Lemma for a treebank, ignoring case, circumflexes, stops and apostrophes
	Tags  int // the root and all tags for TrMor, UPOS for a treebank
}

// RootRate is the share of right roots or lemmas, in percent.
func (a Accuracy) RootRate() float64 { return 100 * float64(a.Roots) / float64(a.Words) }

func (a Accuracy) String() string {
	root, tags := "lemma", "UPOS"
	if !strings.HasSuffix(a.File, ".conllu") {
		root, tags = "root", "whole analysis"
	}
	return fmt.Sprintf("%s: %d words, %s %.2f%%, %s %.2f%%", a.File, a.Words, root, a.RootRate(), tags, 100*float64(a.Tags)/float64(a.Words))
}

// Evaluate measures an analyser on the held-out files of a split, given their tokens.
func Evaluate(analyzeForms func([]string) []morph.Word, dir string, split Split) ([]Accuracy, error) {
	_, measured := split.sources()
	var results []Accuracy
	for _, source := range measured {
		sentences, err := source.read(dir)
		if err != nil {
			return nil, err
		}
		result := Accuracy{File: source.path}
		for _, s := range sentences {
			for i, word := range analyzeForms(s.forms()) {
				result.add(s.tokens[i], word)
			}
		}
		results = append(results, result)
	}
	return results, nil
}

func (s sentence) forms() []string {
	forms := make([]string, len(s.tokens))
	for i, t := range s.tokens {
		forms[i] = t.form
	}
	return forms
}

func (a *Accuracy) add(gold token, word morph.Word) {
	if !strings.ContainsFunc(gold.form, unicode.IsLetter) {
		return
	}
	a.Words++
	if gold.tags == nil {
		a.Roots += points(1, gold.hasRoot(word.Lemma))
		a.Tags += points(1, gold.upos == word.UPOS)
	} else if gold.hasRoot(word.Root) {
		a.Roots++
		a.Tags += points(1, slices.Equal(gold.tags, word.Tags))
	}
}
