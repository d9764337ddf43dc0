package correlation

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"ozet/internal/jsonl"
	"ozet/internal/testenv"
)

func near(a, b, tolerance float64) bool {
	return math.Abs(a-b) <= tolerance || math.IsNaN(a) && math.IsNaN(b)
}

func allNear(a, b Coefficients, tolerance float64) bool {
	return slices.EqualFunc(a[:], b[:], func(a, b float64) bool { return near(a, b, tolerance) })
}

// summEval returns the stored ROUGE-1 and ROUGE-L F, and the experts' mean relevance, by sorted system and topic.
func summEval(t testing.TB) (rouge1, rougeL, relevance Scores) {
	type f1 struct{ F1 float64 }
	type record struct {
		Topic   string `json:"instance_id"`
		System  string `json:"summarizer_id"`
		Metrics struct {
			Rouge1 f1 `json:"rouge-1"`
			RougeL f1 `json:"rouge-l"`
			Expert struct{ Relevance []float64 }
		}
	}
	read := func(name string, value func(record) float64) (scores Scores) {
		file, err := os.Open(testenv.Shared(t, "data", "summeval", name))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		var keys []string
		values := map[string]float64{}
		if err := jsonl.Each(file, name, "", func(_ int, r record) error {
			keys, values[r.System+" "+r.Topic] = append(keys, r.System+" "+r.Topic), value(r)
			return nil
		}); err != nil {
			t.Fatal(err)
		}
		slices.Sort(keys)
		for system := range slices.Chunk(keys, 100) {
			var row []float64
			for _, key := range system {
				row = append(row, values[key])
			}
			scores = append(scores, row)
		}
		return scores
	}
	return read("rouge.jsonl", func(r record) float64 { return r.Metrics.Rouge1.F1 }),
		read("rouge.jsonl", func(r record) float64 { return r.Metrics.RougeL.F1 }),
		read("ratings.jsonl", func(r record) float64 { return stat.Mean(r.Metrics.Expert.Relevance, nil) })
}

// The expected values are those of nlpstats 0.0.1 on scipy 1.17.
func TestSummEval(t *testing.T) {
	t.Parallel()
	rouge1, _, relevance := summEval(t)
	check := func(want map[Level]Coefficients) {
		for level, want := range want {
			if got := Correlate(rouge1, relevance, level); !allNear(got, want, 1e-9) {
				t.Errorf("%s: got %v, want %v", level, got, want)
			}
		}
	}
	check(map[Level]Coefficients{
		System:  {0.6097454336, 0.6235294118, 0.5},
		Summary: {0.2788280489, 0.2561080402, 0.1966586522},
		Pooled:  {0.3404894538, 0.33517647, 0.2413448396},
	})
	// nlpstats was given the same gaps in the scores too: a system's two means are over the same topics.
	for i, row := range relevance {
		for j := range row {
			if (i*7+j*j)%5 == 0 {
				row[j] = math.NaN()
			}
		}
	}
	check(map[Level]Coefficients{
		System:  {0.5829981876, 0.5235294118, 0.35},
		Summary: {0.2776211731, 0.2547838156, 0.1975735021},
		Pooled:  {0.3466046395, 0.336589995, 0.2423340457},
	})
}

// From nlpstats with "both" and 5,000 resamples (1,000 at the summary level). An end of a percentile interval of 1,000
// has a standard error of about 2% of the interval's width, and more in a long tail.
func TestIntervalsOnSummEval(t *testing.T) {
	t.Parallel()
	rouge1, _, relevance := summEval(t)
	for level, want := range map[Level][3][2]float64{
		System:  {{0.1518, 0.8737}, {-0.0615, 0.9189}, {-0.1112, 0.8036}},
		Summary: {{0.1398, 0.3865}, {0.1149, 0.3749}, {0.1003, 0.3019}},
		Pooled:  {{0.2358, 0.4374}, {0.2310, 0.4284}, {0.1624, 0.3109}},
	} {
		for c, got := range Bootstrap(rouge1, relevance, level, 1) {
			low, high := want[c][0], want[c][1]
			if tolerance := 0.08 * (high - low); !near(got.Low, low, tolerance) || !near(got.High, high, tolerance) {
				t.Errorf("%s %s: got %v, want %v to %v", level, Names[c], got, low, high)
			}
		}
	}
}

// From nlpstats with "both" and 2,000 trials, for ROUGE-1 against ROUGE-L.
func TestCompareOnSummEval(t *testing.T) {
	t.Parallel()
	rouge1, rougeL, relevance := summEval(t)
	for level, want := range map[Level]Coefficients{System: {0.907, 0.1415, 0.0795}, Pooled: {0, 0, 0}} {
		a, b := Correlate(rouge1, relevance, level), Correlate(rougeL, relevance, level)
		for c, got := range Compare(rouge1, rougeL, relevance, level, 1, 1) {
			if !near(got.Value, a[c]-b[c], 1e-12) || !near(got.P, want[c], 0.04) || got.P == 0 {
				t.Errorf("%s %s: got %v, want %v with p = %v", level, Names[c], got, a[c]-b[c], want[c])
			}
		}
	}
}

// byDefinition compares every pair of points.
func byDefinition(x, z []float64) Coefficients {
	var concordance, untiedX, untiedZ float64
	xRanks, zRanks := make([]float64, len(x)), make([]float64, len(x))
	sign := func(d float64) float64 { return float64(oneIf(d > 0) - oneIf(d < 0)) }
	for i := range x {
		for j := range x {
			dx, dz := sign(x[i]-x[j]), sign(z[i]-z[j])
			concordance, untiedX, untiedZ = concordance+dx*dz, untiedX+dx*dx, untiedZ+dz*dz
			xRanks[i], zRanks[i] = xRanks[i]+dx, zRanks[i]+dz
		}
	}
	if untiedX*untiedZ == 0 {
		return undefined
	}
	return Coefficients{stat.Correlation(x, z, nil), stat.Correlation(xRanks, zRanks, nil), concordance / math.Sqrt(untiedX*untiedZ)}
}

func TestAWeightIsThatManyCopies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var points []point
		var counts []int32
		var x, z []float64
		for range rapid.IntRange(1, 30).Draw(t, "points") {
			p := point{x: float64(rapid.IntRange(-4, 8).Draw(t, "x")), z: float64(rapid.IntRange(0, 9).Draw(t, "z"))}
			count := rapid.Int32Range(0, 3).Draw(t, "count")
			points, counts = append(points, p), append(counts, count)
			for range count {
				x, z = append(x, p.x), append(z, p.z)
			}
		}
		var r ranking
		r.sort(points)
		if got, want := r.correlate(counts), byDefinition(x, z); !allNear(got, want, 1e-9) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestLevelsThatCannotBeTold(t *testing.T) {
	nan := math.NaN()
	metric := Scores{{1, 2, 3}, {2, 4, 5}, {9, 9, 9}}
	for _, c := range []struct {
		name    string
		ratings Scores
		defined []Level
	}{
		{"three systems", Scores{{1, 2, 2}, {2, 3, 4}, {5, 4, 5}}, Levels},
		{"two rated systems", Scores{{1, 2, 2}, {2, 3, 4}, {nan, nan, nan}}, []Level{Pooled}},
		{"two systems on each topic", Scores{{1, 2, nan}, {2, nan, 4}, {nan, 4, 5}}, []Level{System, Pooled}},
		{"two ratings", Scores{{1, 2, nan}, {nan, nan, nan}, {nan, nan, nan}}, nil},
		{"ratings that differ by rounding", Scores{{0.3, 0.3, 0.3}, {0.3, math.Nextafter(0.3, 1), 0.3}, {0.3, 0.3, 0.3}}, nil},
		{"no systems", nil, nil},
	} {
		for _, level := range Levels {
			interval, p := Bootstrap(metric, c.ratings, level, 1)[Kendall], Compare(metric, metric, c.ratings, level, 1, 1)[Kendall].P
			if slices.Contains(c.defined, level) != (interval.Low <= interval.High) || math.IsNaN(interval.Value) != math.IsNaN(p) || p < 1 {
				t.Errorf("%s, %s: %v, and p = %v against itself", c.name, level, interval, p)
			}
		}
	}
	if got := Bootstrap(metric, metric, System, 1)[Kendall]; got != (Interval{1, -1, 1}) {
		t.Errorf("three systems in the raters' order give %v", got)
	}
}

// noisy returns the ratings plus noise, on another scale.
func noisy(ratings Scores, scale float64, random *rand.Rand) (scores Scores) {
	for _, row := range ratings {
		row = slices.Clone(row)
		for i := range row {
			row[i] = scale * (row[i] + random.NormFloat64())
		}
		scores = append(scores, row)
	}
	return scores
}

func constant(systems, topics int) Scores {
	return slices.Repeat(Scores{make([]float64, topics)}, systems)
}

func TestEqualMetricsSeldomDiffer(t *testing.T) {
	t.Parallel()
	random, significant := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range uint64(100) {
		ratings := noisy(constant(2, 20), 1, random)
		if Compare(noisy(ratings, 1, random), noisy(ratings, 100, random), ratings, Pooled, 1, seed)[Pearson].P < 0.05 {
			significant++
		}
	}
	if significant == 0 || significant > 12 {
		t.Errorf("%d of 100 tests at the 5%% level", significant)
	}
}

func BenchmarkBootstrap(b *testing.B) {
	rouge1, _, relevance := summEval(b)
	for _, level := range Levels {
		b.Run(string(level), func(b *testing.B) {
			for b.Loop() {
				Bootstrap(rouge1, relevance, level, 1)
			}
		})
	}
	random := rand.New(rand.NewPCG(1, 2))
	ratings := noisy(constant(5, 10_000), 1, random)
	metric := noisy(ratings, 1, random)
	b.Run("pooled-50000", func(b *testing.B) {
		for b.Loop() {
			Bootstrap(metric, ratings, Pooled, 1)
		}
	})
}
