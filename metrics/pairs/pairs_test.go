package pairs

import (
	"strings"
	"testing"

	"ozet/turkish/lang"
)

// Strings, tokens and tables all live in memory that the next line takes over.
func TestALineIsScoredAsIfAlone(t *testing.T) {
	lines := []string{
		`{"candidate":"Kar ya\u011fd\u0131. Yol uluslararasilastirildi.","references":["Yol uluslararasilastirildi. Kar dindi.",["Kar ya\u011fd\u0131."]]}`,
		`{"candidate":["Su"],"references":["Su ta\u015ft\u0131."]}`,
		`{"candidate":"","references":["Kar. Yol. Su. Baraj doldu."]}`,
		`{"candidate":"Baraj doldu. Su ta\u015ft\u0131. Yol kapandı.","references":["Yol uluslararasilastirilmaz. Su taştı."]}`,
	}
	lines = append(lines, lines...)
	for _, tokenizer := range []string{"unicode", "perl"} {
		score := func(lines ...string) string {
			var out strings.Builder
			s, err := New(Options{Metrics: []string{"all"}, Multi: "pooled", Tokenizer: tokenizer, Language: lang.Turkish, Limit: 4})
			if err == nil {
				err = s.Stream(&out, strings.NewReader(strings.Join(lines, "\n")), "in", "")
			}
			if err != nil {
				t.Fatal(err)
			}
			return out.String()
		}
		alone := ""
		for _, line := range lines {
			alone += score(line)
		}
		if together := score(lines...); together != alone {
			t.Errorf("%s: together\n%s\nalone\n%s", tokenizer, together, alone)
		}
	}
}
