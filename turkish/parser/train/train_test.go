package train

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/turkish/conllu"
	"ozet/turkish/morph"
	"ozet/turkish/parser"
)

// sentence reads words written as form/head/relation, or form/head/relation/UPOS.
func sentence(id, words string) conllu.Sentence {
	s := conllu.Sentence{Comments: []string{"# sent_id = " + id}}
	for word := range strings.FieldsSeq(words) {
		var w conllu.Word
		fmt.Sscan(strings.ReplaceAll(word, "/", " "), &w.Form, &w.Head, &w.Relation, &w.UPOS)
		s.Words = append(s.Words, w)
	}
	return s
}

// treebanks writes a data folder in which every file holds the fallback, unless it is given others.
func treebanks(t *testing.T, fallback conllu.Sentence, given map[source][]conllu.Sentence) string {
	dir := t.TempDir()
	for _, src := range slices.Concat(tests, sources) {
		text := ""
		for _, s := range append(given[src], fallback) {
			text += s.String()
		}
		path := filepath.Join(dir, src.path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestHeldOutSentencesAreNotLearnt(t *testing.T) {
	t.Parallel()
	dir := treebanks(t, sentence("b1", "Kar/2/nsubj yağdı/0/root"), map[source][]conllu.Sentence{
		sources[0]: {sentence("i1", "KAR/2/nsubj YAĞDI/0/root !/2/punct"), sentence("b1", "Yol/2/nsubj kapandı/0/root")},
		tests[0]:   {sentence("i3", "Köy/2/nmod yolu/4/nsubj dün/4/obl açıldı/0/root")},
		sources[4]: {sentence("b4", "Eski/2/amod köy/3/nmod yolu/5/nsubj dün/5/obl açıldı/0/root")},
		imstDev:    {sentence("i2", "Dere/2/nsubj taştı/0/root")},
		sources[3]: {sentence("b1", "Kar/2/nsubj yagdi/0/root"), sentence("b2", "Yol/2/obj kapandı/0/root"), sentence("b3", "Su/0/root")},
	})
	for want, heldOut := range map[string][]source{"b1 i2 b3": tests, "b1 b3": slices.Concat(tests, []source{imstDev})} {
		training, err := readTraining(dir, heldOut)
		var ids []string
		for _, s := range training {
			ids = append(ids, s.Comment("sent_id"))
		}
		if err != nil || strings.Join(ids, " ") != want {
			t.Errorf("got %v, %v; want %s", ids, err, want)
		}
	}
}

func TestTrainingLearnsAndRepeats(t *testing.T) {
	t.Parallel()
	const pattern = "%s/2/nmod:poss kapısı/4/nsubj %s/4/advmod açıldı/0/root ./4/punct"
	var training []conllu.Sentence
	for owner := range strings.FieldsSeq("Evin Okulun Odanın Kalenin") {
		for when := range strings.FieldsSeq("dün bugün yine hemen") {
			training = append(training, sentence(owner+when, fmt.Sprintf(pattern, owner, when)))
		}
	}
	o := Options{Data: treebanks(t, sentence("t", fmt.Sprintf(pattern, "Bahçenin", "sonra")), map[source][]conllu.Sentence{sources[0]: training})}
	weights, err := Weights(o, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := Weights(o, io.Discard); !bytes.Equal(again, weights) {
		t.Error("a second training gave other weights")
	}
	var report strings.Builder
	if err := Report(&report, weights, o); err != nil || strings.Count(report.String(), "UAS 100.0, LAS 100.0 on 5 tokens") != 2 {
		t.Errorf("got %q, %v", &report, err)
	}
}

func TestFromTWT(t *testing.T) {
	t.Parallel()
	got := fromTWT(sentence("x", "Tuz/2/ig lu/3/amod su/5/conj ve/5/cc çay/6/pobj için/8/prep yardım/8/mwe etti/0/root/VERB ./8/p"))
	want := sentence("x", "Tuzlu/2/amod su/6/obl ve/-1/cc çay/2/conj için/2/case yardım/0/root etti/6/compound:lvc/VERB ./-1/punct")
	if got.String() != want.String() {
		t.Errorf("got\n%vwant\n%v", got, want)
	}
}

func TestEvaluate(t *testing.T) {
	t.Parallel()
	gold := sentence("x", "Evin/2/nmod:poss kapısı/3/nsubj açıldı/0/root ./3/punct")
	got := evaluate([]conllu.Sentence{gold}, func([]morph.Word) ([]int, []string) {
		return []int{1, 2, -1, 1}, []string{"nmod", "obj", "root", "punct"}
	})
	if want := "UAS 75.0, LAS 50.0 on 4 tokens"; got.String() != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// The embedded weights must score what the model card says, so a change to the analyser shows here.
func TestEmbeddedModelMatchesItsCard(t *testing.T) {
	t.Parallel()
	card, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "parser.md"))
	if err != nil {
		t.Fatal(err)
	}
	for i, src := range tests {
		treebank, err := src.read(testenv.Shared(t, "data"))
		if err != nil {
			t.Fatal(err)
		}
		got := evaluate(treebank, func(words []morph.Word) ([]int, []string) {
			tree := parser.Parse(words)
			return tree.Heads, tree.Relations
		})
		if !bytes.Contains(card, fmt.Appendf(nil, "| %.1f | %.1f |", got.uas(), got.las())) {
			t.Errorf("%s: %v, which docs/parser.md does not say; train again and update it", src.path, got)
		}
		if i == 0 && (got.uas() < 71 || got.las() < 63) {
			t.Errorf("%s: %v, want at least 71 and 63", src.path, got)
		}
	}
}
