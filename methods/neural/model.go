package neural

import (
	"errors"
	"math"

	"github.com/go-json-experiment/json"
)

// model is a network with what it needs to read features, as it is saved.
type model struct {
	network
	Scales         [features]scale
	ReferenceWords float64 // the harmonic mean, since F is higher where they are few
	Words          []byte  // signed multiples of wordStep
}

// scale standardizes a feature. A value past those of the training rows counts as the nearest of them.
type scale struct{ Least, Most, Mean, Factor float32 }

func newScales(rows []*row) (scales [features]scale) {
	var counts [features][math.MaxUint8 + 1]int
	for _, r := range rows {
		for f, value := range r.features {
			counts[f][value]++
		}
	}
	for f := range scales {
		least, most, mean, square := math.Inf(1), 0.0, 0.0, 0.0
		for value, n := range counts[f] {
			if x, share := float64(value)*featureStep, float64(n)/float64(len(rows)); n > 0 {
				least, most, mean, square = min(least, x), x, mean+share*x, square+share*x*x
			}
		}
		if f >= features-titleFeatures {
			least = 0
		}
		const leastVariance = 0.05 // a rare feature would otherwise take huge values
		scales[f] = scale{float32(least), float32(most), float32(mean), float32(1 / math.Sqrt(square-mean*mean+leastVariance))}
	}
	return scales
}

func (m *model) standardize(l *layers, x *[features]float32) {
	for f := range m.Scales {
		s, value := &m.Scales[f], x[f]
		if value < s.Least {
			value = s.Least
		} else if value > s.Most {
			value = s.Most
		}
		l.x[f] = (value - s.Mean) * s.Factor
	}
	l.x[features] = 1
}

// UnmarshalJSON refuses a model of another shape. Unlike encoding/json, this library checks an array's length.
func (m *model) UnmarshalJSON(data []byte) error {
	type plain model
	if err := json.Unmarshal(data, (*plain)(m)); err != nil || len(m.Words) != 1<<wordBits {
		return errors.New("its network has another shape")
	}
	return nil
}

// chances returns each concept's chance to be in a reference of that kind.
func (m *model) chances(t *reading, aim aim) []float64 {
	chances := make([]float64, t.Own)
	var in input
	var l layers
	for id := range chances {
		t.describe(&in, id, aim)
		m.standardize(&l, &in.features)
		words := 0
		for _, key := range in.keys {
			words += int(int8(m.Words[key]))
		}
		chances[id] = sigmoid(float64(m.logit(&l)) + float64(words)*wordStep + math.Log(absentShare))
	}
	return chances
}
