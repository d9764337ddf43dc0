package sentencef

import (
	"testing"

	"ozet/metrics/rouge"
)

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		picked, reference []int
		want              rouge.Score
	}{
		{[]int{4, 0}, []int{0, 1, 2, 3, 5, 6}, rouge.Score{P: 0.5, R: 1.0 / 6, F: 0.25}},
		{[]int{2, 1, 2}, []int{1, 2}, rouge.Score{P: 1, R: 1, F: 1}},
		{nil, []int{1}, rouge.Score{}},
		{nil, nil, rouge.Score{}},
	} {
		if got := Compare(c.picked, c.reference); got != c.want {
			t.Errorf("%v against %v: got %v, want %v", c.picked, c.reference, got, c.want)
		}
	}
}
