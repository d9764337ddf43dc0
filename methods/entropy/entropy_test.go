package entropy

import (
	"math"
	"math/rand/v2"
	"testing"

	"ozet/corpus"
	"ozet/turkish/lang"
)

func TestEntropyByHand(t *testing.T) {
	topic := func(text string) corpus.Topic { return corpus.Topic{Documents: []corpus.Document{{Text: text}}} }
	c := &corpus.Corpus{Language: lang.Turkish, Topics: []corpus.Topic{
		topic("Kitap kitaplar kitaplarda kitap"), // shares ½, ¼, ¼: 1.5 bits over 4 words
		topic("Masa masa"),
	}}
	real, drawn, err := Compare(c, 2, 2, rand.New(rand.NewPCG(1, 1)))
	if err != nil || math.Abs(real[0]-1.5/4) > 1e-12 || real[1] != 0 || math.Abs(drawn[0]-1.5/6) > 1e-12 {
		t.Errorf("got %v, %v, %v", real, drawn, err)
	}
}
