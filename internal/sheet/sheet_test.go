package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

// read returns "line|id|text" for each row.
func read(text, encoding string) ([]string, error) {
	var rows []string
	err := Each(iotest.OneByteReader(strings.NewReader(text)), "f.csv", encoding, []string{"id", "full_text", "absent"}, func(r Row) error {
		if r.Has("absent") || !r.Has("id") {
			return fmt.Errorf("wrong columns %q", r.Columns)
		}
		rows = append(rows, fmt.Sprintf("%d|%s|%s", r.Line, r.Get("id"), r.Get("full_text")))
		return nil
	})
	return rows, err
}

func TestAsPeopleSave(t *testing.T) {
	t.Parallel()
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\tfull_text\r\n1\tçığ\r\n")
	for name, c := range map[string]struct{ text, encoding, want string }{
		"semicolons":      {"id;full_text\n1;a, b\n", "", "2|1|a, b"},
		"sep line":        {"sep=;\r\nid;full_text\r\n1;a\r\n", "", "3|1|a"},
		"title, gaps":     {"My data, 2024\n\nid,full_text\n,,\n\n1,a,,\n", "", "6|1|a"},
		"title like name": {"ID\nid,full_text\n1,a", "", "3|1|a"},
		"header spelling": {"\uFEFF,İD , Full Text\n0,1,a", "", "2|1|a"},
		"lone CR":         {"id,full_text\r1,a\r2,b\r", "", "2|1|a 3|2|b"},
		"cell of lines":   {"id,full_text\r\n1, \"a\r\n\"\"b\"\"\" \r\n2,c", "", "2|1|a\n\"b\" 4|2|c"},
		"padded cells":    {"id , full_text\n\"1\" , \"a, b\" \n", "", "2|1|a, b"},
		"bare quotes":     {"id,full_text\n1,o \"dur\" dedi", "", "2|1|o \"dur\" dedi"},
		"unquoted TSV":    {"full_text\tid\n\"Dur\" dedi\t1\nb\t2", "", "2|1|\"Dur\" dedi 3|2|b"},
		"decimal comma":   {"id,full_text\n1,\"a\n3,5 ton\"", "", "2|1|a\n3,5 ton"},
		"commas of prose": {"full_text,id\n\"a, b\nc\",x", "", "2|x|a, b\nc"},
		"stray quotes":    {"id\tfull_text\n1\t\"a\n2\tb\n\n3\tc\"\n4\t\"d\ne\"", "", "2|1|\"a 3|2|b 5|3|c\" 6|4|d\ne"},
		"open quotes":     {"id\tfull_text\n1\t\"a\n2\t\"b\" c\n3\t\"d", "", "2|1|\"a 3|2|\"b\" c 4|3|\"d"},
		"repeated header": {"id,full_text\n1,a\n\uFEFFid,full_text\n2,b", "", "2|1|a 4|2|b"},
		"NFD":             {norm.NFD.String("id,full_text\n1,çiğ"), "", "2|1|çiğ"},
		"UTF-16":          {utf16, "", "2|1|çığ"},
		"declared":        {"id,full_text\n1,\xe7\xfd\xf0", "windows-1254", "2|1|çığ"},
	} {
		rows, err := read(c.text, c.encoding)
		if got := strings.Join(rows, " "); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"no,metin\n1,a":                                `f.csv:1: no header row with any of the columns id, full_text, absent; the file begins "no,metin"`,
		"id,full_text,ID\n1,a,2":                       `f.csv:1: two columns are named "id"`,
		"id,full_text\n1,a, b":                         "f.csv:2: 3 cells under a header of 2",
		"id,full_text\n1,\"a\n2,b\n":                   "f.csv:2: a double quote opens a cell and is never closed",
		"id,full_text\n1,\"a\n2,\"b\"\n":               "f.csv:2: a double quote inside",
		"id\tfull_text\n1\t\"a\n2\n3\tc\"":             "f.csv:2: a double quote opens a cell that takes in the rows below",
		"id,full_text\n1,\"a\n2,b\n3,c\"":              "f.csv:2: a double quote opens a cell that takes in the rows below",
		"id;full_text\n7;\"a\n\n8;b\"":                 "f.csv:2: a double quote opens a cell that takes in the rows below",
		"id,full_text\nkar,\"a\nsel,b\nsis,c\"\nyol,d": "f.csv:2: a double quote opens a cell that takes in the rows below",
		"full_text,id\nd,x\n\"a, a,y\nb\",z":           "f.csv:3: a double quote opens a cell that takes in the rows below",
		"id; full_text\nkar; \"a\nsel; b\"":            "f.csv:2: a double quote opens a cell that takes in the rows below",
		"id\tfull_text\n1\t\"a\nb":                     "f.csv:2: a double quote opens a cell and is never closed",
		"id,full_text\n1 \"x\",\"a\n2,b\"\n":           "f.csv:2: a double quote inside",
		"id,full_text\n1,\"a\n\xfd\"":                  "f.csv:3: not valid utf-8",
		"title\nid,\xf6zet\n":                          "f.csv:2: not valid utf-8",
		"i\x00d\x00":                                   "f.csv:1: not valid utf-8",

		"id\n" + strings.Repeat(",", maxColumns): "f.csv:2: more than the limit of 16384 cells",
	} {
		if _, err := read(text, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.50q: got %v; want %s", text, err, want)
		}
	}
}

func TestReadsWhatEncodingCSVWrites(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		cells := rapid.SliceOf(rapid.StringOf(rapid.SampledFrom([]rune("aş\",;\t\n ")))).Draw(t, "cells")
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "delimiter"), rapid.Bool().Draw(t, "CRLF")
		records, line := [][]string{{"full_text", "id"}}, 2
		var want []string
		for _, cell := range cells {
			if strings.Contains(cell, "\n") { // with tabs, or commas that are not those of prose, it may look like rows
				cell = strings.NewReplacer("\t", "", ",", ", ", ";", "; ").Replace(cell)
			}
			records = append(records, []string{cell, "7"})
			want = append(want, fmt.Sprintf("%d|7|%s", line, strings.TrimSpace(cell)))
			line += 1 + strings.Count(cell, "\n")
		}
		if err := w.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		if got, err := read(file.String(), ""); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	})
}

func TestOneTextAmongManyMayLookLikeRows(t *testing.T) {
	t.Parallel()
	const doubtful, plain = "x,\"Faiz\nindi,çıktı\"\n", "x,\"Kar yağdı.\nYol kapandı.\"\n"
	if rows, err := read("id,full_text\n"+doubtful+strings.Repeat(plain, 10), ""); err != nil || len(rows) != 11 {
		t.Errorf("got %q, %v", rows, err)
	}
	if _, err := read("id,full_text\n"+plain+doubtful, ""); !errors.Is(err, errDoubtfulQuote) {
		t.Errorf("got %v", err)
	}
}

func TestText(t *testing.T) {
	t.Parallel()
	for s, want := range map[string]string{"=1+1": "'=1+1", " @a": "' @a", "-a": "'-a", "+1": "'+1", "\t=1": "'\t=1", "a=1": "a=1", "": ""} {
		if got := Text(s); got != want {
			t.Errorf("Text(%q) = %q, want %q", s, got, want)
		}
	}
}

func FuzzEach(f *testing.F) {
	f.Add("id,full_text\n1,\"a\"\"\n\"\r\n")
	f.Add("x\rid\tfull_text\r\"a\" b\t\"")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text, ""); err != nil && !strings.HasPrefix(err.Error(), "f.csv:") {
			t.Errorf("the error names no place: %v", err)
		}
	})
}

func TestTheCellsOfARowShareItsLimit(t *testing.T) {
	t.Parallel()
	cell := `"` + strings.Repeat(strings.Repeat("a", 1023)+"\n", 9<<10) + `"` // 9 MB
	err := Each(strings.NewReader("a,b\n"+cell+"\n"+cell+","+cell), "in", "", []string{"a"}, func(Row) error { return nil })
	if want := "in:9219: longer than the limit of 16 MB for one row"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
