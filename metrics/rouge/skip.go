package rouge

// Skip bigrams are six times as many as words, so they are never listed. Those that begin with one word are
// counted by their second word, in memory that follows the vocabulary.

// chains links the places of each word of a text, from its last to its first. Places count from 1.
type chains struct {
	previous []int32 // by place: that of the same word before it, or 0
	lasts    []int32 // of each distinct word
}

// link fills c, and leaves each word's last place in last, which must be all zero.
func (c *chains) link(words, last []int32) {
	previous, lasts := resized(c.previous, len(words)+1), c.lasts[:0]
	for i, word := range words {
		if last[word] == 0 {
			lasts = append(lasts, word)
		}
		previous[i+1], last[word] = last[word], int32(i+1)
	}
	for i, word := range lasts {
		lasts[i] = last[word]
	}
	*c = chains{previous, lasts}
}

func (c *chains) unlink(words, last []int32) {
	for _, place := range c.lasts {
		last[words[place-1]] = 0
	}
}

// appendSkips counts ROUGE-S or SU: hits = Σ over units of min(count in candidate, count in reference).
func (s *Scorer) appendSkips(counts []Counts, m Measure) []Counts {
	s.last, s.count = zeros(s.last, int(s.index.words)+1), zeros(s.count, int(s.index.words)+1)
	for k := range s.references {
		if r := &s.references[k]; len(r.chains.previous) == 0 {
			r.chains.link(r.words, s.last)
			r.chains.unlink(r.words, s.last)
		}
	}
	c := &s.candidate
	c.chains.link(c.words, s.last)
	for k := range s.references {
		r, hits := &s.references[k], int32(0)
		for _, place := range r.chains.lasts {
			if own := s.last[r.words[place-1]]; own != 0 {
				hits += m.skipHits(c, r, own, place, s.count)
			}
		}
		counts = append(counts, Counts{float64(hits), m.skipUnits(len(c.words)), m.skipUnits(len(r.words))})
	}
	c.chains.unlink(c.words, s.last)
	return counts
}

// skipHits counts the shared units that begin with one word, given its last place in each text. Count is all zero.
func (m Measure) skipHits(candidate, reference *sequence, inCandidate, inReference int32, count []int32) (hits int32) {
	after := func(s *sequence, place int32) []int32 { return s.words[place:min(int(place)+m.size+1, len(s.words))] }
	var ours, theirs int32 // occurrences before the text's last word
	for place := inReference; place != 0; place = reference.chains.previous[place] {
		seconds := after(reference, place)
		theirs += int32(min(1, len(seconds)))
		for _, second := range seconds {
			count[second]++
		}
	}
	for place := inCandidate; place != 0; place = candidate.chains.previous[place] {
		seconds := after(candidate, place)
		ours += int32(min(1, len(seconds)))
		for _, second := range seconds {
			hit := int32(uint32(-count[second]) >> 31) // 1 if any is left; a branch could not be predicted
			count[second], hits = count[second]-hit, hits+hit
		}
	}
	for place := inReference; place != 0; place = reference.chains.previous[place] {
		for _, second := range after(reference, place) {
			count[second] = 0
		}
	}
	if m.kind == skipAndUnigram {
		hits += min(ours, theirs)
	}
	return hits
}

// skipUnits is how many units a text of n words has.
func (m Measure) skipUnits(n int) float64 {
	offsets := max(0, min(m.size, n-2)+1)
	units := offsets*n - offsets*(offsets+1)/2
	if m.kind == skipAndUnigram {
		units += max(0, n-1)
	}
	return float64(units)
}
