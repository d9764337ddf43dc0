package sparse

import (
	"math"
	"slices"
)

// Set holds vectors of length 1 or 0, without negative weights, and finds out whether another is near any of them.
// The zero Set is empty. It serves one goroutine.
type Set struct {
	members []Vector
	holders [][]holder // by term, once there are more than fewMembers
	sums    []float32  // by member; all 0 between calls
	query   Vector
}

type holder struct {
	member int32
	weight float32
}

// fewMembers are quicker to compare one by one than to index.
const fewMembers = 32

// Add puts v in the set.
func (s *Set) Add(v Vector) {
	if s.members = append(s.members, v); len(s.members) <= fewMembers {
		return
	}
	for _, member := range s.members[len(s.sums):] {
		for _, e := range member {
			s.holders = append(s.holders, make([][]holder, max(0, int(e.Term)+1-len(s.holders)))...)
			s.holders[e.Term] = append(s.holders[e.Term], holder{int32(len(s.sums)), float32(e.Weight)})
		}
		s.sums = append(s.sums, 0)
	}
}

// HasNear reports whether the cosine of v with some member is AtLeast the threshold.
func (s *Set) HasNear(v Vector, threshold float64) bool {
	near := func(member Vector) bool { return AtLeast(member.Dot(v), threshold) }
	if len(s.members) <= fewMembers || AtLeast(0, threshold) {
		return slices.ContainsFunc(s.members, near)
	}
	terms, rest := s.rarest(v, threshold/2)
	defer s.clearSums(terms)
	// The sums only say which members are worth an exact product, so they may err by a float32's rounding.
	worth, sums := float32((threshold-rest)*(1-1e-6*float64(len(terms)))-1e-12), s.sums
	for _, e := range terms {
		weight := float32(e.Weight)
		for _, h := range s.holders[e.Term] {
			if sums[h.member] += weight * h.weight; sums[h.member] >= worth {
				if near(s.members[h.member]) {
					return true
				}
				sums[h.member] = float32(math.Inf(-1))
			}
		}
	}
	return false
}

// rarest returns the terms of v that members hold, the rarest first. It leaves out the commonest for as long as
// their length, rest, is within limit: they add no more than that to any cosine.
func (s *Set) rarest(v Vector, limit float64) (terms Vector, rest float64) {
	s.query = slices.DeleteFunc(append(s.query[:0], v...), func(e Entry) bool { return int(e.Term) >= len(s.holders) })
	slices.SortFunc(s.query, func(a, b Entry) int { return len(s.holders[a.Term]) - len(s.holders[b.Term]) })
	for terms = s.query; len(terms) > 0; terms = terms[:len(terms)-1] {
		longer := math.Hypot(rest, terms[len(terms)-1].Weight)
		if longer > limit {
			break
		}
		rest = longer
	}
	return terms, rest
}

func (s *Set) clearSums(terms Vector) {
	for _, e := range slices.Backward(terms) {
		if len(s.holders[e.Term]) > len(s.sums)/32 { // clearing all is then quicker
			clear(s.sums)
			return
		}
		for _, h := range s.holders[e.Term] {
			s.sums[h.member] = 0
		}
	}
}
