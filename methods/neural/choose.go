package neural

import (
	"cmp"
	"math"
	"slices"

	"ozet/methods"
	"ozet/methods/internal/concept"
	"ozet/methods/internal/lazy"
)

// What a sentence's gain is multiplied by.
const (
	openingShare  = 1.2 // if it is a single document's first, which some papers' summaries follow more than those learnt from
	danglingShare = 0.5 // if it leans on one that is left out
	weakShare     = 0.4
	cutShare      = 0.7 // if it alone is longer than the budget
)

const (
	repeatShare = 0.75 // of a concept's weight, which it still adds to an extract that has it: assessors mind repeats little
	leastFresh  = 0.5  // of a sentence's stems; with fewer new ones it restates the summary, and counts for less
	leastFill   = 0.7  // of a budget in words; past it, or with no room for a usual sentence, the next must earn its words
	leastWords  = 8    // a sentence is priced as at least so long, or a short one would win for being cheap
	flawWords   = 40   // and its flaws at up to so many more, divided by the budget in sentences
)

// chooser picks sentences for the weight of the concepts that they add.
type chooser struct {
	*reading
	budget  methods.Budget
	weights []float64 // by concept
	copies  []int32   // by sentence, as Topic.Copies numbers them
	extract bool
}

// draft is one summary.
type draft struct {
	picks  []int
	gains  []float64
	weight float64
	words  float64 // as priced
}

// fullest returns a draft of weighty and long sentences, as assessors pick them.
func (c *chooser) fullest() draft {
	return c.greedy(0, func(gain, words float64) float64 { return gain * words })
}

// densest returns a draft with a high weight / (words + referenceWords), which is half the expected ROUGE F.
// As in Dinkelbach's method, the best ratio so far is the price that a word must earn in the next draft.
func (c *chooser) densest(referenceWords float64) (best draft) {
	price := 0.0
	try := func(d draft) (better bool) {
		ratio := d.weight / (d.words + referenceWords)
		if better = ratio > price || best.picks == nil; better {
			best, price = d, ratio
		}
		return better
	}
	for range 3 {
		if !try(c.greedy(price, func(gain, words float64) float64 { return gain - price*words })) {
			break
		}
	}
	if c.budget.Words == 0 || best.picks == nil {
		return best
	}
	try(c.greedy(price, func(gain, words float64) float64 { return gain / words }))
	try(c.greedy(price, func(gain, words float64) float64 { return gain / math.Sqrt(words) }))
	for i, sentence := range c.Sentences {
		if s := &c.sentences[i]; sentence.Length() > c.budget.Words && !s.broken && !s.weak && !s.leans && s.needs == nil {
			try(c.cut(i))
		}
	}
	return best
}

// cut is the draft that has only as much of the i-th sentence as fits.
func (c *chooser) cut(i int) draft {
	weight, seen := 0.0, map[int32]bool{}
	for _, m := range c.Readings[i].Mentions {
		if int(m.Last) < c.budget.Words && !seen[m.Concept] {
			weight, seen[m.Concept] = weight+cutShare*c.weights[m.Concept], true
		}
	}
	return draft{[]int{i}, []float64{weight}, weight, float64(c.budget.Words)}
}

// search is a draft while it grows.
type search struct {
	*chooser
	left       []float64 // by concept, the weight that another mention adds
	covered    []bool    // by concept
	taken      []bool    // by sentence
	introduced introductions
}

// greedy adds the sentence of the highest worth, which must rise with its gain, until none fits.
func (c *chooser) greedy(price float64, worth func(gain, words float64) float64) (d draft) {
	s := search{c, slices.Clone(c.weights), make([]bool, c.Own), make([]bool, len(c.Sentences)), introductions{}}
	said := make([]bool, len(c.Sentences)) // by copy
	var queue lazy.Queue
	offer := func(i int) {
		if !c.sentences[i].broken || c.mostlyBroken || c.budget.Cut {
			queue.Push(i, worth(s.gain(i)))
		}
	}
	for i := range c.Sentences {
		offer(i)
	}
	for used := 0; used < c.budget.Limit() && queue.Len() > 0; {
		i := queue.Top()
		gain, words := s.gain(i)
		cost := c.budget.Cost(c.Sentences[i])
		if said[c.copies[i]] || used+cost > c.budget.Limit() || c.mayStop(used) && gain < price*words {
			queue.Drop()
		} else if queue.Confirm(worth(gain, words)) {
			d = draft{append(d.picks, i), append(d.gains, gain), d.weight + gain, d.words + words}
			said[c.copies[i]], used = true, used+cost
			s.take(i, offer)
		}
	}
	return d
}

// mayStop reports whether a summary of so many words is long enough.
func (c *chooser) mayStop(used int) bool {
	most := float64(c.budget.Words)
	return most > 0 && !c.budget.Cut && float64(used) >= min(leastFill*most, most-sentenceWords)
}

// gain is the weight that the i-th sentence would add, lessened if it would read badly, and the words that it is priced at.
func (s *search) gain(i int) (gain, words float64) {
	var stems, fresh float32
	for _, id := range s.Readings[i].Concepts {
		gain += s.left[id]
		if s.Concepts[id].Kind == concept.Stem {
			stems, fresh = stems+1, fresh+indicator(!s.covered[id])
		}
	}
	f, position := &s.sentences[i].flaws, s.Sentences[i].Position
	share, words := 1.0, float64(max(leastWords, s.Sentences[i].Length()))
	if fresh < leastFresh*stems {
		share = float64(fresh / (leastFresh * stems))
	}
	if f.weak || f.broken {
		share *= weakShare
	}
	if f.leans && (position == 0 || !s.taken[i-1]) || !s.introduced.meet(f.needs, position) {
		share *= danglingShare
	}
	if position == 0 && s.documents == 1 {
		gain *= openingShare
	}
	if s.extract {
		return gain * share, words
	}
	// Where no sentence earns its words, a smaller gain would not keep a short and flawed one out.
	return gain * share, words + (1-share)*flawWords/(float64(s.budget.Sentences)+float64(s.budget.Words)/sentenceWords)
}

// take adds the i-th sentence, and offers again those that it makes readable.
func (s *search) take(i int, offer func(int)) {
	s.taken[i] = true
	for _, id := range s.Readings[i].Concepts {
		s.covered[id], s.left[id] = true, s.left[id]*s.again(id)
	}
	if i+1 < len(s.sentences) && s.sentences[i+1].leans {
		offer(i + 1)
	}
	s.introduced.add(s.sentences[i].gives, s.Sentences[i].Position, func(name int32) {
		for _, j := range s.users[name] {
			offer(j)
		}
	})
}

// again returns the share of a concept's weight that is left after a mention. A reference that has a
// pair with the chance p is taken to repeat it, as it does names, with the chance p/2 each time.
func (c *chooser) again(id int32) float64 {
	switch {
	case c.extract:
		return repeatShare
	case c.Concepts[id].Kind == concept.Pair:
		return c.weights[id] / 2
	}
	return 0
}

// why names the weightiest concepts that the k-th pick brought. It must be called for each in turn.
func (c *chooser) why(d draft, k int, covered []bool) string {
	var brought []int32
	for _, id := range c.Readings[d.picks[k]].Concepts {
		if !covered[id] {
			brought, covered[id] = append(brought, id), true
		}
	}
	slices.SortStableFunc(brought, func(a, b int32) int { return cmp.Compare(c.weights[b], c.weights[a]) })
	return c.Explain(d.gains[k]/max(d.weight, math.SmallestNonzeroFloat64), brought)
}
