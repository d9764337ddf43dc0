package greedy

import (
	"ozet/methods"
	"ozet/methods/sparse"
)

// Model is a topic as bags of terms.
type Model struct {
	Counts      []sparse.Vector // for each candidate
	Lengths     []int           // for each candidate, in terms
	Probability []float64       // each term's share of all the candidates' terms
	Total       int             // of the lengths
}

// Unigrams counts the candidates' terms.
var Unigrams = &methods.Stage[Model]{
	Name:  "unigrams",
	Needs: methods.Needs{Steps: []methods.Step{methods.Terms}},
	Compute: func(c methods.Context) Model {
		terms := methods.Terms.Get(c)
		m := Model{Counts: sparse.Counts(terms.Sentences, len(terms.Names)).Rows, Probability: make([]float64, len(terms.Names))}
		for i, sentence := range terms.Sentences {
			m.Lengths, m.Total = append(m.Lengths, len(sentence)), m.Total+len(sentence)
			Add(m.Probability, 1, m.Counts[i])
		}
		for term := range m.Probability {
			m.Probability[term] /= float64(max(1, m.Total))
		}
		return m
	},
}

// Dot is the inner product of a sparse vector and a dense one.
func Dot(v sparse.Vector, dense []float64) float64 {
	sum := 0.0
	for _, e := range v {
		sum += e.Weight * dense[e.Term]
	}
	return sum
}

// Add adds a multiple of a sparse vector to a dense one.
func Add(dense []float64, multiple float64, v sparse.Vector) {
	for _, e := range v {
		dense[e.Term] += multiple * e.Weight
	}
}
