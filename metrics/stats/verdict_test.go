package stats

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// planted draws scores that share each topic's difficulty, and lie effect above a series drawn with 0.
func planted(random *rand.Rand, difficulty []float64, effect float64) Side {
	scores := slices.Clone(difficulty)
	for i := range scores {
		scores[i] += effect + 0.05*random.NormFloat64()
	}
	return Side{Scores: scores}
}

func difficulties(random *rand.Rand, topics int) []float64 {
	all := make([]float64, topics)
	for i := range all {
		all[i] = 0.1 + 0.3*random.Float64()
	}
	return all
}

func TestPlantedEffectsGiveEachVerdict(t *testing.T) {
	for _, c := range []struct {
		topics         int
		effect, margin float64
		lower          bool
		want           Verdict
	}{
		{200, 0.04, 0, false, Confirmed},
		{200, -0.04, 0, false, Contradicted},
		{200, -0.04, 0, true, Confirmed},
		{5000, 0, 0.005, false, NoDifference},
		{50_000, 0.002, 0.005, false, NoDifference}, // significant, but too small to count
		{10, 0.005, 0.005, false, Undecided},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		d := difficulties(random, c.topics)
		j := Test{LowerIsBetter: c.lower}.Judge(planted(random, d, c.effect), planted(random, d, 0), c.margin, 3)
		if j.Verdict != c.want || (j.Needed > c.topics) != (c.want == Undecided) {
			t.Errorf("%+v: got %+v", c, j)
		}
	}
}

// Differences of 0.01 ± 0.1 on 100 topics: (2.80 × 0.1 / 0.01)² = 785 for one claim, the textbook size for an effect of 0.1.
func TestTopicsNeeded(t *testing.T) {
	if got := topicsNeeded(100, 0.01, 0.01, 0.05); got != 790 {
		t.Errorf("got %d", got)
	}
}

func TestWithoutAnEffectFewRunsDecideAnything(t *testing.T) {
	t.Parallel()
	const runs, claims, topics = 2000, 4, 21
	random, decided := rand.New(rand.NewPCG(3, 4)), 0
	for run := range runs {
		d, some := difficulties(random, topics), false
		for claim := range claims {
			than := planted(random, d, 0)
			if claim == 0 { // against the best of five
				for range 5 {
					than.Candidates = append(than.Candidates, planted(random, d, 0).Scores)
				}
				than.Scores = slices.MaxFunc(than.Candidates, func(a, b []float64) int { return Order(Mean(a), Mean(b)) })
			}
			verdict := Test{Seed: uint64(run)}.Judge(planted(random, d, 0), than, 0, claims).Verdict
			some = some || verdict == Confirmed || verdict == Contradicted
		}
		if some {
			decided++
		}
	}
	if t.Logf("%d of %d runs confirm or contradict something", decided, runs); decided > runs*6/100 || decided == 0 {
		t.Fail()
	}
}
