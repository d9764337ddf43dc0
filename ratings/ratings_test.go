package ratings

import (
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// The four observers and twelve units of Krippendorff (2011), "Computing Krippendorff's
// Alpha-Reliability", for which ordinal α is 0.815.
func TestAlphaOfPublishedExample(t *testing.T) {
	units := [][]int{
		{1, 1, 1}, {2, 2, 3, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {2, 2, 2, 2}, {1, 2, 3, 4},
		{4, 4, 4, 4}, {1, 1, 2, 1}, {2, 2, 2, 2}, {5, 5, 5}, {1, 1}, {3},
	}
	o := coincidencesOf(units)
	if got := o.alpha(); math.Abs(got-0.815) > 0.0005 {
		t.Errorf("alpha = %v, want 0.815", got)
	}
	// The diagonal is 7 + 10 + 8 + 4 + 3, of 40.
	if got := o.exact(); math.Abs(got-0.8) > 1e-12 {
		t.Errorf("exact agreement = %v, want 0.8", got)
	}
}

func TestAlphaIgnoresTheDirectionOfTheScale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOf(rapid.SliceOfN(rapid.IntRange(1, maxScore), 0, 6)).Draw(t, "items")
		before := coincidencesOf(items).alpha()
		for _, item := range items {
			for i := range item {
				item[i] = maxScore + 1 - item[i]
			}
		}
		after := coincidencesOf(items).alpha()
		if math.IsNaN(before) != math.IsNaN(after) || math.Abs(before-after) > 1e-9 || before > 1 {
			t.Fatalf("alpha %v, and %v reversed", before, after)
		}
	})
}

// Simplicity by hand: ratings 1 2 1 4 have variance 6/3, and judges' means 1.5 and 2.5 have 1/2.
// Scores 1, 2, 4 have mean ranks 1, 2.5, 3.5, so α = 1 - 3·2·1 / (2·(2·2.25 + 2·6.25 + 1)) = 5/6.
func TestTable(t *testing.T) {
	got := Table([]Sheet{{"a": {1, 5, 0}, "b": {2, 5, 0}}, {"a": {1, 5, 0}, "b": {4, 0, 0}}})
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

func export(t *testing.T, items []Item, limit int, seed uint64) [][]string {
	var out strings.Builder
	if _, err := Export(&out, items, limit, seed); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

func TestExportShufflesBySeed(t *testing.T) {
	var items []Item
	for i := range 60 {
		items = append(items, Item{fmt.Sprint("long ", i/2), fmt.Sprint("short ", i/2)})
	}
	one, two := export(t, items, 0, 1), export(t, items, 0, 2)
	if len(one) != 30 {
		t.Errorf("%d rows of 30 distinct items", len(one))
	}
	if !slices.EqualFunc(one[:5], export(t, items, 5, 1), slices.Equal) || slices.EqualFunc(one, two, slices.Equal) {
		t.Error("the order does not follow the seed")
	}
	slices.SortFunc(one, slices.Compare)
	slices.SortFunc(two, slices.Compare)
	if !slices.EqualFunc(one, two, slices.Equal) {
		t.Error("the ids depend on the seed")
	}
}

func TestExportKeepsFormulasAsText(t *testing.T) {
	row := export(t, []Item{{`=1+1, "dedi"`, "-5 derece oldu."}}, 0, 1)[0]
	if want := []string{`'=1+1, "dedi"`, "'-5 derece oldu.", "", "", ""}; !slices.Equal(row[1:], want) {
		t.Errorf("got %q, want %q", row[1:], want)
	}
}

func TestReadAsSpreadsheetsSave(t *testing.T) {
	want := Sheet{"sa": {3, 4, 5}, "sb": {1, 0, 2}}
	for _, text := range []string{
		"id,original,simplified,simplicity,grammar,meaning\nsa,\"x, y\",z,3,4,5\nsb,x,z,1,,2\nsc,x,z,,,\n",
		"\uFEFFAyşe'nin puanları;;;;\r\n;;;;\r\nMEANING;ID;Grammar;Simplicity;Not\r\n2;SB;;1;zor\r\n5,00;sa; 4 ;3.0;\r\n;;;;\r\n",
	} {
		if got, err := Read(strings.NewReader(text), "a.csv", ""); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	const header = "id,simplicity,grammar,meaning\n"
	for text, want := range map[string]string{
		header + "sa,3,6,1\n":           `a.csv:2: grammar is "6"`,
		header + "sa,0,1,1\n":           `a.csv:2: simplicity is "0"`,
		header + "sa,3,3,3.5\n":         `a.csv:2: meaning is "3.5"`,
		header + "sa,3,NaN,3\n":         `a.csv:2: grammar is "NaN"`,
		header + "sa,1,1,1\n,1,1,1\n":   "a.csv:3: scores without an id",
		header + "sa,1,1,1\nsa,2,2,2\n": `a.csv:3: "sa" was rated on line 2`,
		header + "sa,,,\n":              "a.csv: no score",
		"id,grammar,meaning\nsa,1,1\n":  `no column "simplicity"`,
	} {
		if _, err := Read(strings.NewReader(text), "a.csv", ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
