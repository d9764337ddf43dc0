package param

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ozet/internal/suggest"
)

// OptionPrefix starts the name of a parameter that the user invents.
const OptionPrefix = "options."

// Options, listed among parameters, stands for every name that has OptionPrefix.
var Options = Text(OptionPrefix+"NAME", "", "any", "a parameter of your own", nil).Def

// StandsFor reports whether name means this parameter.
func (d *Def) StandsFor(name string) bool {
	return d.Name == name || d == Options && strings.HasPrefix(name, OptionPrefix)
}

// Find returns the parameter that a name means.
func Find(defs []*Def, name string) (*Def, error) {
	if i := slices.IndexFunc(defs, func(def *Def) bool { return def.StandsFor(name) }); i >= 0 {
		return defs[i], nil
	}
	var valid []string
	for _, def := range defs {
		valid = append(valid, def.Name)
	}
	return nil, suggest.Unknown("key", name, valid)
}

// Resolve checks the given values, adds the defaults, and drops what does not apply. Each parameter must
// come after its parent. Defaults override the parameters' own.
func Resolve(defs []*Def, given, defaults Values) (Values, error) {
	values := Values{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		def, err := Find(defs, name)
		if err != nil {
			return nil, err
		}
		if values[name], err = def.Canonical(given[name]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, def := range defs {
		switch value := cmp.Or(values[def.Name], defaults[def.Name], def.Default); {
		case def == Options:
		case !def.Applies(values):
			delete(values, def.Name)
		case value == "":
			return nil, fmt.Errorf("needs %s: %s", def.Name, def.Help)
		default:
			values[def.Name] = value
		}
	}
	return values, nil
}

// CheckApplies refuses a given value that Resolve dropped, and that would thus do nothing.
func CheckApplies(defs []*Def, given, resolved Values) error {
	for _, def := range defs {
		if given[def.Name] != "" && !def.Applies(resolved) {
			return fmt.Errorf("%s would do nothing: it applies only where %s", def.Name, def.Condition())
		}
	}
	return nil
}

// UserOptions returns the user's own parameters, without their prefix.
func (v Values) UserOptions() Values {
	own := Values{}
	for name, value := range v {
		if name, is := strings.CutPrefix(name, OptionPrefix); is {
			own[name] = value
		}
	}
	return own
}
