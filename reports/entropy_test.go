package reports

import (
	"math"
	"testing"

	"ozet/store"
)

// Means 1 and 5 with squared standard errors of 1 give t = −4/√2 on 2 degrees of freedom,
// where the two tails hold 1 − |t|/√(t² + 2).
func TestWelch(t *testing.T) {
	statistic, freedom, p := welch([]float64{0, 2}, []float64{4, 6})
	if math.Abs(statistic+math.Sqrt(8)) > 1e-12 || freedom != 2 || math.Abs(p-(1-math.Sqrt(0.8))) > 1e-9 {
		t.Errorf("got t = %v, %v degrees of freedom, p = %v", statistic, freedom, p)
	}
}

func TestEntropyNeedsNoCells(t *testing.T) {
	low, high := []float64{0.1, 0.11, 0.12}, []float64{0.2, 0.21, 0.22}
	for want, entropy := range map[string]store.Entropy{
		"holds": {Real: low, Random: high}, "is contradicted": {Real: high, Random: low},
		"is not shown": {Real: low, Random: low}, "too few": {Real: low[:1], Random: high},
	} {
		run := newRun(t, "")
		run.Results[0].Entropy = &entropy
		expect(t, composed(t, run).table(t, "entropy"), want, "| 4.99 |", "context only")
	}
}

func TestEntropyControlCanExplainTheGap(t *testing.T) {
	t.Parallel()
	run := newRun(t, "")
	run.Results[0].Entropy = &store.Entropy{Real: []float64{0.1, 0.11, 0.12}, Random: []float64{0.2, 0.21, 0.22},
		RealRedrawn: []float64{0.12, 0.12, 0.12}, RandomRedrawn: []float64{0.22, 0.22, 0.22}}
	expect(t, composed(t, run).table(t, "entropy"), "below random ones holds", "gap of 0.1000, 0.1000 remains", "beyond that is not shown")
}
