package stem

import (
	"os"
	"strings"
	"testing"

	"ozet/internal/testenv"
)

// The stems were printed by ROUGE-1.5.5's own routine. Package metrics/all compares the other stemmer with NLTK.
func TestPerlPorterGoldenStems(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(testenv.Shared(t, "data", "rouge-golden", "stems.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	porter, n := PerlPorter(nil), 0
	for line := range strings.Lines(string(data)) {
		word, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if n++; porter.Stem(word) != want {
			t.Errorf("%s: got %s, want %s", word, porter.Stem(word), want)
		}
	}
	if n != 33_224 {
		t.Errorf("read %d stems", n)
	}
}

func TestWhereThePortersDiffer(t *testing.T) {
	perl, nltk := PerlPorter(map[string]string{"geese": "goose", "ran": "run"}), NLTKPorter()
	for word, want := range map[string][2]string{
		"hopping": {"hop", "hop"}, "ran": {"ran", "ran"}, "geese": {"goose", "gees"},
		"agreement": {"agreem", "agreement"}, "ties": {"ti", "tie"}, "enjoy": {"enjoi", "enjoy"}, "news": {"new", "news"},
	} {
		if got := [2]string{perl.Stem(word), nltk.Stem(word)}; got != want {
			t.Errorf("%s: got %v, want %v", word, got, want)
		}
	}
}
