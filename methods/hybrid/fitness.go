package hybrid

// newFitness returns Eq. 8 as a function of the weights: the precision of the summaries that they
// give, averaged over each topic's references and then over the topics. It serves one goroutine.
func newFitness(examples []example) func(weights []float64) float64 {
	z := make([][]float64, len(examples[0].plan.features)) // of all topics, end to end
	var keys []key
	for _, e := range examples {
		for j, column := range e.z {
			z[j] = append(z[j], column...)
		}
		for i := range e.targets {
			keys = append(keys, newKey(0, i))
		}
	}
	scores, taken := make([]float64, len(keys)), make([]bool, len(keys))
	return func(weights []float64) float64 {
		combine(scores, z, weights)
		sum, start := 0.0, 0
		for t := range examples {
			end := start + len(examples[t].targets)
			reorder(keys[start:end], scores[start:end])
			for g := range examples[t].goals {
				sum += examples[t].goals[g].precision(keys[start:end], taken[start:end])
			}
			start = end
		}
		return sum / float64(len(examples))
	}
}

// goal stands for all the references of a topic whose summaries have one length.
type goal struct {
	limit      int
	candidates []candidate
}

type candidate struct {
	cost    int32
	wording int32   // the first candidate with the same words
	gain    float64 // the goal's references that hold it, as a share of all the topic's
}

// precision fills the budget as Selection.Fill does, and returns the mean gain of what it took.
func (g *goal) precision(order []key, taken []bool) float64 {
	clear(taken)
	left, count, gain := g.limit, 0, 0.0
	for _, k := range order {
		if c := g.candidates[k.index()]; int(c.cost) <= left && !taken[c.wording] {
			taken[c.wording], left, count, gain = true, left-int(c.cost), count+1, gain+c.gain
			if left == 0 {
				break
			}
		}
	}
	return gain / float64(max(1, count))
}
