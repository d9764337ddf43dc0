package abc

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

var paper = Settings{Bits: 4, Sources: 20, Cycles: 1000, Limit: 100}

func maximize(t rapid.TB, fitness func([]byte) float64, length int, s Settings, random *rand.Rand) Result {
	r, err := Maximize(context.Background(), func(_ int, _, x []byte) float64 { return fitness(x) }, length, s, random)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestStopsAtOnceWhenCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, err := Maximize(ctx, func(int, []byte, []byte) float64 {
		if calls++; calls == 50 {
			cancel()
		}
		return 1
	}, 8, paper, rand.New(rand.NewPCG(1, 1)))
	if !errors.Is(err, context.Canceled) || calls != 50 {
		t.Errorf("%d calls, error %v", calls, err)
	}
}

// Independent random values give the search no slope to follow.
func TestFindsTheOptimumOfAnyTable(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		table := make([]float64, 16*16)
		for i := range table {
			table[i] = random.Float64()
		}
		fitness := func(x []byte) float64 { return table[16*int(x[0])+int(x[1])] }
		r := maximize(t, fitness, 2, paper, random)
		if best := slices.Max(table); fitness(r.Best) != best || r.History[999] != best || !slices.IsSorted(r.History) {
			t.Fatalf("found %v, want %v", fitness(r.Best), best)
		}
	})
}

// 40,000 blind draws would meet the peak among 2³² vectors once in 100,000 runs.
func TestClimbsInEightDimensions(t *testing.T) {
	t.Parallel()
	peak := []byte{0, 15, 3, 7, 9, 1, 14, 8}
	r := maximize(t, func(x []byte) float64 {
		distance := 0
		for j := range x {
			d := int(x[j]) - int(peak[j])
			distance += d * d
		}
		return 1 / float64(1+distance)
	}, 8, paper, rand.New(rand.NewPCG(1, 1)))
	if !slices.Equal(r.Best, peak) {
		t.Errorf("found %v, want %v", r.Best, peak)
	}
}

func TestStaysInRangeWithoutAnyFitness(t *testing.T) {
	t.Parallel()
	for bits := 1; bits <= 8; bits++ {
		highest := byte(0)
		r := maximize(t, func(x []byte) float64 {
			highest = max(highest, slices.Max(x))
			return 0
		}, 3, Settings{Bits: bits, Sources: 2, Cycles: 500, Limit: 1}, rand.New(rand.NewPCG(1, 1)))
		if int(highest) != 1<<bits-1 || len(r.Best) != 3 {
			t.Errorf("%d bits: highest coordinate %d, result %v", bits, highest, r.Best)
		}
	}
}
