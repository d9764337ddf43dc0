package maxcover

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// worthOf scores a choice from the definition; ok is false if the choice is not allowed.
func worthOf(p Problem, items []int) (worth int, ok bool) {
	mentions, claimed, cost := map[int32]int{}, map[int32]bool{}, 0
	for _, i := range items {
		cost += p.Items[i].Cost
		for _, claim := range p.Items[i].Claims {
			if claimed[claim] {
				return 0, false
			}
			claimed[claim] = true
		}
		for _, c := range p.Items[i].Concepts {
			if mentions[c] < len(p.Worth[c]) {
				worth += p.Worth[c][mentions[c]]
			}
			mentions[c]++
		}
	}
	return worth, cost <= p.Budget
}

// bruteForce tries every allowed way to extend a choice with later items.
func bruteForce(p Problem, chosen []int, next int) int {
	best, ok := worthOf(p, chosen)
	if !ok {
		return 0
	}
	for i := next; i < len(p.Items); i++ {
		best = max(best, bruteForce(p, append(chosen, i), i+1))
	}
	return best
}

func drawProblem(t *rapid.T) Problem {
	// Rapid's own numbers lean to the small, which makes problems that the greedy start solves.
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	most := rapid.SampledFrom([]int{1, 4, 1_000_000}).Draw(t, "greatest worth")
	dearest := rapid.SampledFrom([]int{1, 5, 12}).Draw(t, "greatest cost")
	p := Problem{Budget: random.IntN(4*dearest + 2), Worth: make([][]int, 1+random.IntN(20))}
	for c := range p.Worth {
		for range random.IntN(4) {
			p.Worth[c] = append(p.Worth[c], 1+random.IntN(most))
		}
		slices.Sort(p.Worth[c])
		slices.Reverse(p.Worth[c])
	}
	for range random.IntN(14) {
		it := Item{Cost: 1 + random.IntN(dearest)}
		for range random.IntN(9) {
			it.Concepts = append(it.Concepts, random.Int32N(int32(len(p.Worth))))
		}
		slices.Sort(it.Concepts)
		for _, claim := range random.Perm(8)[:random.IntN(3)] {
			it.Claims = append(it.Claims, int32(claim))
		}
		p.Items = append(p.Items, it)
	}
	return p
}

func checkAllowed(t interface{ Fatalf(string, ...any) }, p Problem, s Solution) {
	distinct := len(slices.Compact(slices.Clone(s.Items))) == len(s.Items)
	if worth, ok := worthOf(p, s.Items); !ok || worth != s.Worth || !distinct || !slices.IsSorted(s.Items) {
		t.Fatalf("solution %+v: allowed %v, really worth %d", s, ok, worth)
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			p := drawProblem(t)
			got := Solve(p)
			checkAllowed(t, p, got)
			if want := bruteForce(p, nil, 0); got.Worth != want || !got.Optimal {
				t.Fatalf("%+v: got %+v, want worth %d", p, got, want)
			}
		}
	})
}

func TestClaimsOptimalityOnlyWhenTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		got := solve(p, rapid.IntRange(0, 3000).Draw(t, "work"))
		checkAllowed(t, p, got)
		if want := bruteForce(p, nil, 0); got.Optimal && got.Worth != want {
			t.Fatalf("%+v: got %+v, want worth %d", p, got, want)
		}
	})
}

func TestWorkLimitLeavesTheGreedyChoice(t *testing.T) {
	// Item 0 is the densest, and leaves no room for the other two.
	p := Problem{Budget: 4, Worth: [][]int{{7}, {4}, {4}}, Items: []Item{
		{Cost: 3, Concepts: []int32{0}}, {Cost: 2, Concepts: []int32{1}}, {Cost: 2, Concepts: []int32{2}}}}
	if got := solve(p, 0); got.Optimal || !slices.Equal(got.Items, []int{0}) {
		t.Errorf("with no work: %+v", got)
	}
	if got := Solve(p); !got.Optimal || !slices.Equal(got.Items, []int{1, 2}) {
		t.Errorf("with enough: %+v", got)
	}
}

// BenchmarkSolve uses sentences of 5 to 34 words from a Zipf vocabulary, each word worth its frequency.
func BenchmarkSolve(b *testing.B) {
	for _, size := range []struct{ items, budget int }{{200, 120}, {10_000, 120}, {100_000, 120}, {100_000, 500_000}} {
		b.Run(fmt.Sprintf("%d items, budget %d", size.items, size.budget), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			p := Problem{Budget: size.budget, Worth: make([][]int, 5*size.items)}
			zipf := rand.NewZipf(random, 1.1, 10, uint64(len(p.Worth)-1))
			for c := range p.Worth {
				p.Worth[c] = []int{1}
			}
			for range size.items {
				it := Item{Cost: 5 + random.IntN(30)}
				for range it.Cost {
					c := int32(zipf.Uint64())
					it.Concepts = append(it.Concepts, c)
					p.Worth[c][0]++
				}
				slices.Sort(it.Concepts)
				p.Items = append(p.Items, it)
			}
			for b.Loop() {
				Solve(p)
			}
		})
	}
}
