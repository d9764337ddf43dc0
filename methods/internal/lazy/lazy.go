// Package lazy is the queue of a greedy search whose gains only fall: an item's gain need be computed
// again only when it comes to the top, and one that is still true there is the best.
package lazy

import "container/heap"

// Queue has the item with the highest gain on top, and of equals the earliest.
type Queue struct{ offers offers }

// Fill empties the queue, and queues those of the items 0 to n−1 that may gain anything.
func (q *Queue) Fill(n int, bound func(item int) float64) {
	q.offers = q.offers[:0]
	for i := range n {
		if gain := bound(i); gain > 0 {
			q.offers = append(q.offers, offer{i, gain})
		}
	}
	heap.Init(&q.offers)
}

// Push queues an item, or one whose gain has risen once more.
func (q *Queue) Push(item int, gain float64) {
	q.offers = append(q.offers, offer{item, gain})
	heap.Fix(&q.offers, len(q.offers)-1)
}

// Len counts the items left.
func (q *Queue) Len() int { return len(q.offers) }

// Top returns the item that may be the best.
func (q *Queue) Top() int { return q.offers[0].item }

// Confirm takes the top item out if it still has the gain that it was queued with, and otherwise
// queues it again with the new one.
func (q *Queue) Confirm(gain float64) (taken bool) {
	if gain < q.offers[0].gain {
		q.offers[0].gain = gain
		heap.Fix(&q.offers, 0)
		return false
	}
	q.Drop()
	return true
}

// Drop takes the top item out.
func (q *Queue) Drop() { heap.Pop(&q.offers) }

type offer struct {
	item int
	gain float64
}

type offers []offer

func (o offers) Len() int      { return len(o) }
func (o offers) Swap(a, b int) { o[a], o[b] = o[b], o[a] }
func (o offers) Less(a, b int) bool {
	return o[a].gain > o[b].gain || o[a].gain == o[b].gain && o[a].item < o[b].item
}
func (o *offers) Push(x any) { *o = append(*o, x.(offer)) }

// Pop does not return the offer, which would allocate.
func (o *offers) Pop() any {
	*o = (*o)[:len(*o)-1]
	return nil
}
