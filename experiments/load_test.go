package experiments

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ozet/corpus"
)

const head = "corpus = 'sample'\nbudget.words = 50\n"

func cellNames(t *testing.T, text string) []string {
	t.Helper()
	e, err := Parse(head+text, "spec.toml")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, c := range e.Cells {
		names = append(names, c.Name)
	}
	return names
}

func TestGrids(t *testing.T) {
	for text, want := range map[string][]string{
		"[grid]\nmethod = 'mead'\nthreshold = { from = 0.15, to = 0.3, step = 0.05 }": {
			"mead threshold=0.15", "mead threshold=0.2", "mead threshold=0.25", "mead threshold=0.3"},
		"[[grid]]\nmethod = ['lead', 'mead']\nprefix_length = { from = 3, to = 4 }\nstemming = ['raw', 'prefix']": {
			"lead", "mead stemming=raw", "mead prefix_length=3 stemming=prefix", "mead prefix_length=4 stemming=prefix"},
		"[[grid]]\nmethod = 'mead'\n[[grid]]\nMethod = 'MEAD'\nThreshold = [0.35, 0.50, '0.5']": {
			"mead threshold=0.35", "mead threshold=0.5"},
		"[grid]\nmethod = 'command'\ncommand = ['a', 'b']\noptions.Beams = [1, 2]": {
			"command command=a b options.Beams=1", "command command=a b options.Beams=2"},
		"grid = { method = 'files', path = ['a', 'b'], label = ['mT5', 'BART'] }":               {"mT5", "BART"},
		"grid = { method = 'mead', stemming = 'root', threshold = [0.2, 0.3], label = 'Ours' }": {"Ours threshold=0.2", "Ours threshold=0.3"},
		"seed = { from = 1, to = 2 }\ngrid.method = 'random'":                                   {"random seed=1", "random seed=2"},
		"[grid]\nmethod\u00a0=\u00a0“lead”":                                                     {"lead"},
		"[grid]\nmethod = 'command'\ncommand = [['a', 'b'], ['c']]":                             {"command command=a b", "command command=c"},
	} {
		if got := cellNames(t, text); !slices.Equal(got, want) {
			t.Errorf("%s\ngot  %q\nwant %q", text, got, want)
		}
	}
}

func TestTheThesisGridHas1092Cells(t *testing.T) {
	got := cellNames(t, `[grid]
		method = "mead"
		stemming = ["raw", "root", "deriv", "prefix"]
		prefix_length = { from = 3, to = 12 }
		threshold = { from = 0.15, to = 0.70, step = 0.05 }
		simplification = ["none", "all", "split", "drop"]
		simplify_at = ["before", "after"]`)
	if len(got) != 13*12*7 {
		t.Errorf("got %d cells", len(got))
	}
}

func TestRefusals(t *testing.T) {
	const mead = "[grid]\nmethod = 'mead'\n"
	for text, want := range map[string]string{
		mead + "treshold = 0.3":                                             `grid 1: unknown key "treshold"; did you mean "threshold"?`,
		mead + "stemming = 'rot'":                                           `stemming: unknown value "rot"; did you mean "root"?`,
		mead + "threshold = [0.5, 1.5]":                                     "threshold: 1.5 is out of range (valid: 0 to 1)",
		mead + "threshold = nan":                                            "is not a number",
		mead + "threshold = []":                                             "threshold: the list is empty",
		mead + "prefix_length = 2.5":                                        "not a whole number",
		mead + "threshold = { from = 0.1, to = 0.5 }":                       "needs a step",
		mead + "threshold = { form = 0, to = 1 }":                           `did you mean "from"?`,
		mead + "threshold = { from = 0, to = 1, step = 0 }":                 "a step above 0",
		mead + "damping = { from = 0, to = 1, step = 1e-9 }":                "limit of 20000 cells",
		mead + "min_words = {from=1, to=999}\nmax_words = {from=1, to=999}": "limit of 20000 cells",
		"[grid]\nmethod = 'maed'":                                           `did you mean "mead"?`,
		"[grid]\nstemming = 'raw'":                                          "names no method",
		"[grid]\nmethod = 'files'":                                          "method files: needs path",
		"[grid]\nmethod='hybrid'\nweighting='abc'":                          "add folds",
		"fold = 5\n" + mead:                                                 `unknown key "fold"; did you mean "folds"?`,
		mead + "folds = 5":                                                  "the whole spec's folds goes above",
		mead + "[rouge]\nSeed = 5":                                          "the whole spec's seed goes above",
		"folds = 1\n" + mead:                                                "folds: 1 is out of range",
		"seed = 1\nSeed = 2\n" + mead:                                       "are one key",
		"name = '../x'\n" + mead:                                            "cannot name a folder",
		"metrics = ['rouge2']\n" + mead:                                     `did you mean "rouge-2"?`,
		"rouge.steming = 'root'\n" + mead:                                   `[rouge]: unknown key "steming"; did you mean "stemming"?`,
		"rouge.prefix_length = 5\n" + mead:                                  "applies only where stemming is prefix",
		"budget.ratio = 0.3\n" + mead:                                       "budget: give exactly one",
		"encoding = 'ansi-tr'\n" + mead:                                     "unknown encoding",
		"folds = '5'\n" + mead:                                              `line 3 (last key "folds")`,
		"seed = [1, 1]\n" + mead:                                            "a list of different ones",
		"metrics = 'rouge-2:x'\n" + mead:                                    `unknown field "x"`,
		"metrics = 'judge'\nmetric.judge.timeout = 5\n" + mead:              "[metric.judge] needs a command",
		"metric = 'rouge-2'\n" + mead:                                       "write metrics =",
		"rouge.stemming = ['raw', 'root']\n" + mead:                         "takes one value",
		"budget_for.sample.word = 5\n" + mead:                               `did you mean "words"?`,
		mead + "corpus = 'tes'":                                             `unknown corpus "tes"`,
		mead + "label = ['a', 'b']":                                         "2 different names for 1 cells",
		mead + "model = 'none.json'":                                        "none.json",
		mead + "[[claim]]\ntext = 'x'\nbetter = 'mead'\nthan = 'mead'":      "claim 1: better and than must each pick",
		mead + "idf = [true, false]\nthreshold = [0.1, 0.2]\nstemming = ['raw', 'root']\n[[claim]]\ntext = 'x'\nbetter.idf = true\nthan.idf = false\nacross = 'threshold'": "add stemming to across",
		"seed = \n" + mead: "line 3",
		"":                 "there is no grid",
	} {
		_, err := Parse(head+text, "spec.toml")
		if err == nil || !strings.HasPrefix(err.Error(), "spec.toml: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestShippedSpecsLoad(t *testing.T) {
	for _, name := range Shipped() {
		if e, err := Load(name); err != nil || e.Name != name || e.Title == "" || len(e.Remarks) > 0 {
			t.Errorf("%s must load with its own name, a title and no remarks: %v", name, err)
		}
	}
}

func TestStarterKeepsANameAsText(t *testing.T) {
	const name = "a\"b\\c\n[grid] # ğ.csv"
	text, err := Starter(name, corpus.Source{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if e, err := Parse(text, "spec.toml"); err != nil || e.CorpusNames()[0] != name {
		t.Errorf("%v in\n%s", err, text)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range Shipped() {
		text, _ := shipped.ReadFile(name + ".toml")
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := Parse(text, "spec.toml"); err == nil && len(e.Cells) > MaxCells {
			t.Errorf("%d cells", len(e.Cells))
		}
	})
}

func TestARegisteredCorpusInAnyLetterCase(t *testing.T) {
	e, err := Parse("corpus = ['TES', 'Mine']\nbudget.words = 9\ngrid.method = 'lead'", "spec.toml")
	if err != nil || !slices.Equal(e.CorpusNames(), []string{"tes", "Mine"}) {
		t.Errorf("got %v, %v", e, err)
	}
}

func TestAnyFileNameGivesAName(t *testing.T) {
	for path, want := range map[string]string{"a/deney (1).toml": "deney _1_", "c\u0327al.toml": "çal", "v1.2-b.toml": "v1.2-b"} {
		if e, err := Parse(head+"grid.method = 'lead'", path); err != nil || e.Name != want {
			t.Errorf("%s: got %v, %v; want %s", path, e, err, want)
		}
	}
}

func TestASpecInALegacyCodePage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "spec.toml")
	if err := os.WriteFile(path, []byte("encoding = 'windows-1254'\ntitle = 'I\xfe\xfdk'"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.HasSuffix(err.Error(), "the spec itself has no such setting") {
		t.Errorf("got %v", err)
	}
}

func TestCorporaWithGridsAndBudgetsOfTheirOwn(t *testing.T) {
	e, err := Parse(`corpus = ["sample", "tes"]
		budget.words = 50
		budget_for.tes.sentences = [1, 2]
		grid = [{ method = "lead" }, { method = "mead", corpus = "sample" }]`, "spec.toml")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for i := range 2 {
		for _, c := range e.On(i).Cells {
			got = append(got, fmt.Sprint(i, " ", c.Name, ": ", c.Length))
		}
	}
	if want := []string{"0 lead: 50 words", "0 mead: 50 words", "1 lead budget=1: 1 sentence", "1 lead budget=2: 2 sentences"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// Its topics would count twice, and two workers would share each.
func TestTrainCannotListACorpusTwice(t *testing.T) {
	_, err := Parse("corpus = 'sample'\ntrain = ['tes', 'TES']", "spec.toml")
	if err == nil || !strings.Contains(err.Error(), "train lists one name twice") {
		t.Errorf("got %v", err)
	}
}
