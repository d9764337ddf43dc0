package neural

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas/gonum"
)

const (
	hidden   = 24
	wordBits = 16 // the words' weights are a table of 2^wordBits, by hash
)

// input is what the network sees of a concept.
type input struct {
	features [features]float32
	keys     [keys]uint16 // hashes of its words and of their surroundings
}

// network gives a concept the log-odds Output·max(0, Hidden·x) + Direct·x + Σ Words[key],
// where x is the standardized features and a 1.
type network struct {
	Hidden [hidden * width]float32
	Output [hidden]float32
	Direct [width]float32
	words  []float32 // while it learns
}

const width = features + 1

var blas gonum.Implementation

func newNetwork(random *rand.Rand) *network {
	n := &network{words: make([]float32, 1<<wordBits)}
	for i := range n.Hidden {
		n.Hidden[i] = float32(random.NormFloat64() / math.Sqrt(width))
	}
	for i := range n.Output {
		n.Output[i] = float32(random.NormFloat64() / math.Sqrt(hidden) / 2)
	}
	return n
}

// layers holds the values of one pass.
type layers struct {
	x [width]float32
	h [hidden]float32
}

// logit is without the words' weights.
func (n *network) logit(l *layers) float32 {
	blas.Sgemv('N', hidden, width, 1, n.Hidden[:], width, l.x[:], 1, 0, l.h[:], 1)
	z := blas.Sdot(width, n.Direct[:], 1, l.x[:], 1)
	for j, h := range l.h {
		z += n.Output[j] * max(h, 0)
	}
	return z
}

func (n *network) residual(l *layers, keys *[keys]uint16, target float32) float32 {
	z := n.logit(l)
	for _, key := range keys {
		z += n.words[key]
	}
	return target - float32(sigmoid(float64(z)))
}

// step moves the weights down the gradient of the cross-entropy.
func (n *network) step(l *layers, keys *[keys]uint16, target, rate float32) {
	d := rate * n.residual(l, keys, target)
	for j, h := range l.h {
		if h > 0 {
			blas.Saxpy(width, d*n.Output[j], l.x[:], 1, n.Hidden[j*width:], 1)
			n.Output[j] += d * h
		}
	}
	blas.Saxpy(width, d/4, l.x[:], 1, n.Direct[:], 1)
	for _, key := range keys {
		n.words[key] += d
	}
}

// stepDirect moves only the direct weights, which are too few to learn a handful of topics by heart.
func (n *network) stepDirect(l *layers, keys *[keys]uint16, target, rate float32) {
	blas.Saxpy(width, 2*rate*n.residual(l, keys, target), l.x[:], 1, n.Direct[:], 1)
}

func sigmoid(z float64) float64 { return 1 / (1 + math.Exp(-z)) }
