// Package rouge computes ROUGE-N, L, W, S and SU as Chin-Yew Lin's ROUGE-1.5.5 does, without
// its rounding and in any alphabet.
//
// Compare scores one string. An Evaluator scores many lists of sentences with the same settings.
// Below both, a Scorer prepares references once and counts the hits of any number of candidates,
// and a Measure turns those Counts into a Score.
package rouge

import (
	"cmp"
	"math"
	"slices"
)

// Text is a summary: its sentences, as the ids that one lang.Vocabulary gives their words.
type Text [][]int32

// Score is precision, recall and their harmonic mean.
type Score struct {
	P float64 `json:"p"`
	R float64 `json:"r"`
	F float64 `json:"f"`
}

// Counts compares a candidate with one reference, in the units of a Measure.
type Counts struct {
	Hits, Candidate, Reference float64
}

// Score is P = hits/candidate, R = hits/reference and F = 2PR/(P+R), all 0 without hits.
// For ROUGE-W, which weighs its counts, use Measure.Pooled.
func (c Counts) Score() Score {
	if c.Hits == 0 {
		return Score{}
	}
	return Score{c.Hits / c.Candidate, c.Hits / c.Reference, 2 * c.Hits / (c.Candidate + c.Reference)}
}

// Measure is a member of the ROUGE family. The zero value is none.
type Measure struct {
	kind kind
	size int // the n of n-grams, or the most words that a skip bigram skips
}

type kind int

const (
	ngram kind = iota + 1
	skip
	skipAndUnigram
	lcs
	weightedLCS
	wholeLCS // of the two texts, each as one sentence
)

// N is ROUGE-N: runs of n ≥ 1 words, which may cross sentence ends.
func N(n int) Measure { return Measure{ngram, n} }

// S is ROUGE-S: ordered pairs of words with at most gap words between them.
func S(gap int) Measure { return Measure{skip, gap} }

// SU is ROUGE-SU: the pairs of S, and every word but the text's last.
func SU(gap int) Measure { return Measure{skipAndUnigram, gap} }

// L is summary-level ROUGE-L: the words of each reference sentence that lie in its longest
// common subsequence with some candidate sentence.
func L() Measure { return Measure{kind: lcs} }

// W is ROUGE-W-1.2: as L, with a run of k adjacent words worth k^1.2.
func W() Measure { return Measure{kind: weightedLCS} }

// UsesSentences reports whether the score depends on where sentences end.
func (m Measure) UsesSentences() bool { return m.kind == lcs || m.kind == weightedLCS }

func (m Measure) isQuadratic() bool { return m.UsesSentences() || m.kind == wholeLCS }

// worth is what a run of n words counts for under L or W.
func (m Measure) worth(n int) float64 {
	if m.kind == weightedLCS {
		return weight(n)
	}
	return float64(n)
}

// Pooled scores the sum of the counts, as the script's -f A does; given one, it scores that
// reference alone. The counts may come from a different candidate for each reference.
func (m Measure) Pooled(counts ...Counts) Score {
	var sum Counts
	for _, c := range counts {
		if m.kind == weightedLCS {
			c.Reference = math.Pow(c.Reference, exponent) // the script weighs the reference twice
		}
		sum = Counts{sum.Hits + c.Hits, sum.Candidate + c.Candidate, sum.Reference + c.Reference}
	}
	score := sum.Score()
	if m.kind == weightedLCS && sum.Hits > 0 {
		p, r := math.Pow(score.P, 1/exponent), math.Pow(score.R, 1/exponent)
		return Score{p, r, 2 * p * r / (p + r)}
	}
	return score
}

// Best scores against the reference with the highest recall, the earliest of equals, as -f B does.
func (m Measure) Best(counts ...Counts) Score {
	var best Counts
	highest := -1.0
	for _, c := range counts {
		recall := c.Score().R
		if !m.UsesSentences() {
			recall = math.RoundToEven(recall * 1e5) // the script compares these at five decimals
		}
		if recall > highest {
			best, highest = c, recall
		}
	}
	return m.Pooled(best)
}

// bestInAnyOrder is Best with ties going to the higher F, so that the references' order cannot matter.
func (m Measure) bestInAnyOrder(counts ...Counts) Score {
	return m.Pooled(slices.MaxFunc(counts, func(a, b Counts) int {
		if byRecall := cmp.Compare(a.Score().R, b.Score().R); byRecall != 0 {
			return byRecall
		}
		x, y := m.Pooled(a), m.Pooled(b)
		return cmp.Or(cmp.Compare(x.F, y.F), cmp.Compare(x.P, y.P))
	}))
}

// bestF scores against the reference with the highest F, the earliest of equals, as rouge-score does.
// F is computed in that package's way, since its last bit breaks ties.
func (m Measure) bestF(counts ...Counts) (best Score) {
	for _, c := range counts {
		if s := m.Pooled(c); c.Hits > 0 {
			if s.F = 2 * s.P * s.R / (s.P + s.R); s.F > best.F {
				best = s
			}
		}
	}
	return best
}
