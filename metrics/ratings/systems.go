package ratings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ozet/internal/suggest"
)

// System is a cell of a run, as a ratings file may call it.
type System struct {
	Name  string
	Short string // its label, method or file; several cells may share one
}

// FindSystem returns the index of the system that a name means: by its whole name, or else by its short one,
// and in another letter case only if none is spelt so.
func FindSystem(name string, systems []System) (int, error) {
	if name == "" {
		return 0, errors.New("no system is named")
	}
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
