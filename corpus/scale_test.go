package corpus

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"
)

// testdata/make_parquet.py wrote it, in two row groups.
const parquetFile = "testdata/datasets.parquet"

func TestParquet(t *testing.T) {
	t.Parallel()
	for fields, want := range map[Fields]string{
		{Text: "article", Summary: "highlights"}:                           "1000000: Çığ düştü. => 1=Çığ; 5: <Kış>Kar yağdı. => 1=Kar; 7: Yol kapandı. => 1=Yol",
		{ID: "-", Title: "-", Text: "tokens", References: "by"}:            "1: Kar yağdı|Dindi => ali=R veli=S; 2: Yol => ali=U veli=V; 3: Çığ => ali=Y veli=Z",
		{ID: "-", Title: "-", Text: "sentences", Labels: "flags"}:          "1: A|B|C => 1=A|C[0 2]; 2: D|E => 1=E[1]; 3: F => 1=F[0]",
		{ID: "-", Title: "-", Documents: "stories", Summary: "highlights"}: "1: <T>A|B + C => 1=Kar; 2: <U>D => 1=Yol; 3: <V>E => 1=Çığ",
	} {
		if c, err := Open(t.Context(), Source{Name: parquetFile, Fields: fields}); err != nil {
			t.Errorf("%+v: %v", fields, err)
		} else if describe(c) != want {
			t.Errorf("%+v: got %q, want %q", fields, describe(c), want)
		}
	}
	_, err := Open(t.Context(), Source{Name: parquetFile, Fields: Fields{Text: "article", Summary: "title"}})
	if want := `datasets.parquet: row 2: topic "7": the reference is missing`; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestDamagedFilesAreNamedAsSuch(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(parquetFile)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for i := range 50 {
		fmt.Fprintf(&text, `{"article":"Kar %d gün yağdı.","highlights":"Kar."}`+"\n", i*i)
	}
	dir := t.TempDir()
	for name, whole := range map[string]string{"c.parquet": string(table), "c.jsonl.gz": gzipped(text.String()), "c.csv.gz": gzipped("article,highlights\nA,S\nB,R\n")} {
		open := func(data string) (*Corpus, error) {
			path := filepath.Join(dir, name)
			if err := os.WriteFile(path, []byte(data), 0o666); err != nil {
				t.Fatal(err)
			}
			return Open(t.Context(), Source{Name: path, Fields: Fields{Text: "article", Summary: "highlights"}})
		}
		sound, err := open(whole)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(whole); i += 1 + len(whole)/300 {
			if _, err := open(whole[:i]); !strings.Contains(fmt.Sprint(err), name+": the file is truncated or damaged") {
				t.Errorf("%s cut at %d: %v", name, i, err)
			}
			// gzip has a checksum. Parquet mostly has none, so there a changed letter may pass, but not a lost row.
			c, err := open(whole[:i] + string([]byte{^whole[i]}) + whole[i+1:])
			switch checked := strings.HasSuffix(name, ".gz"); {
			case err == nil && (c.Len() != sound.Len() || checked && c.Digest != sound.Digest):
				t.Errorf("%s changed at %d: read as %s", name, i, describe(c))
			case err != nil && (!strings.Contains(err.Error(), name) || checked && !strings.Contains(err.Error(), "truncated or damaged")):
				t.Errorf("%s changed at %d: %v", name, i, err)
			}
		}
	}
}

func TestSeveralFilesAreOneCorpus(t *testing.T) {
	t.Parallel()
	dir := write(t, map[string]string{
		"news/part-2.jsonl.gz": gzipped(`{"text":"A","summary":"R"}`), "news/part-10.jsonl": `{"text":"B","summary":"S"}`, "news/README.md": "",
		"hub/train-0.csv": "id,text,summary\na,A,R", "hub/test-0.csv": "id,text,summary\na,B,S",
	})
	in := func(name string) string { return filepath.Join(dir, name) }
	for name, s := range map[string]Source{
		"news": {Name: in("news")}, "part": {Name: in("news/part-*")}, "both": {Name: "both", Files: []string{in("news/*.gz"), in("news/part-10.jsonl")}},
	} {
		if c, err := Open(t.Context(), s); err != nil || c.Name != name || describe(c) != "1: A => 1=R; 2: B => 1=S" {
			t.Errorf("%s: got %+v, %v", name, c, err)
		}
	}
	for name, want := range map[string]string{
		"hub": "test-0.csv and train-0.csv differ in their split", "hub/*.csv": `train-0.csv:2: duplicate id "a", first used in ` + in("hub/test-0.csv:2"), "hub/*.tsv": "no file matches",
	} {
		if _, err := Open(t.Context(), Source{Name: in(name)}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestSeededSample(t *testing.T) {
	t.Parallel()
	texts, lines := make([]string, 100), ""
	for i := range texts {
		texts[i], lines = fmt.Sprint("A", i), lines+fmt.Sprintln("X", i)
	}
	dir := saveThreeWays(t, texts, "S")
	draw := func(name string, n int, seed int64) (c *Corpus, ids []string) {
		c, err := Open(t.Context(), Source{Name: filepath.Join(dir, name), Sample: n, Seed: seed})
		if err != nil || c.Len() != min(n, len(texts)) {
			t.Fatalf("got %+v, %v", c, err)
		}
		for i := range c.Len() {
			ids = append(ids, c.ID(i))
		}
		return c, ids
	}
	c, ten := draw("c.csv", 10, 1)
	_, backwards := draw("c.jsonl", 10, 1)
	_, other := draw("c.csv", 10, 2)
	_, thirty := draw("c.csv", 30, 1)
	draw("c.csv", 101, 1)
	if !slices.Equal(ten, backwards) || slices.Equal(ten, other) || slices.ContainsFunc(ten, func(id string) bool { return !slices.Contains(thirty, id) }) {
		t.Errorf("10: %v; from the reversed file: %v; with another seed: %v; 30: %v", ten, backwards, other, thirty)
	}
	outputs, err := ReadOutputs(t.Context(), c, OutputSource{Path: filepath.Join(write(t, map[string]string{"o.txt": lines}), "o.txt")})
	if err != nil {
		t.Fatal(err)
	}
	if summary, err := outputs.Summary(ten[9]); err != nil || summary.Text != "X "+ten[9] {
		t.Errorf("lines must follow the whole file: got %v, %v for topic %s", summary, err, ten[9])
	}
}

func TestLargeCorporaAreReadFromDiskAlike(t *testing.T) {
	temporary := t.TempDir()
	labelled := filepath.Join(write(t, map[string]string{"c.jsonl": strings.Repeat(abc+"[1,3]}\n", 20)}), "c.jsonl")
	t.Setenv("TMPDIR", temporary)
	defer func(bytes int) { memoryBytes = bytes }(memoryBytes)
	for _, name := range []string{Sample, labelled} {
		var corpora [2]*Corpus
		for i, bytes := range []int{1 << 20, 2000} {
			var err error
			memoryBytes = bytes
			if corpora[i], err = Open(t.Context(), Source{Name: name}); err != nil {
				t.Fatal(err)
			}
		}
		held, spooled := corpora[0], corpora[1]
		if held.list.spool.Size() > 0 || spooled.list.spool.Size() == 0 || held.Digest != spooled.Digest {
			t.Errorf("%s: %d and %d bytes on disk; digests %s and %s", name, held.list.spool.Size(), spooled.list.spool.Size(), held.Digest, spooled.Digest)
		}
		var readers errgroup.Group
		for i := range held.Len() {
			readers.Go(func() error {
				want, _ := held.Topic(i)
				got, err := spooled.Topic(i)
				if !reflect.DeepEqual(got, want) || held.Size(i) != spooled.Size(i) {
					t.Errorf("got %v, want %v", got, want)
				}
				return err
			})
		}
		if err := readers.Wait(); err != nil || namesOfFilesIn(temporary) != nil && runtime.GOOS != "windows" {
			t.Errorf("%v; a killed run would leave %v", err, namesOfFilesIn(temporary))
		}
		if err := spooled.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestSpoolKeepsAnyTopic(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Make[Topic]().Draw(t, "topic")
		var e encoder
		e.topic(&want)
		d := decoder{data: e, text: string(e)}
		if got := d.topic(); fmt.Sprint(*got) != fmt.Sprint(want) || d.at != len(e) {
			t.Fatalf("got %v", got)
		}
	})
}

func FuzzParquet(f *testing.F) {
	table, err := os.ReadFile(parquetFile)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(table))
	f.Fuzz(func(t *testing.T, data string) {
		err := eachParquetRow(strings.NewReader(data), int64(len(data)), "in", func(record, place) error { return nil })
		if err != nil && !strings.HasPrefix(err.Error(), "in: ") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

func BenchmarkSpool(b *testing.B) {
	text := Document{Text: strings.Repeat("Kentin içme suyunu karşılayan barajda doluluk oranı düştü.\n", 64)}
	topic := &Topic{ID: "1", Documents: []Document{text}, References: []Reference{{Assessor: "1", Document: Document{Text: "Su azaldı."}}}}
	var ours encoder
	var gobbed bytes.Buffer
	ours.topic(topic)
	marshalled, err := json.Marshal(topic)
	if err := cmp.Or(err, gob.NewEncoder(&gobbed).Encode(topic)); err != nil {
		b.Fatal(err)
	}
	for name, read := range map[string]func(){
		"ours": func() { (&decoder{data: ours, text: string(ours)}).topic() },
		"gob":  func() { gob.NewDecoder(bytes.NewReader(gobbed.Bytes())).Decode(new(Topic)) },
		"json": func() { json.Unmarshal(marshalled, new(Topic)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read()
			}
		})
	}
}
