// Package param declares typed parameters. A declared parameter is a grid axis, a column of
// scores.csv and an entry of `ozet list`.
package param

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/suggest"
)

// Values holds parameters by name, each in its canonical text form: 0.35, 8, true, prefix.
type Values map[string]string

// Key is equal for equal Values and only for them.
func (v Values) Key() string {
	var key strings.Builder
	key.Grow(24 * len(v))
	names := slices.AppendSeq(make([]string, 0, len(v)), maps.Keys(v))
	slices.Sort(names)
	for _, name := range names {
		for _, part := range [...]string{"\x00", name, "=", v[name]} {
			key.WriteString(part)
		}
	}
	return key.String()
}

// JSON returns values as JSON: numbers and switches bare, and the rest as strings.
func JSON(v Values) map[string]json.RawMessage {
	typed := map[string]json.RawMessage{}
	for name, value := range v {
		if _, err := strconv.ParseFloat(value, 64); (err == nil || value == "true" || value == "false") && json.Valid([]byte(value)) {
			typed[name] = json.RawMessage(value)
		} else {
			typed[name], _ = json.Marshal(value) // a string always encodes
		}
	}
	return typed
}

// Def is a parameter whatever its type.
type Def struct {
	Name, Help string
	Default    string // empty if the parameter must be given
	Accepts    string // the valid values, for people
	IsList     bool   // one value is itself a list, with Separator between its items
	// Canonical checks a value as typed and returns its canonical form.
	Canonical func(text string) (string, error)

	parent *Def
	when   []string
}

// Separator joins the items of a list that is one value.
const Separator = "\x1f"

// OnlyWhen makes the parameter apply only where parent has one of the values.
func (d *Def) OnlyWhen(parent *Def, values ...string) { d.parent, d.when = parent, values }

// Parent is the parameter on whose value this one depends, or nil.
func (d *Def) Parent() *Def { return d.parent }

// Applies reports whether the parameter means anything beside the values v.
func (d *Def) Applies(v Values) bool {
	return d.parent == nil || slices.Contains(d.when, v[d.parent.Name])
}

// Condition says when the parameter applies, or is empty if it always does.
func (d *Def) Condition() string {
	if d.parent == nil {
		return ""
	}
	return d.parent.Name + " is " + strings.Join(d.when, " or ")
}

// Param is a parameter whose values are of type T.
type Param[T any] struct {
	*Def
	read func(canonical string) T
}

// Of returns the parameter's value. It panics if v lacks it: a stage that read a parameter which
// it had not declared would be shared between cells that differ.
func (p Param[T]) Of(v Values) T {
	text, declared := v[p.Name]
	if !declared {
		panic(fmt.Sprintf("parameter %s is read where it is not declared or does not apply", p.Name))
	}
	return p.read(text)
}

// When is OnlyWhen for use in a declaration.
func (p Param[T]) When(parent *Def, values ...string) Param[T] {
	p.OnlyWhen(parent, values...)
	return p
}

// Float declares a real number from low to high, inclusive.
func Float(name string, value, low, high float64, help string) Param[float64] {
	return Param[float64]{number(name, value, low, high, false, help), parseNumber}
}

// Int declares a whole number from low to high, inclusive.
func Int(name string, value, low, high int, help string) Param[int] {
	def := number(name, float64(value), float64(low), float64(high), true, help)
	return Param[int]{def, func(text string) int { return int(parseNumber(text)) }}
}

func number(name string, value, low, high float64, whole bool, help string) *Def {
	accepts := FormatNumber(low) + " to " + FormatNumber(high)
	return &Def{Name: name, Help: help, Default: FormatNumber(value), Accepts: accepts,
		Canonical: func(text string) (string, error) {
			x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			switch {
			case err != nil || math.IsNaN(x):
				return "", fmt.Errorf("%q is not a number (valid: %s)", text, accepts)
			case whole && x != math.Trunc(x):
				return "", fmt.Errorf("%s is not a whole number (valid: %s)", text, accepts)
			case x < low || x > high:
				return "", fmt.Errorf("%s is out of range (valid: %s)", text, accepts)
			}
			return FormatNumber(x), nil
		}}
}

// FormatNumber gives the shortest form of x that reads back exactly.
func FormatNumber(x float64) string {
	if x == 0 {
		return "0" // never "-0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func parseNumber(canonical string) float64 {
	x, _ := strconv.ParseFloat(canonical, 64)
	return x
}

// Choice declares a name out of choices, in any letter case. The first is the default.
func Choice(name string, choices []string, help string) Param[string] {
	return Text(name, choices[0], strings.Join(choices, ", "), help, func(text string) (string, error) {
		if choice := strings.ToLower(strings.TrimSpace(text)); slices.Contains(choices, choice) {
			return choice, nil
		}
		return "", suggest.Unknown("value", text, choices)
	})
}

// Bool declares a switch.
func Bool(name string, value bool, help string) Param[bool] {
	def := Choice(name, []string{strconv.FormatBool(value), strconv.FormatBool(!value)}, help).Def
	return Param[bool]{def, func(text string) bool { return text == "true" }}
}

// Text declares free text, such as a path. Canonical may be nil. Where a spec gives a list inside
// an axis's list, canonical receives its items joined by spaces.
func Text(name, value, accepts, help string, canonical func(string) (string, error)) Param[string] {
	if canonical == nil {
		canonical = notEmpty
	}
	def := &Def{Name: name, Help: help, Default: value, Accepts: accepts, Canonical: canonical}
	return Param[string]{def, func(text string) string { return text }}
}

// List declares a required list of words, such as a command and its arguments.
func List(name, accepts, help string) Param[[]string] {
	def := &Def{Name: name, Help: help, Accepts: accepts, IsList: true, Canonical: notEmpty}
	return Param[[]string]{def, func(text string) []string { return strings.Split(text, Separator) }}
}

func notEmpty(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", fmt.Errorf("the value is empty")
	}
	return text, nil
}
