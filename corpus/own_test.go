package corpus

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/turkish/lang"

	"pgregory.net/rapid"
)

// write puts files in a new folder, and returns it.
func write(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func openFile(t testing.TB, name, text string, fields Fields) (*Corpus, error) {
	return Open(t.Context(), Source{Name: filepath.Join(write(t, map[string]string{name: text}), name), Fields: fields})
}

// describe writes topics as "id: <title>text + sentence|sentence => assessor=text[extract]; ...".
func describe(c *Corpus) string {
	var topics []Topic
	for i := range c.Len() {
		t, err := c.Topic(i)
		if err != nil {
			return err.Error()
		}
		topics = append(topics, *t)
	}
	return describeTopics(topics...)
}

func describeTopics(topics ...Topic) string {
	text := func(d Document) string {
		return strings.TrimPrefix("<"+d.Title+">", "<>") + d.Text + strings.Join(d.Lines, "|")
	}
	var all []string
	for _, t := range topics {
		var documents, references []string
		for _, d := range t.Documents {
			documents = append(documents, text(d))
		}
		for _, r := range t.References {
			references = append(references, r.Assessor+"="+text(r.Document)+strings.TrimSuffix(fmt.Sprint(r.Extract), "[]"))
		}
		all = append(all, t.ID+": "+strings.Join(documents, " + ")+" => "+strings.Join(references, " "))
	}
	return strings.Join(all, "; ")
}

// fileCase is a file, CSV unless it begins with a brace or a bracket, and what comes of it.
type fileCase struct {
	text, want string
	fields     Fields
}

func (c fileCase) open(t *testing.T) (*Corpus, error) {
	if strings.IndexAny(c.text, "{[") == 0 {
		return openFile(t, "c.jsonl", c.text, c.fields)
	}
	return openFile(t, "c.CSV", c.text, c.fields)
}

const abc = `{"text":["A","B","C"],"labels":`

func TestRecords(t *testing.T) {
	for _, c := range []fileCase{
		{text: `{"ID":7,"Title":"T","text":"A.\r\nB.","summary":["S"," ","U"],"url":{"x":[1e999]}}`, want: "7: <T>A.\nB. => 1=S|U"},
		{text: `{"id":"x","title":"T","documents":["A",["B","C"],{"title":"U","text":"D"}],"references":["R",["S","U"]]}`, want: "x: <T>A + <T>B|C + <U>D => 1=R 2=S|U"},
		{text: `{"text":"\u0063\u0327 \ud83d\ude00\/","references":{"b":"S","a":"R"}}`, want: "1: ç 😀/ => a=R b=S"},
		{text: `[{"text":"A","summary":"R"},` + "\n" + `{"text":["B"],` + "\n" + `"summary":"S"}]`, want: "1: A => 1=R; 2: B => 1=S"},
		{text: `{"body":"A","title":"T","text":"no"}`, fields: Fields{Text: "body", Summary: "title"}, want: "1: A => 1=T"},
		{text: `{"text":"A","summary":"S","labels":"sport"}`, fields: Fields{Labels: "-"}, want: "1: A => 1=S"},
		{text: "Metin;Özet 1;ÖZET 2\nA, B;R;S", fields: Fields{Text: "metin", References: "özet 1, özet 2"}, want: "1: A, B => 1=R 2=S"},
		{text: ",text,references\n0,\"['A\\'s\\xa0B', \"\"C's\"\"]\",\"['R'\n 'S']\"", want: "1: A's\u00a0B|C's => 1=R 2=S"},
		{text: "id,text,summary\n[1],[Ankara] Kar [AA],S", want: "[1]: [Ankara] Kar [AA] => 1=S"},
		{text: `{"src":[["Kar","yağdı","."],["Dindi"]],"tgt":[["Kar","."]]}`, fields: Fields{Text: "src", Summary: "tgt"}, want: "1: Kar yağdı .|Dindi => 1=Kar ."},
		{text: `{"id":5.0,"text":"A","summary":"S","title":NaN}` + "\n" + `{"id":"5.10","text":"B","summary":"S"}`, want: "5: A => 1=S; 5.10: B => 1=S"},
		{text: "id,summary\na,S", want: "a:  => 1=S"},
		{text: `{"title":"<b>T</b>","text":"<p>A &amp; B</p>","summary":["<t> S </t> <t> U </t>"]}`, want: "1: <T>A & B => 1=S|U"},
		{text: `{"text":"A NEWLINE_CHAR B ||||| C |||||","summary":"a < b <unk>"}`, want: "1: A \n B + C => 1=a < b <unk>"},
		{text: `{"text":["<t> A </t> B","C"],"labels":[1,0]}`, fields: Fields{LabelFormat: "flags"}, want: "1: A B|C => 1=A B[0]"},

		{text: abc + `[1,0,1]}`, want: "1: A|B|C => 1=A|C[0 2]"},
		{text: abc + `[false,true,false]}`, want: "1: A|B|C => 1=B[1]"},
		{text: abc + `[2,0]}`, want: "1: A|B|C => 1=A|C[0 2]"},
		{text: abc + `[[1],[3]]}`, want: "1: A|B|C => 1=A[0] 2=C[2]"},
		{text: abc + "[1]}\n" + abc + "[0]}", want: "1: A|B|C => 1=B[1]; 2: A|B|C => 1=A[0]"},
		{text: abc + `[1]}`, fields: Fields{LabelFormat: "from-1"}, want: "1: A|B|C => 1=A[0]"},
		{text: abc + `{"z":[0],"y":"1 2"},"references":{"z":"R","y":"S"}}`, want: "1: A|B|C => y=S[1 2] z=R[0]"},
		{text: `{"documents":[["A"],["B","C"]],"labels":[0,0,1]}`, want: "1: A + B|C => 1=C[2]"},
		{text: `{"text":"Kar yağdı. Yol kapandı.","labels":[0,1]}`, want: "1: Kar yağdı.|Yol kapandı. => 1=Yol kapandı.[1]"},
		{text: `{"text":"Kar yağdı. Dindi.\nYol kapandı.","labels":[1,0]}`, want: "1: Kar yağdı. Dindi.|Yol kapandı. => 1=Kar yağdı. Dindi.[0]"},
		{text: "text;a;b\n\"A\nB\nC\";1,3;2", fields: Fields{Labels: "a,b"}, want: "1: A|B|C => 1=A|C[0 2] 2=B[1]"},
		{text: "text,labels\n['A' 'B' 'C'],[0. 1. 1.]", want: "1: A|B|C => 1=B|C[1 2]"},
	} {
		if got, err := c.open(t); err != nil {
			t.Errorf("%s: %v", c.text, err)
		} else if describe(got) != c.want {
			t.Errorf("%s: got %q, want %q", c.text, describe(got), c.want)
		}
	}
}

func TestRecordsRefused(t *testing.T) {
	for _, c := range []fileCase{
		{text: "id,text,summary\na,A,S\n\na,B,S", want: `c.CSV:4: duplicate id "a", first used on line 2`},
		{text: "id,text,summary\n,A,S", want: ":2: no id"},
		{text: "id,text,summary\na,,S", want: `:2: topic "a": the document is empty`},
		{text: "id,text,summary\na,A,", want: `:2: topic "a": the reference is missing`},
		{text: "id,text,summary\na,A,-", want: `:2: topic "a": reference 1: empty`},
		{text: "id,text,summary", want: "no topics"},
		{text: "id,article,highlights\na,A,S", want: "(id, article, highlights); name yours in fields.text"},
		{text: "Metin;Özet\nA;S", want: `begins "Metin;Özet"; name yours in fields.text and fields.summary`},
		{text: "text,highlights\nA,S", want: "name yours in fields.summary"},
		{text: "text,a,b\nA,S,", fields: Fields{References: "a,b"}, want: `:2: "b" is empty`},
		{text: "text,summary\nA,S", fields: Fields{Title: "head"}, want: `no field "head"`},
		{text: "text,summary\nA,S", fields: Fields{ID: "no"}, want: `no field "no", which fields.id names; found text, summary`},
		{text: "text,summary\n['A' ... 'Z'],S", want: "begins like a list"},
		{text: `[{"text":"A","summary":"S"},["B"]]`, want: "c.jsonl:1: record 2: expected a JSON object, found a list"},
		{text: `{"documents":{"0":["A"],"1":["B"]},"references":{"0":["R"],"1":["S"]}}`, want: `save it with orient="records"`},
		{text: `{"text":"A","text":"B","summary":"S"}`, want: `two fields are named "text"`},
		{text: `{"text":"A","documents":["B"],"summary":"S"}`, want: `has both "text" and "documents"`},
		{text: `{"documents":["A",null],"summary":"S"}`, want: "document 2: empty"},
		{text: `{"text":[[["A"]]],"summary":"S"}`, want: "sentence 1: token 1: expected a string, found a list"},
		{text: `{"text":[["Kar bütün gece yağdı.","Yol kapandı."]],"summary":"S"}`, want: "found a list of sentences"},
		{text: `{"text":["A" "B"],"summary":"S"}`, want: ":1: not one JSON value"},
		{text: `{"text":"A","summary":"S`, want: ":1: the last record is cut short"},
		{text: `{"text":"<p></p>","summary":"S"}`, want: "document 1: empty"},
		{text: `{"text":"A","summary":"S"}` + "\n" + `{"summary":"S"}`, want: `:2: no "text"`},
		{text: `{"summary":"S"}` + "\n" + `{"text":"A","summary":"S"}`, want: "lacks the document"},
		{text: `{"text":"A","references":{"all":"S"}}`, want: `named "all"`},
		{text: `{"text":"A","summary":"S"}` + "\n" + `{"id":1,"text":"A","summary":"S"}`, want: ":2: has an id"},

		{text: abc + `[1,2]}`, want: `any of ["from-0" "from-1"]; say which in fields.label_format`},
		{text: `{"text":["A","B"],"labels":[0,1]}`, want: `any of ["flags" "from-0"]`},
		{text: abc + "[0]}\n" + abc + "[3]}", want: `c.jsonl:2: topic "2", assessor 1: there is no sentence 3`},
		{text: abc + `[1,0,1,0]}`, want: "4 labels for 3 sentences"},
		{text: abc + `[0,0,0]}`, want: "no sentence is picked"},
		{text: abc + `[]}`, want: "picks no sentence"},
		{text: abc + `[0.2,0.7,0.1]}`, want: `"0.2" is not a whole number`},
		{text: abc + `[[0],[1]],"summary":"S"}`, want: "not by the same assessors"},
		{text: abc + `[0],"summary":"S"}` + "\n" + abc + `[0]}`, want: "lacks the abstract"},
		{text: abc + `[0]}`, fields: Fields{LabelFormat: "from0"}, want: `did you mean "from-0"`},
		{text: `{"text":["A","","C"],"labels":[0]}`, want: "sentence 2 is empty"},
		{text: `{"text":"Kar yağdı. Dindi.\nYol kapandı.","labels":[0]}`, want: "give the text as a list of sentences"},
		{text: `{"text":"Kar yağdı. Dindi.\nYol kapandı.","labels":[0,1]}`, fields: Fields{LabelFormat: "from-0"}, want: "in doubt"},
	} {
		if _, err := c.open(t); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestFolder(t *testing.T) {
	dir := write(t, map[string]string{
		"README.md": "x", ".git/x": "", "b/.DS_Store": "",
		"b/10.txt": "C\n", "b/2.TXT": "\uFEFFA\r\nB", "b/References/veli.txt": "S", "b/References/ali.txt": "R",
		"c\u0327/1.txt": "D", "c\u0327/references/1.txt": "U",
	})
	c, err := Open(t.Context(), Source{Name: dir})
	if want := "b: A\nB + C => ali=R veli=S; ç: D => 1=U"; err != nil || describe(c) != want || c.Language != "tr" {
		t.Fatalf("got %+v, %v; want %q", c, err, want)
	}
	documents, err := ReadDocuments([]string{filepath.Join(dir, "README.md"), filepath.Join(dir, "b")}, "")
	if want := ": x + A\nB + C => "; err != nil || describeTopics(Topic{Documents: documents}) != want {
		t.Errorf("got %v, %v", documents, err)
	}
}

func TestDUCFiles(t *testing.T) {
	story := func(text string) string {
		return "<DOC>\n<DOCNO> XYZ1.01 </DOCNO>\n<DATE_TIME> 10/16/1998 </DATE_TIME>\n<BODY>\n<SLUG> BC-Flood </SLUG>\n<TEXT>\n" + text + "\n</TEXT>\n</BODY>\n<TRAILER> NY-10 </TRAILER>\n</DOC>\n"
	}
	dir := write(t, map[string]string{
		"d1/XYZ1.01": story("The river rose\novernight."), "d1/XYZ1.02": story("Roads closed.") + story("Schools &amp; shops shut."), "d1/references/A.txt": "Flood.",
	})
	c, err := Open(t.Context(), Source{Name: dir})
	if want := "d1: The river rose overnight. + Roads closed. + Schools & shops shut. => A=Flood."; err != nil || describe(c) != want {
		t.Errorf("got %+v, %v; want %q", c, err, want)
	}
}

func TestFolderRefused(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"no topic folders":         {"1.txt": "A"},
		"a: no reference summary":  {"a/1.txt": "A"},
		"a: no document":           {"a/references/1.txt": "S"},
		"1.txt: empty":             {"a/1.txt": " \n", "a/references/1.txt": "S"},
		"2.docx: not a .txt file":  {"a/1.txt": "A", "a/2.docx": "B", "a/references/1.txt": "S"},
		"extra: not a .txt file":   {"a/1.txt": "A", "a/extra/2.txt": "B", "a/references/1.txt": "S"},
		`reference is named "all"`: {"a/1.txt": "A", "a/references/all.txt": "S"},
	} {
		if _, err := Open(t.Context(), Source{Name: write(t, files)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSourceRefused(t *testing.T) {
	for want, s := range map[string]Source{
		`did you mean "turkish-mds"`: {Name: "turkish_mds"},
		"no such file":               {Name: "absent.csv"},
		"with / in place of":         {Name: "data\news.csv"},
		"no fields to map":           {Name: Sample, Fields: Fields{Text: "x"}},
		"unknown encoding":           {Name: ".", Encoding: "turkish"},
		"or a .jsonl, .json":         {Name: "corpus.go"},
	} {
		if _, err := Open(t.Context(), s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestClassFolders(t *testing.T) {
	files := map[string]string{"spor/10.txt": "C", "spor/2.txt": "B", "kar/1.txt": "A"}
	classes, digest, err := OpenClasses(t.Context(), write(t, files), "")
	if err != nil || fmt.Sprint(classes) != "[{kar [A]} {spor [B C]}]" {
		t.Errorf("got %v, %v", classes, err)
	}
	files["kar/1.txt"] = "D"
	if _, changed, _ := OpenClasses(t.Context(), write(t, files), ""); changed == digest {
		t.Error("the digest missed a change")
	}
}

func TestPitfallLegacyCodePage(t *testing.T) {
	const legacy = "I\xfe\xfdkl\xfd da\xf0 yolu a\xe7\xfdld\xfd."
	dir := write(t, map[string]string{
		"c.csv": "text,summary\n" + legacy + ",S", "c.jsonl": `{"summary":"S","text":"` + legacy + `"}`,
		"c/1/1.txt": legacy, "c/1/references/1.txt": "S",
	})
	for _, name := range []string{"c", "c.csv", "c.jsonl"} {
		s := Source{Name: filepath.Join(dir, name)}
		if _, err := Open(t.Context(), s); err == nil || !strings.Contains(err.Error(), s.Name) || !strings.Contains(err.Error(), "encoding") {
			t.Errorf("%s, undeclared: %v", name, err)
		}
		s.Encoding = "windows-1254"
		if c, err := Open(t.Context(), s); err != nil || describe(c) != "1: Işıklı dağ yolu açıldı. => 1=S" {
			t.Errorf("%s, declared: %+v, %v", name, c, err)
		}
	}
}

// saveThreeWays writes a topic for each text as the folder c, as c.csv, and backwards as c.jsonl.
func saveThreeWays(t testing.TB, texts []string, summary string) string {
	files := map[string]string{}
	rows := [][]string{{"id", "text", "summary"}}
	var jsonLines []string
	for i, text := range texts {
		id := fmt.Sprint(i)
		files["c/"+id+"/1.txt"], files["c/"+id+"/references/1.txt"] = text, summary
		rows = append(rows, []string{id, text, summary})
		line, _ := json.Marshal(map[string]string{"id": id, "text": text, "summary": summary})
		jsonLines = append(jsonLines, string(line))
	}
	var table bytes.Buffer
	if err := csv.NewWriter(&table).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	slices.Reverse(jsonLines)
	files["c.csv"], files["c.jsonl"] = table.String(), strings.Join(jsonLines, "\n")
	return write(t, files)
}

func TestDigestFollowsContentNotFormat(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		texts := rapid.SliceOfN(rapid.StringMatching(`[ \n]?a[aşc\x{327}",;'\\\[\]\r\n\t ]{0,12}`), 1, 3).Draw(t, "texts")
		digest := func(dir, name string) string {
			c, err := Open(t.Context(), Source{Name: filepath.Join(dir, name)})
			if err != nil {
				t.Fatal(err)
			}
			return c.Digest
		}
		dir := saveThreeWays(outer, texts, "S")
		want := digest(dir, "c")
		if digest(dir, "c.csv") != want || digest(dir, "c.jsonl") != want {
			t.Fatal("the formats disagree")
		}
		if digest(saveThreeWays(outer, texts, "R"), "c.csv") == want {
			t.Fatal("the digest missed a change")
		}
	})
}

func TestNaturalOrder(t *testing.T) {
	want := []string{"01.txt", "1.txt", "2.txt", "10.txt", "a", "a2", "a2b", "a10", "b"}
	for i, a := range want {
		for _, b := range want[i+1:] {
			if naturalOrder(a, b) >= 0 || naturalOrder(b, a) <= 0 {
				t.Errorf("%s must come before %s", a, b)
			}
		}
	}
}

func BenchmarkOpenOwn(b *testing.B) {
	text := strings.Repeat("Kentin içme suyunu karşılayan barajda doluluk oranı düştü.\n", 32)
	for _, n := range []int{9_000, 90_000} {
		dir := saveThreeWays(b, slices.Repeat([]string{text}, n), "Barajda su azaldı.")
		for _, name := range []string{"c", "c.csv", "c.jsonl"} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				b.SetBytes(int64(n * len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Open(b.Context(), Source{Name: filepath.Join(dir, name)}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// New makes a corpus of topics in memory.
func New(name string, l lang.Language, topics []Topic) (*Corpus, error) {
	list, err := listOf(name, topics)
	if err != nil {
		return nil, err
	}
	c := &Corpus{Name: name, Language: l, list: list}
	return c, c.finish(context.Background(), Source{})
}
