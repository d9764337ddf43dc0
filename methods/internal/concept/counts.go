package concept

import (
	"fmt"
	"math"
	"strings"
)

// Attention returns each concept's share of the readers' attention. Every document has one unit,
// which it divides among its sentences in proportion to (1 + position)^−decay, and a concept
// collects that of the sentences which hold it.
func (ix *Index) Attention(decay float64) []float64 {
	shares, totals := make([]float64, len(ix.Sentences)), make([]float64, len(ix.Topic.Documents))
	for i, sentence := range ix.Sentences {
		shares[i] = math.Pow(float64(1+sentence.Position), -decay)
		totals[sentence.Document] += shares[i]
	}
	attention := make([]float64, ix.Own)
	for i, sentence := range ix.Sentences {
		share := shares[i] / totals[sentence.Document]
		for _, c := range ix.Readings[i].Concepts {
			attention[c] += share
		}
	}
	return attention
}

// Wordings returns how many differently worded sentences hold each concept. Papers that print one
// agency's sentence count once here, and writers who reach a phrase on their own count each.
func (ix *Index) Wordings() []float64 {
	wordings, seen := make([]float64, ix.Own), map[int]bool{}
	for i, sentence := range ix.Sentences {
		if !seen[ix.Topic.Copy(sentence)] {
			seen[ix.Topic.Copy(sentence)] = true
			for _, c := range ix.Readings[i].Concepts {
				wordings[c]++
			}
		}
	}
	return wordings
}

// DocumentShares returns, for each of n numbers, the share of the documents in which a sentence holds it.
func (ix *Index) DocumentShares(documents float64, n int, held func(sentence int) []int32) []float64 {
	shares, counted := make([]float64, n), make([]int, n) // 1 + the last document that was counted
	for i, sentence := range ix.Sentences {
		for _, id := range held(i) {
			if counted[id] <= sentence.Document {
				counted[id] = sentence.Document + 1
				shares[id] += 1 / documents
			}
		}
	}
	return shares
}

// WeighStems multiplies the stems' weights by what they count beside pairs.
func (ix *Index) WeighStems(weights []float64, share float64) {
	for c := range weights {
		if ix.Concepts[c].Kind == Stem {
			weights[c] *= share
		}
	}
}

// Explain says why a sentence was picked, given its share of the summary's weight and the concepts
// that it brings, the weightiest first.
func (ix *Index) Explain(share float64, brought []int32) string {
	const most = 4
	var names []string
	for _, id := range brought[:min(most, len(brought))] {
		names = append(names, `"`+ix.Name(id)+`"`)
	}
	text := fmt.Sprintf("%.0f%% of the summary's weight", 100*share)
	if len(brought) > 0 {
		text += "; brings " + strings.Join(names, ", ")
	}
	if len(brought) > most {
		text += fmt.Sprintf(" and %d more", len(brought)-most)
	}
	return text
}
