package stats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// ones returns n scores, the first k of them 1 and the rest 0.
func ones(k, n int) []float64 { return append(slices.Repeat([]float64{1}, k), make([]float64, n-k)...) }

// The resampled mean of zeros and ones is binomial: 100 of 400 gives 0.25 ± 1.96·√(0.25·0.75/400).
func TestBootstrapOfABinomial(t *testing.T) {
	for _, n := range []int{400, 401} {
		got := Bootstrap(ones(100, n), 1)
		if got.Mean != 100/float64(n) || math.Abs(got.Low-0.2076) > 0.006 || math.Abs(got.High-0.2924) > 0.006 {
			t.Errorf("%d scores: got %v", n, got)
		}
	}
}

func TestBootstrapOfFewScores(t *testing.T) {
	for want, scores := range map[Interval][]float64{{}: nil, {0.3, 0.3, 0.3}: {0.3}, {0.5, 0, 1}: {0, 1}} {
		if got := Bootstrap(scores, 1); got != want {
			t.Errorf("%v: got %v, want %v", scores, got, want)
		}
	}
}

func TestPitfallIntervalsAreSeeded(t *testing.T) {
	scores := randomScores(21, 1)
	first, again, other := Bootstrap(scores, 1), Bootstrap(scores, 1), Bootstrap(scores, 2)
	if first != again || first == other || first.Mean != other.Mean {
		t.Errorf("seed 1 gave %v, then %v; seed 2 gave %v", first, again, other)
	}
}

// The oracle counts in whole tenths, so it sees ties that floating point blurs.
func TestPValueAgreesWithEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tenths := rapid.SliceOfN(rapid.IntRange(-3, 6), 0, 11).Draw(t, "differences")
		var a, b []float64
		for _, d := range tenths {
			a, b = append(a, float64(3+d)/10), append(b, 0.1+0.2)
		}
		size := func(signs int) (sum int) {
			for i, d := range tenths {
				sum += d * (1 - 2*(signs>>i&1))
			}
			return max(sum, -sum)
		}
		count := 0
		for signs := range 1 << len(tenths) {
			if size(signs) >= size(0) {
				count++
			}
		}
		if got, want := PValue(a, b, 1, 1), float64(count)/float64(int(1)<<len(tenths)); got != want || PValue(b, a, 1, 1) != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// With differences of one size, the test is the sign test.
func TestSampledPValueAgreesWithTheSignTest(t *testing.T) {
	for _, c := range []struct{ wins, n int }{{15, 25}, {60, 101}, {1040, 2000}} {
		want := 2 * distuv.Binomial{N: float64(c.n), P: 0.5}.CDF(float64(c.n-c.wins))
		got := PValue(ones(c.wins, c.n), slices.Repeat([]float64{0.5}, c.n), 1, 1)
		if math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/Trials) {
			t.Errorf("%d of %d: got %v, want %v", c.wins, c.n, got, want)
		}
	}
}

func TestPValueExtremes(t *testing.T) {
	scores := randomScores(500, 1)
	if got := PValue(scores, scores, 1, 1); got != 1 {
		t.Errorf("against itself: got %v", got)
	}
	if got := PValue(scores, make([]float64, 500), 1, 1); got != 1.0/(Trials+1) {
		t.Errorf("winning everywhere: got %v", got)
	}
}

func TestCompare(t *testing.T) {
	tenth := 0.1
	if got := Compare([]float64{0.5, 0.6, tenth + 0.2, 0}, []float64{0.4, 0.1, 0.3, 1}); got != (Record{2, 1, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestHolm(t *testing.T) {
	// In rising order: 0.005·6, 0.01·5, 0.03·4, 0.035·3 raised to 0.12, 0.6·2 cut to 1, 0.7 raised to 1.
	got, want := Holm([]float64{0.01, 0.035, 0.7, 0.03, 0.005, 0.6}), []float64{0.05, 0.12, 1, 0.12, 0.03, 1}
	if !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func randomScores(n int, seed uint64) []float64 {
	random, scores := rand.New(rand.NewPCG(seed, seed)), make([]float64, n)
	for i := range scores {
		scores[i] = random.Float64()
	}
	return scores
}

func BenchmarkStatistics(b *testing.B) {
	for _, n := range []int{21, 9000, 90_000} {
		x, y := randomScores(n, 1), randomScores(n, 2)
		b.Run(fmt.Sprint("bootstrap/", n), func(b *testing.B) {
			for b.Loop() {
				Bootstrap(x, 1)
			}
		})
		b.Run(fmt.Sprint("pvalue/", n), func(b *testing.B) {
			for b.Loop() {
				PValue(x, y, 1, 1)
			}
		})
	}
}

func TestALargeFamilyCanStillBeSignificant(t *testing.T) {
	const family = 600
	if p := PValue(slices.Repeat([]float64{1}, 98), make([]float64, 98), family, 1); p*family > 0.01 {
		t.Errorf("98 wins of 98 give p = %v after correction", p*family)
	}
}
