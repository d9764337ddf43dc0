package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/turkish/parser/internal/nn"
)

// projective reports whether heads make one tree in which every arc's head dominates the words under the arc.
func projective(heads []int) bool {
	dominates := func(top, word int) bool {
		for range heads {
			if word == top {
				return true
			}
			word = heads[word]
		}
		return false
	}
	root := 0
	for range heads {
		root = heads[root]
	}
	for word, head := range heads {
		for between := min(word, head); between <= max(word, head); between++ {
			if !dominates(head, between) || !dominates(root, between) {
				return false
			}
		}
	}
	return heads[root] == root
}

func TestBestTreeAgreesWithExhaustiveSearch(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 5).Draw(t, "words")
		scores := nn.NewMatrix(n, n)
		for i := range scores.Value {
			scores.Value[i] = float32(rapid.IntRange(-9, 9).Draw(t, "score"))
		}
		total := func(heads []int) (sum float32) {
			for word, head := range heads {
				sum += scores.Row(word)[head]
			}
			return sum
		}
		best, heads := float32(-100), make([]int, n)
		for code := range int(math.Pow(float64(n), float64(n))) {
			for i := range heads {
				heads[i], code = code%n, code/n
			}
			if projective(heads) {
				best = max(best, total(heads))
			}
		}
		if got := bestTree(scores, func(int) bool { return false }); !projective(got) || total(got) != best {
			t.Errorf("heads %v score %v, but the best is %v", got, total(got), best)
		}
	})
}

func TestDistanceClasses(t *testing.T) {
	t.Parallel()
	for head, want := range map[int]int{50: 0, 51: 1, 52: 2, 53: 3, 54: 4, 55: 4, 56: 5, 59: 5, 60: 6, 67: 6, 68: 7, 140: 7, 49: 9, 0: 15} {
		if got := distanceClass(50, head); got != want {
			t.Errorf("from 50 to %d: class %d, want %d", head, got, want)
		}
	}
}

func TestWeightsFile(t *testing.T) {
	t.Parallel()
	m, random := New([]Feature{7, 3}), rand.New(rand.NewPCG(1, 1))
	for _, matrix := range m.matrices() {
		for i := range matrix.Value {
			matrix.Value[i] = 2*random.Float32() - 1
		}
	}
	data := m.Encode()
	read, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := read.Rows([]Feature{3, 5, 7}); !slices.Equal(got, []int{1, 0}) {
		t.Errorf("rows %v", got)
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.51/127 }
	for i, matrix := range read.matrices() {
		if !slices.EqualFunc(matrix.Value, m.matrices()[i].Value, near) {
			t.Errorf("matrix %d is off by more than half a unit", i)
		}
	}
	for _, damaged := range [][]byte{nil, data[:100], data[:len(data)-1], append(data, 0)} {
		if _, err := Decode(damaged); err == nil {
			t.Errorf("no error for %d of %d bytes", len(damaged), len(data))
		}
	}
}
