package metrics

// The two kinds of fields that a metric may have.
var (
	PRF    = []string{"p", "r", "f"}
	Single = []string{"value"}
)

// Direction says which values of a metric are better.
type Direction string

// The directions other than the zero value, by which higher is better.
const (
	Lower   Direction = "lower"
	Neither Direction = "neither" // it describes a summary, as its length does
)

// Measure is an entry of a spec's metrics: the field of a metric that is ranked, tested and drawn.
type Measure struct {
	Name      string    `json:"name"`   // as in the spec: rouge-2:r
	Metric    string    `json:"metric"` // as in scores.csv: rouge-2
	Fields    []string  `json:"fields"` // all of the metric's
	Field     int       `json:"field"`  // index into Fields
	Direction Direction `json:"direction,omitempty"`
}

// Sign is −1 where lower is better, and else 1.
func (m Measure) Sign() float64 {
	if m.Direction == Lower {
		return -1
	}
	return 1
}
