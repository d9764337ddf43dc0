package experiments

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"ozet/internal/suggest"
	"ozet/internal/textfile"
	"ozet/internal/tomlfile"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/reports/layout"
	"ozet/text/clean"
)

//go:embed *.toml
var shipped embed.FS

// Shipped returns the names of the embedded experiments.
func Shipped() []string {
	files, _ := fs.Glob(shipped, "*.toml") // the pattern is valid
	for i, file := range files {
		files[i] = strings.TrimSuffix(file, ".toml")
	}
	return files
}

// Load reads a spec file or, if there is no such file, the shipped experiment of that name.
func Load(nameOrPath string) (*Experiment, error) {
	info, err := os.Stat(nameOrPath)
	if err != nil || info.IsDir() {
		if name := strings.ToLower(nameOrPath); slices.Contains(Shipped(), name) {
			return loadShipped(name)
		}
		if err != nil && filepath.Ext(nameOrPath) == "" && filepath.Base(nameOrPath) == nameOrPath {
			if _, err := os.Stat(nameOrPath + ".toml"); err == nil {
				return nil, fmt.Errorf("unknown experiment %q; to run your file, write %[1]s.toml", nameOrPath)
			}
			return nil, suggest.Unknown("experiment", nameOrPath, Shipped())
		}
	} else if info.Size() > tomlfile.MaxBytes {
		return nil, fmt.Errorf("%s: %w", nameOrPath, tomlfile.ErrLarge)
	}
	text, err := textfile.Read(nameOrPath, "")
	if errors.As(err, new(textfile.EncodingError)) {
		return nil, fmt.Errorf("%w; the spec itself has no such setting", err)
	}
	if err != nil {
		return nil, err
	}
	return Parse(text, nameOrPath)
}

func loadShipped(name string) (*Experiment, error) {
	text, err := shipped.ReadFile(name + ".toml")
	if err != nil {
		return nil, err
	}
	return Parse(string(text), name)
}

// document is a spec as TOML.
type document struct {
	Settings
	layout.Layout
	Budget       budgetTable            `toml:"budget"`
	BudgetFor    map[string]budgetTable `toml:"budget_for"`
	RougeTable   grid                   `toml:"rouge"`
	MetricTables metricTables           `toml:"metric"`
	Grids        grids                  `toml:"grid"`
}

// Parse reads the text of a spec. Errors name path, and the spec's own paths are relative to its folder.
func Parse(text, path string) (*Experiment, error) {
	e, err := parse(text, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return e, nil
}

func parse(text, path string) (*Experiment, error) {
	dir, name := filepath.Dir(path), nameOf(path)
	doc := document{Settings: Settings{Name: name, Metrics: layout.Names{"rouge-2", "rouge-1", "rouge-su4"}, Seeds: seeds{1}, Repeats: 1}}
	meta, err := tomlfile.Decode(text, &doc)
	if err != nil {
		return nil, err
	}
	if err := checkKeys(meta); err != nil {
		return nil, err
	}
	for _, source := range slices.Concat(doc.Corpora, doc.Train, sources{doc.Dev}) {
		if len(source) == 1 {
			source[0] = Respell(source[0], dir)
		}
	}
	if err := doc.Settings.check(); err != nil {
		return nil, err
	}
	e := &Experiment{Settings: doc.Settings, Layout: doc.Layout, Axes: axisOrder(meta), Text: text, Dir: dir}
	if e.Budgets, err = doc.Budget.lengths(); err != nil {
		return nil, fmt.Errorf("budget: %w", err)
	}
	if err := e.readMetrics(doc.RougeTable, doc.MetricTables); err != nil {
		return nil, err
	}
	if err := e.expandByCorpus(doc.Grids, doc.BudgetFor); err != nil {
		return nil, err
	}
	if len(e.Cells) == 0 && e.Entropy == nil {
		return nil, errors.New(`there is no grid; add [[grid]] and a line such as method = "mead"`)
	}
	return e, e.checkCells()
}

// nameOf makes a name of a spec's file, which may be "spec (1).toml" or in NFD.
func nameOf(path string) string {
	name := clean.NFC(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	return strings.Map(func(r rune) rune {
		if !safeName().MatchString("_" + string(r)) {
			return '_'
		}
		return r
	}, name)
}

func (e *Experiment) checkCells() error {
	learns := false
	for _, c := range e.Cells {
		learns = learns || c.Learning() == methods.Learnt
		switch {
		case learns && e.Folds == 0 && e.Train == nil:
			return fmt.Errorf("%q learns from the references, and must be scored on topics that it did not see; add folds = 5, or a corpus to learn from as train", c.Name)
		case c.Length == (methods.Length{}) && c.Method.Identity == nil:
			return fmt.Errorf("budget: give exactly one of words, sentences, ratio and match_reference, such as budget.words = 100; %s needs one", c.Method.Name)
		}
	}
	if e.Train != nil && !learns {
		e.Remarks = append(e.Remarks, "train is not used, since no cell learns")
	}
	if e.Ratings != "" {
		return nil // the layout may name aspects, which only the ratings can tell
	}
	return e.CheckLayout(nil)
}

// CheckLayout refuses tables, curves and claims that do not fit the cells, the metrics and the aspects that people rated.
func (e *Experiment) CheckLayout(aspects []string) error {
	var all []map[string]string
	for _, c := range e.Cells {
		all = append(all, c.Params())
	}
	for _, choice := range e.Choices() {
		all = append(all, choice.Params())
	}
	return e.Layout.Check(slices.Concat(e.Metrics, aspects), e.CorpusNames(), all)
}

func isGridKey(key toml.Key) bool { return strings.EqualFold(key[0], "grid") }

// readsItself reports whether a key lies in a table whose keys are free, and which checks them itself.
func readsItself(key toml.Key) bool {
	return len(key) > 1 && slices.Contains([]string{"grid", "rouge", "metric", "seed"}, strings.ToLower(key[0])) ||
		len(key) > 2 && strings.EqualFold(key[0], "budget") || len(key) > 3 && strings.EqualFold(key[0], "budget_for")
}

// axisOrder returns "method", then the grids' other keys as they first appear.
func axisOrder(meta toml.MetaData) []string {
	axes := []string{layout.Method}
	for _, key := range meta.Keys() {
		if !isGridKey(key) || len(key) < 2 {
			continue
		}
		name := axisName("", key[1])
		if name+"." == param.OptionPrefix {
			if len(key) < 3 {
				continue
			}
			name = axisName(param.OptionPrefix, key[2])
		}
		if !slices.Contains(axes, name) && name != label.Name {
			axes = append(axes, name)
		}
	}
	return axes
}

// checkKeys refuses what the TOML library lets pass: a key that nothing read, and two keys that
// differ only in letter case, of which it would read either.
func checkKeys(meta toml.MetaData) error {
	for _, key := range meta.Undecoded() {
		if !readsItself(key) && !layout.Reads(key) {
			parent, last := key[:len(key)-1], key[len(key)-1]
			err := unknownKey(last, keysOf(reflect.TypeFor[document](), parent))
			if len(parent) > 0 {
				return fmt.Errorf("[%s]: %w", parent, err)
			}
			return err
		}
	}
	spelling := map[string]string{}
	for _, key := range meta.Keys() {
		if len(key) == 1 || len(key) == 2 && meta.Type(key[0]) == "Hash" {
			folded := strings.ToLower(key.String())
			if first, met := spelling[folded]; met && first != key.String() {
				return fmt.Errorf("%s and %s are one key; spell it one way", first, key)
			}
			spelling[folded] = key.String()
		}
	}
	return nil
}

func unknownKey(key string, valid []string) error {
	return withHint(key, suggest.Unknown("key", key, valid))
}

// withHint adds to the refusal of a table's key: one that was added at the end of a file falls into the last table.
func withHint(key string, err error) error {
	if slices.Contains(keysOf(reflect.TypeFor[document](), nil), strings.ToLower(key)) {
		return fmt.Errorf("%w; the whole spec's %s goes above the first line in square brackets", err, key)
	}
	return err
}

// keysOf returns the keys of the table that path leads to.
func keysOf(table reflect.Type, path []string) []string {
	for table.Kind() == reflect.Pointer || table.Kind() == reflect.Slice {
		table = table.Elem()
	}
	if table.Kind() == reflect.Map && len(path) > 0 {
		return keysOf(table.Elem(), path[1:])
	}
	if table.Kind() != reflect.Struct {
		return nil
	}
	var keys []string
	for _, field := range reflect.VisibleFields(table) {
		switch key := field.Tag.Get("toml"); {
		case key == "" || key == "-":
		case len(path) == 0:
			keys = append(keys, key)
		case strings.EqualFold(key, path[0]):
			return keysOf(field.Type, path[1:])
		}
	}
	return keys
}
