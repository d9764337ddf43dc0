package experiments

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/tomlfile"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/reports/layout"
)

// budgetTable is [budget].
type budgetTable struct {
	Words          *axis `toml:"words"`
	Sentences      *axis `toml:"sentences"`
	Ratio          *axis `toml:"ratio"`
	MatchReference bool  `toml:"match_reference"`
	Cut            bool  `toml:"cut"`
}

// lengths returns the table's budgets, or one that limits nothing if it is empty.
func (b budgetTable) lengths() (lengths []methods.Length, _ error) {
	if b == (budgetTable{}) {
		return []methods.Length{{}}, nil
	}
	lengths = []methods.Length{{MatchReference: b.MatchReference, Cut: b.Cut}}
	const most = 1_000_000
	for _, unit := range []struct {
		axis *axis
		def  *param.Def
		set  func(*methods.Length, float64)
	}{
		{b.Words, param.Int("words", 1, 1, most, "").Def, func(l *methods.Length, x float64) { l.Words = int(x) }},
		{b.Sentences, param.Int("sentences", 1, 1, most, "").Def, func(l *methods.Length, x float64) { l.Sentences = int(x) }},
		{b.Ratio, param.Float("ratio", 1, 0, 1, "").Def, func(l *methods.Length, x float64) { l.Ratio = x }},
	} {
		if unit.axis == nil {
			continue
		}
		values, err := unit.axis.values(unit.def)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", unit.def.Name, err)
		}
		lengths = slices.Repeat(lengths[:1], len(values))
		for i, value := range values {
			x, _ := strconv.ParseFloat(value, 64)
			unit.set(&lengths[i], x)
		}
	}
	for _, length := range lengths {
		if err := length.Check(); err != nil {
			return nil, err
		}
	}
	return lengths, nil
}

// sizeOf returns a budget's value on its axis.
func sizeOf(l methods.Length) string {
	return param.FormatNumber(float64(l.Words+l.Sentences) + l.Ratio)
}

// DescribeBudgets words the spec's budgets: "50, 100 words".
func (e *Experiment) DescribeBudgets() string {
	last := len(e.Budgets) - 1
	var parts []string
	for _, length := range e.Budgets[:last] {
		parts = append(parts, sizeOf(length))
	}
	return strings.Join(append(parts, e.Budgets[last].String()), ", ")
}

// seeds is one seed, a list of them, or a range.
type seeds []int64

func (s *seeds) UnmarshalTOML(value any) error {
	a, err := readAxis(value)
	*s = nil
	for _, item := range a.items {
		seed, parseErr := strconv.ParseInt(strings.Join(item, " "), 10, 64)
		if parseErr != nil || slices.Contains(*s, seed) {
			return errors.New("seed is a whole number, or a list of different ones")
		}
		*s = append(*s, seed)
	}
	return tomlfile.Under("seed", err)
}

// multiply repeats the cells for each seed and budget. The budget changes fastest, since its cells share all stages.
func (e *Experiment) multiply() error {
	if len(e.Cells)*len(e.Seeds)*len(e.Budgets) > MaxCells {
		return errTooManyCells
	}
	var cells []Cell
	for _, seed := range e.Seeds {
		for _, base := range e.Cells {
			for _, length := range e.Budgets {
				c, own := base, *base.Cell
				c.Cell, c.Setting, own.Seed, own.Length = &own, map[string]string{}, seed, length
				if len(e.Budgets) > 1 {
					c.Setting[layout.Budget] = sizeOf(length)
				}
				if len(e.Seeds) > 1 {
					c.Setting[layout.Seed] = fmt.Sprint(seed)
				}
				c.Name += settingsText(c.Setting, []string{layout.Budget, layout.Seed})
				cells = append(cells, c)
			}
		}
	}
	if e.Cells = cells; len(e.Budgets) > 1 {
		e.Axes = append(e.Axes, layout.Budget)
	}
	if len(e.Seeds) > 1 {
		e.Axes = append(e.Axes, layout.Seed)
	}
	return nil
}
