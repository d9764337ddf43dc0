package hybrid

import (
	"bytes"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"ozet/methods/internal/abc"
)

// searchWeights lets a bee colony maximize the fitness over the weights of the given features, and leaves the others
// at 0. It returns the best fitness so far after each cycle too.
func searchWeights(ctx context.Context, examples []example, searched []int, settings abc.Settings, random *rand.Rand) (weights, history []float64, err error) {
	weights = make([]float64, len(examples[0].plan.features))
	if len(searched) == 0 {
		return weights, slices.Repeat([]float64{fitness(examples, weights)}, settings.Cycles), nil
	}
	found, err := abc.Maximize(ctx, newSearch(examples, searched, settings.Sources).fitness, len(searched), settings, random)
	for j, w := range found.Best {
		weights[searched[j]] = float64(w)
	}
	return weights, found.History, err
}

// search gives the same numbers as fitness, several times as fast (BenchmarkBees). A bee changes
// one weight of its source, and with it about one summary in ten. So each source keeps its summaries, with the
// comparisons that they rest on, and a summary is made again only if one of its comparisons fails.
type search struct {
	z       [][]float64 // by feature: all goals' candidates end to end, and a last entry whose score is infinite
	goals   []searchGoal
	goalAt  []int32 // for each place in a source's order and pairs
	topics  int
	sources []source

	trial source // scratch space
	taken []bool
}

type searchGoal struct {
	goal
	first int  // where its candidates start in z, and in a source's scores, order and pairs
	top   bool // it takes the first limit candidates, since each costs 1 and none is a copy
	exact bool // what it takes comes to the same in any order: it cuts nothing, and its gains sum without rounding error
}

// source holds the summaries that a vector of weights gives.
type source struct {
	weights    []byte
	scores     []float64 // Σ weight × z-score
	order      []key     // for each goal, the order that its summary was made from
	pairs      []pair    // a goal's summary stands while its pairs hold; at first none does
	precisions []float64 // by goal
}

// pair holds if one score is clearly above the other.
type pair struct{ high, low uint32 }

func newSearch(examples []example, searched []int, sources int) *search {
	s := &search{z: make([][]float64, len(searched)), topics: len(examples)}
	var order []key
	for _, e := range examples {
		for _, g := range e.goals {
			sg := searchGoal{goal: g, first: len(order), top: g.limit <= len(g.candidates), exact: !g.cut}
			for i, c := range g.candidates {
				sg.top = sg.top && c.cost == 1 && int(c.wording) == i
				sg.exact = sg.exact && c.gain*1024 == math.Trunc(c.gain*1024)
			}
			sg.candidates = nil
			for i, c := range g.candidates {
				if sg.top && outranked(e.z, searched, i, g.limit) {
					continue
				}
				order, s.goalAt = append(order, newKey(0, len(sg.candidates))), append(s.goalAt, int32(len(s.goals)))
				sg.candidates = append(sg.candidates, c)
				for j, feature := range searched {
					s.z[j] = append(s.z[j], e.z[feature][i])
				}
			}
			s.goals = append(s.goals, sg)
		}
	}
	for j := range s.z {
		s.z[j] = append(s.z[j], 0)
	}
	newSource := func() source {
		scores := append(make([]float64, len(s.z[0])-1), math.Inf(1))
		return source{make([]byte, len(s.z)), scores, slices.Clone(order), make([]pair, len(order)), make([]float64, len(s.goals))}
	}
	s.trial, s.taken = newSource(), make([]bool, len(s.z[0]))
	const maxPlaces = 1 << 21 // beyond this, sources share their memory
	for range min(sources, 1+maxPlaces/(1+len(order))) {
		s.sources = append(s.sources, newSource())
	}
	return s
}

// outranked reports whether so many candidates come before the i-th under any weights, none of which is negative:
// they stand earlier, and are lower in no feature. Leaving those out nearly halves the search for short summaries.
func outranked(z [][]float64, searched []int, i, many int) bool {
	for other := 0; other < i && many > 0; other++ {
		if !slices.ContainsFunc(searched, func(feature int) bool { return z[feature][other] < z[feature][i] }) {
			many--
		}
	}
	return many == 0
}

// fitness is an abc.Fitness.
func (s *search) fitness(bee int, from, to []byte) float64 {
	x := &s.sources[bee%len(s.sources)]
	if !bytes.Equal(x.weights, from) {
		s.move(x, from, x)
		copy(x.weights, from)
	}
	copy(s.trial.precisions, x.precisions)
	s.move(x, to, &s.trial)
	sum := 0.0 // in the order of fitness, which floats.Sum does not keep
	for _, precision := range s.trial.precisions {
		sum += precision
	}
	return sum / float64(s.topics)
}

// move gives x other weights, and writes what changes into y, which may be x.
func (s *search) move(x *source, weights []byte, y *source) {
	scores, total := x.scores, 0
	for j, w := range weights {
		if total += int(w); w != x.weights[j] {
			scores = floats.AddScaledTo(y.scores, scores, float64(w)-float64(x.weights[j]), s.z[j])
		}
	}
	scale := (1 << scoreBits) / float64(max(1, total))
	margin := 2 / scale // scores this far apart round to different keys
	for place := holding(x.pairs, scores, margin); place < len(x.pairs); place += holding(x.pairs[place:], scores, margin) {
		i := s.goalAt[place]
		g := &s.goals[i]
		place = g.first + len(g.candidates)
		order := y.order[g.first:place]
		depth := len(order)
		if g.top && y != x {
			depth = g.limit
		}
		reorder(order, x.order[g.first:place], depth, scores[g.first:], scale)
		made := g.summarize(order, s.taken)
		if y.precisions[i] = made.precision; y == x {
			g.setPairs(x.pairs[g.first:place], order, made, uint32(len(scores)-1))
		}
	}
}

// holding counts the pairs before the first that fails. Inlined, its loop would be short of registers.
//
//go:noinline
func holding(pairs []pair, scores []float64, margin float64) int {
	for i, p := range pairs {
		if scores[p.high]-scores[p.low] <= margin {
			return i
		}
	}
	return len(pairs)
}

// summarize is fill, with a shorter way for the usual goal.
func (g *searchGoal) summarize(order []key, taken []bool) summary {
	if !g.top {
		return g.fill(order, taken[:len(order)])
	}
	gain := 0.0
	for _, k := range order[:g.limit] {
		gain += g.candidates[k.index()].gain
	}
	return summary{gain / float64(g.limit), g.limit, g.limit}
}

// setPairs says that the candidates which a summary read stay ahead of the others and, where that matters, in their order.
func (g *searchGoal) setPairs(pairs []pair, order []key, made summary, infinite uint32) {
	at := func(place int) uint32 { return uint32(g.first + order[place].index()) }
	last := made.read - 1
	pairs[0] = pair{infinite, at(0)}
	for place := 1; place < len(order); place++ {
		switch {
		case place > last:
			pairs[place] = pair{at(last), at(place)}
		case g.exact && made.taken == made.read:
			pairs[place] = pair{at(place - 1), at(last)}
		default:
			pairs[place] = pair{at(place - 1), at(place)}
		}
	}
}

// reorder sets keys to those of old with their new scores, times scale, and sorts them, or at least the best depth
// of them into the first places. Each has only a little way to go.
func reorder(keys, old []key, depth int, scores []float64, scale float64) {
	const longest = 100 // beyond this, insertion costs more than it saves
	keys = keys[:len(old)]
	if len(old) > longest {
		for place, k := range old {
			keys[place] = newKey(scale*scores[k.index()], k.index())
		}
		slices.Sort(keys)
		return
	}
	for place, k := range old {
		k = newKey(scale*scores[k.index()], k.index())
		for place = min(place, depth); place > 0 && keys[place-1] > k; place-- {
			keys[place] = keys[place-1]
		}
		keys[place] = k
	}
}
