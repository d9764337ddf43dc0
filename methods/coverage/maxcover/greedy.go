package maxcover

import "container/heap"

// greedy takes the item that adds most for its cost until none fits. Gains only fall, so an item is
// looked at again only when it comes to the top of the queue.
func (n *node) greedy() (taken []int, worth int) {
	used, left := make([]int32, len(n.prices)), n.budget
	q := make(queue, len(n.items))
	for i, it := range n.items {
		q[i] = offer{i, float64(n.gain(it, used)) / float64(it.cost)}
	}
	heap.Init(&q)
	for len(q) > 0 && left > 0 {
		it := n.items[q[0].item]
		gain := n.gain(it, used)
		switch density := float64(gain) / float64(it.cost); {
		case gain == 0 || it.cost > left:
			heap.Pop(&q)
		case density < q[0].density:
			q[0].density = density
			heap.Fix(&q, 0)
		default:
			taken, worth, left = append(taken, it.index), worth+gain, left-it.cost
			it.use(used)
			heap.Pop(&q)
		}
	}
	return taken, worth
}

// offer is an item with its gain for a unit of cost.
type offer struct {
	item    int
	density float64
}

// queue is a heap with the densest offer on top, and of equals the earliest.
type queue []offer

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(a, b int) { q[a], q[b] = q[b], q[a] }
func (q queue) Less(a, b int) bool {
	return q[a].density > q[b].density || q[a].density == q[b].density && q[a].item < q[b].item
}
func (q *queue) Push(x any) { *q = append(*q, x.(offer)) }

// Pop drops the last offer without returning it, which would allocate.
func (q *queue) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil
}
