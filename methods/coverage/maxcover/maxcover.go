// Package maxcover solves budgeted maximum coverage exactly: it picks items, within a budget, so
// that the concepts they mention are worth the most.
//
// The search is branch and bound, started from a greedy solution and bounded by Lagrangian
// relaxation. Its limit counts steps and not seconds, so a problem always has the same answer.
package maxcover

import "slices"

// Problem is one instance. Concepts and claims are numbered from 0.
type Problem struct {
	Items  []Item
	Budget int
	// Worth holds what the first, second, ... mention of each concept adds. The numbers of one
	// concept are positive and never rise; mentions beyond them add nothing.
	Worth [][]int
}

// Item is something that a solution may hold once.
type Item struct {
	Cost     int     // at least 1
	Concepts []int32 // ascending, with a concept repeated for each mention
	Claims   []int32 // distinct; no two items of a solution share a claim
}

// Solution is the best choice that was found.
type Solution struct {
	Items   []int // ascending
	Worth   int
	Optimal bool // false if the work limit ended the search
}

// LimitNote is how a report counts the solutions that are not Optimal.
const LimitNote = "summaries not proved optimal at the solver's work limit"

// workLimit is in visits to an item's concept or claim. It takes about half a second to reach.
const workLimit = 100_000_000

// Solve returns an optimal solution, or the best one known at the work limit.
func Solve(p Problem) Solution { return solve(p, workLimit) }

func solve(p Problem, work int) Solution {
	root := newNode(p)
	s := search{work: work}
	s.best.Items, s.best.Worth = root.greedy()
	s.best.Optimal = s.explore(root, rootSteps)
	slices.Sort(s.best.Items)
	return s.best
}

type search struct {
	best Solution
	work int // that is left
}

// explore looks below n for a better solution, and reports whether it finished.
func (s *search) explore(n *node, steps int) bool {
	for ; ; steps = nodeSteps {
		if n.worth > s.best.Worth {
			s.best.Items, s.best.Worth = slices.Clone(n.taken), n.worth
		}
		if len(n.items) == 0 {
			return true
		}
		if s.work <= 0 {
			return false
		}
		// Worths are whole numbers, so a better solution is better by 1, less rounding error.
		target := float64(s.best.Worth-n.worth) + 0.99
		r := n.relax(target, steps, &s.work)
		if r.bound < target {
			return true
		}
		hopeful := func(i int) bool { return r.boundWith(i) >= target }
		branch := r.favourite(hopeful)
		if branch == none {
			return true
		}
		if !s.explore(n.restrict(branch, hopeful), nodeSteps) {
			return false
		}
		n = n.restrict(none, func(i int) bool { return i != branch && hopeful(i) })
	}
}
