package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// A resample takes each series less its mean, so that none is truly better, and gives each topic a random sign.
const (
	bestResamples = 4000
	foldResamples = 500
	// maxUnits bounds the work: more topics than this are added up into so many units, and those get the signs.
	maxUnits = 256
)

// contenders returns the distinct candidates, less those so far below the best that no sample would pick them.
func (s Side) contenders() [][]float64 {
	type candidate struct {
		scores []float64
		mean   float64
	}
	var all []candidate
	for _, scores := range s.Candidates {
		all = append(all, candidate{scores, Mean(scores)})
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return Order(b.mean, a.mean) })
	all = slices.CompactFunc(all, func(a, b candidate) bool { return slices.Equal(a.scores, b.scores) })
	var kept [][]float64
	if k := float64(len(all)); k > 1 {
		// Were all equal, one sample in a thousand would have any pair this far apart.
		limit := -distuv.UnitNormal.Quantile(0.001 / (k * k))
		for _, c := range all {
			if differenceOf(all[0].scores, c.scores).t() < limit {
				kept = append(kept, c.scores)
			}
		}
	}
	return kept
}

func (s Side) isBestOfMany() bool     { return len(s.Candidates) > 1 && s.Folds == nil }
func (s Side) isCrossValidated() bool { return len(s.Candidates) > 1 && s.Folds != nil }

// residuals returns a series less its mean, by unit.
func residuals(scores []float64) []float64 {
	units, mean := make([]float64, min(len(scores), maxUnits)), Mean(scores)
	for topic, score := range scores {
		units[topic%maxUnits] += score - mean
	}
	return units
}

// superiority tests that a is above b, and gives the lower bound of the difference that fails with the chance tail.
//
// Where b is the best of many, a must beat each of them, so the hardest counts (an intersection–union test).
// Where a is, its t is set against the largest t of any candidate in each resample (Westfall and Young's max-t).
func superiority(a, b Side, inflation, tail float64, seed uint64) (p, low float64) {
	rivals := [][]float64{b.Scores}
	if b.isBestOfMany() {
		rivals = append(rivals, b.Candidates...)
	}
	differences, hardest := make([]difference, len(rivals)), 0
	for i, rival := range rivals {
		if differences[i] = differenceOf(a.Scores, rival); differences[i].t() < differences[hardest].t() {
			hardest = i
		}
	}
	t, single := differences[hardest].t()/inflation, student(len(a.Scores))
	p, critical := single.Survival(t), single.Quantile(1-tail)
	if a.isBestOfMany() {
		// The answer lies between that for one candidate and Bonferroni's, which reaches further than resamples do.
		maxima, k := largestT(a.Candidates, rivals[hardest], seed), float64(len(a.Candidates))
		reached := floats.Count(func(largest float64) bool { return largest >= t }, maxima)
		p = max(p, min(k*p, float64(1+reached)/(1+bestResamples)))
		beyond := slices.DeleteFunc(maxima, func(largest float64) bool { return largest <= critical })
		if rank := bestResamples - int((1-tail)*bestResamples); rank <= len(beyond) {
			slices.Sort(beyond)
			critical = min(single.Quantile(1-tail/k), beyond[len(beyond)-rank])
		}
	}
	low = math.Inf(1)
	for _, d := range differences {
		low = min(low, d.mean-critical*inflation*d.standardError)
	}
	return p, low
}

// largestT returns each resample's largest t of a candidate against the rival.
//
// Most of the time of a grid's tests goes here. Four candidates share each look-up of eight signs, which is
// three times as fast as one at a time (BenchmarkCompare/best).
func largestT(candidates [][]float64, rival []float64, seed uint64) []float64 {
	base := residuals(rival)
	random, signs := generator(seed), make([][bestResamples]byte, (len(base)+7)/8)
	for block := range signs {
		randomSigns(signs[block][:], random)
	}
	var largest [bestResamples]int64
	tables := make([][256][4]float64, len(signs))
	for four := range slices.Chunk(candidates, 4) {
		var scales [4]float64
		for c, candidate := range four {
			d, squares := residuals(candidate), 0.0
			for i := range d {
				d[i] -= base[i]
				squares += d[i] * d[i]
			}
			scales[c] = 1 / max(math.Sqrt(squares), math.Sqrt(tie))
			for block := range tables {
				for choice, sum := range blockSums(d[8*block:]) {
					tables[block][choice][c] = sum
				}
			}
		}
		keepLargest(&largest, tables, signs, &scales)
	}
	maxima, n := make([]float64, bestResamples), float64(len(base))
	for r, bits := range largest {
		z := math.Float64frombits(uint64(bits)) // Σd/√Σd², which rises with t
		maxima[r] = z * math.Sqrt((n-1)/max(n-z*z, tie))
	}
	return maxima
}

// keepLargest raises each resample's largest to the scaled sum of any of four candidates that exceeds it.
// It holds the bits of floats, which order positive numbers alike and compare faster.
func keepLargest(largest *[bestResamples]int64, tables [][256][4]float64, signs [][bestResamples]byte, scales *[4]float64) {
	bits := func(z float64) int64 { return int64(math.Float64bits(z)) }
	tables = tables[:len(signs)]
	for r := range largest {
		var a, b, c, d float64
		for block := range signs {
			sums := &tables[block][signs[block][r]]
			a, b, c, d = a+sums[0], b+sums[1], c+sums[2], d+sums[3]
		}
		largest[r] = max(largest[r], bits(a*scales[0]), bits(b*scales[1]), bits(c*scales[2]), bits(d*scales[3]))
	}
}

// inflation is the factor by which cross-validated choices widen the spread of the difference. A topic's luck
// sways the other folds' choices as well as its own score, so the topics are not independent. The factor is
// the root mean square of Σd/√Σd², which is 1 for fixed series, over resamples in which every fold chooses again.
func inflation(a, b Side, seed uint64) float64 {
	if !a.isCrossValidated() && !b.isCrossValidated() {
		return 1
	}
	random, signs := generator(seed), make([][]float64, min(len(a.Scores), maxUnits))
	for unit := range signs {
		for range foldResamples {
			signs[unit] = append(signs[unit], float64(random.Uint64()&2)-1)
		}
	}
	x, y := a.chooseAgain(signs), b.chooseAgain(signs)
	total, count := 0.0, 0.0
	for r := range foldResamples {
		sum, squares := 0.0, 0.0
		for unit := range signs {
			d := signs[unit][r] * (x[unit][r] - y[unit][r])
			sum, squares = sum+d, squares+d*d
		}
		if squares > tie*tie {
			total, count = total+sum*sum/squares, count+1
		}
	}
	// The mean square is raised by twice its own resampling error, so that a lucky seed cannot flatter a row.
	return math.Sqrt(max(1, total/max(1, count)*(1+2*math.Sqrt(2.0/foldResamples))))
}

// chooseAgain returns the side's residual by unit and resample: that of the candidate which the unit's fold
// then chooses, averaged over the repeats.
func (s Side) chooseAgain(signs [][]float64) [][]float64 {
	chosen := make([][]float64, len(signs))
	if !s.isCrossValidated() {
		for unit, residual := range residuals(s.Scores) {
			chosen[unit] = slices.Repeat([]float64{residual}, foldResamples)
		}
		return chosen
	}
	for unit := range chosen {
		chosen[unit] = make([]float64, foldResamples)
	}
	candidates := s.each(residuals).Candidates
	for _, folds := range s.Folds {
		winners := foldWinners(candidates, folds, signs)
		for unit := range chosen {
			for r, winner := range winners[folds[unit]] {
				chosen[unit][r] += candidates[winner][unit] / float64(len(s.Folds))
			}
		}
	}
	return chosen
}

// foldWinners returns, by fold and resample, the candidate with the largest signed sum outside the fold.
func foldWinners(candidates [][]float64, folds []int, signs [][]float64) [][foldResamples]int {
	count := slices.Max(folds[:len(signs)]) + 1
	winners, best, inside := make([][foldResamples]int, count), make([][foldResamples]float64, count), make([][foldResamples]float64, count)
	for c, candidate := range candidates {
		var all [foldResamples]float64
		clear(inside)
		for unit, residual := range candidate {
			floats.AddScaled(inside[folds[unit]][:], residual, signs[unit])
			floats.AddScaled(all[:], residual, signs[unit])
		}
		for fold := range inside {
			for r, sum := range &inside[fold] {
				if outside := all[r] - sum; c == 0 || outside > best[fold][r] {
					best[fold][r], winners[fold][r] = outside, c
				}
			}
		}
	}
	return winners
}
