package model

import "ozet/turkish/parser/internal/nn"

// leafPenalty is what it costs a leaf to have a dependent or be the root. It outweighs any score.
const leafPenalty = 1000

// bestTree returns the heads of the projective tree with one root that has the highest sum of
// scores[dependent, head], by Eisner's algorithm. The root is its own head. A word for which leaf is
// true heads nothing, unless all words are such.
func bestTree(scores *nn.Matrix, leaf func(int) bool) []int {
	n := scores.Rows
	for head := range n {
		if leaf(head) {
			for dependent := range n {
				scores.Row(dependent)[head] -= leafPenalty
			}
		}
	}
	c := chart{n, make([]span, n*n), make([]span, n*n), make([]int, n)}
	for width := 1; width < n; width++ {
		for left := range n - width {
			right := left + width
			inside := c.bestMeeting(left, right)
			c.arcs[left*n+right] = span{inside.score + scores.Row(right)[left], inside.split}
			c.arcs[right*n+left] = span{inside.score + scores.Row(left)[right], inside.split}
			c.halves[left*n+right] = c.bestHalf(left, right, left+1, right)
			c.halves[right*n+left] = c.bestHalf(right, left, left, right-1)
		}
	}
	var best span
	for root := range n {
		score := c.halves[root*n].score + c.halves[root*n+n-1].score + scores.Row(root)[root]
		if root == 0 || score > best.score {
			best = span{score, root}
		}
	}
	c.heads[best.split] = best.split
	c.attach(best.split, 0)
	c.attach(best.split, n-1)
	return c.heads
}

// span is the best way to build a stretch of words, and where its two parts join.
type span struct {
	score float32
	split int
}

// chart holds at [head·n + end] the words from head to end, on either side: in halves as
// descendants of head, in arcs likewise but with end as its own dependent.
type chart struct {
	n            int
	halves, arcs []span
	heads        []int
}

// bestMeeting divides the words between left and right among the two; the split is left's last.
func (c *chart) bestMeeting(left, right int) span {
	fromLeft, fromRight := c.halves[left*c.n:], c.halves[right*c.n:]
	var best span
	for split := left; split < right; split++ {
		if score := fromLeft[split].score + fromRight[split+1].score; split == left || score > best.score {
			best = span{score, split}
		}
	}
	return best
}

// bestHalf chooses head's outermost dependent from first to last.
func (c *chart) bestHalf(head, end, first, last int) span {
	var best span
	for split := first; split <= last; split++ {
		if score := c.arcs[head*c.n+split].score + c.halves[split*c.n+end].score; split == first || score > best.score {
			best = span{score, split}
		}
	}
	return best
}

// attach sets the heads within a half.
func (c *chart) attach(head, end int) {
	if head == end {
		return
	}
	dependent := c.halves[head*c.n+end].split
	c.heads[dependent] = head
	split := c.arcs[head*c.n+dependent].split
	c.attach(min(head, dependent), split)
	c.attach(max(head, dependent), split+1)
	c.attach(dependent, end)
}
