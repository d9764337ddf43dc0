package entropy

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ozet/corpus"
	"ozet/turkish/lang"
)

func TestEntropyByHand(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "c.csv")
	// The first topic has shares of ½, ¼ and ¼: 1.5 bits over 4 words.
	if err := os.WriteFile(path, []byte("text,summary\nKitap kitaplar kitaplarda kitap,Kitap\nMasa masa,Masa"), 0o666); err != nil {
		t.Fatal(err)
	}
	c, err := corpus.Open(t.Context(), corpus.Source{Name: path, Language: lang.Turkish})
	if err != nil {
		t.Fatal(err)
	}
	real, drawn, err := Compare(c, 2, 2, rand.New(rand.NewPCG(1, 1)))
	if err != nil || math.Abs(real.Observed[0]-1.5/4) > 1e-12 || real.Observed[1] != 0 || math.Abs(drawn.Observed[0]-1.5/6) > 1e-12 {
		t.Errorf("got %v, %v, %v", real, drawn, err)
	}
}

// Each of two clusters keeps to its own form of one word, and so has no entropy. Redrawn, its 1,000 words
// take both forms about equally often, which is 1 bit.
func TestRedrawingUndoesATopicsChoiceOfForms(t *testing.T) {
	t.Parallel()
	a, b := slices.Repeat([]word{7<<32 | 1}, 1000), slices.Repeat([]word{7<<32 | 2}, 1000)
	e := measure([][][]word{{a}, {b}}, [][]word{7: slices.Concat(a, b)}, rand.New(rand.NewPCG(1, 1)))
	for i := range 2 {
		if e.Observed[i] != 0 || math.Abs(1000*e.Redrawn[i]-1) > 0.01 {
			t.Errorf("cluster %d: %v, and %v redrawn", i, e.Observed[i], e.Redrawn[i])
		}
	}
}
