package train

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/turkish/morph"
	"ozet/turkish/morph/internal/grammar"
)

func TestEmbeddedModelMeetsItsTargets(t *testing.T) {
	t.Parallel()
	results, err := Evaluate(morph.AnalyzeForms, testenv.Shared(t, "data"), Test)
	if err != nil {
		t.Fatal(err)
	}
	targets := map[string]float64{"trmor2016.test": 97, "tr_imst-ud-test.conllu": 94, "tr_boun-ud-test.conllu": 93}
	for _, result := range results {
		name := filepath.Base(result.File)
		if !(result.RootRate() >= targets[name]) {
			t.Errorf("%v; want %v%%", result, targets[name])
		}
		delete(targets, name)
	}
	if len(targets) > 0 {
		t.Errorf("not measured: %v", targets)
	}
}

// The embedded weights were trained before look-alike characters were folded, so their bytes differ.
// This fails when a change to the grammar or the features has left them behind.
func TestTrainingGivesAModelAsGoodAsTheEmbedded(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("trains a model")
	}
	got, err := Weights(testenv.Shared(t, "data"), Test)
	if err != nil {
		t.Fatal(err)
	}
	trained, err := morph.New(got)
	if err != nil {
		t.Fatal(err)
	}
	fresh, err := Evaluate(trained.AnalyzeForms, testenv.Shared(t, "data"), Test)
	if err != nil {
		t.Fatal(err)
	}
	embedded, err := Evaluate(morph.AnalyzeForms, testenv.Shared(t, "data"), Test)
	if err != nil {
		t.Fatal(err)
	}
	for i, result := range fresh {
		if !(math.Abs(result.RootRate()-embedded[i].RootRate()) < 0.3) {
			t.Errorf("trained again: %v; embedded: %v", result, embedded[i])
		}
	}
}

func TestHeldOutSentencesAreRemovedHoweverTheyAreWritten(t *testing.T) {
	t.Parallel()
	of := func(text string) (s sentence) {
		for form := range strings.FieldsSeq(text) {
			s.tokens = append(s.tokens, token{form: form})
		}
		return s
	}
	kept := without([]sentence{of("KAR YAĞDI ."), of("Kar dindi ."), of("İzmir 'de")}, []sentence{of("Kar yağdı"), of("İzmir’de !")})
	if len(kept) != 1 || kept[0].letters() != "kardindi" {
		t.Errorf("kept %v", kept)
	}
}

func TestTrMorErrorNamesTheLine(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "bad.txt")
	if err := os.WriteFile(path, []byte("<S> <S>+BSTag\nev\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := readTrMor(path); err == nil || !strings.Contains(err.Error(), "bad.txt:2") {
		t.Errorf("got %v", err)
	}
}

// Two words of two readings each: the paths weigh 1·1·1, 1·3·2, 2·1·1 and 2·1·2, which is 13 in all.
func TestForwardBackward(t *testing.T) {
	t.Parallel()
	columns := [][]state{
		{{potential: [2]float64{1, 1}}, {potential: [2]float64{2, 0}}},
		{{potential: [2]float64{1, 1}, links: []float64{1, 1}}, {potential: [2]float64{2, 2}, links: []float64{3, 1}}},
	}
	forwardBackward(columns)
	want := [2][2][2]float64{{{7. / 13, 1}, {6. / 13, 0}}, {{3. / 13, 1. / 7}, {10. / 13, 6. / 7}}}
	for i, column := range columns {
		for j, s := range column {
			for p := range 2 {
				if got := s.forward[p] * s.backward[p]; !(math.Abs(got-want[i][j][p]) < 1e-12) {
					t.Errorf("word %d, reading %d, sum %d: %v, want %v", i, j, p, got, want[i][j][p])
				}
			}
		}
	}
}

func TestDictionaryEntries(t *testing.T) {
	t.Parallel()
	l := lexicon{}
	l.addEntry("dolap", nil)
	l.addEntry("sepet", []string{"A", "NoVoicing"})
	l.addEntry("gütmek", []string{"A", "Voicing"})
	l.addEntry("ekmek", []string{"P", "Noun"})
	l.addEntry("ayçiçeği", []string{"A", "CompoundP3sg", "Roots", "ay-çiçek"})
	const noun = grammar.InDictionary | grammar.Noun | grammar.TakesOwn
	for root, want := range map[string]grammar.Entry{
		"dolap": noun | grammar.Softens, "sepet": noun | grammar.StaysHard, "ekmek": noun | grammar.Softens, "ek": 0,
		"güt": grammar.InDictionary | grammar.Verb | grammar.SoftVerb, "ayçiçek": noun | grammar.Softens | grammar.BareStem,
	} {
		if l[root] != want {
			t.Errorf("%s: %b, want %b", root, l[root], want)
		}
	}
}
