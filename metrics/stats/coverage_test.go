package stats

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/metrics/rouge"
	"ozet/turkish/lang"
)

// XSum's summaries are one sentence long, so that their ROUGE-2 is as skewed as real scores come.
func TestIntervalsCoverTheMeanOfRealScores(t *testing.T) {
	t.Parallel()
	const population, runs = 2000, 20_000
	lines := func(name string) []string {
		data, err := os.ReadFile(testenv.Shared(t, "data", "xsum-2018", name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		return strings.Split(string(data), "\n")[:population]
	}
	references := lines("gold-test-sentences")
	for _, system := range []string{"topic-convs2s", "ext-oracle", "lead"} {
		for _, n := range []int{1, 2} {
			var scores []float64
			for i, summary := range lines(system + "-test-output") {
				score, err := rouge.Compare(rouge.N(n), lang.English, summary, references[i])
				if err != nil {
					t.Fatal(err)
				}
				scores = append(scores, score.F)
			}
			random, sample, truth, covered := rand.New(rand.NewPCG(1, 1)), make([]float64, 20), Mean(scores), 0.0
			for range runs {
				for i := range sample {
					sample[i] = scores[random.IntN(population)]
				}
				if interval := MeanInterval(sample); interval.Low <= truth && truth <= interval.High {
					covered += 100.0 / runs
				}
			}
			if t.Logf("%s, ROUGE-%d: %.1f%% covered", system, n, covered); covered < 94 {
				t.Fail()
			}
		}
	}
}
