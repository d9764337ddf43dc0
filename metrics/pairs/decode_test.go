package pairs

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
	"ozet/text/clean"
)

var usualLines = []string{
	`{"candidate":"a","references":["b"]}`,
	`{"id": 10, "n": 0, "references": [["a", "b"], "", []], "system": "x", "candidate": ["\"\\\/\b\f\n\r\t\u015F\u015fs\u0327ş\""]}`,
	`{"candidate": "\\", "references": ["a"], "references": []}`,
}

var otherLines = []string{
	`{"Candidate":"a"}`, `{"candidate":null}`, `{"candidate":"\ud83d\ude00"}`, `{"id":1.5}`, `{"id":01}`, `{"candidate":"a"} x`,
	`{"candidate":"\u12"}`, `{"candidate":"\x"}`, `{"candidate":"\"}`, `{"candidate":"a",}`, `{"candidate":["a",]}`, `{"references":"a"}`, `[]`,
}

// agrees reports whether scanPair either leaves the line alone or reads it as encoding/json does.
func agrees(line string) bool {
	got, ok := new(scanner).scanPair([]byte(line))
	var want pair
	return !ok || json.Unmarshal([]byte(line), &want) == nil && fmt.Sprintf("%#v", filled(got)) == fmt.Sprintf("%#v", filled(want))
}

// filled hides the difference between nil and empty lists.
func filled(p pair) (texts []any) {
	for _, t := range append(p.References, p.Candidate) {
		texts = append(texts, t.Given, t.IsList, clean.NFC(t.Whole), append([]string{}, t.Sentences...))
	}
	return texts
}

func TestScanPairTakesUsualLinesOnly(t *testing.T) {
	for _, line := range usualLines {
		if _, ok := new(scanner).scanPair([]byte(line)); !ok || !agrees(line) {
			t.Errorf("misread %s", line)
		}
	}
	for _, line := range otherLines {
		if _, ok := new(scanner).scanPair([]byte(line)); ok {
			t.Errorf("took %s", line)
		}
	}
}

func TestScanPairAgreesOnDamagedLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := []rune(rapid.SampledFrom(usualLines).Draw(t, "line"))
		damage := rapid.StringMatching(`[\\"\[\]{},: u0-9dD]{0,2}`).Draw(t, "damage")
		for at := range line {
			if damaged := string(line[:at]) + damage + string(line[at+1:]); !agrees(damaged) {
				t.Fatal(damaged)
			}
		}
	})
}

func FuzzScanPair(f *testing.F) {
	for _, line := range append(usualLines, otherLines...) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if !agrees(line) && utf8.ValidString(line) && !strings.ContainsFunc(line, func(r rune) bool { return r < ' ' }) {
			t.Error(line)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	text := strings.Repeat(`Da\u011f yolu kar y\u00fcz\u00fcnden sabaha kadar kapal\u0131yd\u0131. `, 17)
	line := []byte(`{"candidate": "` + text + `", "references": ["` + text + `"]}`)
	var s scanner
	for name, decode := range map[string]func([]byte) (pair, error){
		"scanner": s.decode,
		"library": func(line []byte) (p pair, _ error) { return p, json.Unmarshal(line, &p) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := decode(line); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
