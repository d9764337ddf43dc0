package corpus

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"ozet/turkish/lang"
)

func gzipped(text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	w.Write([]byte(text))
	w.Close()
	return b.String()
}

var alignedFiles = map[string]string{
	"docs.source": "A\nB\n", "one.txt": "\uFEFFR\r\nS\r\n\r\n", "two.target.gz": gzipped("U\n\n"), "three.txt": "R\nS\nU", "gap.txt": "\nS",
	"docs.csv": "id,text\nb,B\na,A", "refs.jsonl": `{"id":"a","references":["R","S"]}` + "\n" + `{"id":"b","references":["U","V"]}`,
	"numbers.csv": "id,gold\n2.0,S\n1.0,R", "folder/a.txt": "R", "folder/b.txt": "S", "short.csv": "id,summary\na,R",
	"hub.csv": "gem_id,article,highlights\nx,A,R\ny,B,S", "shuffled.csv": "idx,summary\n1,S\n0,R", "both.csv": "summary,reference\nX,R\nY,S",
}

func openAligned(t *testing.T, dir, names string) (*Corpus, error) {
	var s Source
	for i, name := range strings.Split(names, " ") {
		if i > 0 {
			s.References = append(s.References, filepath.Join(dir, name))
		} else if name != "" {
			s.Name = filepath.Join(dir, name)
		}
	}
	return Open(t.Context(), s)
}

func TestReferencesApartFromDocuments(t *testing.T) {
	t.Parallel()
	dir := write(t, alignedFiles)
	for names, want := range map[string]string{
		"docs.source one.txt":               "1: A => 1=R; 2: B => 1=S",
		"docs.source one.txt two.target.gz": "1: A => 1=R 2=U; 2: B => 1=S",
		" two.target.gz one.txt":            "1:  => 1=U 2=R; 2:  => 2=S",
		"docs.csv one.txt":                  "a: A => 1=S; b: B => 1=R",
		"docs.csv refs.jsonl folder":        "a: A => 1.1=R 1.2=S 2=R; b: B => 1.1=U 1.2=V 2=S",
		"docs.source numbers.csv":           "1: A => 1=R; 2: B => 1=S",
		"docs.source refs.jsonl":            "a: A => 1=R 2=S; b: B => 1=U 2=V",
		"hub.csv hub.csv":                   "1: A => 1=R; 2: B => 1=S",
		"docs.source hub.csv":               "1: A => 1=R; 2: B => 1=S",
		"folder refs.jsonl":                 "a: R => 1=R 2=S; b: S => 1=U 2=V",
	} {
		if c, err := openAligned(t, dir, names); err != nil {
			t.Errorf("%s: %v", names, err)
		} else if describe(c) != want || c.HasDocuments() != (names[0] != ' ') {
			t.Errorf("%s: got %q, want %q", names, describe(c), want)
		}
	}
	for names, want := range map[string]string{
		"docs.source three.txt":    "three.txt has 3 lines or records, but docs.source has 2",
		" three.txt gap.txt":       "gap.txt has 2 lines or records, but three.txt has 3",
		"docs.source gap.txt":      `gap.txt:1: topic "1": the reference is missing`,
		"gap.txt one.txt":          `gap.txt: the document of topic "1" is missing`,
		"docs.source shuffled.csv": `its "idx" suggests another order than that of docs.source`,
		" both.csv":                `any of ["summary" "reference"] may be the summary`,
		"docs.csv short.csv":       `short.csv has no reference for topic "b"`,
		"docs.csv numbers.csv":     `numbers.csv does not fit docs.csv; it has "2"`,
		"docs.source":              "name a file with a reference a line in references",
	} {
		_, err := openAligned(t, dir, names)
		if got := strings.ReplaceAll(fmt.Sprint(err), dir+string(filepath.Separator), ""); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}

func TestOutputs(t *testing.T) {
	t.Parallel()
	c, err := openFile(t, "c.csv", "no,text,summary\n7,A,Kar yağdı.\n5,B,Yol kapandı.", Fields{ID: "no"})
	if err != nil {
		t.Fatal(err)
	}
	const gold = "id,summary,%s\n5,Yol kapandı.,X\n7,Kar yağdı.,Y"
	for _, o := range []struct{ name, text, column, want string }{
		{"o.txt", "Y\nX\n\n", "", "X, Y"},
		{"o.hypo", "\nX", "", "X, "},
		{"o.txt", "Y\n\n", "", ", Y"},
		{"o.txt", "\n\n", "", ", "},
		{"o.txt.gz", gzipped("<pad> Y</s>\nX"), "", "X, Y"},
		{"o.txt", "id\tsummary\n5\tX\n7\t", "", "X, "},
		{"o.txt", `{"no":5,"summary":"X"}` + "\n" + `{"no":7,"summary":["Y","Z"]}`, "", "X, Y|Z"},
		{"o.jsonl", `{"topic":"5","sentences":["X"]}` + "\n" + `{"topic":"7","sentences":[]}`, "", "X, "},
		{"o.jsonl", `{"generated_text":"Y"}` + "\n" + `{"generated_text":"X"}`, "", "X, Y"},
		{"o.csv", "id,mt5,seconds\n5.0,X,1\n7.0,Y,2\n8,Z,3", "", "X, Y"},
		{"o.csv", fmt.Sprintf(gold, "Prediction"), "", "X, Y"},
		{"o.csv", fmt.Sprintf(gold, "mt5"), "mt5", "X, Y"},

		{"o.csv", fmt.Sprintf(gold, "mt5"), "", `the column "summary" holds the references; name the system's, which may be one of ["mt5"]`},
		{"o.csv", "id,summary,mt5\n5,yol kapandı .,X\n7,kar yağdı .,Y", "", `the column "summary" holds the references`},
		{"o.csv", fmt.Sprintf(gold, "mt5"), "bart", `no column "bart"; found id, summary, mt5`},
		{"o.csv", "id,pred,output\n5,X,Y", "", `any of ["pred" "output"]`},
		{"o.csv", "doc_id,summary\n5,X\n7,Y", "", `its "doc_id" suggests another order`},
		{"o.csv", "doc_id,summary\n7,Y\n5,X", "", "X, Y"},
		{"o.csv", "topic,url,summary\nspor,a,Y\nspor,b,X", "", "X, Y"},
		{"o.json", `["Y", ""]`, "", ", Y"},
		{"o.csv", "id,summary\n5,X\n07,Y", "", `no summary of topic "7"; it has "07"`},
		{"o.csv", "id,summary\n5,X\n5.0,Y", "", `o.csv:3: duplicate id "5"`},
		{"o.txt", "Kar  yağdı.\nYol kapandı.", "", "every summary equals its reference"},
		{"o.tsv", "id\tsummary\n5\tX\nX goes on\n7\tY", "", `o.tsv:3: "X goes on" is no topic's id; a summary of several lines`},
		{"o.txt", `"Y"` + "\n" + `"\u0131"` + "\n", "", "ı, Y"},
		{"o.txt", `"Y"` + "\n" + `"X"` + "\n", "", `"X", "Y"`},
		{"o.txt", "X\n", "", "o.txt has 1 lines or records, but"},
		{"o.txt", "X\n\nZ", "", "o.txt has 3 lines or records, but"},
	} {
		path := filepath.Join(write(t, map[string]string{o.name: o.text}), o.name)
		outputs, err := ReadOutputs(t.Context(), c, OutputSource{Path: path, Column: o.column})
		if err != nil {
			if len(o.want) < 10 || !strings.Contains(err.Error(), o.want) {
				t.Errorf("%q: got %v, want %s", o.text, err, o.want)
			}
			continue
		}
		x, xErr := outputs.Summary("5")
		y, yErr := outputs.Summary("7")
		if got := x.Text + strings.Join(x.Lines, "|") + ", " + y.Text + strings.Join(y.Lines, "|"); got != o.want || cmp.Or(xErr, yErr) != nil {
			t.Errorf("%q: got %q, want %q", o.text, got, o.want)
		}
	}
}

func TestEmptyTopicsCanBeLeftOut(t *testing.T) {
	t.Parallel()
	dir := write(t, map[string]string{
		"c.csv": "text,summary\n,R\nB,S\nC,...", "labels.jsonl": `{"text":"","labels":[1]}` + "\n" + abc + "[3]}\n" + `{"text":"C","labels":null}`,
		"docs.txt": "\nB\nC", "refs.txt": "R\nS\n-", "o.txt": "X\nY\nZ",
	})
	in := func(name string) string { return filepath.Join(dir, name) }
	for _, s := range []Source{{Name: in("c.csv")}, {Name: in("labels.jsonl")}, {Name: in("docs.txt"), References: []string{in("refs.txt")}}} {
		if _, err := Open(t.Context(), s); !strings.Contains(fmt.Sprint(err), "fields.skip_empty") {
			t.Errorf("%s: %v", s.Name, err)
		}
		var told strings.Builder
		s.Fields.SkipEmpty, s.Progress = true, &told
		c, err := Open(t.Context(), s)
		if err != nil || c.Len() != 1 || !strings.HasSuffix(told.String(), ": 2\n") {
			t.Fatalf("%s: got %+v, %v, %q", s.Name, c, err, &told)
		}
		outputs, err := ReadOutputs(t.Context(), c, OutputSource{Path: in("o.txt")})
		if err != nil {
			t.Fatal(err)
		}
		if summary, err := outputs.Summary(c.ID(0)); summary.Text != "Y" {
			t.Errorf("%s: got %v, %v", s.Name, summary, err)
		}
	}
}

// Each summary would be scored against the topic before its own, unless the sample had the last topic.
func TestOutputsMustCountAsTheTopicsDo(t *testing.T) {
	t.Parallel()
	dir := write(t, map[string]string{"refs.txt": "R\nS\nT", "o.csv": "id,summary\n0,X\n1,Y\n2,Z"})
	for seed := range int64(5) {
		c, err := Open(t.Context(), Source{References: []string{filepath.Join(dir, "refs.txt")}, Sample: 1, Seed: seed})
		if err == nil {
			_, err = ReadOutputs(t.Context(), c, OutputSource{Path: filepath.Join(dir, "o.csv")})
		}
		if !strings.Contains(fmt.Sprint(err), "counts its ids from 0") {
			t.Errorf("seed %d: got %v", seed, err)
		}
	}
}

func TestLinesCannotFollowFilesThatSortInTwoWays(t *testing.T) {
	t.Parallel()
	dir := write(t, map[string]string{"refs/d2.txt": "R", "refs/d10.txt": "S", "o.txt": "X\nY"})
	c, err := openAligned(t, dir, " refs")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := ReadOutputs(t.Context(), c, OutputSource{Path: filepath.Join(dir, "o.txt")}); !strings.Contains(fmt.Sprint(err), "no one order") {
		t.Errorf("got %v", err)
	}
}

const english = "It was the end of the day, and the people of the town said that they would not go to the river when it was so high."

func TestEachTopic(t *testing.T) {
	t.Parallel()
	for input, want := range map[string]string{
		`{"id":"b","text":"B","labels":"sport"}` + "\n" + `{"id":"a","text":["A"]}`: "tr b: B => ;tr a: A => ;",
		gzipped("id,text\n1," + `"` + english + `"`):                                "en 1: " + english + " => ;",
		`{"text":"A"}` + "\n" + `{"body":"B"}`:                                      `tr 1: A => ;standard input:2: no "text"`,
	} {
		var got strings.Builder
		err := EachTopic(t.Context(), Source{Name: "-"}, strings.NewReader(input), func(topic *Topic, l lang.Language) error {
			_, err := fmt.Fprintf(&got, "%s %s;", l, describeTopics(*topic))
			return err
		})
		if err != nil {
			fmt.Fprintf(&got, "%.27s", err)
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}

func TestLanguageIsDecidedFromTheText(t *testing.T) {
	t.Parallel()
	dir := write(t, map[string]string{"refs.txt": english, "c/1/1.txt": english, "c/1/references/1.txt": "Flood."})
	for _, names := range []string{" refs.txt", "c"} {
		if c, err := openAligned(t, dir, names); err != nil || c.Language != lang.English {
			t.Errorf("%s: got %+v, %v", names, c, err)
		}
	}
	if c, err := Open(t.Context(), Source{Name: filepath.Join(dir, "c"), Language: lang.Turkish}); err != nil || c.Language != lang.Turkish {
		t.Errorf("given: got %+v, %v", c, err)
	}
}
