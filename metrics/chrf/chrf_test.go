package chrf

import (
	"testing"

	"gonum.org/v1/gonum/floats"

	"ozet/metrics"
	"ozet/metrics/metricstest"
	"ozet/turkish/lang"
)

// Worked by hand. Package metrics/all compares real texts with sacrebleu.
func TestScores(t *testing.T) {
	f := func(p, r float64) metrics.Values { return metrics.Values{p, r, 5 * p * r / (4*p + r)} }
	for _, c := range []struct {
		metric, summary string
		references      []string
		want            metrics.Values
	}{
		{"chrf", "ü ç", []string{"üçü"}, f(1, (2.0/3+1.0/2)/2)}, // spaces go, and only orders 1 and 2 count
		{"chrf", "Su", []string{"su"}, f(0.25, 0.25)},
		{"chrf", "su", []string{"kar", "su"}, f(1, 1)},
		{"chrf++", "a.", []string{"a ."}, f(1, 1)},
		{"chrf++", "ab", []string{"a b"}, f(2.0/3, 2.0/3)},
		{"chrf", "", []string{"su"}, metrics.Values{0, 0, 0}},
	} {
		got := metricstest.Score(t, c.metric, nil, lang.Turkish, metricstest.Case{Summary: c.summary, References: c.references})[0]
		if !floats.EqualApprox(got, c.want, 1e-12) {
			t.Errorf("%s of %q: got %v, want %v", c.metric, c.summary, got, c.want)
		}
	}
}
