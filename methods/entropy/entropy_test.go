package entropy

import (
	"math"
	"math/rand/v2"
	"testing"

	"ozet/corpus"
	"ozet/turkish/lang"
)

func TestEntropyByHand(t *testing.T) {
	topic := func(text string) corpus.Topic {
		d := corpus.Document{Text: text}
		return corpus.Topic{ID: text, Documents: []corpus.Document{d}, References: []corpus.Reference{{Assessor: "1", Document: d}}}
	}
	c, err := corpus.New("", lang.Turkish, []corpus.Topic{
		topic("Kitap kitaplar kitaplarda kitap"), // shares ½, ¼, ¼: 1.5 bits over 4 words
		topic("Masa masa"),
	})
	if err != nil {
		t.Fatal(err)
	}
	real, drawn, err := Compare(c, 2, 2, rand.New(rand.NewPCG(1, 1)))
	if err != nil || math.Abs(real[0]-1.5/4) > 1e-12 || real[1] != 0 || math.Abs(drawn[0]-1.5/6) > 1e-12 {
		t.Errorf("got %v, %v, %v", real, drawn, err)
	}
}
