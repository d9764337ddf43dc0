package rouge

import "slices"

// cutBytes keeps the first n bytes of the sentences, not counting what stands between them, as the script's -b does.
func cutBytes(sentences []string, n int) []string {
	for i, sentence := range sentences {
		if len(sentence) >= n {
			return append(sentences[:i:i], sentence[:n])
		}
		n -= len(sentence)
	}
	return sentences
}

// cutAtLongSentence is the script's -b where it finds subsequences. It does not add up the lengths there, so the text
// ends only at a sentence that reaches the limit by itself.
func cutAtLongSentence(sentences []string, n int) []string {
	if i := slices.IndexFunc(sentences, func(s string) bool { return len(s) >= n }); i >= 0 {
		return append(sentences[:i:i], sentences[i][:n])
	}
	return sentences
}

// limitedSubsequences counts L or W under a byte limit as the script does, so that DUC's figures come out. Subsequences and the
// reference's length are those of the longer texts; hits are clipped to the words that both have within the limit.
func (s *Scorer) limitedSubsequences(m Measure, candidate, reference, longCandidate, longReference Text) (Counts, error) {
	left := map[int32]int{}
	for _, word := range slices.Concat(reference...) {
		left[word]++
	}
	shared := slices.DeleteFunc(slices.Concat(candidate...), func(word int32) bool {
		left[word]--
		return left[word] < 0
	})
	s.Reset(longReference)
	s.read(&s.candidate, longCandidate)
	if err := s.checkWordPairs(); err != nil {
		return Counts{}, err
	}
	s.index.number(shared)
	counts := s.aligner.compare(m, &s.candidate, &s.references[0], shared, int(s.index.words)+1)
	counts.Candidate = m.worth(candidate.Length())
	return counts, nil
}

// recountSubsequences replaces the counts of L and W with those of limitedSubsequences.
func (e *Evaluator) recountSubsequences(measures []Measure, candidate []string) (err error) {
	long := func(sentences []string) Text {
		return e.terms.whole(nil, cutAtLongSentence(sentences, e.terms.byteLimit))
	}
	var s Scorer
	for i, m := range measures {
		for k := 0; m.UsesSentences() && k < len(e.references) && err == nil; k++ {
			e.counts[i*len(e.references)+k], err = s.limitedSubsequences(m, e.candidate, e.references[k], long(candidate), long(e.given[k]))
		}
	}
	return err
}
