package experiments

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/suggest"
	"ozet/internal/tomlfile"
	"ozet/methods/param"
)

// axis is what a grid says of one parameter: a value, a list or a range.
type axis struct {
	items  [][]string // each value; only a nested list gives one of several words
	nested bool
}

func (a *axis) UnmarshalTOML(value any) (err error) {
	*a, err = readAxis(value)
	return err
}

// values returns the axis's distinct values in the parameter's canonical form.
func (a axis) values(def *param.Def) ([]string, error) {
	items, separator := a.items, " "
	if def.IsList && items != nil {
		if separator = param.Separator; !a.nested {
			items = [][]string{slices.Concat(items...)}
		}
	}
	var values []string
	seen := map[string]bool{}
	for _, item := range items {
		value, err := def.Canonical(strings.Join(item, separator))
		if err != nil {
			return nil, err
		}
		if !seen[value] {
			seen[value], values = true, append(values, value)
		}
	}
	return values, nil
}

// grid is a [[grid]] table, by parameter.
type grid map[string]axis

func (g *grid) UnmarshalTOML(value any) error {
	*g = grid{}
	return g.read("", value)
}

// grids reads one [grid] or several [[grid]].
type grids []grid

// UnmarshalTOML takes the untyped values that the TOML library gives for tables with free keys.
func (g *grids) UnmarshalTOML(value any) error {
	for i, table := range tomlfile.List(value) {
		axes := grid{}
		if err := axes.read("", table); err != nil {
			return fmt.Errorf("grid %d: %w", i+1, err)
		}
		*g = append(*g, axes)
	}
	return nil
}

func (g grid) read(prefix string, value any) error {
	table, isTable := value.(map[string]any)
	if !isTable {
		return fmt.Errorf("expected a table, not %v", value)
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		name := axisName(prefix, key)
		if _, twice := g[name]; twice {
			return fmt.Errorf("%s is given twice", name)
		}
		var err error
		if name+"." == param.OptionPrefix {
			err = g.read(param.OptionPrefix, table[key])
		} else {
			g[name], err = readAxis(table[key])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// axisName folds the case of our own keys, and leaves the user's options as they are.
func axisName(prefix, key string) string {
	if prefix != "" {
		return prefix + key
	}
	return strings.ToLower(key)
}

func readAxis(value any) (axis, error) {
	if bounds, isRange := value.(map[string]any); isRange {
		return readRange(bounds)
	}
	var a axis
	for _, item := range tomlfile.List(value) {
		_, isList := item.([]any)
		a.nested = a.nested || isList
		var words []string
		for _, word := range tomlfile.List(item) {
			text, err := scalar(word)
			if err != nil {
				return a, err
			}
			words = append(words, text)
		}
		a.items = append(a.items, words)
	}
	if len(a.items) == 0 {
		return a, fmt.Errorf("the list is empty")
	}
	return a, nil
}

func scalar(value any) (string, error) {
	switch value := value.(type) {
	case string:
		return value, nil
	case float64:
		return param.FormatNumber(value), nil
	case int64, bool:
		return fmt.Sprint(value), nil
	}
	return "", fmt.Errorf("%v is not a name, a number, true or false", value)
}

// readRange expands { from, to, step }, both ends included.
func readRange(table map[string]any) (axis, error) {
	keys := []string{"from", "to", "step"}
	bounds := map[string]float64{}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if !slices.Contains(keys, strings.ToLower(key)) {
			return axis{}, suggest.Unknown("key of a range", key, keys)
		}
		x, err := strconv.ParseFloat(fmt.Sprint(table[key]), 64)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return axis{}, fmt.Errorf("%s = %v is not a number", key, table[key])
		}
		bounds[strings.ToLower(key)] = x
	}
	from, hasFrom := bounds["from"]
	to, hasTo := bounds["to"]
	step, hasStep := bounds["step"]
	if !hasStep {
		step = 1
	}
	steps := math.Floor((to-from)/step + 1e-9)
	switch {
	case !hasFrom || !hasTo:
		return axis{}, fmt.Errorf("a range needs from and to")
	case !hasStep && (from != math.Trunc(from) || to != math.Trunc(to)):
		return axis{}, fmt.Errorf("a range of fractions needs a step")
	case step <= 0 || to < from:
		return axis{}, fmt.Errorf("a range needs from ≤ to and a step above 0")
	case steps >= MaxCells:
		return axis{}, errTooManyCells
	}
	var a axis
	for i := range int(steps) + 1 {
		// Twelve decimals turn 0.15 + 3×0.05 into 0.3.
		x, _ := strconv.ParseFloat(strconv.FormatFloat(from+float64(i)*step, 'f', 12, 64), 64)
		a.items = append(a.items, []string{param.FormatNumber(x)})
	}
	return a, nil
}
