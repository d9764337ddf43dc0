package maxcover

import "ozet/methods/internal/lazy"

// greedy takes the item that adds most for its cost until none fits.
func (n *node) greedy() (taken []int, worth int) {
	used, left := make([]int32, len(n.prices)), n.budget
	var q lazy.Queue
	q.Fill(len(n.items), func(i int) float64 { return float64(n.gain(n.items[i], used)) / float64(n.items[i].cost) })
	for q.Len() > 0 && left > 0 {
		it := n.items[q.Top()]
		if gain := n.gain(it, used); gain == 0 || it.cost > left {
			q.Drop()
		} else if q.Confirm(float64(gain) / float64(it.cost)) {
			taken, worth, left = append(taken, it.index), worth+gain, left-it.cost
			it.use(used)
		}
	}
	return taken, worth
}
