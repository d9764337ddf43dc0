package experiments

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/tomlfile"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/reports/layout"
)

// The keys of a grid that are no method's parameter.
var (
	label = param.Text("label", "", "any text; a list names each cell", "the cell's name", func(text string) (string, error) {
		if text = strings.Join(strings.Fields(text), " "); text == "" || strings.HasPrefix(text, layout.CrossValidated) || strings.HasPrefix(text, layout.Development) {
			return "", errors.New("it must not be empty, nor start as a cv: or dev: cell does")
		}
		return text, nil
	}).Def
	model     = param.Text("model", "", "a file from a run's models folder", "a saved model, which brings its method and settings", nil).Def
	trainSize = param.Int("train_size", 1, 1, 1_000_000, "the topics that a cell learns from, drawn with the seed").Def

	gridKeys = []*param.Def{label, model, trainSize}
)

// cells multiplies a grid out. Dir is the spec's folder.
func (g grid) cells(dir string) ([]Cell, error) {
	bases, err := g.bases(dir)
	if err != nil {
		return nil, err
	}
	var chosen []*methods.Method
	for _, b := range bases {
		chosen = append(chosen, b.method)
	}
	for _, name := range slices.Sorted(maps.Keys(g)) {
		if err := g.checkAxis(name, chosen); err != nil {
			return nil, err
		}
	}
	if len(bases) == 0 {
		return nil, fmt.Errorf(`it names no method, such as method = "mead"; "ozet list" shows them all`)
	}
	sizes, _ := g[trainSize.Name].values(trainSize) // checked above
	var cells []Cell
	for _, b := range bases {
		points, err := g.points(b)
		if err != nil {
			return nil, err
		}
		for _, values := range points {
			cell, err := b.cell(values)
			if err != nil {
				return nil, err
			}
			if sizes == nil || cell.Learning() != methods.Learnt {
				cells = append(cells, cell)
				continue
			}
			for _, size := range sizes {
				cell.TrainSize, _ = strconv.Atoi(size)
				cells = append(cells, cell)
			}
			if len(cells) > MaxCells {
				return nil, errTooManyCells
			}
		}
	}
	return cells, g.label(cells)
}

// base is what a grid's cells start from: a method, or a saved model.
type base struct {
	method *methods.Method
	file   *methods.ModelFile
	path   string
}

func (g grid) bases(dir string) (bases []base, _ error) {
	for _, name := range g[layout.Method].items {
		m, err := methods.Find(strings.Join(name, " "))
		if err != nil {
			return nil, err
		}
		bases = append(bases, base{method: m})
	}
	paths, err := g[model.Name].values(model)
	if paths == nil || err != nil {
		return bases, tomlfile.Under("model", err)
	}
	var saved []base
	for _, path := range paths {
		b := base{path: path}
		if b.file, err = methods.ReadModel(methods.PathFrom(dir, path)); err != nil {
			return nil, fmt.Errorf("model: %w", err)
		}
		if b.method, err = methods.Find(b.file.Method); err != nil {
			return nil, fmt.Errorf("model %s: %w", path, err)
		}
		if slices.ContainsFunc(bases, func(other base) bool { return other.method != b.method }) {
			return nil, fmt.Errorf("model %s is for the method %s; leave method out, and give other methods a grid of their own", path, b.method.Name)
		}
		saved = append(saved, b)
	}
	return saved, nil
}

func (b base) cell(values param.Values) (c Cell, err error) {
	if c.ModelPath = b.path; b.file == nil {
		c.Cell, err = b.method.Cell(values)
		return c, err
	}
	c.Cell, err = b.file.Cell(values)
	return c, tomlfile.Under("model "+b.path, err)
}

// usual returns the value that a parameter has unless the grid sets it.
func (b base) usual(def *param.Def) string {
	if b.file != nil && b.file.Params[def.Name] != "" {
		return b.file.Params[def.Name]
	}
	return b.method.Default(def)
}

// label gives all the cells the grid's one label, or each its own.
func (g grid) label(cells []Cell) error {
	labels, _ := g[label.Name].values(label) // checked with the other axes
	if len(labels) > 1 && len(labels) != len(cells) {
		return fmt.Errorf("label: %d different names for %d cells; give one for all, or one for each", len(labels), len(cells))
	}
	for i := 0; i < len(cells) && labels != nil; i++ {
		cells[i].Label = labels[i%len(labels)]
	}
	return nil
}

// checkAxis refuses a key that no method has and a value that is not valid, even if no cell uses it.
func (g grid) checkAxis(name string, chosen []*methods.Method) error {
	if name == layout.Method {
		return nil
	}
	defs := gridKeys
	for _, m := range slices.Concat(chosen, methods.All()) {
		defs = slices.Concat(defs, m.Parameters())
	}
	if def, err := param.Find(defs, name); err == nil {
		_, err := g[name].values(def)
		return tomlfile.Under(name, err)
	}
	valid := []string{layout.Method, label.Name, model.Name, trainSize.Name, corpusKey}
	for _, m := range chosen {
		for _, def := range m.Parameters() {
			if !slices.Contains(valid, def.Name) {
				valid = append(valid, def.Name)
			}
		}
	}
	return unknownKey(name, valid)
}

// points multiplies out the axes that apply. The parameters of early stages change most slowly,
// which keeps the cells that share a stage together.
func (g grid) points(b base) ([]param.Values, error) {
	points := []param.Values{{}}
	for _, def := range b.method.Parameters() {
		for _, name := range g.namesOf(def) {
			values := []string{b.usual(def)}
			if a, given := g[name]; given {
				var err error
				if values, err = a.values(def); err != nil {
					return nil, fmt.Errorf("%s: %w", name, err)
				}
			}
			var next []param.Values
			for _, point := range points {
				switch {
				case !def.Applies(point) || values[0] == "":
					next = append(next, point)
				case len(next)+len(values) > MaxCells:
					return nil, errTooManyCells
				default:
					for _, value := range values {
						point[name] = value
						next = append(next, maps.Clone(point))
					}
				}
			}
			points = next
		}
	}
	return points, nil
}

// namesOf returns the axes that a parameter stands for: itself, or each of the user's options.
func (g grid) namesOf(def *param.Def) []string {
	if def != param.Options {
		return []string{def.Name}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(g)), func(name string) bool {
		return !strings.HasPrefix(name, param.OptionPrefix)
	})
}
