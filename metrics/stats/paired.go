package stats

import (
	"cmp"
	"math"
	"slices"
)

const (
	// MaxExact is the most topics with unequal scores for which PValue tries every assignment.
	MaxExact = 24
	// Trials is the number of random assignments that PValue tries beyond that, for each hundred
	// comparisons in the family, so that its least p is still at most 0.01 after Holm's correction.
	Trials = 10_000

	// tie is the difference up to which two scores count as equal: far above rounding error, far below one word.
	tie = 1e-12
)

// Order is cmp.Compare for scores and their means: those that differ by rounding alone are equal.
func Order(a, b float64) int {
	if math.Abs(a-b) <= tie {
		return 0
	}
	return cmp.Compare(a, b)
}

// Record counts the topics on which one system is above, level with and below another.
type Record struct {
	Wins, Ties, Losses int
}

// Compare returns the record of a against b. They must score the same topics in the same order.
func Compare(a, b []float64) Record {
	record := Record{Ties: len(a)}
	for _, d := range differences(a, b) {
		record.Ties--
		if d > 0 {
			record.Wins++
		} else {
			record.Losses++
		}
	}
	return record
}

// differences returns a − b for the topics that are not tied.
func differences(a, b []float64) []float64 {
	if len(a) != len(b) {
		panic("stats: paired scores differ in length")
	}
	d := make([]float64, 0, len(a))
	for i := range a {
		if Order(a[i], b[i]) != 0 {
			d = append(d, a[i]-b[i])
		}
	}
	return d
}

// PValue is the two-sided paired randomization test: if each topic's two scores were as likely to be
// swapped as not, the chance of a difference in means at least as large as the one seen. It is never 0,
// and is 1 for a system against itself. The scores must be of the same topics in the same order.
// Family is the number of comparisons that will be corrected together.
func PValue(a, b []float64, family int, seed uint64) float64 {
	d := differences(a, b)
	sum, size := 0.0, 0.0
	for _, x := range d {
		sum, size = sum+x, size+math.Abs(x)
	}
	observed := math.Abs(sum) - tie*max(1, size) // so that equal sums count, however they were rounded
	switch {
	case observed <= 0:
		return 1
	case len(d) <= MaxExact:
		return exactP(d, observed)
	}
	return sampledP(d, observed, Trials*((family+99)/100), seed)
}

// signedSums returns ±d[0] ± d[1] … for every choice of signs, in the memory of sums.
func signedSums(sums, d []float64) []float64 {
	sums = append(sums[:0], 0)
	for _, x := range d {
		for i, sum := range sums {
			sums = append(sums, sum-x)
			sums[i] = sum + x
		}
	}
	return sums
}

// exactP meets in the middle: it counts the pairs of a left and a right half-sum that reach observed.
// As many reach −observed.
func exactP(d []float64, observed float64) float64 {
	left, right := signedSums(nil, d[:len(d)/2]), signedSums(nil, d[len(d)/2:])
	slices.Sort(left)
	slices.Sort(right)
	count, first := 0, len(right)
	for _, sum := range left {
		for first > 0 && sum+right[first-1] >= observed {
			first--
		}
		count += len(right) - first
	}
	return 2 * float64(count) / float64(len(left)*len(right))
}

// sampledP counts the observed assignment as one more trial. A random byte signs eight topics at once.
func sampledP(d []float64, observed float64, trials int, seed uint64) float64 {
	random := generator(seed)
	totals := make([]float64, trials)
	var table [256]float64
	for block := range slices.Chunk(d, 8) {
		var padded [8]float64
		copy(padded[:], block)
		signedSums(table[:], padded[:])
		for trial := 0; trial < trials; trial += 8 {
			r := random.Uint64()
			for i := range (*[8]float64)(totals[trial:]) {
				totals[trial+i] += table[byte(r)]
				r >>= 8
			}
		}
	}
	count := 1
	for _, total := range totals {
		if math.Abs(total) >= observed {
			count++
		}
	}
	return float64(count) / float64(trials+1)
}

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
