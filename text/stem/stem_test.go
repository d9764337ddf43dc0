package stem

import (
	"strings"
	"testing"

	"ozet/turkish/lang"
)

func stems(t *testing.T, p Policy, l lang.Language, sentence string) string {
	t.Helper()
	indexer := p.Indexer(NewReader(l))
	var words []string
	for _, term := range indexer.Terms(sentence) {
		words = append(words, indexer.Words[term])
	}
	return strings.Join(words, " ")
}

func policy(t *testing.T, name string, length int, l lang.Language) Policy {
	t.Helper()
	p, err := Parse(name, length, l)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPolicies(t *testing.T) {
	const sentence = "Çiçekçiler kitapları 4,3'e sattı."
	for _, c := range []struct {
		name   string
		length int
		want   string
	}{
		{"raw", 0, "çiçekçiler kitapları 4 3'e sattı"},
		{"prefix", 4, "çiçe kita 4 3'e satt"},
		{"deriv", 0, "çiçekçi kitap 4 3 sat"},
		{"deepest", 0, "çiçek kitap 4 3 sat"},
	} {
		if got := stems(t, policy(t, c.name, c.length, lang.Turkish), lang.Turkish, sentence); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	if got := stems(t, policy(t, "snowball", 0, lang.English), lang.English, "RUNNING Ponies"); got != "run poni" {
		t.Errorf("English snowball: got %q", got)
	}
}

func TestPitfallApostrophes(t *testing.T) {
	for _, s := range Stemmers {
		l := lang.Turkish
		if s.Name == "porter" {
			l = lang.English
		}
		p := policy(t, s.Name, 0, l)
		if straight, curly := stems(t, p, lang.Turkish, "İzmir'de"), stems(t, p, lang.Turkish, "İzmir’de"); straight != curly {
			t.Errorf("%s: %q and %q differ", s.Name, straight, curly)
		}
	}
	if got := stems(t, policy(t, "root", 0, lang.Turkish), lang.Turkish, "İzmir, İzmir'de, İzmir’de"); got != "izmir izmir izmir" {
		t.Errorf("roots: %q", got)
	}
}

func TestPitfallStopWordsGoBeforeStemming(t *testing.T) {
	p := policy(t, "prefix", 5, lang.Turkish)
	p.RemoveStopWords = true
	if got := stems(t, p, lang.Turkish, "Bu kadarı yeter."); got != "kadar yeter" {
		t.Errorf("got %q; kadarı is no stop word, though its prefix is", got)
	}
}

func TestTurkishPoliciesAreRefusedElsewhere(t *testing.T) {
	if _, err := Parse("root", 0, lang.English); err == nil || !strings.Contains(err.Error(), "Turkish only") {
		t.Errorf("got %v", err)
	}
}
