package rouge

import "slices"

// bag holds the n-grams of all references.
type bag struct {
	order   int
	tallies []tally
	ends    []int // of each reference's tallies
}

type tally struct{ unit, count int32 }

// appendOverlaps counts ROUGE-N: hits = Σ over n-grams of min(count in candidate, count in reference).
func (s *Scorer) appendOverlaps(counts []Counts, order int) []Counts {
	b := s.bag(order)
	units := s.countNGrams(&s.candidate, order, false)
	start, count := 0, s.count
	for _, end := range b.ends {
		var hits int32
		for _, t := range b.tallies[start:end] {
			hits += min(t.count, count[t.unit])
		}
		counts = append(counts, Counts{float64(hits), float64(len(units)), float64(end - start)})
		start = end
	}
	for _, unit := range units {
		count[unit] = 0
	}
	return counts
}

// bag returns the references' n-grams, collecting them on an order's first use.
func (s *Scorer) bag(order int) *bag {
	for i := range s.bags {
		if s.bags[i].order == order {
			return &s.bags[i]
		}
	}
	s.bags = slices.Grow(s.bags, 1)[:len(s.bags)+1]
	b := &s.bags[len(s.bags)-1]
	*b = bag{order, b.tallies[:0], b.ends[:0]}
	for k := range s.references {
		units := s.countNGrams(&s.references[k], order, true)
		tallies, count := slices.Grow(b.tallies, len(units)), s.count
		for _, unit := range units {
			tallies = append(tallies, tally{unit, count[unit]}) // 0 for a repeat, which is cheaper than a branch
			count[unit] = 0
		}
		b.tallies, b.ends = tallies, append(b.ends, len(tallies))
	}
	return b
}

// countNGrams lists a text's n-grams, and counts them in s.count.
func (s *Scorer) countNGrams(text *sequence, order int, add bool) []int32 {
	if text.order == 0 || text.order > order {
		text.ngrams, text.order = append(text.ngrams[:0], text.words...), 1
	}
	for ; text.order < order && len(text.ngrams) > 0; text.order++ {
		text.ngrams = text.ngrams[:len(text.ngrams)-1]
		s.index.join(text.ngrams, text.words[text.order:], add)
	}
	s.count = zeros(s.count, s.index.size())
	count := s.count
	for _, unit := range text.ngrams {
		count[unit]++
	}
	return text.ngrams
}
