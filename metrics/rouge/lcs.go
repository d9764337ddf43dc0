package rouge

import "math/bits"

// aligner is the working memory of ROUGE-L and ROUGE-W.
type aligner struct {
	// The candidate's distinct words are numbered from 1 as rows; row 0 stands for all other words.
	row    []int32 // by word; all zero between calls
	budget []int32 // by row: occurrences in the candidate that no hit has used yet

	rows Text    // the candidate as rows, for L
	flat []int32 // their memory

	marks   bitset   // positions of the reference sentence that some subsequence uses
	matches []uint64 // a bitset for each row: where the reference sentence has that word
	columns []uint64 // a bitset for each column of the table
	weights weights
	cells   []cell
}

type bitset []uint64

func (b bitset) set(i int)      { b[i>>6] |= 1 << (i & 63) }
func (b bitset) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

// compare counts L or W against one reference. Each hit uses up one of the allowed words. Word ids are below vocabulary.
func (a *aligner) compare(m Measure, candidate, reference *sequence, allowed []int32, vocabulary int) Counts {
	a.row = zeros(a.row, vocabulary)
	row, rows := a.row, int32(0)
	for _, word := range candidate.words {
		r := row[word]
		r |= (rows + 1) & ((r - 1) >> 31) // the next row, if it has none; a branch could not be predicted
		row[word], rows = r, rows-(rows-r)>>31
	}
	a.budget = zeroed(a.budget, int(rows)+1)
	for _, word := range allowed {
		a.budget[row[word]]++
	}

	ours, theirs := candidate.sentences, reference.sentences
	if m.kind == wholeLCS && len(ours) > 0 && len(theirs) > 0 {
		ours, theirs = Text{candidate.words}, Text{reference.words}
	}
	if m.kind != weightedLCS {
		a.condense(ours)
	}

	counts := Counts{Candidate: m.worth(len(candidate.words))}
	for _, sentence := range theirs {
		a.marks = zeroed(a.marks, len(sentence)/64+1)
		if counts.Reference += m.worth(len(sentence)); m.kind != weightedLCS {
			a.markSubsequences(sentence)
			counts.Hits += a.hits(sentence)
			continue
		}
		for _, other := range ours {
			a.markWeightedSubsequence(sentence, other)
		}
		counts.Hits += a.weightedHits(sentence)
	}

	for _, word := range candidate.words {
		row[word] = 0
	}
	return counts
}

// condense sets a.rows. One word that no reference has stands for a run of them, as it moves the
// way back through the table just as far.
func (a *aligner) condense(candidate Text) {
	rows, sentences := resized(a.flat, candidate.Length()), a.rows[:0]
	row, n := a.row, 0
	for _, sentence := range candidate {
		start, previous := n, int32(1)
		for _, word := range sentence {
			rows[n] = row[word]
			n, previous = n+int(uint32(-(word|previous))>>31), word // adds 1 unless both are 0
		}
		sentences = append(sentences, rows[start:n])
	}
	a.flat, a.rows, a.columns = rows, sentences, zeroed(a.columns, n)
}

// spend reports whether a marked word is a hit, which it is until the candidate's copies are used up.
func (a *aligner) spend(word int32) bool {
	a.budget[a.row[word]]--
	return a.budget[a.row[word]] >= 0
}

func (a *aligner) hits(sentence []int32) (hits float64) {
	for w, marks := range a.marks {
		for ; marks != 0; marks &= marks - 1 {
			if a.spend(sentence[w<<6+bits.TrailingZeros64(marks)]) {
				hits++
			}
		}
	}
	return hits
}

// markSubsequences marks in the reference sentence one longest common subsequence with each candidate sentence.
func (a *aligner) markSubsequences(sentence []int32) {
	width := len(a.marks)
	a.matches = zeroed(a.matches, len(a.budget)*width)
	row, matches := a.row, bitset(a.matches)
	for i, word := range sentence {
		matches.set(int(row[word])*width<<6 + i)
	}
	for _, candidate := range a.rows {
		if width == 1 {
			a.marks[0] |= shortSubsequence(candidate, a.matches, a.columns[:len(candidate)])
		} else {
			a.fillColumns(candidate, width)
			a.walkBack(candidate, len(sentence), width)
		}
	}
}

// shortSubsequence is fillColumns and walkBack for a reference sentence of under 64 words, as nearly all are.
func shortSubsequence(candidate []int32, matches, stops []uint64) (marks uint64) {
	v := ^uint64(0)
	for j, row := range candidate {
		match := matches[row]
		v = (v + v&match) | v&^match
		stops[j] = match | ^v
	}
	reachable := ^uint64(0)
	for j := len(candidate) - 1; j >= 0 && stops[j]&reachable != 0; j-- {
		stop := uint64(1) << ((bits.Len64(stops[j]&reachable) - 1) & 63)
		hit := stop & matches[candidate[j]]
		marks, reachable = marks|hit, (stop<<1-1)^hit
	}
	return marks
}

// fillColumns computes the table T of subsequence lengths 64 cells at a time (Hyyrö 2004).
// Bit i of column j is clear where T[i+1][j] > T[i][j]. With M the matches of the column's word,
// a column V is followed by (V + (V & M)) | (V &^ M).
func (a *aligner) fillColumns(candidate []int32, width int) {
	a.columns = zeroed(a.columns, (len(candidate)+1)*width)
	columns, matches := a.columns, a.matches
	for w := range width {
		columns[w] = ^uint64(0)
	}
	for j, row := range candidate {
		var sum, carry uint64
		for w := range width {
			v, match := columns[j*width+w], matches[int(row)*width+w]
			sum, carry = bits.Add64(v, v&match, carry)
			columns[(j+1)*width+w] = sum | v&^match
		}
	}
}

// walkBack marks the subsequence that the script finds. From the far corner it takes equal words,
// else drops a reference word if that loses nothing, else drops a candidate word. So in each
// column it climbs to the nearest cell that matches or is greater than the one above.
func (a *aligner) walkBack(candidate []int32, length, width int) {
	i := length - 1
	for j := len(candidate); j > 0 && i >= 0; j-- {
		column, matches := a.columns[j*width:], bitset(a.matches[int(candidate[j-1])*width:])
		w := i >> 6
		stops := (matches[w] | ^column[w]) & (^uint64(0) >> (63 - i&63))
		for stops == 0 {
			if w--; w < 0 {
				return
			}
			stops = matches[w] | ^column[w]
		}
		i = w<<6 + bits.Len64(stops) - 1
		if matches.has(i) {
			a.marks.set(i)
			i--
		}
	}
}
