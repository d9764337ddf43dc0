package layout

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/internal/suggest"
	"ozet/internal/tomlfile"
)

// Grouping divides cells into labelled rows, columns or lines. At most one of its fields is set.
type Grouping struct {
	Axes []string `json:"axes,omitempty"` // a group for each combination of values
	// Template gives a group for each label that it yields. In "{Stemming}{prefix_length}" a name stands for
	// the cell's value, or for nothing where the axis does not apply; a capital carries over to the value.
	Template string  `json:"template,omitempty"`
	Named    []Named `json:"named,omitempty"`
}

// Named is a group that the spec spells out.
type Named struct {
	Label string   `json:"label"`
	Where Selector `json:"where"`
}

// Group is a label and the cells under it.
type Group struct {
	Label string
	Cells []int // indexes into what was split
}

// IsZero reports whether the spec left the grouping out.
func (g Grouping) IsZero() bool { return len(g.Axes) == 0 && g.Template == "" && len(g.Named) == 0 }

// Split groups the cells that where picks. Groups come in the order of their names or first cells; none is empty.
func (g Grouping) Split(cells []map[string]string, where Selector) []Group {
	var groups []Group
	for _, named := range g.Named {
		groups = append(groups, Group{Label: named.Label})
	}
	position := map[string]int{}
	for i, cell := range cells {
		if !where.allows(cell) {
			continue
		}
		for at, named := range g.Named {
			if named.Where.Matches(cell) || named.Where.allows(cell) && where.Matches(cell) {
				groups[at].Cells = append(groups[at].Cells, i)
			}
		}
		if len(g.Named) > 0 || !where.Matches(cell) {
			continue
		}
		label := g.label(cell)
		at, seen := position[label]
		if !seen {
			at, position[label] = len(groups), len(groups)
			groups = append(groups, Group{Label: label})
		}
		groups[at].Cells = append(groups[at].Cells, i)
	}
	return slices.DeleteFunc(groups, func(group Group) bool { return len(group.Cells) == 0 })
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

func placeholderAxis(p string) string { return strings.ToLower(strings.Trim(p, "{}")) }

// label falls back on the label or the method's name for a cell to which none of the axes applies.
func (g Grouping) label(cell map[string]string) string {
	if g.Template == "" {
		if label := Describe(cell, g.Axes); label != "" || g.IsZero() {
			return label
		}
		return cmp.Or(cell[Label], cell[Method])
	}
	applies := false
	label := placeholder.ReplaceAllStringFunc(g.Template, func(p string) string {
		value := cell[placeholderAxis(p)]
		applies = applies || value != ""
		if first, size := utf8.DecodeRuneInString(value); size > 0 && unicode.IsUpper(rune(p[1])) {
			return string(unicode.ToUpper(first)) + value[size:]
		}
		return value
	})
	if !applies {
		return cmp.Or(cell[Label], cell[Method])
	}
	return strings.Trim(label, " ,-/")
}

// Describe gives a cell's values on the axes that apply to it: "mead, stemming=prefix, prefix_length=8".
// The value stands alone for the method and the label, and where there is one axis.
func Describe(cell map[string]string, axes []string) string {
	var parts []string
	for _, axis := range axes {
		switch value, applies := cell[axis]; {
		case !applies:
		case axis == Method || axis == Label || len(axes) == 1:
			parts = append(parts, value)
		default:
			parts = append(parts, axis+"="+value)
		}
	}
	return strings.Join(parts, ", ")
}

// Uses returns the axes whose values make up the labels.
func (g Grouping) Uses() []string {
	axes := slices.Clone(g.Axes)
	for _, p := range placeholder.FindAllString(g.Template, -1) {
		axes = append(axes, placeholderAxis(p))
	}
	return axes
}

// Splits reports whether the grouping tells cells apart by the axis.
func (g Grouping) Splits(axis string) bool {
	return slices.Contains(g.Uses(), axis) || slices.ContainsFunc(g.Named, func(n Named) bool { return n.Where.Uses(axis) })
}

// UnmarshalTOML reads an axis, a list of axes, a template, or a list of { label, where } tables.
func (g *Grouping) UnmarshalTOML(data any) error {
	if text, is := data.(string); is && placeholder.MatchString(text) {
		g.Template = text
		return nil
	}
	for _, item := range tomlfile.List(data) {
		switch item := item.(type) {
		case string:
			g.Axes = append(g.Axes, item)
		case map[string]any:
			named, err := readNamed(item)
			if err != nil {
				return err
			}
			g.Named = append(g.Named, named)
		default:
			return fmt.Errorf("expected an axis or a { label, where } table, not %v", item)
		}
	}
	if len(g.Axes) > 0 && len(g.Named) > 0 {
		return errors.New("give either axes or { label, where } tables, not both")
	}
	return nil
}

func readNamed(keys map[string]any) (Named, error) {
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if key != "label" && key != "where" {
			return Named{}, suggest.Unknown("key", key, []string{"label", "where"})
		}
	}
	var named Named
	named.Label, _ = keys["label"].(string)
	if named.Label == "" || keys["where"] == nil {
		return Named{}, errors.New(`a group needs both keys, as in { label = "Raw", where = { stemming = "raw" } }`)
	}
	err := named.Where.UnmarshalTOML(keys["where"])
	return named, err
}
