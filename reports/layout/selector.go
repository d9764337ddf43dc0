package layout

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/tomlfile"
)

// Axes with a meaning of their own.
const (
	Method = "method" // which every cell has; a selector's value for it may be a label too
	Label  = "label"
	Budget = "budget" // cells are compared only where it is equal
	Seed   = "seed"   // cells are averaged over it, unless it is asked for
	Corpus = "corpus" // for a table's columns only
)

// These start the name of a cell that stands for a method's best settings on the other folds, or on the development
// corpus. Selectors see it as { method = "cv:<method>" }, with its budget and seed, and pick it only by that name.
const (
	CrossValidated = "cv:"
	Development    = "dev:"
)

func isChosen(cell map[string]string) bool {
	return strings.HasPrefix(cell[Method], CrossValidated) || strings.HasPrefix(cell[Method], Development)
}

// Any stands in a condition for whatever value an axis has, so long as it applies.
const Any Value = "*"

// Value is a text, a number or a switch, in the form that cells hold it: prefix, 0.35, 8, true.
type Value string

// UnmarshalTOML implements toml.Unmarshaler.
func (v *Value) UnmarshalTOML(data any) error {
	switch data := data.(type) {
	case float64:
		*v = Value(strconv.FormatFloat(data, 'f', -1, 64))
	case string, int64, bool:
		*v = Value(fmt.Sprint(data))
	default:
		return fmt.Errorf("expected a text, a number, true or false, not %v", data)
	}
	return nil
}

// Selector picks the cells that meet any of its conditions. An empty one picks all.
type Selector []Condition

// Condition is met by a cell that has each of the axes, with one of the values given for it.
type Condition map[string][]Value

// Matches reports whether the selector picks a cell with these parameters.
func (s Selector) Matches(cell map[string]string) bool {
	if isChosen(cell) {
		return slices.ContainsFunc(s, func(c Condition) bool {
			return c[Method] != nil && !slices.Contains(c[Method], Any) && c.matches(cell)
		})
	}
	return s.allows(cell)
}

// allows is Matches without the rule that a chosen cell must be named.
func (s Selector) allows(cell map[string]string) bool {
	return len(s) == 0 || slices.ContainsFunc(s, func(c Condition) bool { return c.matches(cell) })
}

func (c Condition) matches(cell map[string]string) bool {
	for axis, values := range c {
		have, applies := cell[axis]
		if !applies || !slices.ContainsFunc(values, func(v Value) bool {
			return v == Any || strings.EqualFold(string(v), have) || axis == Method && v != "" && strings.EqualFold(string(v), cell[Label])
		}) {
			return false
		}
	}
	return true
}

// Uses reports whether any condition tests the axis.
func (s Selector) Uses(axis string) bool {
	return slices.ContainsFunc(s, func(c Condition) bool { return c[axis] != nil })
}

// Without returns the selector with no test of the axis.
func (s Selector) Without(axis string) Selector {
	s = slices.Clone(s)
	for i := range s {
		s[i] = maps.Clone(s[i])
		delete(s[i], axis)
	}
	return s
}

func (c Condition) String() string {
	var parts []string
	for _, axis := range slices.Sorted(maps.Keys(c)) {
		values := make([]string, len(c[axis]))
		for i, v := range c[axis] {
			values[i] = string(v)
		}
		parts = append(parts, axis+" = "+strings.Join(values, " or "))
	}
	return strings.Join(parts, ", ")
}

// UnmarshalTOML reads a method's name or a label, a table of axes and values, or a list of those.
func (s *Selector) UnmarshalTOML(data any) error {
	for _, item := range tomlfile.List(data) {
		if name, is := item.(string); is {
			item = map[string]any{Method: name}
		}
		axes, is := item.(map[string]any)
		if !is {
			return fmt.Errorf(`expected a method's name or a table such as { method = "mead" }, not %v`, item)
		}
		condition := Condition{}
		for _, axis := range slices.Sorted(maps.Keys(axes)) {
			values := tomlfile.List(axes[axis])
			condition[axis] = make([]Value, len(values))
			for i, value := range values {
				if err := condition[axis][i].UnmarshalTOML(value); err != nil {
					return fmt.Errorf("%s: %w", axis, err)
				}
			}
		}
		*s = append(*s, condition)
	}
	return nil
}
