package lsa

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"ozet/methods/sparse"
)

// MaxSentences bounds a decomposition, whose time is cubic in the sentences.
const MaxSentences = 3000

// noise is the relative difference below which two numbers from a decomposition count as equal.
const noise = 1e-9

// LogIDF returns the matrix of Güran et al. (2013, section 2.2.1), a row for each sentence:
// ln(1 + count) · (1 + ln(sentences / sentences that hold the term)).
func LogIDF(sentences [][]int32, terms int) sparse.Matrix {
	m := weighLocally(sparse.Counts(sentences, terms), math.Log1p)
	m.WeighByIDF()
	return m
}

func weighLocally(m sparse.Matrix, weigh func(count float64) float64) sparse.Matrix {
	for _, row := range m.Rows {
		for j, e := range row {
			row[j].Weight = weigh(e.Weight)
		}
	}
	return m
}

// Space is S and Vᵀ of a term-by-sentence matrix A = U·S·Vᵀ, cut to its rank.
type Space struct {
	Sentences int
	Values    []float64   // singular values, the largest first
	Topics    [][]float64 // for each value, its right singular vector
}

// Decompose takes the eigenvectors of AᵀA, which has only a row and a column for each sentence.
func Decompose(m sparse.Matrix) Space {
	return leading(m, func(values []float64) int { return len(values) })
}

// leading is Decompose for only as many topics as count asks for, given all the singular values.
func leading(m sparse.Matrix, count func(values []float64) int) Space {
	gram := tridiagonalGram(m)
	squares := gram.eigenvalues()
	s, least := Space{Sentences: len(m.Rows)}, noise*squares[0]
	var ends []int // of each run of equal values
	for k := 0; k < len(squares) && squares[k] > least; ends = append(ends, k) {
		for square := squares[k]; k < len(squares) && squares[k] > least && square-squares[k] <= least; k++ {
			s.Values = append(s.Values, math.Sqrt(square))
		}
	}
	if len(ends) == 0 {
		return s
	}
	wanted := min(count(s.Values), len(s.Values))
	last, _ := slices.BinarySearch(ends, wanted)
	s.Topics = gram.eigenvectors(squares[:ends[last]])
	start := 0
	for _, end := range ends[:last+1] {
		standardize(s.Topics[start:end])
		start = end
	}
	return s.First(wanted)
}

// standardize turns the vectors of one singular value, which may be any orthonormal basis of their
// span, so that each in turn has the largest positive entry that it can, at the earliest sentence.
// For a single vector that only chooses its sign.
func standardize(basis [][]float64) {
	reach := make([]float64, len(basis[0])) // the square of the largest entry that a vector can have
	for _, v := range basis {
		for i, x := range v {
			reach[i] += x * x
		}
	}
	for k, v := range basis {
		pivot := largest(reach)
		for _, w := range basis[k+1:] {
			if length := math.Hypot(v[pivot], w[pivot]); length > 0 {
				cos, sin := v[pivot]/length, w[pivot]/length
				for i := range v {
					v[i], w[i] = cos*v[i]+sin*w[i], cos*w[i]-sin*v[i]
				}
			}
		}
		floats.Scale(math.Copysign(1, v[pivot]), v)
		for i, x := range v {
			if reach[i] -= x * x; math.Abs(x) < noise {
				v[i] = 0
			}
		}
	}
}

// largest returns the first index whose value is within noise of the largest.
func largest(values []float64) int {
	top := floats.Max(values)
	return slices.IndexFunc(values, func(x float64) bool { return x >= top-noise })
}

// Winners returns, for each topic in turn, the sentence with its largest entry among those that
// have not yet won one (Gong and Liu, 2001).
func (s Space) Winners() []int {
	var winners []int
	entries := make([]float64, s.Sentences)
	for _, topic := range s.Topics {
		copy(entries, topic)
		for _, i := range winners {
			entries[i] = math.Inf(-1)
		}
		winners = append(winners, largest(entries))
	}
	return winners
}

// First keeps at most k topics.
func (s Space) First(k int) Space {
	k = min(k, len(s.Values))
	return Space{s.Sentences, s.Values[:k], s.Topics[:k]}
}

// Lengths returns √Σₖ (σₖ·vₖᵢ)² for each sentence i (Steinberger and Ježek, 2004).
func (s Space) Lengths() []float64 {
	lengths := make([]float64, s.Sentences)
	for k, topic := range s.Topics {
		for i, x := range topic {
			lengths[i] += s.Values[k] * s.Values[k] * x * x
		}
	}
	for i, square := range lengths {
		lengths[i] = math.Sqrt(square)
	}
	return lengths
}

// Cross returns Σₖ σₖ·vₖᵢ over the topics where sentence i is above the topic's mean (Özsoy et al., 2010).
func (s Space) Cross() []float64 {
	scores := make([]float64, s.Sentences)
	for k, topic := range s.Topics {
		mean := floats.Sum(topic) / float64(len(topic))
		for i, x := range topic {
			if x > mean+noise {
				scores[i] += s.Values[k] * x
			}
		}
	}
	return scores
}

// Links counts for each sentence the others whose cosine with it reaches threshold. The columns of
// U·S·Vᵀ have the same cosines as those of S·Vᵀ. A sentence outside every topic has no links.
func (s Space) Links(threshold float64) []float64 {
	links, lengths := make([]float64, s.Sentences), s.Lengths()
	units := make([][]float64, s.Sentences)
	for i, length := range lengths {
		if length == 0 {
			continue
		}
		units[i] = make([]float64, len(s.Topics))
		for k, topic := range s.Topics {
			units[i][k] = s.Values[k] * topic[i] / length
		}
		for j, other := range units[:i] {
			if other != nil && floats.Dot(units[i], other) >= threshold-noise {
				links[i]++
				links[j]++
			}
		}
	}
	return links
}

// Salience returns the length of each sentence's column in S²·Vᵀ at full rank. That equals the
// length of its column in AᵀA, √(aᵀ·AAᵀ·a), which needs no decomposition and no pairs of sentences.
func Salience(m sparse.Matrix) []float64 {
	type holder struct {
		row    int
		weight float64
	}
	holders := make([][]holder, m.Terms)
	for i, row := range m.Rows {
		for _, e := range row {
			holders[e.Term] = append(holders[e.Term], holder{i, e.Weight})
		}
	}
	scores, together := make([]float64, len(m.Rows)), make([]float64, m.Terms) // one row of AAᵀ
	for _, rows := range holders {
		for _, h := range rows {
			for _, e := range m.Rows[h.row] {
				together[e.Term] += h.weight * e.Weight
			}
		}
		for _, h := range rows {
			for _, e := range m.Rows[h.row] {
				scores[h.row] += h.weight * together[e.Term] * e.Weight
			}
		}
		for _, h := range rows {
			for _, e := range m.Rows[h.row] {
				together[e.Term] = 0
			}
		}
	}
	for i, square := range scores {
		scores[i] = math.Sqrt(square)
	}
	return scores
}
