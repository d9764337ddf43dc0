package nn

// LSTM is a long short-term memory (Hochreiter and Schmidhuber 1997, with a forget gate).
// The columns of its weights are those of the input, forget and output gates, then the candidate's.
type LSTM struct {
	Input     Layer
	Recurrent *Matrix
}

// NewLSTM returns an LSTM of zeros.
func NewLSTM(in, size int) LSTM { return LSTM{NewLayer(in, 4*size), NewMatrix(size, 4*size)} }

// Run returns the LSTM's output at each row of x, read from the first row or, in reverse, from the last.
func (g *Graph) Run(l LSTM, x *Matrix, reverse bool) *Matrix {
	size := l.Recurrent.Rows
	first, step := 0, 1
	if reverse {
		first, step = x.Rows-1, -1
	}
	gates := g.Apply(l.Input, x)
	cells, y := g.matrix(x.Rows, size), g.matrix(x.Rows, size)
	blank := g.zeros(size)
	before := func(m *Matrix, t int) []float32 {
		if t == first {
			return blank
		}
		return m.Row(t - step)
	}
	end := first + x.Rows*step
	for t := first; t != end; t += step {
		addProduct(gates.Row(t), before(y, t), l.Recurrent.Value, 4*size)
		forwardCell(y.Row(t), cells.Row(t), before(cells, t), gates.Row(t))
	}
	g.record(func() {
		carry, earlier := g.zeros(size), g.matrix(x.Rows, size)
		for t := end - step; t != first-step; t -= step {
			backwardCell(gates.gradRow(t), carry, y.gradRow(t), cells.Row(t), before(cells, t), gates.Row(t))
			if t != first {
				addProduct(y.gradRow(t-step), gates.gradRow(t), g.transposed(l.Recurrent), size)
			}
			copy(earlier.Row(t), before(y, t))
		}
		addProduct(l.Recurrent.Grad, g.transposed(earlier), gates.Grad, 4*size)
	})
	return y
}

// forwardCell squashes the gates in place, and sets cell = forget·old + input·candidate and y = output·tanh(cell).
func forwardCell(y, cell, old, gates []float32) {
	for j, v := range gates[:3*len(y)] {
		gates[j] = sigmoid(v)
	}
	input, forget, output, candidate := quarters(gates)
	for j, v := range candidate {
		candidate[j] = tanh(v)
		cell[j] = float32(forget[j]*old[j]) + float32(input[j]*candidate[j])
	}
	for j, v := range cell {
		y[j] = output[j] * tanh(v)
	}
}

// backwardCell sets the gradient of the gates before squashing. It turns carry from the gradient of cell into that of old.
func backwardCell(dGates, carry, dy, cell, old, gates []float32) {
	input, forget, output, candidate := quarters(gates)
	dInput, dForget, dOutput, dCandidate := quarters(dGates)
	for j, d := range dy {
		i, f, o, c, squashed := input[j], forget[j], output[j], candidate[j], tanh(cell[j])
		dCell := carry[j] + d*o*(1-squashed*squashed)
		dInput[j] = dCell * c * i * (1 - i)
		dForget[j] = dCell * old[j] * f * (1 - f)
		dOutput[j] = d * squashed * o * (1 - o)
		dCandidate[j] = dCell * i * (1 - c*c)
		carry[j] = dCell * f
	}
}

func quarters(v []float32) (a, b, c, d []float32) {
	n := len(v) / 4
	return v[:n], v[n:][:n], v[2*n:][:n], v[3*n:][:n]
}

// tanh is the [5/4] Padé approximant, held where it reaches ±1. It is within 0.0014 of the true value.
func tanh(x float32) float32 {
	const limit = 3.6467
	if x > limit {
		x = limit
	} else if x < -limit {
		x = -limit
	}
	s := float32(x * x)
	return x * (945 + float32(s*(105+s))) / (945 + float32(15*s*(28+s)))
}

func sigmoid(x float32) float32 { return 0.5 + float32(0.5*tanh(0.5*x)) }
