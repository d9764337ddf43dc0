package jsonl

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"
)

var records = []string{
	`{"id": 10, "n": [-0.5e3, true, null], "references": [["a", "b"], "", []], "candidate": {"x": "\"\\\/\b\f\n\r\t\u015F\u015fs\u0327ş\""}}`,
	`["\\", "\ud83d\ude00\ud83d\/\ude00", "a long run of plain letters, longer than the window that is copied at once\u0131 and more"]`,
}

// tokens lists a value's parts in order, as a jsontext.Decoder gives them.
func tokens(v Value) (all []string) {
	if v.Shape < List {
		return []string{v.Text}
	}
	for _, item := range v.Items {
		if v.Shape == Object {
			all = append(all, item.Name)
		}
		all = append(all, tokens(item)...)
	}
	return append(append([]string{"("}, all...), ")")
}

func libraryTokens(d *jsontext.Decoder, raw []byte) (all []string) {
	d.Reset(bytes.NewBuffer(raw), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for token, err := d.ReadToken(); err == nil; token, err = d.ReadToken() {
		switch token.Kind() {
		case '[', '{':
			all = append(all, "(")
		case ']', '}':
			all = append(all, ")")
		case 'n':
			all = append(all, "")
		case '0':
			all = append(all, strings.ToLower(token.String()))
		default:
			all = append(all, token.String())
		}
	}
	return all
}

// agrees reports whether we read valid JSON as the library does.
func agrees(p *Parser, text string) bool {
	v, err := p.JSON([]byte(text))
	if !json.Valid([]byte(text)) || strings.Count(text, "[")+strings.Count(text, "{") > maxDepth {
		return true
	}
	return err == nil && fmt.Sprintf("%q", tokens(v)) == fmt.Sprintf("%q", libraryTokens(new(jsontext.Decoder), []byte(text)))
}

func TestParserAgreesWithTheLibrary(t *testing.T) {
	t.Parallel()
	var p Parser
	rapid.Check(t, func(t *rapid.T) {
		line := []rune(rapid.SampledFrom(records).Draw(t, "line"))
		damage := rapid.StringMatching(`[\\"\[\]{},: u0-9dD]{0,2}`).Draw(t, "damage")
		for at := range line {
			if damaged := string(line[:at]) + damage + string(line[at+1:]); !agrees(&p, damaged) {
				t.Fatal(damaged)
			}
		}
	})
}

func TestDamagedJSONIsRefused(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		`{"a":"b"} x`, `{"a":"b"}{"a":"c"}`, `{"a":"\u12"}`, `{"a":"C:\x41"}`, `{"a":"\"}`, `{"a" "b"}`, `["a" "b"]`, `['a']`, `{"a":b}`, `["\`, "[\x00]",
	} {
		if _, err := new(Parser).JSON([]byte(line)); err == nil || !strings.HasPrefix(err.Error(), "not one JSON value") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestCells(t *testing.T) {
	t.Parallel()
	for cell, want := range map[string]string{
		`['a\'s', "b\xe7\U0001F600"]`: "(|a's|bç😀|)", "['a'\n 'b']": "(|a|b|)", "[True, None]": "(|true||)", "[Foto] Kar [1]": "[Foto] Kar [1]",
	} {
		if v, err := Cell(cell); err != nil || strings.Join(tokens(v), "|") != want {
			t.Errorf("%s: got %q, %v", cell, tokens(v), err)
		}
	}
}

func FuzzParser(f *testing.F) {
	for _, seed := range append(records, `['a' 'b\'']`) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var p Parser
		if _, _ = Cell(text); !agrees(&p, strings.ToValidUTF8(text, "")) {
			t.Error(text)
		}
	})
}

// On such a line tidwall/gjson took about three times as long as ours, buger/jsonparser 1.8 times and goccy/go-json 1.3 times.
func BenchmarkParser(b *testing.B) {
	text := strings.Repeat(`Da\u011f yolu kar y\u00fcz\u00fcnden sabaha kadar kapal\u0131yd\u0131. `, 10)
	line := []byte(`{"candidate": "` + text + `", "references": ["` + text + `"]}`)
	var p Parser
	var d jsontext.Decoder
	for name, read := range map[string]func(){
		"ours":     func() { p.JSON(line) },
		"jsontext": func() { libraryTokens(&d, line) },
		"standard": func() { json.Unmarshal(line, new(map[string]any)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read()
			}
		})
	}
}
