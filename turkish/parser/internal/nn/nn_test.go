package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

func randomMatrix(random *rand.Rand, rows, cols int) *Matrix {
	m := NewMatrix(rows, cols)
	m.Grad = make([]float32, len(m.Value))
	for i := range m.Value {
		m.Value[i] = random.Float32() - 0.5
	}
	return m
}

func TestProductHasTheBitsOfThePlainLoop(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rows, inner, cols := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 40).Draw(t, "inner"), rapid.IntRange(1, 200).Draw(t, "cols")
		random := rand.New(rand.NewPCG(1, 1))
		a, b, c := randomMatrix(random, rows, inner), randomMatrix(random, inner, cols), randomMatrix(random, rows, cols)
		want, portable := slices.Clone(c.Value), slices.Clone(c.Value)
		for i := range rows {
			for j := range cols {
				for k := range inner {
					want[i*cols+j] += float32(a.Row(i)[k] * b.Row(k)[j])
				}
			}
			addRowPortable(portable[i*cols:][:cols], a.Row(i), b.Value, cols)
		}
		addProduct(c.Value, a.Value, b.Value, cols)
		if !slices.Equal(c.Value, want) || !slices.Equal(portable, want) {
			t.Errorf("got %v and %v, want %v", c.Value, portable, want)
		}
	})
}

func TestTanh(t *testing.T) {
	t.Parallel()
	for x := -20.0; x < 20; x += 0.01 {
		if got := float64(tanh(float32(x))); math.Abs(got-math.Tanh(x)) > 0.0014 || math.Abs(got) > 1 {
			t.Fatalf("tanh(%v) = %v", x, got)
		}
	}
}

// Every operation takes part, and every weight is nudged both ways.
func TestGradientsMatchFiniteDifferences(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	var weights []*Matrix
	matrix := func(rows, cols int) *Matrix {
		weights = append(weights, randomMatrix(random, rows, cols))
		return weights[len(weights)-1]
	}
	table := matrix(4, 9)
	lstm := LSTM{Layer{matrix(9, 12), matrix(1, 12)}, matrix(3, 12)}
	layer := Layer{matrix(6, 6), matrix(1, 6)}
	loss := func() (*Graph, float64) {
		g := &Graph{Random: rand.New(rand.NewPCG(2, 2))}
		x := g.Dropout(g.SumRows(table, [][]int{{0, 1}, {2}, {}, {3, 0}}), 0.25)
		x = g.Join(g.Run(lstm, x, false), g.Run(lstm, x, true))
		y := g.Rectify(g.Apply(layer, x))
		scores := g.Dots(x, y)
		g.AddPicked(scores, y, func(i, j int) int { return (i + j) / 2 })
		return g, g.CrossEntropy(scores, []int{1, 3, -1, 3})
	}
	g, _ := loss()
	g.Backward()
	const nudge = 2e-3
	for n, m := range weights {
		for i, v := range m.Value {
			m.Value[i] = v + nudge
			_, above := loss()
			m.Value[i] = v - nudge
			_, below := loss()
			m.Value[i] = v
			if want := (above - below) / (2 * nudge); math.Abs(float64(m.Grad[i])-want) > 2e-4 {
				t.Errorf("matrix %d, value %d: gradient %v, want %v", n, i, m.Grad[i], want)
			}
		}
	}
}
