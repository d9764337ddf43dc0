package conllu

import (
	"reflect"
	"strings"
	"testing"

	"ozet/internal/testenv"
)

// tabs lets a fixture be typed with spaces.
func tabs(s string) string { return strings.ReplaceAll(strings.ReplaceAll(s, " ", "\t"), "~", " ") }

var sample = tabs(`#~sent_id~=~a=1
1-2 Evdeki _ _ _ _ _ _ _ _
1 Evde ev NOUN _ Case=Loc 2 nmod _ _
2 ki ki ADP _ _ 3 amod _ _
3 kedi kedi NOUN _ _ 4 nsubj _ _
4-5 açtı _ _ _ _ _ _ _ SpaceAfter=No
4 aç aç ADJ _ _ 0 root _ _
5 tı i AUX _ _ 4 cop _ _
6 . . PUNCT _ _ 5 punct _ _

`)

func TestSurface(t *testing.T) {
	t.Parallel()
	sentences, err := Parse(sample, "x")
	if err != nil {
		t.Fatal(err)
	}
	want := tabs(`#~sent_id~=~a=1
1 Evdeki ev NOUN _ Case=Loc 2 amod _ _
2 kedi kedi NOUN _ _ 3 nsubj _ _
3 açtı aç ADJ _ _ 0 root _ SpaceAfter=No
4 . . PUNCT _ _ 3 punct _ _

`)
	if got := sentences[0].Surface().String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := sentences[0].Comment("sent_id"); got != "a=1" {
		t.Errorf("sent_id = %q", got)
	}
}

func TestLooseEndsChangeNothing(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"clean":            sample,
		"no last line end": strings.TrimSpace(sample),
		"more blank lines": "\n \n" + strings.Replace(sample, "\n", "\n\n", 1) + "\n\t\t\n",
		"trailing tabs":    strings.ReplaceAll(sample, "_\n", "_\t\n"),
		"empty node":       strings.Replace(sample, "4-5", tabs("3.1 o _ _ _ _ _ _ 4:obj _\n4-5"), 1),
	} {
		sentences, err := Parse(text, name)
		if err != nil || len(sentences) != 1 || sentences[0].String() != sample {
			t.Errorf("%s: got %v, %v", name, sentences, err)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, new, want string }{
		{"3 kedi kedi", "3~kedi~kedi", "x:5: a CoNLL-U line has 10 columns"},
		{"3 kedi", "3 ", "x:5: FORM is empty"},
		{"3 kedi", "1 kedi", `x:5: ID is "1" where 3 is due`},
		{"4 nsubj", "dört nsubj", `x:5: HEAD is "dört"`},
		{"4 nsubj", "7 nsubj", "x:5: refers to word 7, but the sentence has 6"},
		{"4-5", "4-9", "x:6: refers to word 9"},
		{"4-5", "4-4", "x:6: a range must end after"},
		{"1-2", "1-4", "x:6: the range overlaps"},
	} {
		_, err := Parse(strings.Replace(sample, tabs(c.old), tabs(c.new), 1), "x")
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.new, err, c.want)
		}
	}
}

// The counts are those of grep on the file.
func TestTreebank(t *testing.T) {
	t.Parallel()
	sentences, err := ReadFile(testenv.Shared(t, "data", "ud-imst", "tr_imst-ud-dev.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	words, multiwords := 0, 0
	for _, s := range sentences {
		words += len(s.Words)
		multiwords += len(s.Multiwords)
	}
	if len(sentences) != 1100 || words != 10542 || multiwords != 279 {
		t.Errorf("%d sentences, %d words, %d multiword tokens", len(sentences), words, multiwords)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add(tabs("1-2 ab _ _ _ _ _ _ _ _\n1 a _ _ _ _ 2 _ _ _\n2 b _ _ _ _ 1 _ _ _"))
	f.Fuzz(func(t *testing.T, text string) {
		sentences, _ := Parse(text, "x")
		for _, s := range sentences {
			s.Surface()
			again, err := Parse(s.String(), "x")
			if err != nil || !reflect.DeepEqual(again, []Sentence{s}) {
				t.Errorf("%v read back as %v, %v", s, again, err)
			}
		}
	})
}
