// Package sparse holds sentence-by-term matrices.
package sparse

import (
	"math"
	"slices"
)

// Entry is the weight of one term.
type Entry struct {
	Term   int32
	Weight float64
}

// Vector lists its terms in rising order.
type Vector []Entry

// Matrix has a row for each sentence.
type Matrix struct {
	Rows  []Vector
	Terms int // columns
}

// Counts returns how often each term occurs in each sentence.
func Counts(sentences [][]int32, terms int) Matrix {
	total := 0
	for _, sentence := range sentences {
		total += len(sentence)
	}
	m := Matrix{Rows: make([]Vector, len(sentences)), Terms: terms}
	entries := make(Vector, 0, total)
	var sorted []int32
	for i, sentence := range sentences {
		sorted = append(sorted[:0], sentence...)
		slices.Sort(sorted)
		start := len(entries)
		for j, term := range sorted {
			if j == 0 || term != sorted[j-1] {
				entries = append(entries, Entry{Term: term})
			}
			entries[len(entries)-1].Weight++
		}
		m.Rows[i] = slices.Clip(entries[start:])
	}
	return m
}

// Holders returns the number of rows that hold each term.
func (m Matrix) Holders() []int {
	holders := make([]int, m.Terms)
	for _, row := range m.Rows {
		for _, e := range row {
			holders[e.Term]++
		}
	}
	return holders
}

// WeighByIDF multiplies each entry by 1 + ln(rows / rows that hold its term).
func (m Matrix) WeighByIDF() {
	idf, byHolders := make([]float64, m.Terms), make([]float64, len(m.Rows)+1)
	for term, holders := range m.Holders() {
		if byHolders[holders] == 0 {
			byHolders[holders] = 1 + math.Log(float64(len(m.Rows))/float64(holders))
		}
		idf[term] = byHolders[holders]
	}
	for _, row := range m.Rows {
		for j, e := range row {
			row[j].Weight *= idf[e.Term]
		}
	}
}

// Normalize scales each row to length 1. An empty row stays empty.
func (m Matrix) Normalize() {
	for _, row := range m.Rows {
		length := math.Sqrt(row.Dot(row))
		for j := range row {
			row[j].Weight /= length
		}
	}
}

// Dot returns the inner product.
func (v Vector) Dot(w Vector) float64 {
	sum := 0.0
	for i, j := 0, 0; i < len(v) && j < len(w); {
		switch {
		case v[i].Term < w[j].Term:
			i++
		case v[i].Term > w[j].Term:
			j++
		default:
			sum += v[i].Weight * w[j].Weight
			i, j = i+1, j+1
		}
	}
	return sum
}

// AtLeast reports whether a cosine reaches a threshold. Cosines of counts often equal one exactly,
// as 1/2 does, and rounding error must not decide those.
func AtLeast(cosine, threshold float64) bool { return cosine >= threshold-1e-12 }

// EachPair visits the rows j < i that share a term, by rising i and then j, with their dot product.
func (m Matrix) EachPair(visit func(i, j int, product float64)) {
	type holder struct {
		row    int
		weight float64
	}
	holders := make([][]holder, m.Terms)
	products := make([]float64, len(m.Rows))
	for i, row := range m.Rows {
		for _, e := range row {
			for _, h := range holders[e.Term] {
				products[h.row] += e.Weight * h.weight
			}
			holders[e.Term] = append(holders[e.Term], holder{i, e.Weight})
		}
		for j, product := range products[:i] {
			if product != 0 {
				visit(i, j, product)
				products[j] = 0
			}
		}
	}
}
