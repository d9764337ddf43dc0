package sheets

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/methods/simplify"
	"ozet/store"
)

// filled writes each text to a file named after its rater: a, b and so on.
func filled(t *testing.T, texts ...string) Files {
	f, dir := Files{Scale: DefaultScale}, t.TempDir()
	for i, text := range texts {
		f.Paths = append(f.Paths, filepath.Join(dir, string(rune('a'+i))+".csv"))
		if err := os.WriteFile(f.Paths[i], []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func parse(t *testing.T, text string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

const sentenceHeader = "id,simplicity,grammar,meaning\n"

// Simplicity by hand: ratings 1 2 1 4 have variance 6/3, and judges' means 1.5 and 2.5 have 1/2.
// Scores 1, 2, 4 have mean ranks 1, 2.5, 3.5, so α = 1 - 3·2·1 / (2·(2·2.25 + 2·6.25 + 1)) = 5/6.
func TestTable(t *testing.T) {
	set, err := ReadSentences(filled(t, sentenceHeader+"sa,1,5,\nsb,2,5,\nsc,,,\n",
		"\uFEFFAyşe'nin puanları;;;;\r\n;;;;\r\nMEANING;ID;Grammar;Simplicity;Not\r\n;SB;;4;zor\r\n;sa; 5,00 ;1.0;3\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := Table(set, OfSentences)
	for i, want := range []string{
		"simplicity 4 2.000 1.414 0.707 0.833 0.500",
		"grammar 3 5.000 0.000 0.000 n/a 1.000",
		"meaning 0 n/a n/a n/a n/a n/a",
	} {
		if row := strings.Join(got.Rows[i].Cells, " "); row != want {
			t.Errorf("got  %s\nwant %s", row, want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		sentenceHeader + "sa,3,6,1\n":           `a.csv:2: grammar is "6"`,
		sentenceHeader + "sa,0,1,1\n":           `a.csv:2: simplicity is "0"`,
		sentenceHeader + "sa,3,3,3.5\n":         `a.csv:2: meaning is "3.5"`,
		sentenceHeader + "sa,3,iyi,3\n":         `a.csv:2: grammar is "iyi"`,
		sentenceHeader + "sa,1,1,1\n,1,1,1\n":   "a.csv:3: scores without an id",
		sentenceHeader + "sa,1,1,1\nsa,2,2,2\n": `a.csv:3: "sa" was rated on line 2`,
		sentenceHeader + "sa,,,\n":              "a.csv: no score",
		"id,grammar,meaning\nsa,1,1\n":          `no column "simplicity"`,
	} {
		if _, err := ReadSentences(filled(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func simplified(original, text string) simplify.Result {
	return simplify.Result{Source: original, Pieces: []simplify.Piece{{Text: text}}}
}

func sentenceRows(t *testing.T, results []simplify.Result, d Draw) [][]string {
	var out strings.Builder
	if _, err := WriteSentences(&out, results, d); err != nil {
		t.Fatal(err)
	}
	return parse(t, out.String())[1:]
}

func TestSentencesAreShuffledBySeed(t *testing.T) {
	var results []simplify.Result
	for i := range 60 {
		results = append(results, simplified(fmt.Sprint("long ", i/2), fmt.Sprint("short ", i/2)))
	}
	one, two := sentenceRows(t, results, Draw{Seed: 1}), sentenceRows(t, results, Draw{Seed: 2})
	if len(one) != 30 {
		t.Errorf("%d rows of 30 distinct items", len(one))
	}
	if !slices.EqualFunc(one[:5], sentenceRows(t, results, Draw{5, 1}), slices.Equal) || slices.EqualFunc(one, two, slices.Equal) {
		t.Error("the order does not follow the seed")
	}
	slices.SortFunc(one, slices.Compare)
	slices.SortFunc(two, slices.Compare)
	if !slices.EqualFunc(one, two, slices.Equal) {
		t.Error("the ids depend on the seed")
	}
}

func TestFormulasStayText(t *testing.T) {
	row := sentenceRows(t, []simplify.Result{simplified(`=1+1, "dedi"`, "-5 derece oldu.")}, Draw{})[0]
	if want := []string{`'=1+1, "dedi"`, "'-5 derece oldu.", "", "", ""}; !slices.Equal(row[1:], want) {
		t.Errorf("got %q, want %q", row[1:], want)
	}
}

// runOf has three systems. On topic t, alpha and gamma write "t 1" and beta writes "t 5", which is also the rating.
func runOf(topics int, source string) *store.Run {
	r := &store.Results{Corpus: "news", Cells: []*store.Cell{{Name: "alpha"}, {Name: "beta"}, {Name: "gamma"}}}
	for t := range topics {
		r.Topics = append(r.Topics, store.Topic{ID: fmt.Sprint("t", t), Documents: 1})
	}
	r.EachTopic = func(visit func(int, store.Texts) bool) error {
		for t, topic := range r.Topics {
			text := func(sentences ...string) []store.Text { return []store.Text{{Sentences: sentences}} }
			visit(t, store.Texts{
				Source: [][]string{{source}}, References: text("gold"),
				Summaries: [][]store.Text{text(topic.ID, "1"), text(topic.ID + " 5"), text(topic.ID + "\n 1")},
			})
		}
		return nil
	}
	return &store.Run{Results: []*store.Results{r}}
}

func summaryRows(t *testing.T, s Summaries, d Draw) [][]string {
	var out strings.Builder
	if _, err := s.Write(&out, []string{"tone"}, false, d); err != nil {
		t.Fatal(err)
	}
	return parse(t, out.String())
}

func fill(rows [][]string) string {
	text := "id,tone\n"
	for _, row := range rows[1:] {
		text += row[0] + "," + strings.Fields(row[2])[1] + "\n"
	}
	return text
}

func TestRatingsReachTheSystemsThatWroteTheSummaries(t *testing.T) {
	s := Summaries{Run: runOf(40, "story")}
	rows := summaryRows(t, s, Draw{Sample: 20, Seed: 1})
	if len(rows) != 1+20*2 || strings.Contains(fmt.Sprint(rows), "alpha") {
		t.Fatalf("not a blind sheet of two texts on each of 20 topics: %q", rows)
	}
	alphaFirst := 0
	for pair := range slices.Chunk(rows[1:], 2) {
		alphaFirst += strings.Count(pair[0][2], " 1")
	}
	if alphaFirst < 4 || alphaFirst > 16 {
		t.Errorf("one system is first on %d topics of 20", alphaFirst)
	}
	_, named, err := s.Read(filled(t, fill(rows), fill(rows)))
	if err != nil || len(named.Rows) != 20*3*2 {
		t.Fatalf("got %v, %v", named, err)
	}
	for _, row := range named.Rows {
		if want := map[string]float64{"alpha": 1, "beta": 5, "gamma": 1}[row.System]; row.Scores[0] != want {
			t.Errorf("%v, want %v", row, want)
		}
	}
}

func TestSystemsLeftOutGetNoRatings(t *testing.T) {
	s := Summaries{runOf(1, "story"), []string{"beta", "alpha"}}
	files := filled(t, fill(summaryRows(t, s, Draw{})))
	_, named, err := s.Read(files)
	if err != nil || len(named.Rows) != 2 || named.Rows[0].System != "alpha" || named.Rows[1].System != "beta" {
		t.Errorf("got %v, %v", named, err)
	}
	if _, _, err := (Summaries{Run: s.Run}).Read(files); err == nil || !strings.Contains(err.Error(), "a.csv:2") {
		t.Errorf("read with other systems: %v", err)
	}
}

func TestLongSourceFitsExcelsCells(t *testing.T) {
	source := strings.Repeat("uzun söz ", 5000) + "son"
	row := summaryRows(t, Summaries{Run: runOf(1, source)}, Draw{})[1]
	if len(row) != 5 || len(row[1]) > 32767 || row[1]+" "+row[2] != source {
		t.Errorf("%d cells, the second of %d bytes", len(row), len(row[1]))
	}
}
