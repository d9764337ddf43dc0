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

func pValue(a, b []float64) float64 { return Test{Seed: 1}.Compare(Side{Scores: a}, Side{Scores: b}).P }

// 1, 2, 3 have s = 1 and no skew, and t with 2 degrees of freedom is 4.3027. 0, 0, 3 have s/√n = 1 and
// a skewness of √3, which adds (2·4.3027² + 1)/6 = 6.3376 above.
func TestMeanInterval(t *testing.T) {
	for want, scores := range map[Interval][]float64{
		{2, 2 - 2.4841, 2 + 2.4841}: {1, math.NaN(), 2, 3}, {1, 1 - 4.3027, 1 + 10.6403}: {0, 0, 3}, {0.3, 0.3, 0.3}: {0.3, 0.3},
	} {
		got := MeanInterval(scores)
		if !floats.EqualApprox([]float64{got.Mean, got.Low, got.High}, []float64{want.Mean, want.Low, want.High}, 1e-4) {
			t.Errorf("%v: got %v, want %v", scores, got, want)
		}
	}
	if one := MeanInterval([]float64{0.3}); one.Mean != 0.3 || !math.IsNaN(one.Low) || !math.IsNaN(Mean(nil)) {
		t.Errorf("one score gave %v, and none %v", one, Mean(nil))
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
		if got, want := pValue(a, b), float64(count)/float64(int(1)<<len(tenths)); got != want || pValue(b, a) != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// With differences of one size, the test is the sign test.
func TestPValueOfManyTopicsAgreesWithTheSignTest(t *testing.T) {
	for _, c := range []struct{ wins, n int }{{15, 25}, {60, 101}, {118, 210}, {1040, 2000}} {
		want := 2 * distuv.Binomial{N: float64(c.n), P: 0.5}.CDF(float64(c.n-c.wins))
		got := pValue(ones(c.wins, c.n), slices.Repeat([]float64{0.5}, c.n))
		if math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/trials) {
			t.Errorf("%d of %d: got %v, want %v", c.wins, c.n, got, want)
		}
	}
}

func TestPValueExtremes(t *testing.T) {
	for _, n := range []int{40, 98, 5000} {
		scores := randomScores(n, 1)
		if got := pValue(scores, scores); got != 1 {
			t.Errorf("%d topics against themselves: got %v", n, got)
		}
		if got := pValue(scores, make([]float64, n)); got <= 0 || got > 1e-6 {
			t.Errorf("winning on all of %d topics: got %v, too much to survive a large family's correction", n, got)
		}
	}
}

// The shared topics differ by 0.1, 0.5, 0 and −1: a mean of −0.1, s² = 1.22/3, and t(3) = 3.1824.
func TestCompareOnSharedTopics(t *testing.T) {
	tenth := 0.1
	a, b := Side{Scores: []float64{0.5, 0.6, math.NaN(), tenth + 0.2, 0, 9}}, Side{Scores: []float64{0.4, 0.1, 9, 0.3, 1, math.NaN()}}
	margin := 3.1824 * math.Sqrt(1.22/3/4)
	for test, record := range map[Test][3]int{{}: {2, 1, 1}, {LowerIsBetter: true}: {1, 1, 2}} {
		got := test.Compare(a, b)
		if got.Topics != 4 || [3]int{got.Wins, got.Ties, got.Losses} != record ||
			!floats.EqualApprox([]float64{got.Difference, got.Low, got.High}, []float64{-0.1, -0.1 - margin, -0.1 + margin}, 1e-4) {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestPickingOnlyWeakensAComparison(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{2, 3, 7, 21, 300}).Draw(t, "topics")
		side := func() Side {
			candidates := make([][]float64, rapid.IntRange(1, 4).Draw(t, "candidates"))
			for i := range candidates {
				candidates[i] = randomScores(n, rapid.Uint64Range(0, 6).Draw(t, "seed"))
			}
			if rapid.Bool().Draw(t, "by folds") {
				return crossValidated(candidates)
			}
			return bestOf(candidates)
		}
		a, b := side(), side()
		got, back, plain := Test{}.Compare(a, b), Test{}.Compare(b, a), Test{}.Compare(Side{Scores: a.Scores}, Side{Scores: b.Scores})
		if !(got.P >= plain.P && got.Low <= plain.Low+tie && got.High >= plain.High-tie) || got.P != back.P || Order(got.Low, -back.High) != 0 {
			t.Fatalf("got %+v, the other way round %+v, and as fixed series %+v", got, back, plain)
		}
	})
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

func BenchmarkCompare(b *testing.B) {
	for _, size := range []struct{ topics, cells int }{{21, 1}, {21, 1000}, {11_334, 1}, {11_334, 100}, {290_000, 1}, {290_000, 100}} {
		candidates, baseline := make([][]float64, size.cells), Side{Scores: randomScores(size.topics, 0)}
		for i := range candidates {
			candidates[i] = randomScores(size.topics, uint64(i+1))
		}
		for name, side := range map[string]Side{"best": bestOf(candidates), "cv": crossValidated(candidates)} {
			b.Run(fmt.Sprintf("%s-of-%d/%d", name, size.cells, size.topics), func(b *testing.B) {
				for b.Loop() {
					Test{}.Compare(side, baseline)
				}
			})
		}
	}
}
