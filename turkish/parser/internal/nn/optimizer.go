package nn

import (
	"math"
	"slices"
)

// Optimizer is Adam (Kingma and Ba 2015) with decoupled weight decay.
type Optimizer struct {
	table moments
	dense []moments
	steps float64
}

type moments struct {
	*Matrix
	mean, square []float32
}

const (
	meanDecay   = 0.9
	squareDecay = 0.98
	weightDecay = 0.1
	// tableShare slows the table, whose rare rows would else learn their few sentences by heart.
	tableShare = 0.3
)

// NewOptimizer readies weights for training: a table, of which a step uses few rows, and dense matrices.
func NewOptimizer(table *Matrix, dense []*Matrix) *Optimizer {
	o := &Optimizer{table: newMoments(table)}
	for _, m := range dense {
		m.transposed = transpose(make([]float32, len(m.Value)), m.Value, m.Cols)
		o.dense = append(o.dense, newMoments(m))
	}
	return o
}

func newMoments(m *Matrix) moments {
	n := len(m.Value)
	m.Grad = make([]float32, n)
	return moments{m, make([]float32, n), make([]float32, n)}
}

// Step moves the weights against their gradients, which it clears. Rows of the table without a gradient stay as they are.
func (o *Optimizer) Step(rate float64) {
	o.steps++
	unbiased := float32(rate * math.Sqrt(1-math.Pow(squareDecay, o.steps)) / (1 - math.Pow(meanDecay, o.steps)))
	for _, m := range o.dense {
		m.step(0, len(m.Value), unbiased)
		transpose(m.transposed, m.Value, m.Cols)
	}
	for t, at := o.table, 0; at < len(t.Grad); at += t.Cols {
		if slices.ContainsFunc(t.Grad[at:at+t.Cols], func(d float32) bool { return d != 0 }) {
			t.step(at, at+t.Cols, tableShare*unbiased)
		}
	}
}

func (m moments) step(from, to int, rate float32) {
	value, grad, mean, square := m.Value[from:to], m.Grad[from:to], m.mean[from:to], m.square[from:to]
	for i, d := range grad {
		mean[i] = meanDecay*mean[i] + (1-meanDecay)*d
		square[i] = squareDecay*square[i] + (1-squareDecay)*d*d
		value[i] -= rate * (mean[i]/(float32(math.Sqrt(float64(square[i])))+1e-6) + weightDecay*value[i])
	}
	clear(grad)
}
