package hybrid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ozet/corpus"
	"ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/internal/features"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// small spares a test the seconds that the class texts and concepts take to read.
var small = param.Values{"classes": "sample", "concepts": "sample"}

var matched = methods.Length{MatchReference: true}

func public(t testing.TB, name string) []corpus.Topic {
	t.Helper()
	testenv.Shared(t, "data")
	c, err := corpus.Open(t.Context(), corpus.Source{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return methodtest.Topics(t, c)
}

// examplesOf returns what a cell with the given values would learn from each topic.
func examplesOf(t testing.TB, topics []corpus.Topic, length methods.Length, given param.Values) (examples []example) {
	t.Helper()
	cell, err := Method.Cell(given)
	if err != nil {
		t.Fatal(err)
	}
	cell.Length = length
	for _, e := range methodtest.Examples(t, cell, topics) {
		examples = append(examples, learner.Unwrap(e))
	}
	return examples
}

func train(t testing.TB, examples []example, given param.Values, fold int) methods.Fit {
	t.Helper()
	cell, err := Method.Cell(given)
	if err != nil {
		t.Fatal(err)
	}
	_, report, err := fit(t.Context(), examples, cell.Values, methods.NewRandom(1, "test", fold))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func withoutFold(examples []example, fold int) (training []example) {
	for i, e := range examples {
		if i%5 != fold {
			training = append(training, e)
		}
	}
	return training
}

func TestBeesAreAtLeastAsFitAsAHP(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"yeniset20", "tes"} {
		examples := examplesOf(t, public(t, name), matched, small)
		for fold := range 5 {
			experts := train(t, withoutFold(examples, fold), nil, fold)
			bees := train(t, withoutFold(examples, fold), param.Values{"weighting": "abc"}, fold)
			if len(bees.Fitness) != 1000 || bees.Fitness[999] < experts.Fitness[0] {
				t.Errorf("%s, fold %d: ABC reaches %v, AHP %v", name, fold, slices.Max(bees.Fitness), experts.Fitness)
			}
		}
	}
}

func TestBeesFindTheOptimumOfThreeFeatures(t *testing.T) {
	t.Parallel()
	c := public(t, "yeniset20")
	for _, list := range []string{"f11 f12 f13", "f14 f21 f23", "f12 f22 novelty"} {
		v := param.Values{"weighting": "abc", "features": list, "concepts": "false", "stemming": "prefix"}
		examples := examplesOf(t, c, matched, v)
		best := 0.0
		for i := range 16 * 16 * 16 {
			best = max(best, fitness(examples, []float64{float64(i % 16), float64(i / 16 % 16), float64(i / 256)}))
		}
		if got := fitness(examples, train(t, examples, v, 0).Weights); got != best {
			t.Errorf("%s: ABC reaches %v of %v", list, got, best)
		}
	}
}

// The search's shortcut must score the very summaries that the method then writes.
func TestFitnessIsThePrecisionOfTheSummaries(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		lines := rapid.SliceOfN(rapid.SampledFrom([]string{"Kar.", "Kar yağdı.", "Yol kapandı.", "Baraj suyu yolu bastı.", "Ve bu da."}), 1, 8).Draw(r, "lines")
		topic := methodtest.Topic(lines)
		for range rapid.IntRange(1, 3).Draw(r, "references") {
			extract := rapid.SliceOfNDistinct(rapid.IntRange(0, len(lines)-1), 1, len(lines), rapid.ID).Draw(r, "extract")
			topic.References = append(topic.References, corpus.Reference{Extract: slices.Sorted(slices.Values(extract))})
		}
		length := rapid.SampledFrom([]methods.Length{matched, {Words: 1}, {Words: 5}, {Words: 5, Cut: true}, {Ratio: 0.33}}).Draw(r, "length")
		v := param.Values{"stemming": "raw", "features": "f11 f12 f14", "weighting": rapid.SampledFrom([]string{"1 0 0", "2 1 5", "-1 0 1"}).Draw(r, "weights")}
		want := 0.0
		for k, reference := range topic.References {
			budget := length.For(methods.NewTopic(&topic, lang.Turkish), k)
			chosen := methodtest.Summarize(t, Method, v, methods.Length{Words: budget.Words, Sentences: budget.Sentences, Cut: budget.Cut}, topic).Sources
			for _, i := range chosen {
				if slices.Contains(reference.Extract, i) {
					want += 1 / float64(len(chosen)*len(topic.References))
				}
			}
		}
		if got := train(t, examplesOf(t, []corpus.Topic{topic}, length, v), v, 0).Fitness[0]; math.Abs(got-want) > 1e-12 {
			r.Fatalf("fitness %v, precision %v", got, want)
		}
	})
}

// The search must give the very bits of the plain formula, or the colony would take another path.
func TestSearchScoresAsTheFormulaDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 0))
		examples := make([]example, 4)
		for i := range examples {
			examples[i] = randomExample(random)
		}
		s := newSearch(examples, []int{0, 1, 2}, 2)
		plain := func(w []byte) float64 {
			return fitness(examples, []float64{float64(w[0]), float64(w[1]), float64(w[2])})
		}
		from := []byte{1, 0, 3}
		for range 100 {
			to := slices.Clone(from)
			to[random.IntN(3)] = byte(random.IntN(5))
			if got, want := s.fitness(random.IntN(3), from, to), plain(to); got != want {
				r.Fatalf("from %v to %v: %v, want %v", from, to, got, want)
			}
			if random.IntN(3) == 0 {
				from = to
			}
		}
	})
}

// randomExample has three features with many ties, and perhaps copies, thirds as gains and a budget in words.
func randomExample(random *rand.Rand) example {
	n := 1 + random.IntN(8)
	e := example{z: make([][]float64, 3), targets: make([]float64, n)}
	e.plan.features = features.Paper[:3]
	for j := range e.z {
		for range n {
			e.z[j] = append(e.z[j], float64(random.IntN(7)-3)/math.Sqrt(3))
		}
	}
	for range 1 + random.IntN(2) {
		g, longest, shares := goal{limit: 1 + random.IntN(6), cut: random.IntN(4) == 0}, 1+2*random.IntN(2), 1+random.IntN(3)
		for i := range n {
			c := candidate{cost: int32(1 + random.IntN(longest)), wording: int32(i), gain: float64(random.IntN(shares+1)) / float64(shares)}
			if random.IntN(10) == 0 {
				c.wording = 0
			}
			g.candidates = append(g.candidates, c)
		}
		e.goals = append(e.goals, g)
	}
	return e
}

func TestLearnersFindWhatAssessorsLike(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar yağdı.", "Baraj suyu köy yolunu bastı.", "Yol kapandı.", "Ekipler köy halkını ilçeye taşıdı."})
	topic.References = []corpus.Reference{{Extract: []int{1, 3}}}
	for _, name := range []string{"abc", "logistic"} {
		v := param.Values{"weighting": name, "features": "f11 f12"}
		report := train(t, examplesOf(t, []corpus.Topic{topic}, matched, v), v, 0)
		if report.Weights[0] <= 0 || slices.Max(report.Fitness) != 1 {
			t.Errorf("%s learns %v, of fitness %v", name, report.Weights, slices.Max(report.Fitness))
		}
	}
}

// Without titles f13 is constant.
func TestAConstantFeatureGetsNoWeight(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar yağdı.", "Baraj suyu köy yolunu bastı.", "Yol kapandı."})
	topic.References = []corpus.Reference{{Extract: []int{1}}}
	for _, name := range []string{"abc", "logistic"} {
		for _, list := range []string{"f13 f11", "f13"} {
			v := param.Values{"weighting": name, "features": list}
			for fold := range 3 {
				report := train(t, examplesOf(t, []corpus.Topic{topic}, matched, v), v, fold)
				if report.Weights[0] != 0 || !slices.Equal(report.Constant, []string{"f13"}) || list != "f13" && report.Weights[1] <= 0 {
					t.Errorf("%s on %s: weights %v, constant %v", name, list, report.Weights, report.Constant)
				}
			}
		}
	}
}

func TestLabelsFromAbstracts(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar yağdı.", "Baraj doldu.", "Baraj doldu ama vali gelmedi.", "Köy yolu kapandı."})
	topic.References = []corpus.Reference{
		{Document: corpus.Document{Text: "Baraj doldu, köy yolu kapandı."}},
		{Document: corpus.Document{Text: "Baraj taştı."}},
		{Document: corpus.Document{Text: "İlgisiz."}},
		{Extract: []int{0}},
	}
	if got := examplesOf(t, []corpus.Topic{topic}, matched, param.Values{"features": "f11", "stemming": "raw"})[0].targets; !slices.Equal(got, []float64{0.25, 0.5, 0, 0.25}) {
		t.Errorf("targets %v", got)
	}
}

func BenchmarkBees(b *testing.B) {
	for _, name := range []string{"tes", "sadedegel", "yeniset20"} {
		for unit, length := range map[string]methods.Length{"sentences": matched, "two": {Sentences: 2}, "words": {Words: 60}} {
			b.Run(name+"/"+unit, func(b *testing.B) {
				examples := examplesOf(b, public(b, name), length, nil)
				for b.Loop() {
					train(b, withoutFold(examples, 0), param.Values{"weighting": "abc"}, 0)
				}
			})
		}
	}
}

func BenchmarkEightFeaturesOf42BinHaber(b *testing.B) {
	c := public(b, "42bin-haber")
	for b.Loop() {
		env := methodtest.Env()
		cell, err := Method.Cell(nil)
		for i := 0; i < len(c) && err == nil; i++ {
			_, err = cell.SummarizeAlone(b.Context(), env, methods.NewTopic(&c[i], lang.Turkish), methods.Length{Sentences: 3})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
