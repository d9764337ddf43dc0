package maxcover

import "slices"

// node is what is left of a problem once some items are taken and others ruled out.
type node struct {
	taken  []int // by their index in the problem
	worth  int   // of those
	budget int   // that they leave

	items    []item
	concepts [][]int // the worth of the mentions still to come
	// The relaxation's multipliers: one for each concept, and then one for each claim.
	prices []float64
	size   int // of items, counting their concepts and claims
}

type item struct {
	index, cost int
	own         int     // the worth of concepts that no other item mentions
	concepts    []int32 // indexes into node.concepts and node.prices
	claims      []int32 // indexes into node.prices
}

const none = -1

func newNode(p Problem) *node {
	n := &node{budget: p.Budget, concepts: p.Worth, items: make([]item, len(p.Items))}
	rows := len(p.Worth)
	for i, it := range p.Items {
		n.items[i] = item{index: i, cost: it.Cost, concepts: it.Concepts}
		for _, claim := range it.Claims {
			row := len(p.Worth) + int(claim)
			n.items[i].claims = append(n.items[i].claims, int32(row))
			rows = max(rows, row+1)
		}
	}
	n.prices = make([]float64, rows)
	for c, worth := range p.Worth {
		if len(worth) > 0 {
			n.prices[c] = float64(worth[0]) / 2
		}
	}
	return n.restrict(none, func(int) bool { return true })
}

// gain returns what an item adds to a choice that has used each concept and claim so many times.
// It is 0 if one of the item's claims is used.
func (n *node) gain(it item, used []int32) int {
	if slices.ContainsFunc(it.claims, func(claim int32) bool { return used[claim] > 0 }) {
		return 0
	}
	gain := it.own
	n.eachMention(it, used, func(_ int32, worth int) { gain += worth })
	return gain
}

// eachMention visits the item's mentions that are still worth something.
func (n *node) eachMention(it item, used []int32, visit func(concept int32, worth int)) {
	level := 0
	for k, c := range it.concepts {
		if level++; k == 0 || c != it.concepts[k-1] {
			level = int(used[c])
		}
		if level < len(n.concepts[c]) {
			visit(c, n.concepts[c][level])
		}
	}
}

func (it item) use(used []int32) {
	for _, c := range it.concepts {
		used[c]++
	}
	for _, claim := range it.claims {
		used[claim]++
	}
}

// restrict takes an item, or none, and keeps those of the wanted others that can still add something.
// Concepts and claims that two of them do not share disappear, so nodes shrink quickly with depth.
func (n *node) restrict(take int, wanted func(i int) bool) *node {
	child := &node{taken: n.taken, worth: n.worth, budget: n.budget}
	used := make([]int32, len(n.prices))
	if take != none {
		it := n.items[take]
		child.taken = append(slices.Clip(n.taken), it.index)
		child.worth += n.gain(it, used)
		child.budget -= it.cost
		it.use(used)
	}
	holders := make([]int32, len(n.prices))
	for i, it := range n.items {
		if i == take || it.cost > child.budget || !wanted(i) || n.gain(it, used) == 0 {
			continue
		}
		child.items = append(child.items, it)
		child.size += 1 + len(it.concepts) + len(it.claims)
		for k, c := range it.concepts {
			if k == 0 || c != it.concepts[k-1] {
				holders[c]++
			}
		}
		for _, claim := range it.claims {
			holders[claim]++
		}
	}
	renamed := make([]int32, len(n.prices))
	for row, price := range n.prices {
		isConcept := row < len(n.concepts)
		if holders[row] < 2 || isConcept && int(used[row]) >= len(n.concepts[row]) {
			renamed[row] = none
			continue
		}
		renamed[row] = int32(len(child.prices))
		child.prices = append(child.prices, price)
		if isConcept {
			child.concepts = append(child.concepts, n.concepts[row][used[row]:])
		}
	}
	rows := make([]int32, 0, child.size)
	for i := range child.items {
		it := &child.items[i]
		n.eachMention(*it, used, func(c int32, worth int) {
			if renamed[c] == none {
				it.own += worth
			} else {
				rows = append(rows, renamed[c])
			}
		})
		it.concepts, rows = rows, rows[len(rows):]
		for _, claim := range it.claims {
			if renamed[claim] != none {
				rows = append(rows, renamed[claim])
			}
		}
		it.claims, rows = rows, rows[len(rows):]
	}
	return child
}
