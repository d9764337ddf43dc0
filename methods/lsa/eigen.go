package lsa

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/gonum"

	"ozet/methods/sparse"
)

var lapack gonum.Implementation

// tridiagonal is a symmetric matrix as Q·T·Qᵀ. From this form all the eigenvalues come cheaply, and
// each eigenvector can be had alone; mat.EigenSym finds them all, in many times as long.
type tridiagonal struct {
	diagonal, beside []float64 // T
	// Q is Hₙ₋₁ ⋯ H₁, where Hᵢ = I − τᵢ·uᵢ·uᵢᵀ and uᵢ has only i entries.
	u   [][]float64
	tau []float64
}

// tridiagonalGram returns the dot products of the rows, of which there must be at least one. It is
// Householder's reduction, as in Dsytd2 but along rows, which makes it several times as fast as gonum's.
func tridiagonalGram(m sparse.Matrix) tridiagonal {
	n := len(m.Rows)
	a := make([][]float64, n) // below the diagonal
	t := tridiagonal{make([]float64, n), make([]float64, n-1), a, make([]float64, n)}
	for i, row := range m.Rows {
		a[i], t.diagonal[i] = make([]float64, i), row.Dot(row)
	}
	m.EachPair(func(i, j int, product float64) { a[i][j] = product })
	// With p = τ·A·u − (τ²/2)(uᵀ·A·u)·u, H·A·H is A − u·pᵀ − p·uᵀ. A row takes that change
	// only when the next reflection reads it, so that each step passes over the matrix once.
	lastU, lastP, work := make([]float64, n), make([]float64, n), make([]float64, n)
	update := func(r int) {
		floats.AddScaled(a[r], -lastU[r], lastP[:r])
		floats.AddScaled(a[r], -lastP[r], lastU[:r])
		t.diagonal[r] -= 2 * lastU[r] * lastP[r]
	}
	for i := n - 1; i > 0; i-- {
		update(i)
		u, p := a[i], work[:i]
		t.beside[i-1], t.tau[i] = lapack.Dlarfg(i, u[i-1], u[:i-1], 1)
		u[i-1] = 1
		for r, row := range a[:i] {
			update(r)
			p[r] = floats.Dot(row, u[:r]) + t.diagonal[r]*u[r]
			floats.AddScaled(p[:r], u[r], row)
		}
		floats.Scale(t.tau[i], p)
		floats.AddScaled(p, -t.tau[i]/2*floats.Dot(p, u), u)
		lastU, lastP, work = u, p, lastP
	}
	update(0)
	return t
}

// eigenvalues returns the largest first.
func (t tridiagonal) eigenvalues() []float64 {
	values := slices.Clone(t.diagonal)
	if !lapack.Dsterf(len(values), values, slices.Clone(t.beside)) {
		panic("lsa: the eigenvalues of a finite symmetric matrix did not converge")
	}
	slices.Reverse(values)
	return values
}

// eigenvectors returns orthonormal vectors for the leading eigenvalues, by inverse iteration.
func (t tridiagonal) eigenvectors(values []float64) [][]float64 {
	const (
		offset = 1e-13 // of the shift from its value, well above rounding error and well below noise
		rounds = 4     // each shrinks the share of another value's vector by offset/noise or more
		near   = 1e-3  // the vectors of values further apart come out orthogonal by themselves
	)
	n, random := len(t.diagonal), rand.New(rand.NewPCG(1, 1))
	all, vectors := make([]float64, len(values)*n), make([][]float64, len(values))
	work := make([]float64, 3*n)
	for k, value := range values {
		v := all[k*n : (k+1)*n]
		for i := range v {
			v[i] = random.NormFloat64()
		}
		for range rounds {
			t.solve(v, value, offset*values[0], work)
			for j := k - 1; j >= 0 && values[j]-value < near*values[0]; j-- {
				floats.AddScaled(v, -floats.Dot(v, vectors[j]), vectors[j])
			}
			floats.Scale(1/floats.Norm(v, 2), v)
		}
		vectors[k] = v
	}
	// A few vectors at a time stay in the processor's cache while the reflections pass.
	for few := range slices.Chunk(vectors, 12) {
		for i, u := range t.u {
			for _, v := range few {
				floats.AddScaled(v[:i], -t.tau[i]*floats.Dot(u, v[:i]), u)
			}
		}
	}
	return vectors
}

// solve replaces v with (T − (value + offset)·I)⁻¹·v, with a larger offset should that be singular.
func (t tridiagonal) solve(v []float64, value, offset float64, work []float64) {
	n := len(v)
	below, diagonal, above := work[:n-1], work[n:2*n], work[2*n:3*n-1]
	for solved := false; !solved; offset *= 2 {
		copy(below, t.beside)
		copy(above, t.beside)
		copy(diagonal, t.diagonal)
		floats.AddConst(-value-offset, diagonal)
		solved = lapack.Dgtsv(n, 1, below, diagonal, above, v, 1)
	}
}
