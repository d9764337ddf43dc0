package store

import (
	"errors"
	"iter"
	"math"
)

// Values are what one metric says of one series: for each topic Topic.Rows rows, each of a number for every
// field. A row that the metric does not give is NaN. A block's record is the width (1 byte), then float64s.
type Values struct {
	Width   int
	Numbers []float64
}

// Rows is how many rows of values a topic has: the headline one, then one for each assessor if there are several.
func (t Topic) Rows() int { return Rows(len(t.Assessors)) }

// Rows is Topic.Rows for a topic of so many references.
func Rows(references int) int {
	if references == 1 {
		return 1
	}
	return 1 + references
}

// ByTopic yields each topic's rows, one after the other.
func (v Values) ByTopic(topics []Topic) iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		rest := v.Numbers
		for t, topic := range topics {
			size := topic.Rows() * v.Width
			if !yield(t, rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// Scored is the Values of one series on one block.
type Scored struct {
	Series, Metric string // their keys
	Values
}

// ErrMixedFields reports a metric that is not of one kind throughout.
var ErrMixedFields = errors.New(`it gives some summaries a "value", and others "p", "r" and "f"`)

// PutValues stores values of one block.
func (r *Records) PutValues(block int, all []Scored) error {
	records := make([]record, len(all))
	for i, s := range all {
		data := append(make([]byte, 0, 1+8*len(s.Numbers)), byte(s.Width))
		for _, x := range s.Numbers {
			data = order.AppendUint64(data, math.Float64bits(x))
		}
		records[i] = record{idOf("values", s.Series, s.Metric), data}
	}
	return r.put(block, records)
}

// HasValues reports whether a metric's values of a series are stored for a block.
func (r *Records) HasValues(block int, series, metric string) bool {
	return r.has(block, idOf("values", series, metric))
}

// Values returns a metric's values of a series on all topics.
func (r *Records) Values(series, metric string) (v Values, err error) {
	id := idOf("values", series, metric)
	for block := range r.blocks {
		data, err := r.get(block, id)
		if err != nil {
			return v, err
		}
		if block == 0 {
			v = Values{int(data[0]), make([]float64, 0, len(r.blocks)*len(data)/8)}
		} else if v.Width != int(data[0]) {
			return v, ErrMixedFields
		}
		for data = data[1:]; len(data) > 0; data = data[8:] {
			v.Numbers = append(v.Numbers, float(data))
		}
	}
	return v, nil
}

func float(data []byte) float64 { return math.Float64frombits(order.Uint64(data)) }
