// Package nn holds the few neural network operations that the parser needs, with their gradients.
//
// A product that feeds a sum is wrapped in float32(), which forbids the compiler to fuse the two
// on the processors that can, so that the same weights give the same scores everywhere.
package nn

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Matrix is stored row by row. Grad is the gradient of the loss, and exists only in training.
type Matrix struct {
	Rows, Cols  int
	Value, Grad []float32
	transposed  []float32 // of Value; an Optimizer keeps it for weights, which many products share
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) *Matrix {
	return &Matrix{Rows: rows, Cols: cols, Value: make([]float32, rows*cols)}
}

// Row returns the values of row i.
func (m *Matrix) Row(i int) []float32 { return m.Value[i*m.Cols : (i+1)*m.Cols] }

func (m *Matrix) gradRow(i int) []float32 { return m.Grad[i*m.Cols : (i+1)*m.Cols] }

// Graph carries out operations on matrices that are not empty. Their results last until Reset.
// The zero Graph predicts; one with Random trains, which means that it drops out and can go Backward.
type Graph struct {
	Random *rand.Rand
	memory []float32
	tape   []func()
}

// Reset frees the results for reuse.
func (g *Graph) Reset() { g.memory, g.tape = g.memory[:0], g.tape[:0] }

// Backward adds the gradient of the losses taken since Reset to the Grad of every matrix used.
func (g *Graph) Backward() {
	for _, step := range slices.Backward(g.tape) {
		step()
	}
}

func (g *Graph) record(backward func()) {
	if g.Random != nil {
		g.tape = append(g.tape, backward)
	}
}

func (g *Graph) zeros(n int) []float32 {
	if len(g.memory)+n > cap(g.memory) {
		g.memory = make([]float32, 0, 2*(cap(g.memory)+n))
	}
	g.memory = g.memory[:len(g.memory)+n]
	zeros := g.memory[len(g.memory)-n:]
	clear(zeros)
	return zeros
}

func (g *Graph) matrix(rows, cols int) *Matrix {
	m := &Matrix{Rows: rows, Cols: cols, Value: g.zeros(rows * cols)}
	if g.Random != nil {
		m.Grad = g.zeros(rows * cols)
	}
	return m
}

func (g *Graph) transposed(m *Matrix) []float32 {
	if m.transposed != nil {
		return m.transposed
	}
	return transpose(g.zeros(len(m.Value)), m.Value, m.Cols)
}

// SumRows returns a matrix whose row i is the sum of the table's rows named in bags[i].
func (g *Graph) SumRows(table *Matrix, bags [][]int) *Matrix {
	y := g.matrix(len(bags), table.Cols)
	for i, bag := range bags {
		for _, row := range bag {
			add(y.Row(i), table.Row(row))
		}
	}
	g.record(func() {
		for i, bag := range bags {
			for _, row := range bag {
				add(table.gradRow(row), y.gradRow(i))
			}
		}
	})
	return y
}

// Layer is an affine map.
type Layer struct{ Weights, Bias *Matrix }

// NewLayer returns a layer of zeros.
func NewLayer(in, out int) Layer { return Layer{NewMatrix(in, out), NewMatrix(1, out)} }

// Apply returns x·Weights + Bias.
func (g *Graph) Apply(l Layer, x *Matrix) *Matrix {
	w := l.Weights
	y := g.matrix(x.Rows, w.Cols)
	for i := range y.Rows {
		copy(y.Row(i), l.Bias.Value)
	}
	addProduct(y.Value, x.Value, w.Value, w.Cols)
	g.record(func() {
		for i := range y.Rows {
			add(l.Bias.Grad, y.gradRow(i))
		}
		addProduct(x.Grad, y.Grad, g.transposed(w), w.Rows)
		addProduct(w.Grad, g.transposed(x), y.Grad, w.Cols)
	})
	return y
}

// Dots returns a·bᵀ: the dot product of every row of a with every row of b.
func (g *Graph) Dots(a, b *Matrix) *Matrix {
	y := g.matrix(a.Rows, b.Rows)
	addProduct(y.Value, a.Value, g.transposed(b), b.Rows)
	g.record(func() {
		addProduct(a.Grad, y.Grad, b.Value, b.Cols)
		addProduct(b.Grad, transpose(g.zeros(len(y.Grad)), y.Grad, y.Cols), a.Value, a.Cols)
	})
	return y
}

// AddPicked adds x[i, pick(i, j)] to each y[i, j], in place.
func (g *Graph) AddPicked(y, x *Matrix, pick func(i, j int) int) {
	spread := func(visit func(inY, inX int)) {
		for i := range y.Rows {
			for j := range y.Cols {
				visit(i*y.Cols+j, i*x.Cols+pick(i, j))
			}
		}
	}
	spread(func(inY, inX int) { y.Value[inY] += x.Value[inX] })
	g.record(func() { spread(func(inY, inX int) { x.Grad[inX] += y.Grad[inY] }) })
}

// Join returns a and b side by side.
func (g *Graph) Join(a, b *Matrix) *Matrix {
	y := g.matrix(a.Rows, a.Cols+b.Cols)
	for i := range y.Rows {
		copy(y.Row(i), a.Row(i))
		copy(y.Row(i)[a.Cols:], b.Row(i))
	}
	g.record(func() {
		for i := range y.Rows {
			add(a.gradRow(i), y.gradRow(i)[:a.Cols])
			add(b.gradRow(i), y.gradRow(i)[a.Cols:])
		}
	})
	return y
}

// Rectify returns x with its negative values scaled by 0.1 (a leaky ReLU).
func (g *Graph) Rectify(x *Matrix) *Matrix {
	slopes := [2]float32{1, 0.1} // by sign bit, since a branch here is a coin toss
	y := g.matrix(x.Rows, x.Cols)
	for i, v := range x.Value {
		y.Value[i] = v * slopes[math.Float32bits(v)>>31]
	}
	g.record(func() {
		for i, v := range x.Value {
			x.Grad[i] += y.Grad[i] * slopes[math.Float32bits(v)>>31]
		}
	})
	return y
}

// Dropout, in training, zeroes each value with the given probability and scales up the others.
func (g *Graph) Dropout(x *Matrix, rate float32) *Matrix {
	if g.Random == nil {
		return x
	}
	y, mask := g.matrix(x.Rows, x.Cols), g.zeros(len(x.Value))
	scales, limit := [2]float32{1 / (1 - rate), 0}, uint64(rate*256)
	var bits uint64
	for i, v := range x.Value {
		if bits >>= 8; i%8 == 0 {
			bits = g.Random.Uint64()
		}
		mask[i] = scales[(bits&255-limit)>>63]
		y.Value[i] = v * mask[i]
	}
	g.record(func() {
		for i, scale := range mask {
			x.Grad[i] += y.Grad[i] * scale
		}
	})
	return y
}

// CrossEntropy returns the loss -Σ log softmax(scores[i])[gold[i]], which Backward then starts from.
// A row whose gold is negative does not count.
func (g *Graph) CrossEntropy(scores *Matrix, gold []int) float64 {
	loss := 0.0
	for i, want := range gold {
		if want < 0 {
			continue
		}
		row, grad := scores.Row(i), scores.gradRow(i)
		top, sum := slices.Max(row), float32(0)
		for j, v := range row {
			grad[j] = float32(math.Exp(float64(v - top)))
			sum += grad[j]
		}
		for j := range grad {
			grad[j] /= sum
		}
		grad[want]--
		loss += math.Log(float64(sum)) - float64(row[want]-top)
	}
	return loss
}
