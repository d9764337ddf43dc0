package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"ozet/turkish/morph/internal/model"
)

// Settings of the optimiser, chosen on the development data.
const (
	epochs         = 6
	learningRate   = 0.05
	ownRate        = 0.35 // of a convention's own weights, against the shared ones
	damping        = 0.1
	universalShare = 0.4 // of the treebanks' own weights in the final ones
)

// weight is a parameter with the sum of its squared gradients, for AdaGrad.
type weight struct{ value, squares float32 }

// crf is a linear-chain conditional random field. A feature's weight is the sum of a shared part
// and a part for the convention of the sentence (Daumé 2007).
//
// Products are converted explicitly, which stops the compiler from fusing them with sums, so that
// every processor rounds alike.
type crf struct {
	weights    *[model.Slots][conventions]weight
	convention convention
}

func (c crf) score(slots []model.Slot) (total float64) {
	for _, s := range slots {
		total += float64(c.weights[s][0].value + c.weights[s][c.convention].value)
	}
	return total
}

func (c crf) update(slots []model.Slot, gradient float64) {
	if math.Abs(gradient) < 0.002 {
		return
	}
	for _, s := range slots {
		c.weights[s][0].step(gradient, learningRate)
		c.weights[s][c.convention].step(gradient, learningRate*ownRate)
	}
}

func (w *weight) step(gradient, rate float64) {
	w.squares += float32(gradient * gradient)
	w.value += float32(rate * gradient / math.Sqrt(float64(w.squares)+damping))
}

// exp is (1 + x/2^16)^(2^16), which unlike math.Exp is the same on every processor.
func exp(x float64) float64 {
	x = 1 + x/(1<<16)
	for range 16 {
		x *= x
	}
	return x
}

// Two sums over paths are kept: over all of them, and over those that agree with the annotation.
const (
	allPaths = iota
	rightPaths
)

// state is a node during one pass of the forward-backward algorithm.
type state struct {
	*node
	around            []model.Slot
	potential         [2]float64
	links             []float64 // the potentials of coming from each state before
	forward, backward [2]float64
}

// learn takes one step up the gradient of log P(right paths) on a sentence.
func (c crf) learn(l lattice) {
	c.convention = l.convention
	columns := make([][]state, len(l.nodes))
	for i := range columns {
		columns[i] = c.column(l.nodes[i], &l.contexts[i])
		if i > 0 {
			c.link(columns[i-1], columns[i])
		}
	}
	scales := forwardBackward(columns)
	for i, column := range columns {
		for j := range column {
			s := &column[j]
			gradient := float64(s.forward[rightPaths]*s.backward[rightPaths]) - float64(s.forward[allPaths]*s.backward[allPaths])
			c.update(s.own, gradient)
			c.update(s.around, gradient)
			if s.lemmas != nil && s.forward[rightPaths]*s.backward[rightPaths] > 0.3 { // a reading likely to be chosen
				c.choose(s.lemmas)
			}
			for k, link := range s.links {
				before := &columns[i-1][k]
				flow := func(p int) float64 { return before.forward[p] * link * s.potential[p] * s.backward[p] / scales[i][p] }
				slots := model.Between(&before.choice, &s.choice)
				c.update(slots[:], flow(rightPaths)-flow(allPaths))
			}
		}
	}
}

// column keeps the nodes within the beam that analysis will use, and the best right one.
func (c crf) column(nodes []node, context *model.Context) []state {
	scores := make([]float64, len(nodes))
	bestRight := math.Inf(-1)
	for i := range nodes {
		if scores[i] = c.score(nodes[i].own); nodes[i].right {
			bestRight = max(bestRight, scores[i])
		}
	}
	best := slices.Max(scores)
	var column []state
	for i := range nodes {
		if scores[i] < best-model.Beam && scores[i] != bestRight {
			continue
		}
		s := state{node: &nodes[i], around: model.Around(nil, context, &nodes[i].choice)}
		if s.potential[allPaths] = exp(scores[i] - best + c.score(s.around)); s.right {
			s.potential[rightPaths] = s.potential[allPaths]
		}
		column = append(column, s)
	}
	return column
}

func (c crf) link(before, column []state) {
	for j := range column {
		s := &column[j]
		s.links = make([]float64, len(before))
		for k := range before {
			slots := model.Between(&before[k].choice, &s.choice)
			s.links[k] = exp(c.score(slots[:]))
		}
	}
}

// forwardBackward fills in the states so that forward × backward is a state's probability.
// It returns the factors by which each column was scaled.
func forwardBackward(columns [][]state) [][2]float64 {
	scales := make([][2]float64, len(columns))
	for p := range 2 {
		for i, column := range columns {
			for j := range column {
				s, incoming := &column[j], 0.0
				if i == 0 {
					incoming = 1
				}
				for k, link := range s.links {
					incoming += float64(columns[i-1][k].forward[p] * link)
				}
				s.forward[p] = float64(incoming * s.potential[p])
				scales[i][p] += s.forward[p]
			}
			for j := range column {
				column[j].forward[p] /= scales[i][p]
			}
		}
		for i, column := range slices.Backward(columns) {
			for j := range column {
				s := &column[j]
				if i == len(columns)-1 {
					s.backward[p] = 1
				}
				for k, link := range s.links {
					columns[i-1][k].backward[p] += link * s.potential[p] * s.backward[p] / scales[i][p]
				}
			}
		}
	}
	return scales
}

// choose takes one step up the gradient of log P(right option) for a choice without context.
func (c crf) choose(options []node) {
	if c.convention == universal { // lemmas are to follow these treebanks in full, as analyses follow TrMor
		c.convention = oflazer
	}
	var all, right float64
	potentials := make([]float64, len(options))
	for i, o := range options {
		potentials[i] = exp(c.score(o.own))
		if all += potentials[i]; o.right {
			right += potentials[i]
		}
	}
	for i, o := range options {
		gradient := -potentials[i] / all
		if o.right {
			gradient += potentials[i] / right
		}
		c.update(o.own, gradient)
	}
}

// fit trains on the lattices, and returns weights that follow TrMor and lean towards the treebanks.
func fit(lattices []lattice) *[model.Slots]int8 {
	c := crf{weights: new([model.Slots][conventions]weight)}
	random := rand.New(rand.NewPCG(1, 2))
	for range epochs {
		random.Shuffle(len(lattices), func(i, j int) { lattices[i], lattices[j] = lattices[j], lattices[i] })
		for _, l := range lattices {
			c.learn(l)
		}
	}
	weights := new([model.Slots]int8)
	for s, w := range c.weights {
		sum := float64(w[0].value+w[oflazer].value) + float64(float64(w[universal].value)*universalShare)
		weights[s] = int8(max(math.MinInt8, min(math.MaxInt8, math.Round(sum*model.Scale))))
	}
	return weights
}
