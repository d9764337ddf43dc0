package split

import (
	"os"
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/turkish/lang"
)

func zemberek(t testing.TB, part string) []string {
	data, err := os.ReadFile(testenv.Shared(t, "data", "zemberek-sentences", "Sentence-Boundary-"+part+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(strings.Split(tidyLines(strings.TrimPrefix(string(data), "\uFEFF")), "\n"), func(line string) bool { return line == "" })
}

// innerEnds returns where all sentences but the last end, in bytes other than spaces.
func innerEnds(sentences []string) []int {
	var ends []int
	n := 0
	for _, s := range sentences[:len(sentences)-1] {
		n += len(s) - strings.Count(s, " ")
		ends = append(ends, n)
	}
	return ends
}

// The end of a paragraph is no decision, so it is not counted.
func TestSentenceEndF1(t *testing.T) {
	t.Parallel()
	const want = 99
	for _, part := range []string{"Train", "Test"} {
		var right, found, gold float64
		for paragraph := range slices.Chunk(zemberek(t, part), 10) {
			ours, theirs := innerEnds(Sentences(strings.Join(paragraph, " "), lang.Turkish)), innerEnds(paragraph)
			found, gold = found+float64(len(ours)), gold+float64(len(theirs))
			for _, end := range ours {
				if slices.Contains(theirs, end) {
					right++
				}
			}
		}
		f1 := 200 * right / (found + gold)
		t.Logf("%s: P %.2f, R %.2f, F1 %.2f", part, 100*right/found, 100*right/gold, f1)
		if f1 < want {
			t.Errorf("%s: F1 %.2f, want at least %v", part, f1, want)
		}
	}
}

func BenchmarkSentences(b *testing.B) {
	text := strings.Join(zemberek(b, "Train"), " ")
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Sentences(text, lang.Turkish)
	}
}
