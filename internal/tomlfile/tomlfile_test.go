package tomlfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

type file struct {
	Text  string
	N     int
	X     float64
	On    bool
	List  []string
	Names map[string]int
	Table struct{ N int }
}

func TestPastedAndTypedForms(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"\u00a0text\u00a0=\u202f'a'\u200b":           "a",
		"text = “Ali’nin #1”":                        "Ali’nin #1",
		"text = ”a\"":                                "a",
		`text = ‘a\b’ # ‘c’`:                         `a\b`,
		"text = \"\\\" “a”\u00a0ş\"":                 "\" “a”\u00a0ş",
		"text = '“a”\u00a0ş'":                        "“a”\u00a0ş",
		"text = \"\"\"\n\"ş\n“a”\\\"\"\"ç\"\"\"\"":   "\"ş\n“a”\"\"\"ç\"",
		"text = '''\n'ş\n“a”''''":                    "'ş\n“a”'",
		"# Ali'nin \"\"\"\ntext\u00a0= 'ş' # \"\"\"": "ş",
	} {
		var f file
		if _, err := Decode(text, &f); err != nil || f.Text != want {
			t.Errorf("%q: got %q, %v; want %q", text, f.Text, err, want)
		}
	}
	var f file
	if _, err := Decode("names.ayşe = 1\nnames.İz-2 = 2\nlist = [“a”,\u00a0“b”]", &f); fmt.Sprint(f.Names, f.List) != "map[ayşe:1 İz-2:2] [a b]" {
		t.Errorf("got %v, %v", f, err)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"[table]\nn = \"120\"":  `line 2 (last key "table.n")`,
		"n = 120.0":             "a whole number without a point",
		"x = “0.3”":             "numbers, true and false without quotes",
		"list = 'a'":            "a list in square brackets",
		"table = 120":           "a table as [name]",
		"list = 'a', 'b'":       "a list in square brackets",
		"list = [a, b]":         "text in quotes",
		"x = 0,33":              "a decimal with a point",
		"x = 1/3":               "a fraction in quotes",
		"n: 3":                  "key = value",
		"text = lead":           "text in quotes",
		"on = True":             "in lower case",
		`text = "C:\Users"`:     "in single quotes",
		`text = "my\data"`:      "in single quotes",
		"text = \"a”\nn = 1":    "a straight quote at its end",
		"```toml\nn = 1\n```\n": "backticks",

		strings.Repeat("\n", 1<<20+1):                       "limit of 1 MB",
		"n = 1\n" + strings.Repeat("a.", 400_000) + "a = 1": "line 2: over the limit of 16",
		"[" + strings.Repeat(`"a" . `, 100_000) + "a]":      "line 1: over the limit of 16",
		"n = " + strings.Repeat("{a = [\n", 100_000):        "line 9: over the limit of 16",
	} {
		if _, err := Decode(text, new(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzValidTOMLIsUnchanged(f *testing.F) {
	f.Add("text = \"“ş”\" # ‘a’\nlist = ['''ç''', \"\"\"\u00a0\"\"\"]\n[names]\n\"ayşe\" = 1")
	f.Fuzz(func(t *testing.T, text string) {
		var got, want file
		_, err := Decode(text, &got)
		if _, strict := toml.Decode(text, &want); strict == nil && !strings.Contains(fmt.Sprint(err), "over the limit") && (err != nil || fmt.Sprint(got) != fmt.Sprint(want)) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	})
}
