package ratings

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ozet/internal/suggest"
)

// System is a cell of a run, as a ratings file may call it.
type System struct {
	Name  string
	Short string // several cells may share one
}

// NewSystem takes the short name from a cell's parameters: its label, or else its file's name, or else its method.
func NewSystem(name string, params map[string]string) System {
	_, file := filepath.Split(strings.TrimRight(params["path"], "/"))
	return System{name, cmp.Or(params["label"], strings.TrimSuffix(file, filepath.Ext(file)), params["method"])}
}

// FindSystem returns the index of the system that a name means: by its whole name, or else by its short one,
// and in another letter case only if none is spelt so.
func FindSystem(name string, systems []System) (int, error) {
	for _, matches := range []func(System) bool{
		func(s System) bool { return s.Name == name },
		func(s System) bool { return s.Short == name },
		func(s System) bool { return fold(s.Name) == fold(name) || fold(s.Short) == fold(name) },
	} {
		first := slices.IndexFunc(systems, matches)
		if first < 0 {
			continue
		}
		if second := slices.IndexFunc(systems[first+1:], matches); second >= 0 {
			return 0, fmt.Errorf("system %.100q could be %q or %q; give the cell's whole name", name, systems[first].Name, systems[first+1+second].Name)
		}
		return first, nil
	}
	var names []string
	for _, s := range systems {
		names = append(names, s.Name)
	}
	return 0, suggest.Unknown("system", name, names)
}

func fold(name string) string { return strings.ReplaceAll(AspectName(name), "ı", "i") }
