package hybrid

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"gonum.org/v1/gonum/floats"

	"ozet/corpus"
	"ozet/methods"
	"ozet/methods/internal/features"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

func sample(t testing.TB) *corpus.Corpus {
	t.Helper()
	c, err := corpus.Open(t.Context(), corpus.Source{Name: corpus.Sample})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func picks(t *testing.T, v param.Values, n int, sentences ...string) []int {
	t.Helper()
	return methodtest.Summarize(t, Method, v, methods.Length{Sentences: n}, methodtest.Topic(sentences)).Sources
}

// Lengths 1, 3, 2 have z-scores −1.22, 1.22, 0; positions 1, 1/2, 1/3 have 1.37, −0.39, −0.98.
func TestWeightedSum(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar.", "Baraj suyu taştı.", "Yol kapandı."})
	for vector, want := range map[string]string{
		"1 1":  "Baraj suyu taştı. score 0.83: +1.22 length (high), -0.39 early position (low)",
		"1 2":  "Kar. score 1.52: +2.75 early position (high), -1.22 length (low)",
		"0 -1": "Yol kapandı. score 0.98: +0.98 early position (low)",
	} {
		s := methodtest.Summarize(t, Method, param.Values{"weighting": vector, "features": "f11 f12"}, methods.Length{Sentences: 1}, topic)
		if got := s.Sentences[0] + " " + s.Why[0]; got != want {
			t.Errorf("%s: got %q, want %q", vector, got, want)
		}
	}
}

func TestNounsAreTurkishOnly(t *testing.T) {
	t.Parallel()
	v := param.Values{"weighting": "equal", "features": "f12 key_nouns"}
	for l, refused := range map[lang.Language]bool{lang.Turkish: false, "en": true} {
		if _, _, err := openPlan(&methods.Env{Corpus: methods.CorpusInfo{Language: l}}, v); (err != nil) != refused {
			t.Errorf("language %s gave %v", l, err)
		}
	}
}

func TestPlans(t *testing.T) {
	t.Parallel()
	env := methodtest.Env()
	env.Dir = t.TempDir()
	for name, items := range map[string]string{"own.toml": `"names", "F12"`, "typo.toml": `"f11", "f16"`} {
		if err := os.WriteFile(filepath.Join(env.Dir, name), []byte("g = {items = ["+items+`], experts.e = [[1, 3], ["1/3", 1]]}`), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ weighting, features, want string }{
		{"AHP", "all", "[f11 f12 f13 f14 f15 f21 f22 f23] [0.17 0.11 0.08 0.17 0.13 0.10 0.16 0.07]"},
		{"published", "-f15, -F11", "[f12 f13 f14 f21 f22 f23] [2.00 14.00 1.00 12.00 10.00 11.00]"},
		{"equal", "f13 names f13", "[f13 names] [0.50 0.50]"},
		{"abc", "paper last -f15 -f21 -f22 -f23", "[f11 f12 f13 f14 last] []"},
		{"logistic", "-extra", "[f11 f12 f13 f14 f15 f21 f22 f23] []"},
		{"2, 1", "f13 f11", "[f13 f11] [2.00 1.00]"},
		{"1 2 3 4 5 6 7 8", "f23 f12", "[f23 f12] [8.00 2.00]"},
		{"own.toml", "all", "[names f12] [0.75 0.25]"},
		{"typo.toml", "all", `typo.toml: unknown feature "f16"`},
		{"own.toml", "f11", "has no weight for f11"},
		{"ahp", "names", "has no weight for names"},
		{"ahp", "-paper", "leaves none"},
		{"ahp", "f24", `unknown feature "f24"`},
		{"apc", "all", `unknown weighting "apc"`},
		{"3", "all", "has 1 numbers for the 8 features"},
		{"0,5 0,5", "f11 f12 f13 f14", `weight "0,5" is not a number`},
		{"1 nan", "f11 f12", `weight "nan" is not a number`},
		{"0 0", "f11 f12", "every feature's weight is 0"},
	} {
		var m model
		cell, err := Method.Cell(param.Values{"weighting": c.weighting, "features": c.features})
		if err == nil {
			m, _, err = openPlan(env, cell.Values)
		}
		if got := fmt.Sprintf("%v %.2f %v", features.Names(m.features), m.weights, err); !strings.Contains(got, c.want) {
			t.Errorf("%s on %s: got %s, want %s", c.weighting, c.features, got, c.want)
		}
	}
}

func TestAFinishedRunIsFreed(t *testing.T) {
	t.Parallel()
	env := methods.NewEnv(sample(t))
	cell, _ := Method.Cell(nil)
	if _, err := cell.SummarizeAlone(t.Context(), env, methods.NewTopic(&methodtest.Topics(t, sample(t))[0], lang.Turkish), methods.Length{Sentences: 1}); err != nil {
		t.Fatal(err)
	}
	finished := weak.Make(env)
	if runtime.GC(); finished.Value() != nil {
		t.Error("something still holds the run, and so its corpus and its classifier")
	}
}

func TestOnlyNeededDataIsOpened(t *testing.T) {
	t.Parallel()
	for list, want := range map[string]string{"f11 f14": "", "f15": "classes data", "-f15": "concepts data", "all": "classes data,concepts data"} {
		cell, err := Method.Cell(param.Values{"features": list})
		if err == nil {
			err = cell.Open(t.Context(), methods.NewEnv(sample(t)))
		}
		if got := strings.Join(slices.Sorted(maps.Keys(cell.Digests)), ","); err != nil || got != want {
			t.Errorf("%s opens %q, %v; want %q", list, got, err, want)
		}
	}
}

func TestTinyWeightsRankAlike(t *testing.T) {
	t.Parallel()
	z := [][]float64{{-1, 1e-17, 1, 2e-17}, {0, 0, 0, 0}}
	for _, scale := range []float64{1e-300, 1, 1e9} {
		if got := rank(z, floats.ScaleTo(make([]float64, 2), scale, []float64{1, 3})); !slices.Equal(got, []int{2, 1, 3, 0}) {
			t.Errorf("scale %g: order %v", scale, got)
		}
	}
}

func TestPitfallEmptyVectors(t *testing.T) {
	t.Parallel()
	for _, v := range []param.Values{{"features": "-f12", "classes": "sample", "concepts": "sample"}, {"weighting": "pretrained", "features": "-f12 -earliness -last"}} {
		if got := picks(t, v, 1, "Ve bu da.", "Ama o da."); !slices.Equal(got, []int{0}) {
			t.Errorf("%v picks %v", v, got)
		}
	}
}

func TestPitfallCopiesFillTheSummary(t *testing.T) {
	t.Parallel()
	for _, v := range []param.Values{small, alone} {
		s := methodtest.Summarize(t, Method, v, methods.Length{Sentences: 2}, methodtest.Topic([]string{"Baraj doldu.", "Baraj doldu.", "Baraj doldu.", "Yol kapandı."}))
		if !slices.Equal(s.Sentences, []string{"Baraj doldu.", "Yol kapandı."}) {
			t.Errorf("%v gives %q", v, s.Sentences)
		}
	}
}

func TestPitfallLongDenseInput(t *testing.T) {
	t.Parallel()
	lines := make([]string, 5000)
	for i := range lines {
		lines[i] = fmt.Sprintf("Depo %d numaralı rafı doldurdu.", i)
	}
	if got := picks(t, param.Values{"features": "paper extra -f21 -f23", "weighting": "equal", "classes": "sample", "concepts": "sample"}, 3, lines...); len(got) != 3 {
		t.Errorf("picks %v", got)
	}
	cell, _ := Method.Cell(nil)
	topic := methodtest.Topic(lines)
	_, err := cell.SummarizeAlone(t.Context(), methods.NewEnv(sample(t)), methods.NewTopic(&topic, lang.Turkish), methods.Length{Sentences: 3})
	if !strings.Contains(fmt.Sprint(err), "limit of 3000") {
		t.Errorf("got %v, want a refusal that names the limit", err)
	}
}

func TestReorderSorts(t *testing.T) {
	t.Parallel()
	for _, n := range []int{1, 30, 300} {
		keys := make([]key, n)
		for i := range keys {
			keys[i] = newKey(0, i)
		}
		for round := range 3 {
			random, scores := methods.NewRandom(1, "scores", round), make([]float64, n)
			for i := range scores {
				scores[i] = float64(random.IntN(20) - 10)
			}
			reorder(keys, keys, n, scores, 1)
			if !slices.EqualFunc(keys, methods.Rank(scores), func(k key, i int) bool { return k.index() == i }) {
				t.Fatalf("%d scores, round %d: out of order", n, round)
			}
		}
	}
}
