package layout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/internal/tomlfile"
)

// Claim says that one selection of cells scores better than another.
type Claim struct {
	Text   string   `toml:"text" json:"text"`
	Better Selector `toml:"better" json:"better"`
	Than   Selector `toml:"than" json:"than"`
	Where  Selector `toml:"where" json:"where,omitempty"`   // narrows both sides
	Across Names    `toml:"across" json:"across,omitempty"` // the axes on which like is paired with like
	Metric string   `toml:"metric" json:"metric,omitempty"` // empty for the spec's first
	Margin float64  `toml:"margin" json:"margin,omitempty"` // a smaller difference is none
	Corpus Names    `toml:"corpus" json:"corpus,omitempty"` // empty for each that has both sides
}

// Names is one name or a list of them.
type Names []string

// UnmarshalTOML implements toml.Unmarshaler.
func (n *Names) UnmarshalTOML(data any) error {
	*n = nil
	for _, item := range tomlfile.List(data) {
		name, isText := item.(string)
		if !isText || strings.TrimSpace(name) == "" {
			return fmt.Errorf("expected a name in quotes or a list of them, not %v", data)
		}
		*n = append(*n, name)
	}
	return nil
}

// Sides returns the indexes of the cells on each side. A cell that both selectors pick is the claim's subject, and no rival to itself.
func (c Claim) Sides(cells []map[string]string) (better, than []int) {
	for i, cell := range cells {
		switch {
		case !c.Where.allows(cell):
		case c.Better.Matches(cell):
			better = append(better, i)
		case c.Than.Matches(cell):
			than = append(than, i)
		}
	}
	return better, than
}

// Pairs matches the sides' cells that agree on the axes of Across.
func (c Claim) Pairs(cells []map[string]string, better, than []int) (pairs [][2]int, _ error) {
	key := func(i int) (key string) {
		for _, axis := range slices.Concat(c.Across, []string{Budget, Seed}) {
			key += cells[i][axis] + "\x00"
		}
		return key
	}
	for _, alike := range partition.By(better, key) {
		others := slices.DeleteFunc(slices.Clone(than), func(i int) bool { return key(i) != key(alike[0]) })
		if len(others) == 0 {
			continue
		}
		for _, side := range [][]int{alike, others} {
			if differing := differ(cells, side); differing != nil {
				return nil, fmt.Errorf("across: a side has several cells for one pair; add %s to across, or fix it in where", strings.Join(differing, " and "))
			}
		}
		pairs = append(pairs, [2]int{alike[0], others[0]})
	}
	return pairs, nil
}

// differ returns the axes on which some cells are not all alike.
func differ(cells []map[string]string, some []int) (axes []string) {
	for axis, value := range cells[some[0]] {
		if slices.ContainsFunc(some, func(i int) bool { return cells[i][axis] != value }) {
			axes = append(axes, axis)
		}
	}
	slices.Sort(axes)
	return axes
}

func (c checker) claim(claim Claim) error {
	switch {
	case strings.TrimSpace(claim.Text) == "" || len(claim.Better) == 0 || len(claim.Than) == 0:
		return errors.New("text, better and than are all needed")
	case !(claim.Margin >= 0):
		return fmt.Errorf("margin: %v is below 0", claim.Margin)
	}
	err := cmp.Or(
		tomlfile.Under("better", c.selector(claim.Better)), tomlfile.Under("than", c.selector(claim.Than)), tomlfile.Under("where", c.selector(claim.Where)),
		tomlfile.Under("across", c.axes(claim.Across...)), known("corpus", c.corpora, claim.Corpus...), known("metric", c.metrics, cmp.Or(claim.Metric, c.metrics[0])),
	)
	if err != nil {
		return err
	}
	better, than := claim.Sides(c.cells)
	if better == nil || than == nil {
		return errors.New("better and than must each pick a cell that where allows, and than one that better does not")
	}
	if claim.Across == nil {
		return nil
	}
	pairs, err := claim.Pairs(c.cells, better, than)
	if err == nil && pairs == nil {
		return fmt.Errorf("across: no cell of better agrees with one of than on %s", strings.Join(claim.Across, " and "))
	}
	return err
}
