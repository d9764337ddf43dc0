package lexrank

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/methodtest"
	"ozet/methods/sparse"
)

func vectors(sentences [][]int32) sparse.Matrix {
	x := sparse.Counts(sentences, 12)
	x.Normalize()
	return x
}

func TestPitfallPeriodicGraph(t *testing.T) {
	t.Parallel()
	x := vectors([][]int32{{0}, {0, 1}, {1}})
	for _, graph := range []Graph{Products(x), links(x, 0.1)} {
		if got := PageRank(graph, 3, 0.85); !floats.EqualApprox(got, []float64{0.2568, 0.4865, 0.2568}, 5e-5) {
			t.Errorf("got %v", got)
		}
	}
}

func TestPitfallEmptyVectors(t *testing.T) {
	t.Parallel()
	if got := PageRank(Products(vectors([][]int32{{}, {}})), 2, 0.85); !slices.Equal(got, []float64{0.5, 0.5}) {
		t.Errorf("got %v", got)
	}
	got := methodtest.Summarize(t, Method, nil, methods.Length{Sentences: 1}, methodtest.Topic([]string{"Ve bu da.", "Ama o da."}))
	if !slices.Equal(got.Sentences, []string{"Ve bu da."}) {
		t.Errorf("got %q", got.Sentences)
	}
}

// solve finds the stationary vector from the full matrix, as the solution of (I − d·Mᵀ)p = (1 − d)/n.
func solve(t *rapid.T, x sparse.Matrix, weight func(cosine float64) float64) []float64 {
	const d = 0.85
	n := len(x.Rows)
	a, b := mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
	for i := range n {
		row := make([]float64, n)
		for j := range n {
			if j != i {
				row[j] = weight(x.Rows[i].Dot(x.Rows[j]))
			}
		}
		if floats.Sum(row) == 0 {
			floats.AddConst(1, row)
		}
		floats.Scale(-d/floats.Sum(row), row)
		row[i]++
		a.SetCol(i, row)
		b.SetVec(i, (1-d)/float64(n))
	}
	var p mat.VecDense
	if err := p.SolveVec(a, b); err != nil {
		t.Fatal(err)
	}
	return p.RawVector().Data
}

func TestAgreesWithADenseSolution(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		x := vectors(rapid.SliceOfN(rapid.SliceOfN(rapid.Int32Range(0, 11), 0, 6), 1, 12).Draw(t, "sentences"))
		if got, want := PageRank(Products(x), len(x.Rows), 0.85), solve(t, x, func(c float64) float64 { return c }); !floats.EqualApprox(got, want, 1e-5) {
			t.Fatalf("continuous: got %v, want %v", got, want)
		}
		step := func(c float64) float64 {
			if c > 0.4999 {
				return 1
			}
			return 0
		}
		if got, want := PageRank(links(x, 0.5), len(x.Rows), 0.85), solve(t, x, step); !floats.EqualApprox(got, want, 1e-5) {
			t.Fatalf("thresholded: got %v, want %v", got, want)
		}
	})
}
