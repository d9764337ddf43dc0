package describe

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/metrics/metricstest"
	"ozet/turkish/lang"
)

func TestMeasuresWorkedByHand(t *testing.T) {
	documents := []string{"Kar gece boyu yağdı. Dağ yolu kapandı.", "Okullar tatil edildi."}
	for summary, values := range map[string]map[string]float64{
		// The fragments are "kar", "yağdı dağ yolu" and "kapandı".
		"KAR yine yağdı. Dağ yolu yine kapandı.": {
			"length": 7, "compression": 10.0 / 7, "novel-1": 2.0 / 7, "novel-2": 4.0 / 5, "novel-3": 1,
			"extractive-coverage": 5.0 / 7, "density": 11.0 / 7, "repetition": 0,
		},
		"Okullar tatil edildi. Kar gece boyu yağdı.": {"novel-2": 0, "novel-3": 0, "extractive-coverage": 1, "density": 25.0 / 7},
		"kapandı okullar":            {"novel-2": 1, "density": 1}, // nothing runs from one document into the next
		"yol yine yol yine yol yine": {"repetition": 0.5},
		"":                           {"length": 0, "compression": 0, "novel-1": 0, "extractive-coverage": 0, "density": 0, "repetition": 0},
	} {
		for name, want := range values {
			if got := metricstest.Score(t, name, nil, lang.Turkish, metricstest.Case{Summary: summary, Documents: documents})[0][0]; got != want {
				t.Errorf("%s of %q: got %v, want %v", name, summary, got, want)
			}
		}
	}
}

func TestSearchAgreesWithAPlainScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := append(rapid.SliceOf(rapid.Int32Range(0, 3)).Draw(t, "source"), -1)
		run := rapid.SliceOfN(rapid.Int32Range(0, 4), 1, 5).Draw(t, "run")
		has, longest := false, 0
		for j := range words {
			has = has || slices.Equal(words[j:min(len(words), j+len(run))], run)
		}
		for j := 0; j < len(words); {
			n := 0
			for n < len(run) && run[n] == words[j+n] {
				n++
			}
			longest, j = max(longest, n), j+max(1, n)
		}
		if s := newSource(words); s.has(run) != has || s.fragment(run) != longest {
			t.Fatalf("got %v and %d, want %v and %d", s.has(run), s.fragment(run), has, longest)
		}
	})
}
