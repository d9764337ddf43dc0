package parser

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ozet/internal/testenv"
	"ozet/turkish/conllu"
	"ozet/turkish/morph"
)

// checkTree fails unless every word leads to the one root, and no arc crosses another or spans the root.
func checkTree(t rapid.TB, tree Tree) {
	t.Helper()
	n := len(tree.Words)
	if len(tree.Heads) != n || len(tree.Relations) != n {
		t.Fatalf("%d words, %d heads, %d relations", n, len(tree.Heads), len(tree.Relations))
	}
	root := slices.Index(tree.Heads, -1)
	for word, head := range tree.Heads {
		if (tree.Relations[word] == "root") != (word == root) || (head < 0) != (word == root) {
			t.Fatalf("word %d is %s of %d, and the root is %d", word, tree.Relations[word], head, root)
		}
		for between := min(word, head) + 1; between <= max(word, head) && head >= 0; between++ {
			at := between
			for steps := 0; at != head; at, steps = tree.Heads[at], steps+1 {
				if at < 0 || steps > n {
					t.Fatalf("word %d lies under the arc from %d to %d, but does not descend from it", between, head, word)
				}
			}
		}
	}
}

func TestAnyWordsMakeATree(t *testing.T) {
	t.Parallel()
	forms := rapid.SampledFrom(strings.Fields(`ve kedi evin gelen geldi gelirken büyük Ankara'da 12 için de mi , . " ( xqz 😀`))
	rapid.Check(t, func(t *rapid.T) {
		words := morph.AnalyzeForms(rapid.SliceOfN(forms, 0, 40).Draw(t, "forms"))
		tree := Parse(words)
		checkTree(t, tree)
		if again := Parse(words); !slices.Equal(again.Heads, tree.Heads) || !slices.Equal(again.Relations, tree.Relations) {
			t.Errorf("got %v, then %v", tree, again)
		}
	})
}

func TestThousandWords(t *testing.T) {
	t.Parallel()
	for _, phrase := range []string{"Dere taştı, yol kapandı; ", "taş kum su toprak tuz ", "( , ; ) ! "} {
		words := morph.Analyze(strings.Repeat(phrase, 200))
		if len(words) < 1000 {
			t.Fatalf("only %d words", len(words))
		}
		checkTree(t, Parse(words))
	}
}

func BenchmarkParse(b *testing.B) {
	treebank, err := conllu.ReadFile(testenv.Shared(b, "data", "ud-boun", "tr_boun-ud-dev.conllu"))
	if err != nil {
		b.Fatal(err)
	}
	var sentences [][]morph.Word
	for _, s := range treebank {
		sentences = append(sentences, morph.AnalyzeForms(s.Surface().Forms()))
	}
	all := slices.Concat(sentences...)
	run := func(name string, sentences [][]morph.Word) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, words := range sentences {
					Parse(words)
				}
			}
			b.ReportMetric(float64(b.N*len(all))/b.Elapsed().Seconds(), "tokens/s")
		})
	}
	Parse(sentences[0])
	run("treebank", sentences)
	run("1000 words", slices.Collect(slices.Chunk(all, 1000)))
}
