package hybrid

// fitness is Eq. 8: the precision of the summaries that the weights give, averaged over each
// topic's references and then over the topics.
func fitness(examples []example, weights []float64) float64 {
	sum := 0.0
	for _, e := range examples {
		if len(e.goals) == 0 {
			continue
		}
		order, taken := sortedKeys(e.z, weights), make([]bool, len(e.targets))
		for _, g := range e.goals {
			sum += g.fill(order, taken).precision
		}
	}
	return sum / float64(len(examples))
}

// goal stands for all the references of a topic whose summaries have one length.
type goal struct {
	limit      int
	cut        bool // a last sentence that does not fit is cut, not skipped
	candidates []candidate
}

type candidate struct {
	cost    int32
	wording int32   // the first candidate with the same words
	gain    float64 // the goal's references that hold it, as a share of all the topic's
}

// summary is what a goal takes from an order of the candidates.
type summary struct {
	precision   float64 // the mean gain
	read, taken int     // how many candidates it looked at, and how many of those fitted
}

// fill spends the budget as Selection.Fill does. Taken is scratch space for each candidate.
func (g *goal) fill(order []key, taken []bool) (s summary) {
	clear(taken)
	left, gain := g.limit, 0.0
	for _, k := range order {
		s.read++
		if c := g.candidates[k.index()]; (int(c.cost) <= left || g.cut) && !taken[c.wording] {
			taken[c.wording], left, s.taken, gain = true, left-int(c.cost), s.taken+1, gain+c.gain
			if left <= 0 {
				break
			}
		}
	}
	if s.precision = gain / float64(max(1, s.taken)); s.taken == 0 { // the first choice is cut to fit
		s.precision = g.candidates[order[0].index()].gain
	}
	return s
}
