package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/internal/textfile"
)

type record struct {
	Text Text `json:"text"`
}

// read shows each record as line:sentences, cutting strings at spaces.
func read(input, encoding string) (string, error) {
	var shown strings.Builder
	err := Each(strings.NewReader(input), "in", encoding, func(line int, r record) error {
		if !r.Text.Given {
			return errors.New("no text")
		}
		fmt.Fprintf(&shown, "%d:%q", line, r.Text.Split(strings.Fields))
		return nil
	})
	return shown.String(), err
}

func TestEach(t *testing.T) {
	long := strings.Repeat("a", 1<<20)
	for _, c := range []struct{ name, input, encoding, want string }{
		{"string and list", `{"text":"a b"}` + "\n" + `{"text":["a b"]}`, "", `1:["a" "b"]2:["a b"]`},
		{"marks, CRLF, blank lines", "\uFEFF{\"text\":\"a\"}\r\n \r\n\uFEFF{\"text\":[]}\r\n\r\n", "", `1:["a"]3:[]`},
		{"escaped NFD", `{"text":["s\u0327"]}` + "\n" + `{"text":"s\u0327"}`, "", `1:["ş"]2:["ş"]`},
		{"windows-1254", "{\"text\":\"\xfe\"}", "windows-1254", `1:["ş"]`},
		{"UTF-16", "\xff\xfe" + strings.Join(strings.Split(`{"text":"a"}`, ""), "\x00") + "\x00", "", `1:["a"]`},
		{"array", `[{"text":"a],"},{"text":["\"}","\\"]}]`, "", `1:["a],"]1:["\"}" "\\"]`},
		{"indented array", "\uFEFF\r\n[\r\n {\r\n  \"text\": \"a\"\r\n },\r\n {\"text\": \"b\"},\r\n]\r\n", "", `3:["a"]6:["b"]`},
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
	for input, want := range map[string]string{
		"{\"text\":\"\xc5":        "in:1: the last record is cut short",
		"\n{\n}":                  "in:2: not one JSON value on one line",
		`{"text":3}`:              `in:1: field "text": expected a string or a list of strings, found a JSON number`,
		`{"text":[["a"]]}`:        `in:1: field "text": expected a string or a list of strings, found a JSON array`,
		`3`:                       "in:1: the record: expected an object",
		`[{"text":"a"},{}]`:       "in:1: record 2: no text",
		"[\n{\n\"text\" 1}]":      "in:3: record 1: not valid JSON: invalid character '1'",
		`[{"text":"a"}{}]`:        "in:1: record 1: not valid JSON",
		`[{"text":"a"},{"te`:      "in:1: record 2: the array is never closed",
		"[]\n[]":                  "in:2: text follows the array",
		"[\n\"\xfe\"]":            "in:2: record 1: not valid utf-8 text",
		`{"text":null}`:           "in:1: no text",
		"\n\n{\"text\":\"\xfe\"}": "in:3: not valid utf-8 text",

		strings.Repeat(" ", textfile.MaxLineBytes+1):       "in:1: longer than the limit of",
		"[" + strings.Repeat("1", textfile.MaxLineBytes+1): "in:1: record 1: longer than the limit of",
	} {
		if _, err := read(input, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", input, err, want)
		}
	}
}

// encoding/json is the oracle for where an array's records begin and end.
func TestArraysAreCutAsTheLibraryDoes(t *testing.T) {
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

func BenchmarkArray(b *testing.B) {
	input, _ := json.Marshal(slices.Repeat([]map[string]string{{"text": strings.Repeat("Barajda doluluk oranı düştü. ", 100)}}, 100))
	b.Run("ours", func(b *testing.B) {
		for b.Loop() {
			EachLine(bytes.NewReader(input), "in", "", func(int, []byte) error { return nil })
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			var raw json.RawMessage
			d := json.NewDecoder(bytes.NewReader(input))
			for d.Token(); d.More(); {
				d.Decode(&raw)
			}
		}
	})
}
