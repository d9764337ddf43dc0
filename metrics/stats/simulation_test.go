package stats

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func bestOf(candidates [][]float64) Side {
	return Side{Scores: slices.MaxFunc(candidates, func(a, b []float64) int { return cmp.Compare(Mean(a), Mean(b)) }), Candidates: candidates}
}

// crossValidated deals the topics into seven folds, and gives each the candidate that is best on the others.
func crossValidated(candidates [][]float64) Side {
	const count = 7
	n := len(candidates[0])
	side := Side{Scores: make([]float64, n), Candidates: candidates, Folds: [][]int{make([]int, n)}}
	for fold := range count {
		best := math.Inf(-1)
		for _, candidate := range candidates {
			sum := 0.0
			for topic, score := range candidate {
				if topic%count != fold {
					sum += score
				}
			}
			for topic := fold; topic < n && sum > best; topic += count {
				side.Scores[topic], side.Folds[0][topic] = candidate[topic], fold
			}
			best = max(best, sum)
		}
	}
	return side
}

// world draws grids whose cells all have the same true mean.
type world struct {
	name   string
	noise  func(*rand.Rand) float64
	shared float64 // the weight of the noise that a grid's cells have in common
}

var worlds = []world{
	{"normal", (*rand.Rand).NormFloat64, 0},
	{"skewed", (*rand.Rand).ExpFloat64, 0},
	{"alike", (*rand.Rand).NormFloat64, 0.7},
}

func (w world) grid(random *rand.Rand, cells, topics int, effect float64) [][]float64 {
	grid := slices.Collect(slices.Chunk(make([]float64, cells*topics), topics))
	for topic := range topics {
		common := effect + w.shared*w.noise(random)
		for c := range grid {
			grid[c][topic] = common + (1-w.shared)*w.noise(random)
		}
	}
	return grid
}

// picker makes a side of a grid; nil takes a grid of one cell as it is.
type picker func([][]float64) Side

func (pick picker) side(w world, random *rand.Rand, cells, topics int, effect float64) Side {
	if pick == nil {
		return first(w.grid(random, 1, topics, effect))
	}
	return pick(w.grid(random, cells, topics, effect))
}

func first(grid [][]float64) Side { return Side{Scores: grid[0]} }

var contests = []struct {
	name          string
	row, baseline picker
}{
	{"fixed", nil, nil}, {"cv", crossValidated, nil}, {"best", bestOf, nil},
	{"cv-against-cv", crossValidated, crossValidated}, {"best-against-best", bestOf, bestOf},
	{"best-against-cv", bestOf, crossValidated},
}

// simulate returns the shares of seeded runs that are significant, and whose interval holds the true difference.
func simulate(w world, row, baseline picker, cells, topics, runs int, effect float64) (significant, covered float64) {
	random := rand.New(rand.NewPCG(1, 1))
	for run := range runs {
		c := Test{Seed: uint64(run)}.Compare(row.side(w, random, cells, topics, effect), baseline.side(w, random, cells, topics, 0))
		if c.P < Alpha {
			significant++
		}
		if c.Low <= effect && effect <= c.High {
			covered++
		}
	}
	return significant / float64(runs), covered / float64(runs)
}

func TestPickedSidesAreNotSignificantTooOften(t *testing.T) {
	for _, c := range contests[:3] {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if significant, covered := simulate(worlds[0], c.row, c.baseline, 9, 21, 600, 0); significant > 0.06 || covered < 0.94 {
				t.Errorf("with no true difference, %v of the runs are significant, and %v of the intervals hold 0", significant, covered)
			}
		})
	}
}

// An effect of 1.5 is nearly five standard errors at 21 topics, and so is 0.2 at 1,200.
func TestPickedSidesStillFindAnEffect(t *testing.T) {
	t.Parallel()
	for _, c := range contests {
		for topics, effect := range map[int]float64{21: 1.5, 1200: 0.2} {
			if found, _ := simulate(worlds[0], c.row, c.baseline, 9, topics, 15, effect); found < 0.8 {
				t.Errorf("%s, %d topics: found in %v of the runs", c.name, topics, found)
			}
		}
	}
}

// The baseline's best cell is a hair below the row on every topic, but its other cell may well be the better one.
func TestARowMustBeatEveryCellOfItsBaseline(t *testing.T) {
	row, near, other := randomScores(21, 1), make([]float64, 21), randomScores(21, 2)
	shift := Mean(row) - Mean(other) - 0.02
	for i := range row {
		near[i], other[i] = row[i]-0.01, other[i]+shift
	}
	if alone, both := pValue(row, near), (Test{}).Compare(Side{Scores: row}, bestOf([][]float64{near, other})).P; alone > 0.001 || both < 0.5 {
		t.Errorf("p is %v against the best cell alone, and %v against both", alone, both)
	}
}

func TestHopelessCandidatesCostNoPower(t *testing.T) {
	grid := worlds[0].grid(rand.New(rand.NewPCG(1, 1)), 20, 50, -5)
	grid[0] = randomScores(50, 1)
	baseline := Side{Scores: randomScores(50, 2)}
	want := Test{}.Compare(first(grid), baseline)
	for _, side := range []Side{bestOf(grid), crossValidated(grid)} {
		if got := (Test{}).Compare(side, baseline); Order(got.Low, want.Low) != 0 || math.Abs(got.P-want.P) > 0.02 {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// BenchmarkFalsePositives is a long test: go test -run '^$' -bench FalsePositives ./metrics/stats.
func BenchmarkFalsePositives(b *testing.B) {
	for _, w := range worlds {
		for _, cells := range []int{9, 1000} {
			for _, c := range contests {
				b.Run(fmt.Sprint(w.name, "/", cells, "/", c.name), func(b *testing.B) {
					for b.Loop() {
						significant, covered := simulate(w, c.row, c.baseline, cells, 21, 2000, 0)
						b.ReportMetric(100*significant, "%significant")
						b.ReportMetric(100*covered, "%covered")
						if significant > 0.06 {
							b.Errorf("%.2f%% of the runs are significant", 100*significant)
						}
					}
				})
			}
		}
	}
}
