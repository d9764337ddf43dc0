package coverage

import (
	"math"

	"ozet/methods/internal/concept"
)

// frequencyWeights gives each concept attention × wordings^restatement.
func frequencyWeights(ix *concept.Index, decay, restatement float64) []float64 {
	weights := ix.Attention(decay)
	for c, wordings := range ix.Wordings() {
		weights[c] *= math.Pow(wordings, restatement)
	}
	return weights
}
