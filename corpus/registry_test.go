package corpus

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
	"ozet/turkish/lang"
)

// No test may reach a real host: unless a test starts a mirror, downloads fail on the address's scheme.
func TestMain(m *testing.M) {
	os.Setenv("OZET_MIRROR", "offline://none")
	m.Run()
}

func openRegistered(t testing.TB, name string) *Corpus {
	t.Helper()
	if name != Sample {
		t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	}
	c, err := Open(t.Context(), Source{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func (c *Corpus) topic(id string) Topic {
	return *c.list.entries[c.list.index[id]].topic
}

// topics returns all the topics of a corpus that is small enough to be in memory.
func (c *Corpus) topics() (all []Topic) {
	for i := range c.Len() {
		all = append(all, c.topic(c.ID(i)))
	}
	return all
}

// The counts were taken from the upstream files with other tools.
func TestRegisteredCounts(t *testing.T) {
	type counts struct{ topics, documents, sentences, references, picks int }
	for name, want := range map[string]counts{
		"turkish-mds": {21, 206, 4676, 63, 0},
		"yeniset20":   {20, 20, 201, 360, 1358},
		"tes":         {98, 98, 871, 294, 3 * 437},
		"sadedegel":   {79, 79, 3480, 79, 1190},
		"42bin-haber": {7722, 7722, 0, 7722, 0},
		"opinosis":    {51, 51, 7086, 238, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c := openRegistered(t, name)
			got := counts{topics: c.Len()}
			for _, topic := range c.topics() {
				texts := slices.Clone(topic.Documents)
				for _, d := range topic.Documents {
					got.documents++
					got.sentences += len(d.Lines)
				}
				for _, r := range topic.References {
					got.references++
					got.picks += len(r.Extract)
					texts = append(texts, r.Document)
				}
				for _, d := range texts {
					if strings.ContainsFunc(d.Title+d.Text+strings.Join(d.Lines, ""), func(r rune) bool {
						return 0x80 <= r && r < 0xA0 || strings.ContainsRune("\r\uFEFF\uFFFDýþð", r)
					}) {
						t.Errorf("topic %s is wrongly decoded", topic.ID)
					}
				}
			}
			if got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
			if english := c.Language == lang.English; english != (name == "opinosis") {
				t.Errorf("language %s", c.Language)
			}
		})
	}
}

func TestTurkishMDSKeepsMEADsOrder(t *testing.T) {
	d := openRegistered(t, "turkish-mds").topic("7").Documents
	if d[0].ID != "1" || d[1].ID != "10" {
		t.Errorf("documents begin %s, %s", d[0].ID, d[1].ID)
	}
}

// The labels' second source is the assessors' spreadsheet.
func TestYeniSet20AgreesWithSpreadsheet(t *testing.T) {
	c := openRegistered(t, "yeniset20")
	table, err := os.ReadFile(testenv.Shared(t, "data", "yeniset20", "derived", "labels.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, topic := range c.topics() {
		for _, r := range topic.References {
			var numbers []string
			for i, index := range r.Extract {
				numbers = append(numbers, fmt.Sprint(index+1))
				if r.Lines[i] != topic.Documents[0].Lines[index] {
					t.Errorf("text %s: the extract's text is not that of its sentences", topic.ID)
				}
			}
			if row := fmt.Sprintf("\n%s\tA%02s\t%s\t", topic.ID, r.Assessor, strings.Join(numbers, ",")); !strings.Contains(string(table), row) {
				t.Errorf("not in the spreadsheet: %q", row)
			}
		}
	}
}

func TestTopThird(t *testing.T) {
	for _, c := range []struct{ rounds, want []int }{
		{[]int{3, 1, 1, 2, 1, 1}, []int{0, 3}},
		{[]int{3, 2, 2, 1, 1, 1}, []int{0}}, // 1 and 3 are equally near 2
		{[]int{3, 2, 2, 2, 1, 1, 1, 1, 1}, []int{0, 1, 2, 3}},
		{[]int{1, 1}, []int{0, 1}},
	} {
		if got := topThird(c.rounds); !slices.Equal(got, c.want) {
			t.Errorf("topThird(%v) = %v, want %v", c.rounds, got, c.want)
		}
	}
}

func Test42binHaberLayout(t *testing.T) {
	topics, _ := read42binHaber([]file{
		{"news/dunya/12.txt", []byte("Kar\nİzmir\u0092de kar.\n \u0093Yol\u0094 kapandı.\n Açıldı.\n")},
		{"news/dunya/13.txt", []byte("Kar\n \nYol kapandı.")},
		{"news/dunya/14.txt", []byte("Kar\nYol kapandı.\n")},
	})
	if got, want := describeTopics(topics...), "dunya/12: <Kar>“Yol” kapandı.\n Açıldı. => 1=İzmir’de kar."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSample(t *testing.T) {
	c := openRegistered(t, Sample)
	if c.Len() != 10 {
		t.Errorf("%d topics", c.Len())
	}
	for _, topic := range c.topics() {
		sentences := 0
		for _, d := range topic.Documents {
			if sentences += len(d.Lines); d.Title == "" || len(d.Lines) < 6 {
				t.Errorf("%s: document %s is untitled or short", topic.ID, d.ID)
			}
		}
		if len(topic.Documents) < 4 || len(topic.References) != 3 {
			t.Fatalf("%s: %d documents, %d references", topic.ID, len(topic.Documents), len(topic.References))
		}
		for i, r := range topic.References {
			if n := lang.Length(r.Text); n < 50 || n > 70 || len(r.Extract) < 4 || slices.Max(r.Extract) >= sentences {
				t.Errorf("%s: reference %s has %d words and the extract %v", topic.ID, r.Assessor, n, r.Extract)
			}
			if slices.Equal(r.Extract, topic.References[(i+1)%3].Extract) {
				t.Errorf("%s: two assessors agree entirely", topic.ID)
			}
		}
	}
	if got, want := c.topic("baraj").References[0].Extract, []int{0, 1, 3, 7, 10, 19}; !slices.Equal(got, want) {
		t.Errorf("extract %v, want %v", got, want)
	}
}

func TestRegisteredClasses(t *testing.T) {
	for name, want := range map[string]string{
		Sample:      "cevre 6 ekonomi 6 kultur 6 saglik 6 spor 6",
		"1150haber": "ekonomi 230 magazin 230 saglik 230 siyasi 230 spor 230",
	} {
		t.Run(name, func(t *testing.T) {
			if name != Sample {
				t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
			}
			classes, _, err := OpenClasses(t.Context(), name, "")
			var got []string
			for _, c := range classes {
				got = append(got, fmt.Sprint(c.Name, " ", len(c.Texts)))
				if strings.Contains(strings.Join(c.Texts, ""), "ï¿½") {
					t.Errorf("%s has the damaged file", c.Name)
				}
			}
			if err != nil || strings.Join(got, " ") != want {
				t.Errorf("got %v, %v; want %s", got, err, want)
			}
		})
	}
}

func TestTitles(t *testing.T) {
	if titles, _, err := OpenTitles(t.Context(), Sample); err != nil || !slices.Contains(titles, "Orman yangını") {
		t.Errorf("sample: %v, %v", titles, err)
	}
	t.Setenv("OZET_DATA", testenv.Shared(t, "data"))
	titles, _, err := OpenTitles(t.Context(), "trwiki-titles")
	// The count was taken with other tools.
	if n := len(slices.DeleteFunc(titles, func(s string) bool { return !strings.Contains(s, " ") })); err != nil || n != 54027 {
		t.Errorf("%d titles of several words, %v", n, err)
	}
}

func BenchmarkOpen42binHaber(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		openRegistered(b, "42bin-haber")
	}
}
