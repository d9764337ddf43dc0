package parser

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/turkish/conllu"
)

func annotated(t rapid.TB, text string) []conllu.Sentence {
	t.Helper()
	var out strings.Builder
	if err := WriteAnnotated(&out, Sentences(text)); err != nil {
		t.Fatal(err)
	}
	sentences, err := conllu.Parse(out.String(), "output")
	if err != nil {
		t.Fatal(err)
	}
	return sentences
}

func TestLongInputKeepsItsOrder(t *testing.T) {
	t.Parallel()
	var lines []string
	for i := range 2*batchSize + 3 {
		lines = append(lines, fmt.Sprintf("Depo %d koli aldı.", i))
	}
	sentences := annotated(t, strings.Join(lines, "\n"))
	if len(sentences) != len(lines) {
		t.Fatalf("%d sentences, want %d", len(sentences), len(lines))
	}
	for i, s := range sentences {
		if s.Comment("text") != lines[i] || s.Comment("sent_id") != fmt.Sprint(i+1) {
			t.Fatalf("sentence %d has %q", i+1, s.Comments)
		}
	}
}

func TestAnyTextGivesValidCoNLLU(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{"Kar", "yağdı", "İzmir'de", "3", ".", ",", "|", "=", "_", "#", `\`, `"`, "'", "%", "😀", " ", " ", "\t", "\n", "\u00a0"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(t, "text"), "")
		written := ""
		for _, s := range annotated(t, text) {
			for _, w := range s.Words {
				written += w.Form
				keys := ""
				for pair := range strings.SplitSeq(strings.TrimSuffix(w.Misc, "|"+noSpaceAfter), "|") {
					key, _, _ := strings.Cut(pair, "=")
					keys += key + " "
				}
				if keys != "Root Deriv Analysis " || w.UPOS == "" || w.Head == conllu.NoHead || (w.Head == 0) != (w.Relation == "root") {
					t.Errorf("%+v", w)
				}
			}
		}
		if want := strings.Join(strings.Fields(text), ""); written != want {
			t.Errorf("the words spell %q, want %q", written, want)
		}
	})
}
