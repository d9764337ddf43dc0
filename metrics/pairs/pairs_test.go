package pairs

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"ozet/methods/param"
)

func scoreRecords(t *testing.T, o Options, lines ...string) string {
	t.Helper()
	var out strings.Builder
	o.Messages = io.Discard
	if err := o.ScoreRecords(t.Context(), &out, strings.NewReader(strings.Join(lines, "\n")), "in"); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Tokens and tables all live in memory that the next line takes over.
func TestALineIsScoredAsIfAlone(t *testing.T) {
	t.Parallel()
	lines := []string{
		`{"candidate":"Kar ya\u011fd\u0131. Yol uluslararasilastirildi.","references":["Yol uluslararasilastirildi. Kar dindi.",["Kar ya\u011fd\u0131."]]}`,
		`{"candidate":["Su"],"references":["Su ta\u015ft\u0131."]}`,
		`{"candidate":"","references":["Kar. Yol. Su. Baraj doldu."]}`,
		`{"candidate":"Baraj doldu. Su ta\u015ft\u0131. Yol kapandı.","references":["Yol uluslararasilastirilmaz. Su taştı."]}`,
	}
	lines = append(lines, lines...)
	for _, settings := range []param.Values{
		{"limit": "4"}, {"limit": "4", "tokenizer": "perl"}, {"stemming": "prefix"}, {"stemming": "root"},
		{"like": "rouge-score", "stemming": "porter"}, {"like": "rouge-1.5.5", "byte_limit": "20"},
	} {
		o, alone := Options{Metrics: []string{"all"}, Rouge: settings, Language: "tr"}, ""
		for _, line := range lines {
			alone += scoreRecords(t, o, line)
		}
		if together := scoreRecords(t, o, lines...); together != alone {
			t.Errorf("%v: together\n%s\nalone\n%s", settings, together, alone)
		}
	}
}

// A file that opens in one language and goes on in another is in the second.
func TestTheLanguageIsThatOfAllTheInput(t *testing.T) {
	t.Parallel()
	turkish := `{"candidate":"Bu sabah kar yağdı ve dağ yolu kapandı.","references":["Dağ yolu bu sabah kapandı."]}` + "\n"
	english := `{"candidate":"It is in the north of India.","references":[["It was in the north."]]}` + "\n"
	for want, lines := range map[string][2]string{"language:en": {turkish, english}, "language:tr": {english, turkish}} {
		got := scoreRecords(t, Options{Metrics: []string{"rouge-1"}, Mean: true}, strings.Repeat(lines[0], 2000), strings.Repeat(lines[1], 20_000))
		if !strings.Contains(got, want) || !strings.Contains(got, "pairs:22000|") {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

func TestAlignedLines(t *testing.T) {
	lines := func(n int) string { return strings.Repeat("Kar yağdı.\n", n) }
	for _, c := range []struct {
		candidate, reference string
		want                 int
	}{
		{lines(10), lines(10), 0},
		{lines(11), lines(12), 0},
		{lines(11), strings.TrimSpace(lines(11)), 11},
		{lines(11) + "\n", lines(12), 12},                    // the last summary is empty
		{lines(5) + "\n" + lines(6), lines(12) + "\n\n", 12}, // and here the sixth
		{strings.ReplaceAll(lines(11), "\n", "\n\n"), lines(11), 11},
	} {
		if got := alignedLines(c.candidate, c.reference); got != c.want {
			t.Errorf("%q: got %d, want %d", c.candidate, got, c.want)
		}
	}
}

// Single sentences are where reading and writing weigh most beside the scoring.
func BenchmarkShortPairs(b *testing.B) {
	lines := strings.Repeat(`{"candidate": "Dağ yolu kar yüzünden kapandı", "references": ["Kar yağışı dağ yolunu sabaha kadar kapattı."]}`+"\n", 1000)
	o := Options{Metrics: []string{"rouge-1", "rouge-2", "rouge-l"}, Language: "tr", Messages: io.Discard}
	for b.Loop() {
		if err := o.ScoreRecords(b.Context(), io.Discard, strings.NewReader(lines), "in"); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkNumbers(b *testing.B) {
	var remembered numbers
	for name, write := range map[string]func([]byte, float64) []byte{
		"remembered": remembered.append,
		"strconv":    func(line []byte, x float64) []byte { return strconv.AppendFloat(line, x, 'f', -1, 64) },
	} {
		b.Run(name, func(b *testing.B) {
			for line, i := make([]byte, 0, 32), 0; b.Loop(); i++ {
				write(line, float64(i%7)/float64(7+i%23))
			}
		})
	}
}
