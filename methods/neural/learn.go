package neural

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"ozet/corpus"
	"ozet/internal/partition"
	"ozet/methods"
	"ozet/methods/param"
)

const (
	epochs, ownEpochs = 5, 10
	rate              = 0.003 // at the start; it falls to 0

	// Most concepts are in no reference, and only this share of those is learnt from.
	absentShare = 1.0 / 8
	corpusRows  = 4_000_000 // of all topics together, so that a large corpus fits in memory
	featureStep = 1.0 / 24  // a training row keeps each feature in a byte
	wordStep    = 1.0 / 64  // and a model each word's weight
)

// row is a concept to learn from.
type row struct {
	features       [features]uint8
	keys           [keys]uint16
	target, weight float32
}

type example struct {
	methods.Training
	words float64 // of a reference
	rows  []row
}

func newExample(c methods.Context, references []corpus.Reference) example {
	t, random := readings.Get(c), c.Random()
	length := 0
	for _, r := range references {
		length += methods.Words(r.Document)
	}
	aim := aim{float64(length) / float64(len(references)), references[0].Extract != nil}
	// A hit raises F by more where the reference is short.
	weight := float32(min(1.5, max(0.5, 2*sentenceWords/(sentenceWords+aim.words))))
	// Reading the references adds to the index, which other cells share.
	shares := newIndex(c).ReferenceShares(references)
	var kept []int
	for id, share := range shares {
		if share > 0 || random.Float64() < absentShare {
			kept = append(kept, id)
		}
	}
	random.Shuffle(len(kept), func(i, j int) { kept[i], kept[j] = kept[j], kept[i] })
	e := example{c.Training(), max(1, aim.words), make([]row, min(len(kept), max(1, corpusRows/c.Training().Topics)))}
	var in input
	for i := range e.rows {
		t.describe(&in, kept[i], aim)
		r, share := &e.rows[i], shares[kept[i]]
		for f, x := range in.features {
			r.features[f] = uint8(min(x/featureStep+0.5, math.MaxUint8))
		}
		// A concept that only some references hold is thinned alike where it is absent.
		r.keys, r.weight = in.keys, 1
		if share > 0 {
			r.weight = float32(share + (1-share)*absentShare)
			r.target = float32(share) / r.weight
		}
		r.weight *= weight
	}
	return e
}

var learner = &methods.Learner[example, *model]{
	Name:    "neural model",
	Needs:   methods.Needs{Params: []*param.Def{weighting.Def}, Steps: []methods.Step{readings}},
	Example: newExample,
	Wants: func(v param.Values) methods.Learning {
		if weighting.Of(v) == learnt {
			return methods.Learnt
		}
		return methods.Unused
	},
	Fit: func(ctx context.Context, examples []example, _ param.Values, random *rand.Rand) (*model, methods.Fit, error) {
		m, err := fit(ctx, examples, random)
		return m, methods.Fit{}, err
	},
}

// balanced lists all rows, and repeats those of a corpus that is k times smaller than the largest √k times.
func balanced(examples []example) (rows []*row) {
	var corpora [][]*row
	largest := 0
	for _, topics := range partition.By(examples, func(e example) string { return e.Corpus }) {
		var own []*row
		for _, e := range topics {
			for i := range e.rows {
				own = append(own, &e.rows[i])
			}
		}
		corpora, largest = append(corpora, own), max(largest, len(own))
	}
	for _, own := range corpora {
		for range int(math.Round(math.Sqrt(float64(largest) / float64(max(1, len(own)))))) {
			rows = append(rows, own...)
		}
	}
	return rows
}

// fit learns from all the examples. If only some are of the scored corpus, it then adapts the direct weights to those.
func fit(ctx context.Context, examples []example, random *rand.Rand) (*model, error) {
	rows := balanced(examples)
	if len(rows) == 0 {
		return nil, errors.New("the training topics have no words to learn from")
	}
	m := &model{network: *newNetwork(random), Scales: newScales(rows)}
	m.descend(ctx, rows, epochs*len(rows), m.step, random)
	if own := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return !e.Folded }); 0 < len(own) && len(own) < len(examples) {
		ownRows := balanced(own)
		m.descend(ctx, ownRows, min(ownEpochs*len(ownRows), epochs*len(rows)), m.stepDirect, random)
		examples = own
	}
	var lengths []float64
	for _, e := range examples {
		lengths = append(lengths, e.words)
	}
	m.ReferenceWords = math.Round(stat.HarmonicMean(lengths, nil))
	for _, w := range m.words {
		m.Words = append(m.Words, byte(int8(math.Round(min(max(float64(w)/wordStep, math.MinInt8), math.MaxInt8)))))
	}
	return m, ctx.Err()
}

// descend runs stochastic gradient descent. Half the time it hides the title, so that one model serves with and without.
func (m *model) descend(ctx context.Context, rows []*row, steps int, move func(l *layers, keys *[keys]uint16, target, rate float32), random *rand.Rand) {
	var l layers
	var x [features]float32
	for step := range steps {
		if step%len(rows) == 0 {
			random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		}
		if step%4096 == 0 && ctx.Err() != nil {
			return
		}
		r := rows[step%len(rows)]
		for f, value := range r.features {
			x[f] = float32(value) * featureStep
		}
		if random.IntN(2) == 0 {
			clear(x[features-titleFeatures:])
		}
		m.standardize(&l, &x)
		move(&l, &r.keys, r.target, r.weight*rate*float32(steps-step)/float32(steps))
	}
}
