package reports

import (
	"fmt"
	"maps"
	"math"
	"strings"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// maxFill is the share of the budget past which, on average, a system's length would do its winning for it.
const maxFill = 1.1

// A cell's standing heads its part of a table. Only those that compete are tested, and can be the best.
const (
	competes   = ""
	overBudget = "Over the budget"
	bound      = "Bounds"
)

func standing(cell *store.Cell) string {
	switch {
	case cell.Bound:
		return bound
	case stats.Order(cell.Fill, maxFill) > 0:
		return overBudget
	}
	return competes
}

func failed(cell *store.Cell) bool { return cell.Error != "" }

func score(cell *store.Cell, metric int) float64 { return cell.Scores[metric].Mean }

// hasScore is false for a cell that failed, and for one that nobody rated.
func hasScore(cell *store.Cell, metric int) bool {
	return cell != nil && !failed(cell) && !math.IsNaN(score(cell, metric))
}

// prefix is cv: or dev: for a cell that was chosen among others, and else empty.
func prefix(cell *store.Cell) string {
	for _, p := range []string{layout.CrossValidated, layout.Development} {
		if strings.HasPrefix(cell.Name, p) {
			return p
		}
	}
	return ""
}

func isChosen(cell *store.Cell) bool { return prefix(cell) != "" }
func isCV(cell *store.Cell) bool     { return prefix(cell) == layout.CrossValidated }

func systemName(cell *store.Cell) string { return prefix(cell) + cell.System }

// systemAxis lets the default tables and curves group cells by Cell.System.
const systemAxis = "system"

// selectable returns what selectors and groupings see of a cell.
func selectable(cell *store.Cell) map[string]string {
	params := map[string]string{systemAxis: systemName(cell)}
	if maps.Copy(params, cell.Params); isChosen(cell) {
		params[layout.Method] = params[systemAxis]
	}
	return params
}

// settingAxes must be equal in any two cells that are compared.
var settingAxes = []string{layout.Budget, layout.Seed}

// setting is a cell's budget and seed, where those vary: "budget=50".
func setting(cell *store.Cell) string { return settings(cell, settingAxes) }

// bySetting divides cells into those that may be compared.
func bySetting(cells []*store.Cell) [][]*store.Cell { return partition.By(cells, setting) }

// settings gives a cell's values on those of the axes that apply to it.
func settings(cell *store.Cell, axes []string) string {
	var parts []string
	for _, axis := range axes {
		if value, applies := cell.Params[axis]; applies {
			parts = append(parts, axis+"="+value)
		}
	}
	return strings.Join(parts, " ")
}

func byMethod(cell *store.Cell) string { return cell.Method }
func bySystem(cell *store.Cell) string { return cell.System }

func byAxis(axis string) func(*store.Cell) string {
	return func(cell *store.Cell) string { return cell.Params[axis] }
}

// failures is a footnote on the cells that failed, if any did.
func failures(cells []*store.Cell) string {
	broken := filter(cells, failed)
	if len(broken) == 0 {
		return ""
	}
	var causes []string
	for _, alike := range partition.By(broken, func(cell *store.Cell) string { return cell.Error }) {
		causes = append(causes, fmt.Sprintf("%s (%.300s)", andMore(alike[0].Name, len(alike)), alike[0].Error))
	}
	return fmt.Sprintf("Left out, having failed: %s of %d: %s.", count(len(broken), "cell"), len(cells), listed(causes))
}
