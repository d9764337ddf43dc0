package layout

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

var cells = []map[string]string{
	{"method": "mead", "stemming": "raw", "threshold": "0.35"},
	{"method": "mead", "stemming": "prefix", "prefix_length": "8", "threshold": "0.35"},
	{"method": "mead", "stemming": "prefix", "prefix_length": "8", "threshold": "0.5"},
	{"method": "lead"},
}

func load(spec string) (Layout, error) {
	var s struct{ Layout }
	meta, err := toml.Decode(spec, &s)
	if err != nil {
		return Layout{}, err
	}
	for _, key := range meta.Undecoded() {
		if !Reads(key) {
			return Layout{}, fmt.Errorf("undecoded %v", key)
		}
	}
	return s.Layout, s.Check([]string{"rouge-2", "rouge-1"}, []string{"sample"}, cells)
}

const everyKey = `
baseline = { method = "MEAD", prefix_length = 8.0, threshold = 0.350 }
footnote = "All on the sample."
[[table]]
name = "table-4.2"
title = "Best"
note = "A note."
corpus = "sample"
where = ["lead", { stemming = ["raw", "prefix"] }]
rows = "{Stemming}{prefix_length}"
metrics = ["rouge-1"]
sort = true
heading = "Policy"
baseline = "cv:mead"
published = { source = "A book", metrics = ["rouge-2"], rows = { Prefix8 = [0.2], lead = [1] } }
[[table]]
columns = "threshold"
assessors = true
[[table.rows]]
label = "Raw"
where = { stemming = "raw" }
[[curve]]
name = "table-4.2"
x = "threshold"
x_label = "Threshold"
metric = "rouge-1"
lines = [{ label = "Eight", where = { prefix_length = 8 } }]
[[context]]
source = "A book"
columns = ["Feature", "Weight"]
rows = [["f11", 2], ["f12", 0.5]]
`

func TestEveryKeyIsReadAndSurvivesTheManifest(t *testing.T) {
	l, err := load(everyKey)
	if err != nil {
		t.Fatal(err)
	}
	for i, cell := range cells {
		if got := l.Baseline.Matches(cell); got != (i == 1) {
			t.Errorf("baseline matches cell %d: %v", i, got)
		}
	}
	data, err := json.Marshal(l)
	if err != nil {
		t.Fatal(err)
	}
	var back Layout
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(l, back) {
		t.Errorf("got %+v, %v; want %+v", back, err, l)
	}
}

func TestSplit(t *testing.T) {
	for rows, want := range map[string]string{
		`"stemming"`:                   "[{raw [0]} {prefix [1 2]} {lead [3]}]",
		`"{Stemming} {prefix_length}"`: "[{Raw [0]} {Prefix 8 [1 2]} {lead [3]}]",
		`["method", "threshold"]`:      "[{mead, threshold=0.35 [0 1]} {mead, threshold=0.5 [2]} {lead [3]}]",
		`[{label = "B", where = "lead"}, {label = "A", where = {threshold = 0.35}}]`: "[{B [3]} {A [0 1]}]",
		`[{label = "Cut", where = {prefix_length = "*"}}]`:                           "[{Cut [1 2]}]",
	} {
		l, err := load("[[table]]\nrows = " + rows)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(l.Tables[0].Rows.Split(cells, nil)); got != want {
			t.Errorf("rows = %s: got %s, want %s", rows, got, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const published = "[[table]]\nrows = 'stemming'\n[table.published]\nsource = 's'\nmetrics = ['rouge-1']\n"
	for _, c := range [][2]string{
		{`baseline = { steming = "raw" }`, `baseline: unknown axis "steming"; did you mean "stemming"?`},
		{`baseline = "cv:meed"`, `did you mean "mead"?`},
		{`baseline = { stemming = "raw", threshold = 0.5 }`, "no cell has stemming = raw, threshold = 0.5"},
		{`baseline = 3`, "expected a method's name"},
		{`baseline = { threshold = { from = 1 } }`, "threshold: expected a text"},
		{"[[table]]\nwhere = { stemming = ['raw', 'prefx'] }", `table 1: where: unknown stemming "prefx"`},
		{"[[table]]\nrows = '{Steming}'", `rows: unknown axis "steming"`},
		{"[[table]]\nrows = 'method'\ncolumns = 'treshold'", `columns: unknown axis`},
		{"[[table]]\ncolumns = 'threshold'", "needs rows"},
		{"[[table]]\nrows = [{ lable = 'x' }]", `did you mean "label"?`},
		{"[[table]]\nrows = [{ label = 'x' }]", "needs both keys"},
		{"[[table]]\nrows = ['method', { label = 'x', where = 'lead' }]", "not both"},
		{"[[table]]\nwhere = 'mead'\nrows = [{ label = 'x', where = 'lead' }]", `no cell for "x"`},
		{"[[table]]\nmetrics = ['rouge-3']", `unknown metric "rouge-3"`},
		{"[[table]]\ncorpus = 'tes'", `unknown corpus "tes"`},
		{"[[table]]\nname = '../x'", "file name"},
		{"[[table]]\nname = 'NUL'", "Windows"},
		{"[[table]]\nname = 'a'\n[[table]]\nname = 'A'", `table 2: name "A" is used twice`},
		{published + "rows = { Raw = [0.1] }", `did you mean "raw"?`},
		{published + "rows = { raw = [0.1, 0.2] }", "2 figures for 1 metrics"},
		{published + "rows = { raw = [45.7] }", "from 0 to 1"},
		{"[[table]]\npublished = { sorce = 's' }", "undecoded table.published.sorce"},
		{"[[curve]]", "x is missing"},
		{"[[curve]]\nx = 'stemming'", "has a number for stemming"},
		{"[[context]]\nsource = 's'\ncolumns = ['a']\nrows = [[1, 2]]", "2 values for 1 columns"},
	} {
		if _, err := load(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s\ngot %v, want %s", c[0], err, c[1])
		}
	}
}

func FuzzLayout(f *testing.F) {
	f.Add(everyKey)
	f.Fuzz(func(t *testing.T, spec string) {
		l, err := load(spec)
		if err != nil {
			return
		}
		for _, table := range l.Tables {
			if len(table.Rows.Split(cells, table.Where)) == 0 {
				t.Errorf("an empty table was accepted: %+v", table)
			}
		}
	})
}

func TestStylesTestsAndCorpusColumnsAreChecked(t *testing.T) {
	cells := []map[string]string{{"method": "files", "label": "mT5"}, {"method": "mead", "budget": "50"}, {"method": "dev:mead", "budget": "50"}}
	for spec, want := range map[string]string{
		"baseline = 'MT5'\n[[table]]\nwhere = 'dev:mead'\ncolumns = 'corpus'\ntest = 'pairs'\nshow = []": "<nil>",
		"baseline = 'mt6'":                               "mT5",
		"digits = 40":                                    "digits",
		"show = ['intervals']":                           `"interval"`,
		"[[table]]\ntest = 'pair'":                       `"pairs"`,
		"[[table]]\ncolumns = 'corpus'\ncorpus = 'toy'":  "neither corpus nor assessors",
		"[[curve]]\nx = 'budget'\nbaseline = 'dev:lead'": "baseline",
	} {
		var l Layout
		if _, err := toml.Decode(spec, &l); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(l.Check([]string{"rouge-2"}, []string{"toy"}, cells)); !strings.Contains(got, want) {
			t.Errorf("%s\ngave %s, want %s", spec, got, want)
		}
	}
}
