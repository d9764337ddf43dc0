package sparse

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// Short sentences of few words give many cosines that equal a threshold exactly.
func TestSetAgreesWithComparingEveryMember(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		threshold := rapid.SampledFrom([]float64{0, 0.1, 0.35, 0.5, 0.75, 0.9, 1}).Draw(t, "threshold")
		words, sentences := rand.NewZipf(random, 1.1, 2, 299), make([][]int32, 200)
		for i := range sentences {
			for range random.IntN(9) {
				sentences[i] = append(sentences[i], int32(words.Uint64()))
			}
		}
		m := Counts(sentences, 300)
		if random.IntN(2) == 0 {
			m.WeighByIDF()
		}
		m.Normalize()
		var set Set
		for i, row := range m.Rows {
			want := slices.ContainsFunc(m.Rows[:i], func(v Vector) bool { return AtLeast(v.Dot(row), threshold) })
			if got := set.HasNear(row, threshold); got != want {
				t.Fatalf("row %d: %v, want %v", i, got, want)
			}
			set.Add(row)
		}
	})
}
