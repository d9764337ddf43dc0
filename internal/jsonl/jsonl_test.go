package jsonl

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/internal/textfile"
)

// read shows each record's text as line:sentences, cutting strings at spaces.
func read(input, encoding string) (string, error) {
	var shown strings.Builder
	var parser Parser
	err := EachLine(strings.NewReader(input), "in", encoding, func(line int, raw []byte) error {
		record, err := parser.JSON(raw)
		text := record.Field("text")
		if text.Shape == Null {
			return cmp.Or(err, errors.New("no text"))
		}
		sentences := strings.Fields(text.Text)
		for _, item := range text.Items {
			sentences = append(sentences, item.Text)
		}
		fmt.Fprintf(&shown, "%d:%q", line, sentences)
		return nil
	})
	return shown.String(), err
}

func TestEach(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("a", 1<<20)
	for _, c := range []struct{ name, input, encoding, want string }{
		{"string and list", `{"text":"a b"}` + "\n" + `{"text":["a b"]}`, "", `1:["a" "b"]2:["a b"]`},
		{"marks, CRLF, blank lines", "\uFEFF{\"text\":\"a\"}\r\n \r\n\uFEFF{\"text\":[]}\r\n\r\n", "", `1:["a"]3:[]`},
		{"windows-1254", "{\"text\":\"\xfe\"}", "windows-1254", `1:["ş"]`},
		{"UTF-16", "\xff\xfe" + strings.Join(strings.Split(`{"text":"a"}`, ""), "\x00") + "\x00", "", `1:["a"]`},
		{"array", `[{"text":"a],"},{"text":["\"}","\\"]}]`, "", `1:["a],"]1:["\"}" "\\"]`},
		{"indented array", "\uFEFF\r\n[\r\n {\r\n  \"text\": \"a\"\r\n },\r\n {\"text\": \"b\"}\r\n]\r\n", "", `3:["a"]6:["b"]`},
		{"empty array", "[ ]", "", ""},
		{"array in windows-1254", "[{\"text\":\"\xfe\"}]", "windows-1254", `1:["ş"]`},
		{"long record", `[{"text":"` + long + `"}]`, "", `1:["` + long + `"]`},
		{"long line", `{"text":"` + long + `"}`, "", `1:["` + long + `"]`},
	} {
		if got, err := read(c.input, c.encoding); err != nil || got != c.want {
			t.Errorf("%s: got %.80s, %v; want %.80s", c.name, got, err, c.want)
		}
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	t.Parallel()
	for input, want := range map[string]string{
		"{\"text\":\"\xc5":        "in:1: the last record is cut short",
		"\n{\n}":                  "in:2: not one JSON value on one line",
		"[{\"text\":\"a\"},\n]":   "in:1: record 2: not valid JSON",
		"[{\"text\":\"a\"}":       "in:1: record 2: the array is never closed",
		`[{"text":"a"},{}]`:       "in:1: record 2: no text",
		"[\n{\n\"text\" 1}]":      "in:3: record 1: not valid JSON: invalid character '1'",
		`[{"text":"a"}{}]`:        "in:1: record 2: not valid JSON",
		`[{"text":"a"},{"te`:      "in:1: record 2: the array is never closed",
		"[]\n[]":                  "in:2: text follows the array",
		"[\n\"\xfe\"]":            "in:2: record 1: not valid utf-8 text",
		`{"text":null}`:           "in:1: no text",
		"\n\n{\"text\":\"\xfe\"}": "in:3: not valid utf-8 text",

		strings.Repeat(" ", textfile.MaxLineBytes+1):                "in:1: longer than the limit of",
		`[{"text":"` + strings.Repeat("1", 2*textfile.MaxLineBytes): "in:1: record 1: longer than the limit of",
	} {
		if _, err := read(input, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", input, err, want)
		}
	}
}

// encoding/json is the oracle for where an array's records begin and end.
func TestArraysAreCutAsTheLibraryDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOf(rapid.SliceOf(rapid.StringMatching(`[ş"\\,\[\]{}\n]{0,4}`))).Draw(t, "texts")
		input, _ := json.MarshalIndent(append(texts, nil), "", " ")
		var got, want []json.RawMessage
		err := EachLine(iotest.OneByteReader(bytes.NewReader(input)), "in", "", func(_ int, raw []byte) error {
			got = append(got, bytes.Clone(raw))
			return nil
		})
		if err := errors.Join(err, json.Unmarshal(input, &want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
	})
}

func FuzzEach(f *testing.F) {
	f.Add(`[{"text":["a"]}, {"text":"b"}]`)
	f.Add(`{"text":["a"]}` + "\n" + `{"text":"b"}`)
	f.Fuzz(func(t *testing.T, input string) {
		if _, err := read(input, ""); err != nil && !strings.HasPrefix(err.Error(), "in:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
