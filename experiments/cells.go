package experiments

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/partition"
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
	Name   string // the label or the method, and the values of the axes that the spec sets for it
	System string // the label or the method, and what sets one outside system apart from another
	*methods.Cell

	Label     string
	ModelPath string            // of the saved model that it uses, as the spec has it
	TrainSize int               // the topics that it learns from; 0 for all
	Setting   map[string]string // its budget and seed, where they are axes
}

// Params returns the cell's values as people read them, with its method.
func (c Cell) Params() map[string]string {
	params := map[string]string{layout.Method: c.Method.Name, label.Name: c.Label, model.Name: c.ModelPath}
	maps.DeleteFunc(params, func(_, value string) bool { return value == "" })
	for name, value := range c.Values {
		params[name] = strings.ReplaceAll(value, param.Separator, " ")
	}
	if c.TrainSize > 0 {
		params[trainSize.Name] = strconv.Itoa(c.TrainSize)
	}
	maps.Copy(params, c.Setting)
	return params
}

func (c Cell) group() string { return cmp.Or(c.Label, c.Method.Name) }

// expand turns the grids into distinct, named cells. Skip may be nil.
func (e *Experiment) expand(all grids, skip func(grid int) bool) error {
	seen := map[string]bool{}
	set := map[string]grid{} // by group: the axes that any grid sets for it
	for i, g := range all {
		if skip != nil && skip(i) {
			continue
		}
		cells, err := g.cells(e.Dir)
		if err != nil {
			return fmt.Errorf("grid %d: %w", i+1, err)
		}
		unused := maps.Clone(g)
		for _, cell := range cells {
			if key := fmt.Sprint(cell.Method.Name, cell.Values.Key(), []string{cell.Label, cell.ModelPath}, cell.TrainSize); !seen[key] {
				seen[key], e.Cells = true, append(e.Cells, cell)
			}
			if set[cell.group()] == nil {
				set[cell.group()] = grid{}
			}
			if maps.Copy(set[cell.group()], g); len(unused) > 0 {
				params := cell.Params()
				maps.DeleteFunc(unused, func(name string, _ axis) bool { return params[name] != "" })
			}
		}
		if len(e.Cells) > MaxCells {
			return errTooManyCells
		}
		for _, name := range slices.Sorted(maps.Keys(unused)) {
			e.Remarks = append(e.Remarks, fmt.Sprintf("grid %d: %s applies to none of its cells", i+1, name))
		}
	}
	if err := e.nameCells(set); err != nil {
		return err
	}
	return e.multiply()
}

// nameCells follows a method with all the axes that are set for it, and a label only with those that vary under it.
func (e *Experiment) nameCells(set map[string]grid) error {
	cells := make([]*Cell, len(e.Cells))
	for i := range cells {
		cells[i] = &e.Cells[i]
	}
	named := map[string]bool{}
	for _, group := range partition.By(cells, func(c *Cell) string { return c.group() }) {
		params := make([]map[string]string, len(group))
		for i, c := range group {
			params[i] = c.Params()
		}
		varies := func(axis string) bool {
			return slices.ContainsFunc(params, func(p map[string]string) bool { return p[axis] != params[0][axis] })
		}
		var naming, identity []string
		for _, axis := range e.Axes {
			_, isSet := set[group[0].group()][axis]
			if labelled := group[0].Label != ""; labelled && varies(axis) || !labelled && isSet && axis != layout.Method {
				naming = append(naming, axis)
			}
			if varies(axis) && (axis == model.Name || slices.ContainsFunc(group[0].Method.Identity, func(def *param.Def) bool { return def.Name == axis })) {
				identity = append(identity, axis)
			}
		}
		for i, c := range group {
			c.Name, c.System = c.group()+settingsText(params[i], naming), c.group()+settingsText(params[i], identity)
			if named[c.Name] {
				return fmt.Errorf("two cells would be named %q", c.Name)
			}
			named[c.Name] = true
		}
	}
	return nil
}

// settingsText gives " axis=value" for each of the axes that applies.
func settingsText(params map[string]string, axes []string) (text string) {
	for _, axis := range axes {
		if params[axis] != "" {
			text += " " + axis + "=" + params[axis]
		}
	}
	return text
}
