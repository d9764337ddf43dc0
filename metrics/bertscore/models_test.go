//go:build models

// These tests need PyTorch and download two models: make test-models.
package bertscore_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/experiments"
	"ozet/internal/jsonl"
	"ozet/internal/testenv"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/bertscore"
	"ozet/metrics/metricstest"
	"ozet/runner"
	"ozet/turkish/lang"
)

const direct = `import bert_score, json, sys
cases = json.load(sys.stdin)
scores = bert_score.score([c["summary"] for c in cases], [c["references"] for c in cases], model_type="bert-base-multilingual-cased")
print(json.dumps(list(zip(*(field.tolist() for field in scores)))))`

func TestEqualsADirectCall(t *testing.T) {
	python := testenv.Python(t, "bert_score")
	cases := []metricstest.Case{
		{Summary: "Kar yağdı.Yol kapandı.", References: []string{"Dağ yolu kar yüzünden kapandı."}},
		{Summary: "Baraj doldu.\nKapaklar açıldı.", References: []string{"Dağ yolu kar yüzünden kapandı.", "Baraj doldu.", "Barajın kapakları bu sabah açıldı ve su taştı."}},
		{Summary: strings.Repeat("Yağmur gece boyu sürdü. ", 120), References: []string{"Yağmur sürdü."}},
	}
	want := append(testenv.AskPython[[]metrics.Values](t, python, cases, "-c", direct), metrics.Values{0, 0, 0})
	cases = append(cases, metricstest.Case{References: []string{"Yağmur sürdü."}})

	var messages strings.Builder
	values, _ := bertscore.Metric.Settings(param.Values{"python": python, "model": "bert-base-multilingual-cased"}, nil)
	scorer, err := bertscore.Metric.Open(t.Context(), metrics.Env{Language: lang.Turkish, Dir: t.TempDir(), Answers: t.TempDir(), Messages: &messages}, values)
	if err != nil {
		t.Fatal(err)
	}
	err = scorer.Prepare(t.Context(), func(yield func(metrics.Item, error) bool) {
		for i := 0; i < len(cases) && yield(cases[i].Item(lang.Turkish), nil); i++ {
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range cases {
		got, err := scorer.Score([]metrics.Item{c.Item(lang.Turkish)})
		if err != nil || !floats.EqualApprox(got[0].Values, want[i], 1e-5) {
			t.Errorf("case %d: got %v, %v; want %v", i, got, err, want[i])
		}
	}
	if !strings.Contains(scorer.Signature, "bert-base-multilingual-cased, layer 9") || !strings.Contains(messages.String(), "cut at 510 pieces: 1\n") {
		t.Errorf("signature %q, messages %q", scorer.Signature, &messages)
	}
}

func TestTheHuggingFaceExample(t *testing.T) {
	python := testenv.Python(t, "bert_score", "torch")
	t.Setenv("PATH", filepath.Dir(python)+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	e, err := experiments.Load(filepath.Join(testenv.Root(), "examples", "huggingface.toml"))
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	tables, err := runner.Run(t.Context(), e, runner.Options{Out: out})
	if err != nil || !strings.Contains(tables, "BERTScore: bert-base-multilingual-cased") {
		t.Fatal(tables, err)
	}
	t.Log(tables)
	file, err := os.Open(filepath.Join(out, "summaries.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	written := 0
	err = jsonl.Each(file, file.Name(), "", func(_ int, s struct {
		Cell      string
		Sentences []string
	}) error {
		if s.Cell == "T5" && lang.Length(strings.Join(s.Sentences, " ")) >= 3 {
			written++
		}
		return nil
	})
	if err != nil || written != 5 {
		t.Errorf("T5 wrote %d summaries of 5: %v", written, err)
	}
}
