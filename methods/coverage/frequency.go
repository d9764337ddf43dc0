package coverage

import (
	"math"

	"ozet/methods"
)

// attention returns each concept's share of the readers' attention. Every document has one unit,
// which it divides among its sentences in proportion to (1 + position)^−decay, and a concept
// collects that of the sentences which hold it.
func (ix *index) attention(sentences []methods.Sentence, decay float64) []float64 {
	shares, totals := make([]float64, len(sentences)), map[int]float64{}
	for i, sentence := range sentences {
		shares[i] = math.Pow(float64(1+sentence.Position), -decay)
		totals[sentence.Document] += shares[i]
	}
	attention := make([]float64, ix.own)
	for i, sentence := range sentences {
		share := shares[i] / totals[sentence.Document]
		for _, c := range ix.sentences[i].concepts {
			attention[c] += share
		}
	}
	return attention
}

// wordings returns how many differently worded sentences hold each concept. Papers that print one
// agency's sentence count once here, and writers who reach a phrase on their own count each.
func (ix *index) wordings(sentences []methods.Sentence) []float64 {
	wordings, seen := make([]float64, ix.own), map[int]bool{}
	for i, sentence := range sentences {
		if !seen[ix.topic.Copy(sentence)] {
			seen[ix.topic.Copy(sentence)] = true
			for _, c := range ix.sentences[i].concepts {
				wordings[c]++
			}
		}
	}
	return wordings
}

// frequencyWeights gives each concept attention × wordings^restatement.
func (ix *index) frequencyWeights(sentences []methods.Sentence, decay, restatement float64) []float64 {
	weights := ix.attention(sentences, decay)
	for c, wordings := range ix.wordings(sentences) {
		weights[c] *= math.Pow(wordings, restatement)
	}
	return weights
}
