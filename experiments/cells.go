package experiments

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ozet/methods"
	_ "ozet/methods/all" // a spec may name any method
	"ozet/methods/param"
	"ozet/reports/layout"
)

// MaxCells is the most that a spec's grids may add up to.
const MaxCells = 20_000

var errTooManyCells = fmt.Errorf("more than the limit of %d cells; split the grid over several specs", MaxCells)

// Cell is one point of a spec's grids.
type Cell struct {
	Name string // the method, and the values of the axes that the spec sets for it
	*methods.Cell
}

// Params returns the cell's values as people read them, with its method.
func (c Cell) Params() map[string]string {
	params := map[string]string{layout.Method: c.Method.Name}
	for name, value := range c.Values {
		params[name] = strings.ReplaceAll(value, param.Separator, " ")
	}
	return params
}

// expand turns the grids into distinct, named cells. Axes lists the parameters in the spec's order.
func (e *Experiment) expand(all grids) error {
	seen := map[string]bool{}
	set := map[*methods.Method]grid{} // the axes that any grid sets for a method
	for i, g := range all {
		cells, err := g.cells()
		if err != nil {
			return fmt.Errorf("grid %d: %w", i+1, err)
		}
		for _, cell := range cells {
			if key := cell.Method.Name + cell.Values.Key(); !seen[key] {
				seen[key], e.Cells = true, append(e.Cells, cell)
			}
			if set[cell.Method] == nil {
				set[cell.Method] = grid{}
			}
			maps.Copy(set[cell.Method], g)
		}
		if len(e.Cells) > MaxCells {
			return errTooManyCells
		}
		for _, name := range slices.Sorted(maps.Keys(g)) {
			if name != layout.Method && !slices.ContainsFunc(cells, func(c Cell) bool { return c.Values[name] != "" }) {
				e.Remarks = append(e.Remarks, fmt.Sprintf("grid %d: %s applies to none of its cells", i+1, name))
			}
		}
	}
	named := map[string]bool{}
	for i, cell := range e.Cells {
		name, params := cell.Method.Name, cell.Params()
		for _, axis := range e.Axes {
			if _, isSet := set[cell.Method][axis]; isSet && cell.Values[axis] != "" {
				name += " " + axis + "=" + params[axis]
			}
		}
		if named[name] {
			return fmt.Errorf("two cells would be named %q", name)
		}
		named[name], e.Cells[i].Name = true, name
	}
	return nil
}

func (g grid) cells() ([]Cell, error) {
	var chosen []*methods.Method
	for _, name := range g[layout.Method].items {
		m, err := methods.Find(strings.Join(name, " "))
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, m)
	}
	for _, name := range slices.Sorted(maps.Keys(g)) {
		if err := g.checkAxis(name, chosen); err != nil {
			return nil, err
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf(`it names no method, such as method = "mead"; "ozet list" shows them all`)
	}
	var cells []Cell
	for _, m := range chosen {
		points, err := g.points(m)
		if err != nil {
			return nil, err
		}
		for _, values := range points {
			cell, err := m.Cell(values)
			if err != nil {
				return nil, err
			}
			cells = append(cells, Cell{Cell: cell})
		}
		if len(cells) > MaxCells {
			return nil, errTooManyCells
		}
	}
	return cells, nil
}

// checkAxis refuses a key that no method has and a value that is not valid, even if no cell uses it.
func (g grid) checkAxis(name string, chosen []*methods.Method) error {
	if name == layout.Method {
		return nil
	}
	for _, m := range slices.Concat(chosen, methods.All()) {
		if def, has := m.Parameter(name); has {
			if _, err := g[name].values(def); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		}
	}
	valid := []string{layout.Method}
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
func (g grid) points(m *methods.Method) ([]param.Values, error) {
	points := []param.Values{{}}
	for _, def := range m.Parameters() {
		for _, name := range g.namesOf(def) {
			values := []string{m.Default(def)}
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
	if def != methods.Options {
		return []string{def.Name}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(g)), func(name string) bool {
		return !strings.HasPrefix(name, methods.OptionPrefix)
	})
}
