package stats

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// maxExact is the most topics with unequal scores for which every assignment is tried.
	maxExact = 24
	// trials is the number of random assignments that are tried beyond that.
	trials = 10_000
	// manyTopics is the effective number of topics, (Σd²)²/Σd⁴, from which the normal limit is closer to the
	// exact p than that many trials would come.
	manyTopics = 200
	// leastP keeps a p from being 0.
	leastP = 1e-16
)

// randomizationP is the two-sided paired randomization test on the differences that are not 0: if each topic's
// two scores were as likely to be swapped as not, the chance of a sum at least as large as the one seen.
func randomizationP(d []float64, seed uint64) float64 {
	var sum, size, squares, fourths float64
	least := math.Inf(1)
	for _, x := range d {
		sum, size, squares, fourths = sum+x, size+math.Abs(x), squares+x*x, fourths+x*x*x*x
		if math.Abs(x) < least {
			least = math.Abs(x)
		}
	}
	observed := math.Abs(sum) - tie*max(1, size) // so that equal sums count, however they were rounded
	switch {
	case observed <= 0:
		return 1
	case len(d) <= maxExact:
		return exactP(d, observed)
	case squares*squares >= manyTopics*fourths:
		// Sums of whole numbers move in steps of twice the least difference, so half a step is taken off.
		return min(1, max(leastP, math.Erfc((observed-least)/math.Sqrt(2*squares))))
	}
	// Hoeffding's bound holds where the trials are too few to tell.
	bound := max(leastP, 2*math.Exp(-observed*observed/(2*squares)))
	if bound < 1.0/trials {
		return bound
	}
	count := 1 // the observed assignment is one more trial
	for _, total := range randomSums(d, seed) {
		if math.Abs(total) >= observed {
			count++
		}
	}
	return min(bound, float64(count)/(trials+1))
}

// sortedSums returns ±d[0] ± d[1] … for every choice of signs, in rising order.
func sortedSums(d []float64) []float64 {
	sums := []float64{0}
	for _, x := range d {
		merged, next := make([]float64, 0, 2*len(sums)), 0
		x = math.Abs(x)
		for _, sum := range sums {
			for ; sums[next]+x < sum-x; next++ {
				merged = append(merged, sums[next]+x)
			}
			merged = append(merged, sum-x)
		}
		for _, sum := range sums[next:] {
			merged = append(merged, sum+x)
		}
		sums = merged
	}
	return sums
}

// exactP meets in the middle: it counts the pairs of a left and a right half-sum that reach observed.
// As many reach −observed.
func exactP(d []float64, observed float64) float64 {
	left, right := sortedSums(d[:len(d)/2]), sortedSums(d[len(d)/2:])
	count, first := 0, len(right)
	for _, sum := range left {
		for first > 0 && sum+right[first-1] >= observed {
			first--
		}
		count += len(right) - first
	}
	return 2 * float64(count) / float64(len(left)*len(right))
}

// blockSums returns ±d[0] … ± d[7] for each byte, whose bits pick the signs. Missing ones of d are 0.
func blockSums(d []float64) (sums [256]float64) {
	var block [8]float64
	copy(block[:], d)
	for j, x := range block {
		plus, minus := sums[:1<<j], sums[1<<j:][:1<<j]
		for i, sum := range plus {
			plus[i], minus[i] = sum+x, sum-x
		}
	}
	return sums
}

// randomSums returns ±d[0] ± d[1] … for each of the trials, under random signs that depend on the seed alone.
func randomSums(d []float64, seed uint64) []float64 {
	random, totals, signs := generator(seed), make([]float64, trials), make([]byte, trials)
	for block := range slices.Chunk(d, 8) {
		sums := blockSums(block)
		for trial, choice := range randomSigns(signs, random) {
			totals[trial] += sums[choice]
		}
	}
	return totals
}

// randomSigns fills signs, whose length is a multiple of 8.
func randomSigns(signs []byte, random *rand.PCG) []byte {
	for i := 0; i < len(signs); i += 8 {
		binary.LittleEndian.PutUint64(signs[i:], random.Uint64())
	}
	return signs
}

func generator(seed uint64) *rand.PCG { return rand.NewPCG(seed, 0x6f7a6574) }

// Holm adjusts the p-values of a family of m comparisons, keeping their order: the k-th smallest,
// counting from 0, is multiplied by m − k, and is then at least the one before it and at most 1.
func Holm(p []float64) []float64 {
	order := make([]int, len(p))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(p[i], p[j]) })
	adjusted, floor := make([]float64, len(p)), 0.0
	for k, i := range order {
		floor = min(1, max(floor, p[i]*float64(len(p)-k)))
		adjusted[i] = floor
	}
	return adjusted
}
