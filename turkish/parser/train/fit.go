package train

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"ozet/turkish/parser/internal/model"
	"ozet/turkish/parser/internal/nn"
)

const (
	epochs      = 20
	batchSize   = 32 // sentences
	peakRate    = 0.01
	featureDrop = 0.1 // the chance that a feature is hidden
	lexicalDrop = 0.2 // the chance that a word passes for an unknown one
)

// fit runs Adam over shuffled batches. The rate rises for the first twentieth of the steps, then falls to zero.
func fit(examples []example, log io.Writer) *model.Model {
	random := rand.New(rand.NewPCG(1, 1))
	m := model.New(commonFeatures(examples))
	randomize(m.Embeddings, 0.1, random)
	for _, matrix := range m.Dense() {
		if matrix.Rows > 1 { // biases start at zero
			randomize(matrix, math.Sqrt(6/float64(matrix.Rows+matrix.Cols)), random)
		}
	}
	optimizer := nn.NewOptimizer(m.Embeddings, m.Dense())
	g := nn.Graph{Random: random}
	for _, e := range examples { // IMST counts twice, as its conventions are the ones to follow
		if e.style == imst {
			examples = append(examples, e)
		}
	}
	seen := 0
	for epoch := range epochs {
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		loss := 0.0
		for batch := range slices.Chunk(examples, batchSize) {
			for _, e := range batch {
				loss += m.Learn(&g, noisyRows(m, e, random), e.heads, e.relations)
			}
			seen += len(batch)
			progress := float64(seen) / float64(epochs*len(examples))
			optimizer.Step(peakRate * min(20*progress, 1-progress))
		}
		fmt.Fprintf(log, "epoch %d of %d: loss %.2f a sentence\n", epoch+1, epochs, loss/float64(len(examples)))
	}
	return m
}

func randomize(m *nn.Matrix, limit float64, random *rand.Rand) {
	for i := range m.Value {
		m.Value[i] = float32(limit * (2*random.Float64() - 1))
	}
}

// noisyRows leaves out features at random, so that the network leans on no single one.
func noisyRows(m *model.Model, e example, random *rand.Rand) [][]int {
	rows := make([][]int, len(e.features))
	var kept []model.Feature
	for i, features := range e.features {
		kept = append(kept[:0], styleFeature(e.style))
		if random.Float64() < lexicalDrop {
			features = features[model.Lexical:]
		}
		for _, f := range features {
			if random.Float64() >= featureDrop {
				kept = append(kept, f)
			}
		}
		rows[i] = m.Rows(kept)
	}
	return rows
}
