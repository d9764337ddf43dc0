package ahp

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mat"

	"ozet/internal/suggest"
	"ozet/internal/tomlfile"
)

const (
	maxItems    = 100  // of one node
	maxJudgment = 1000 // Saaty's scale ends at 9
	rounding    = 0.05 // lets 0.13 stand for 1/8
)

// comparison is one table of the file.
type comparison struct {
	Items   []string                `toml:"items"`
	Experts map[string][][]judgment `toml:"experts"`
}

// judgment is a cell as typed: 3, 1.6, "1,6" or "1/1.6".
type judgment struct{ text string }

func (j *judgment) UnmarshalTOML(value any) error {
	j.text = fmt.Sprint(value)
	return nil
}

func (j judgment) value() (float64, error) {
	top, bottom, isFraction := strings.Cut(strings.ReplaceAll(j.text, ",", "."), "/")
	if !isFraction {
		bottom = "1"
	}
	a, errTop := strconv.ParseFloat(strings.TrimSpace(top), 64)
	b, errBottom := strconv.ParseFloat(strings.TrimSpace(bottom), 64)
	if x := a / b; errTop == nil && errBottom == nil && 1.0/maxJudgment <= x && x <= maxJudgment {
		return x, nil
	}
	return 0, fmt.Errorf(`%q is not a number or a fraction from 1/%d to %d, such as 3 or "1/1.6"`, j.text, maxJudgment, maxJudgment)
}

// Solve reads a file of judgments, which errors call name, and computes its weights.
func Solve(text, name string) (Hierarchy, error) {
	nodes, err := readNodes(text)
	if err != nil {
		return Hierarchy{}, fmt.Errorf("%s: %w", name, err)
	}
	return propagate(nodes), nil
}

func readNodes(text string) ([]Node, error) {
	var file map[string]comparison
	meta, err := tomlfile.Decode(text, &file)
	if err != nil {
		return nil, fmt.Errorf("%w (each table needs items = [...] and experts.NAME = [[...], ...])", err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("[%s]: %w", unknown[0][0], suggest.Unknown("key", unknown[0][1], []string{"items", "experts"}))
	}
	names, err := topDown(file)
	if err != nil {
		return nil, err
	}
	nodes := make([]Node, len(names))
	for i, name := range names {
		if nodes[i], err = file[name].solve(name); err != nil {
			return nil, fmt.Errorf("[%s] %w", name, err)
		}
	}
	return nodes, nil
}

// topDown orders the tables so that each comes after all that list it as an item.
func topDown(file map[string]comparison) ([]string, error) {
	parents := map[string]int{}
	for _, c := range file {
		for _, item := range c.Items {
			parents[item]++
		}
	}
	names := slices.Sorted(maps.Keys(file))
	order := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return parents[name] > 0 })
	switch {
	case len(file) == 0:
		return nil, errors.New("no comparisons; `ozet ahp --template` prints an example")
	case len(order) > 1:
		return nil, fmt.Errorf("[%s] are no table's item, and only the goal may be so; check their spelling", strings.Join(order, "] and ["))
	}
	for i := 0; i < len(order); i++ {
		for _, item := range file[order[i]].Items {
			parents[item]--
			if _, isNode := file[item]; isNode && parents[item] == 0 {
				order = append(order, item)
			}
		}
	}
	for _, name := range names {
		if parents[name] > 0 {
			return nil, fmt.Errorf("[%s] is in or under a circle of tables that list each other", name)
		}
	}
	return order, nil
}

func (c comparison) solve(name string) (Node, error) {
	node := Node{Name: name, Items: c.Items}
	if len(c.Items) == 0 || len(c.Items) > maxItems {
		return node, fmt.Errorf("has %d items; it needs from 1 to %d", len(c.Items), maxItems)
	}
	for i, item := range c.Items {
		if slices.Contains(c.Items[:i], item) {
			return node, fmt.Errorf("lists %q twice", item)
		}
	}
	if len(c.Experts) == 0 {
		return node, errors.New("has no judgments; add experts.NAME = [[...], ...]")
	}
	var matrices []*mat.Dense
	for _, expert := range slices.Sorted(maps.Keys(c.Experts)) {
		m, err := reciprocal(c.Experts[expert], c.Items)
		if err != nil {
			return node, fmt.Errorf("expert %s: %w", expert, err)
		}
		_, ratio := priorities(m)
		matrices, node.Experts = append(matrices, m), append(node.Experts, Expert{expert, ratio})
	}
	node.Priorities, node.Ratio = priorities(geometricMean(matrices))
	return node, nil
}

// reciprocal checks one expert's matrix. Of two mirrored cells it trusts the larger, which rounding harms less.
func reciprocal(rows [][]judgment, items []string) (*mat.Dense, error) {
	n := len(items)
	if len(rows) != n {
		return nil, fmt.Errorf("%d rows for %d items", len(rows), n)
	}
	m := mat.NewDense(n, n, nil)
	for i, row := range rows {
		if len(row) != n {
			return nil, fmt.Errorf("row %s has %d cells for %d items", items[i], len(row), n)
		}
		for j, cell := range row {
			x, err := cell.value()
			m.Set(i, j, x)
			switch mirror := m.At(j, i); {
			case err != nil:
				return nil, fmt.Errorf("cell (%s, %s): %w", items[i], items[j], err)
			case i == j && x != 1:
				return nil, fmt.Errorf("cell (%s, %s) is %s, but an item against itself is 1", items[i], items[j], cell.text)
			case j >= i:
			case math.Abs(x*mirror-1) > rounding:
				return nil, fmt.Errorf("not reciprocal: cell (%s, %s) is %s and cell (%[2]s, %[1]s) is %[4]s; their product must be 1",
					items[i], items[j], cell.text, rows[j][i].text)
			case x > mirror:
				m.Set(j, i, 1/x)
			default:
				m.Set(i, j, 1/mirror)
			}
		}
	}
	return m, nil
}
