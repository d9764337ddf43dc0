// Package hybrid is the summarizer of Güran, Güler Bayazıt and Gürbüz (2013): a weighted sum of
// sentence features, with weights that experts set or that are learnt.
package hybrid

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/floats"

	"ozet/methods"
	"ozet/methods/internal/features"
	"ozet/methods/lsa"
	"ozet/methods/param"
	"ozet/text/stem"
)

// Method is the paper's system, with its AHP weights unless a cell asks for others.
var Method = methods.Register(&methods.Method{
	Name:     "hybrid",
	Help:     "a weighted sum of structural and semantic features (Güran et al. 2013)",
	Needs:    methods.Needs{Steps: []methods.Step{learner}},
	Defaults: param.Values{stem.Stemming.Name: "root"},
	Alone:    alone,
	MaxSentences: func(v param.Values) int {
		chosen, _ := choose(v, builtIn(v).features)
		if features.HasAny(chosen, features.Decomposed...) {
			return lsa.MaxSentences
		}
		return 1 << indexBits
	},
	Select: func(s *methods.Selection) {
		m := planned.Get(s.Context)
		if m.weights == nil {
			m = learner.Model(s)
		}
		z := columns(s.Context, m.features)
		s.Fill(rank(z, m.weights), func(i int) string { return m.explain(z, i) })
		features.Note(s, m.features)
	},
})

// columns returns the features' z-scores, by feature and then by candidate.
func columns(c methods.Context, chosen []*features.Feature) [][]float64 {
	z := make([][]float64, len(chosen))
	for j, f := range chosen {
		z[j] = f.Z.Get(c)
	}
	return z
}

// explain gives a sentence's score and the features that moved it most.
func (m model) explain(z [][]float64, i int) string {
	const shown = 4
	terms, sizes := make([]float64, len(z)), make([]float64, len(z))
	for j, column := range z {
		terms[j] = m.weights[j] * column[i]
		sizes[j] = math.Abs(terms[j])
	}
	var parts []string
	for _, j := range methods.Rank(sizes)[:min(shown, len(z))] {
		if terms[j] != 0 {
			level := "high"
			if z[j][i] < 0 {
				level = "low"
			}
			parts = append(parts, fmt.Sprintf("%+.2f %s (%s)", terms[j], m.features[j].Label, level))
		}
	}
	if parts == nil {
		return "score 0: no feature sets it apart"
	}
	return fmt.Sprintf("score %.2f: %s", floats.Sum(terms), strings.Join(parts, ", "))
}
