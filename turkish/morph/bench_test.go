package morph

import (
	"path/filepath"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/internal/textfile"
	"ozet/turkish/lang"
	"ozet/turkish/split"
)

func readNews(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "data", "42bin-haber", "news"), "*", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatal("no news: ", err)
	}
	texts := make([]string, len(paths))
	for i, path := range paths {
		if texts[i], err = textfile.Read(path, ""); err != nil {
			t.Fatal(err)
		}
	}
	return texts
}

func fresh(t testing.TB) *Analyzer {
	t.Helper()
	a, err := New(weights)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// BenchmarkNews splits, analyses and disambiguates news, starting from an empty cache.
func BenchmarkNews(b *testing.B) {
	for _, size := range []struct{ name, pattern string }{{"all", "*.txt"}, {"300 articles", "1??.txt"}} {
		b.Run(size.name, func(b *testing.B) {
			texts, tokens := readNews(b, size.pattern), 0
			b.ReportAllocs()
			for b.Loop() {
				a := fresh(b)
				for _, text := range texts {
					for _, sentence := range split.Sentences(text, lang.Turkish) {
						tokens += len(a.Analyze(sentence))
					}
				}
			}
			b.ReportMetric(float64(tokens)/b.Elapsed().Seconds(), "tokens/s")
			b.ReportMetric(float64(tokens)/float64(b.N), "tokens")
		})
	}
}

func BenchmarkLongWord(b *testing.B) {
	word := strings.Repeat("ları", 2500)
	for b.Loop() {
		Analyze(word)
	}
}
