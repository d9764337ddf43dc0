package maxcover

import (
	"math"
	"slices"

	"ozet/methods/internal/lazy"
)

// These settings of the search for good prices change its speed and never the optimum.
const (
	rootSteps   = 100
	nodeSteps   = 12   // fewer, since a node starts from its parent's prices
	memory      = 0.6  // the share of the last direction in the next
	firstStride = 0.4  // of the step that would take a linear bound to its aim
	shrink      = 0.9  // of the stride, after a step that did not lower the bound
	aim         = 0.99 // of the target, so that steps do not vanish just above it
)

// relaxation bounds what a node's items can add. For any prices λ ≥ 0 of the concepts and ν ≥ 0 of
// the claims, no solution adds more than
//
//	Σ over mentions max(0, worth − λ)  +  Σ ν  +  the best fractional knapsack of the items,
//
// in which an item's profit is its own worth, plus the λ of its mentions, less the ν of its claims.
// The best prices give the bound of the linear programme.
type relaxation struct {
	n       *node
	bound   float64
	profits []float64 // by item
	rate    float64   // the profit for a unit of cost at which the knapsack filled up
	shares  []float64 // how much of each item recent knapsacks held
}

// boundWith bounds the solutions that hold item i.
func (r *relaxation) boundWith(i int) float64 {
	return r.bound + min(0, r.profits[i]-r.rate*float64(r.n.items[i].cost))
}

// favourite returns the item to branch on, or none.
func (r *relaxation) favourite(allowed func(i int) bool) int {
	best, most := none, math.Inf(-1)
	for i, share := range r.shares {
		if score := share * r.profits[i]; score > most && allowed(i) {
			best, most = i, score
		}
	}
	return best
}

// relax lowers the bound towards target by subgradient steps with momentum, and leaves the best
// prices in n.
func (n *node) relax(target float64, steps int, work *int) *relaxation {
	r := &relaxation{n: n, bound: math.Inf(1), profits: make([]float64, len(n.items)), shares: make([]float64, len(n.items))}
	prices, profits := slices.Clone(n.prices), make([]float64, len(n.items))
	slope, direction := make([]float64, len(prices)), make([]float64, len(prices))
	var offers lazy.Queue
	stride := firstStride
	for step := range steps {
		*work -= n.size
		bound := n.priceRows(prices, slope)
		n.priceItems(prices, profits, &offers)
		for i := range r.shares {
			r.shares[i] *= memory
		}
		rate := 0.0
		for left := n.budget; offers.Len() > 0; offers.Drop() {
			i := offers.Top()
			it := &n.items[i]
			share := min(1, float64(left)/float64(it.cost))
			bound += share * profits[i]
			r.shares[i] += share
			for _, c := range it.concepts {
				slope[c] += share
			}
			for _, claim := range it.claims {
				slope[claim] -= share
			}
			if left -= it.cost; left <= 0 {
				rate = profits[i] / float64(it.cost)
				break
			}
		}
		if bound < r.bound {
			r.bound, r.rate = bound, rate
			copy(r.profits, profits)
			copy(n.prices, prices)
		} else {
			stride *= shrink
		}
		if bound < target || *work <= 0 {
			break
		}
		if step == 0 {
			copy(direction, slope)
		}
		typicalWorth := target / float64(len(n.concepts)+1)
		if !n.descend(prices, slope, direction, stride*(bound-aim*target), typicalWorth) {
			break
		}
	}
	return r
}

// priceRows returns the first two terms of the bound, and sets slope to their derivative.
func (n *node) priceRows(prices, slope []float64) (bound float64) {
	for c, mentions := range n.concepts {
		slope[c] = 0
		for _, worth := range mentions {
			if surplus := float64(worth) - prices[c]; surplus > 0 {
				bound += surplus
				slope[c]--
			}
		}
	}
	for claim := len(n.concepts); claim < len(prices); claim++ {
		bound += prices[claim]
		slope[claim] = 1
	}
	return bound
}

// priceItems sets the items' profits, and queues those that have any.
func (n *node) priceItems(prices, profits []float64, offers *lazy.Queue) {
	offers.Fill(len(n.items), func(i int) float64 {
		it := &n.items[i]
		profit := float64(it.own)
		for _, c := range it.concepts {
			profit += prices[c]
		}
		for _, claim := range it.claims {
			profit -= prices[claim]
		}
		profits[i] = profit
		return profit / float64(it.cost)
	})
}

// descend moves the prices as far as would lower a linear bound by drop, and reports whether any
// could move. A concept's price moves in proportion to its worth, which it never passes,
// and a claim's in proportion to claimScale.
func (n *node) descend(prices, slope, direction []float64, drop, claimScale float64) bool {
	limits := func(row int) (scale, ceiling float64) {
		if row < len(n.concepts) {
			return float64(n.concepts[row][0]), float64(n.concepts[row][0])
		}
		return claimScale, math.MaxFloat64
	}
	norm := 0.0
	for row, price := range prices {
		scale, ceiling := limits(row)
		d := memory*direction[row] + (1-memory)*slope[row]
		if d > 0 && price <= 0 || d < 0 && price >= ceiling {
			d = 0
		}
		direction[row] = d
		norm += scale * d * d
	}
	if norm == 0 {
		return false
	}
	length := drop / norm
	for row, d := range direction {
		if d != 0 {
			scale, ceiling := limits(row)
			prices[row] = max(0, min(ceiling, prices[row]-length*scale*d))
		}
	}
	return true
}
