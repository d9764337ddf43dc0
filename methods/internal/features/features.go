// Package features scores sentences one property at a time: the eight of Güran, Güler Bayazıt and
// Gürbüz (2013), and more of our own. Each is a stage, and so is computed only if a cell weighs it.
package features

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"ozet/corpus"
	"ozet/methods"
)

// Feature is one property of a sentence.
type Feature struct {
	Name  string // in specs and in weights.csv
	Label string // in the reason for a pick
	// Z holds each candidate's z-score among those of its topic.
	Z *methods.Stage[[]float64]
}

// Paper lists the paper's features, Extra ours for any language, and Nouns those that need the
// Turkish analyser.
var (
	Paper = []*Feature{f11, f12, f13, f14, f15, f21, f22, f23}
	Extra = []*Feature{logLength, earliness, last, centrality, likeLead, novelty, introduces, gain, names, numbers, quotation, question, dependent}
	Nouns = []*Feature{nounCount, topNoun, meanNoun, keyNouns}
	All   = slices.Concat(Paper, Extra, Nouns)
)

func define(name, label string, needs methods.Needs, score func(methods.Context) []float64) *Feature {
	return &Feature{name, label, &methods.Stage[[]float64]{
		Name:    "feature " + name,
		Needs:   needs,
		Compute: func(c methods.Context) []float64 { return standardize(score(c)) },
	}}
}

func reads(steps ...methods.Step) methods.Needs { return methods.Needs{Steps: steps} }

// standardize turns scores into z-scores in place. Scores that differ only by rounding error become 0.
func standardize(scores []float64) []float64 {
	mean, deviation := stat.PopMeanStdDev(scores, nil)
	for i, score := range scores {
		scores[i] = 0
		if deviation > 1e-9*max(1, math.Abs(mean)) {
			scores[i] = (score - mean) / deviation
		}
	}
	return scores
}

// each scores the candidates one by one.
func each(c methods.Context, score func(i int, s methods.Sentence) float64) []float64 {
	sentences := methods.Sentences.Get(c)
	scores := make([]float64, len(sentences))
	for i, s := range sentences {
		scores[i] = score(i, s)
	}
	return scores
}

// Names returns the features' names.
func Names(features []*Feature) []string {
	names := make([]string, len(features))
	for i, f := range features {
		names[i] = f.Name
	}
	return names
}

// HasAny reports whether one of the wanted features is among the given ones.
func HasAny(features []*Feature, wanted ...*Feature) bool {
	return slices.ContainsFunc(features, func(f *Feature) bool { return slices.Contains(wanted, f) })
}

// Note tells the report what the features had to go on.
func Note(s *methods.Selection, features []*Feature) {
	if readConcepts(features, s.Values) {
		s.Note("concept matches", matrix.Get(s.Context).matches)
	}
	if slices.Contains(features, f13) && !slices.ContainsFunc(s.Documents, func(d corpus.Document) bool { return d.Title != "" }) {
		s.Note("topics without a title, where f13 says nothing", 1)
	}
}
