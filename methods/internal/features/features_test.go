package features

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/corpus"
	"ozet/internal/testenv"
	"ozet/methods"
	"ozet/methods/internal/bayes"
	"ozet/methods/methodtest"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

// measure returns a feature's z-scores on a topic, and its notes. Files are written beside the spec.
func measure(t *testing.T, f *Feature, given param.Values, files map[string]string, topic corpus.Topic) ([]float64, []methods.Note) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	var z []float64
	data := Data(nil, func(*methods.Env, param.Values) ([]*Feature, error) { return []*Feature{f}, nil })
	probe := &methods.Method{Needs: reads(append(data, f.Z, methods.Sentences)...), Select: func(s *methods.Selection) {
		z = f.Z.Get(s.Context)
		Note(s, []*Feature{f})
		s.FillByScore(f.Name, z)
	}}
	cell, err := probe.Cell(given)
	if err != nil {
		t.Fatal(err)
	}
	env := &methods.Env{Corpus: methods.CorpusInfo{Language: lang.Turkish}, Dir: dir, Messages: io.Discard}
	summary, err := cell.SummarizeAlone(t.Context(), env, methods.NewTopic(&topic, lang.Turkish), methods.Length{Sentences: 1})
	if err != nil {
		t.Fatal(err)
	}
	return z, summary.Notes
}

func checkZ(t *testing.T, name string, z, raw []float64) {
	t.Helper()
	if want := standardize(slices.Clone(raw)); !floats.EqualApprox(z, want, 1e-5) {
		t.Errorf("%s: got %.3f, want %.3f, the z-scores of %v", name, z, want, raw)
	}
}

func TestStandardize(t *testing.T) {
	t.Parallel()
	tenth := 0.1
	for _, c := range [][2][]float64{
		{{2, 4, 4, 4, 5, 5, 7, 9}, {-1.5, -0.5, -0.5, -0.5, 0, 0, 1, 2}},
		{{0.3, tenth + 0.2, 0.3}, {0, 0, 0}},
		{{7}, {0}},
	} {
		if got := standardize(c[0]); !slices.Equal(got, c[1]) {
			t.Errorf("got %v, want %v", got, c[1])
		}
	}
}

// The raw scores are counted by hand.
func TestCountedFeatures(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic(
		[]string{"Baraj doldu ve baraj taştı.", `Bu yıl Van "3 baraj" aldı!`, "Yol kapandı."},
		[]string{"Yol açıldı.", "Van yol aldı mı?"})
	topic.Documents[0].Title, topic.Documents[1].Title = "Baraj, baraj ve yol", "Van aldı"
	ln2, ln3 := math.Log(2), math.Log(3)
	for f, raw := range map[*Feature][]float64{
		f11:        {4, 5, 2, 2, 3},
		f12:        {1, 1.0 / 2, 1.0 / 3, 1, 1.0 / 2},
		f13:        {1, 1, 1, 0, 2},
		f14:        {3 + 1 + 3 + 1, 1 + 2 + 1 + 3 + 2, 3 + 1, 3 + 1, 2 + 3 + 2},
		logLength:  {math.Log(28), math.Log(27), math.Log(13), math.Log(12), math.Log(17)},
		earliness:  {1, 0.5, 0, 1, 0},
		last:       {0, 0, 1, 0, 1},
		novelty:    {1, 0.8, 1, 0.5, 0},
		introduces: {ln2, 2 * ln2, ln3, 0, 0},
		names:      {0, 1.0 / 6, 0, 0, 0},
		numbers:    {0, 1.0 / 6, 0, 0, 0},
		quotation:  {0, 1, 0, 0, 0},
		question:   {0, 1, 0, 0, 1},
		dependent:  {0, 1, 0, 0, 0},
	} {
		z, _ := measure(t, f, nil, nil, topic)
		checkZ(t, f.Name, z, raw)
	}
	a, b, c := 2/math.Sqrt(30), 2/math.Sqrt(15), 1/math.Sqrt(6) // cosines of sentences 1 and 2, 2 and 5, 3 or 4 and 5
	for f, raw := range map[*Feature][]float64{centrality: {a, a + b, 0.5 + c, 0.5 + c, b + 2*c}, likeLead: {0, a, 0, 0, c}} {
		z, _ := measure(t, f, param.Values{"idf": "false"}, nil, topic)
		checkZ(t, f.Name, z, raw)
	}
}

// Three sentences hold baraj, two köy and su, and one yol, okul and ev. The last is no key noun, being the sixth.
func TestNounFeatures(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Baraj doldu, barajlar taştı.", "Köyde su ve yol bitti.",
		"Barajın suyu köye geldi.", "Okul ve ev barajdan uzak.", "Hemen gittiler."})
	ln2, ln3 := math.Log(2), math.Log(3)
	for f, raw := range map[*Feature][]float64{
		nounCount: {ln2, 2 * ln2, 2 * ln2, 2 * ln2, 0},
		topNoun:   {ln3, ln2, ln3, ln3, 0},
		meanNoun:  {ln3, 2 * ln2 / 3, (ln3 + 2*ln2) / 3, ln3 / 3, 0},
		keyNouns:  {1, math.Sqrt(3), math.Sqrt(3), math.Sqrt2, 0},
	} {
		z, _ := measure(t, f, nil, nil, topic)
		checkZ(t, f.Name, z, raw)
		z, _ = measure(t, f, nil, nil, methodtest.Topic([]string{"Hemen gittiler.", "* * *"}))
		checkZ(t, f.Name+" without a noun", z, []float64{0, 0})
	}
}

// Documents of one sentence give every holder a weight of 1. The second is taken first, with
// kar, yağdı and yol (2 holders, halved), bitti (1, halved), kar yağdı (2) and two other pairs.
func TestGain(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"Kar yağdı."}, []string{"Kar yağdı, yol bitti."}, []string{"Yol açıldı."})
	z, _ := measure(t, gain, nil, nil, topic)
	checkZ(t, "gain", z, []float64{0, math.Sqrt(3 + 0.5 + 2 + 2), math.Sqrt(0.5 + 1)})
	z, _ = measure(t, gain, nil, nil, methodtest.Topic([]string{"Kar.", "Su.", "Su.", "Yol."}))
	checkZ(t, "gain", z, []float64{1, math.Sqrt(1/math.Sqrt2 + 1/math.Sqrt(3)), 0, math.Sqrt(0.5)})
}

// The raw scores are from numpy.linalg.svd, with the formulas as printed.
func TestSemanticFeaturesAgainstNumPy(t *testing.T) {
	t.Parallel()
	topic := methodtest.Topic([]string{"baraj doldu baraj taştı", "köy yolu kapandı", "baraj suyu köy yolu bastı",
		"ekip köy halkı taşıdı ekip döndü", "vali baraj ekip denetledi", "yağmur dindi", "yağmur suyu çekildi yolu açıldı"})
	for f, raw := range map[*Feature][]float64{
		f21: {1.0 / 3, 1.0 / 6, 1.0 / 7, 1, 1.0 / 4, 1.0 / 5, 1.0 / 2},
		f22: {12.988590, 8.462343, 13.128974, 20.768306, 13.362490, 7.043334, 15.682444},
		f23: {3, 4, 5, 3, 5, 2, 4},
	} {
		z, notes := measure(t, f, param.Values{"concepts": "off"}, nil, topic)
		if checkZ(t, f.Name, z, raw); notes != nil {
			t.Errorf("notes %v without concepts", notes)
		}
	}
}

func TestAConceptCountsAsOneWord(t *testing.T) {
	t.Parallel()
	written := methodtest.Topic([]string{"Ve Van Gölü bu yıl Savaş ve Barış gibi taştı.", "Van Gölü’nde su var.", "Van kenti su aldı.", "Yıl bitti."})
	joined := methodtest.Topic([]string{"Ve vangölü bu yıl savaşvebarış gibi taştı.", "vangölü su var.", "Van kenti su aldı.", "Yıl bitti."})
	for _, stopWords := range []string{"remove", "keep"} {
		want, _ := measure(t, f22, param.Values{"stop_words": stopWords, "concepts": "false"}, nil, joined)
		z, notes := measure(t, f22, param.Values{"stop_words": stopWords, "concepts": "dump"}, map[string]string{"dump": "Van_Gölü\nSavaş_ve_Barış\n"}, written)
		if !floats.EqualApprox(z, want, 1e-12) || !slices.Equal(notes, []methods.Note{{Text: "concept matches", Count: 3}}) {
			t.Errorf("%s: got %v with %v, want %v with 3 matches", stopWords, z, notes, want)
		}
	}
}

func TestEachDocumentUsesItsOwnClass(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"own/spor/1.txt": "Takım gol attı. Takım gol attı.", "own/spor/2.txt": "Hakem geldi.",
		"own/para/1.txt": "Faiz düştü. Faiz düştü.", "own/para/2.txt": "Borsa açıldı.",
	}
	topic := methodtest.Topic([]string{"Takım bir gol attı.", "Gol geldi.", "Faiz."}, []string{"Borsa ve faiz düştü.", "Takım."})
	z, _ := measure(t, f15, param.Values{"classes": "own"}, files, topic)
	checkZ(t, "f15", z, []float64{6, 1, 0, 3, 0})
}

func TestNaiveBayesOn1150Haber(t *testing.T) {
	t.Parallel()
	testenv.Shared(t, "data", "1150haber")
	all, _, err := corpus.OpenClasses(t.Context(), "1150haber", "")
	if err != nil {
		t.Fatal(err)
	}
	texts, ids, err := readClasses(all, param.Values{"stemming": "prefix", "prefix_length": "5", "stop_words": "remove"}, lang.Turkish)
	if err != nil {
		t.Fatal(err)
	}
	const folds = 5
	right, total := 0, 0
	for fold := range folds {
		training, held := make([][]bayes.Text, len(texts)), make([][]bayes.Text, len(texts))
		for class := range texts {
			for i, text := range texts[class] {
				part := training
				if i%folds == fold {
					part = held
				}
				part[class] = append(part[class], text)
			}
		}
		classifier := bayes.Train(training, len(ids))
		for class := range held {
			for _, text := range held[class] {
				if total++; classifier.Classify(text) == class {
					right++
				}
			}
		}
	}
	t.Logf("%d of %d right", right, total)
	if total != 1150 || right < total*9/10 {
		t.Error("want 90% of 1150")
	}
}

func TestTurkishDataIsRefusedForOtherLanguages(t *testing.T) {
	t.Parallel()
	_, _, err := openClasses(t.Context(), &methods.Env{Corpus: methods.CorpusInfo{Language: lang.English}}, param.Values{"classes": auto})
	if err == nil || !strings.Contains(err.Error(), "1150haber is Turkish") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheSampleGetsTheSampleClasses(t *testing.T) {
	t.Parallel()
	sample, err := corpus.Open(t.Context(), corpus.Source{Name: corpus.Sample})
	if err != nil {
		t.Fatal(err)
	}
	for c, want := range map[*corpus.Corpus]string{sample: "sample", {Name: "sample", Language: lang.Turkish, Digest: "own"}: "1150haber"} {
		if got, err := locate(t.Context(), methods.NewEnv(c), classes.Def, auto, auto, corpus.KindClasses, "1150haber"); got != want || err != nil {
			t.Errorf("corpus %.8s gets %q, %v; want %q", c.Digest, got, err, want)
		}
	}
}
