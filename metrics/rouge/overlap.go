package rouge

import "slices"

// bag holds the units of all references under one measure.
type bag struct {
	measure Measure
	tallies []tally
	ends    []int // of each reference's tallies
}

type tally struct{ unit, count int32 }

// appendOverlaps counts ROUGE-N, S or SU: hits = Σ over units of min(count in candidate, count in reference).
func (s *Scorer) appendOverlaps(counts []Counts, m Measure) []Counts {
	b := s.bag(m)
	s.countUnits(m, s.candidate.words, false)
	start, count := 0, s.count
	for _, end := range b.ends {
		var hits, total int32
		for _, t := range b.tallies[start:end] {
			hits += min(t.count, count[t.unit])
			total += t.count
		}
		counts = append(counts, Counts{float64(hits), float64(len(s.units)), float64(total)})
		start = end
	}
	for _, unit := range s.units {
		count[unit] = 0
	}
	return counts
}

// bag returns the references' units, collecting them on a measure's first use.
func (s *Scorer) bag(m Measure) *bag {
	for i := range s.bags {
		if s.bags[i].measure == m {
			return &s.bags[i]
		}
	}
	s.bags = slices.Grow(s.bags, 1)[:len(s.bags)+1]
	b := &s.bags[len(s.bags)-1]
	*b = bag{m, b.tallies[:0], b.ends[:0]}
	for _, reference := range s.references {
		s.countUnits(m, reference.words, true)
		tallies, count := b.tallies, s.count
		for _, unit := range s.units {
			tallies = append(tallies, tally{unit, count[unit]}) // 0 for a repeat, which is cheaper than a branch
			count[unit] = 0
		}
		b.tallies, b.ends = tallies, append(b.ends, len(tallies))
	}
	return b
}

// countUnits lists the units of words in s.units and counts them in s.count.
func (s *Scorer) countUnits(m Measure, words []int32, add bool) {
	units := s.units[:0]
	if m.kind == ngram {
		units = append(units, words[:max(0, len(words)-m.size+1)]...)
		for offset := 1; offset < m.size; offset++ {
			s.index.join(units, words[min(offset, len(words)):], add)
		}
	} else {
		for offset := 1; offset <= m.size+1 && offset < len(words); offset++ {
			start := len(units)
			units = append(units, words[:len(words)-offset]...)
			s.index.join(units[start:], words[offset:], add)
		}
		if m.kind == skipAndUnigram {
			units = append(units, words[:max(0, len(words)-1)]...)
		}
	}
	if len(s.count) < s.index.size() {
		s.count = make([]int32, 2*s.index.size())
	}
	count := s.count
	for _, unit := range units {
		count[unit]++
	}
	s.units = units
}
