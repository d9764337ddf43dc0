package metrics

import (
	"strings"
	"testing"

	"ozet/metrics/rouge"
)

func TestSentences(t *testing.T) {
	for _, c := range []struct {
		picked, reference []int
		want              Score
	}{
		{[]int{4, 0}, []int{0, 1, 2, 3, 5, 6}, Score{P: 0.5, R: 1.0 / 6, F: 0.25}},
		{[]int{2, 1, 2}, []int{1, 2}, Score{P: 1, R: 1, F: 1}},
		{nil, []int{1}, Score{}},
		{nil, nil, Score{}},
	} {
		if got := Sentences(c.picked, c.reference); got != c.want {
			t.Errorf("%v against %v: got %v, want %v", c.picked, c.reference, got, c.want)
		}
	}
}

func TestPitfallMeanIsThePlainMean(t *testing.T) {
	if got, want := Mean([]Score{{P: 1, R: 0.5, F: 0.25}, {}}), (Score{P: 0.5, R: 0.25, F: 0.125}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLookup(t *testing.T) {
	if m, err := Lookup("ROUGE-SU4"); err != nil || m.Rouge != rouge.SU(4) || !m.IsRouge() {
		t.Errorf("ROUGE-SU4: got %v, %v", m, err)
	}
	if m, err := Lookup("sentence-f"); err != nil || m.IsRouge() {
		t.Errorf("sentence-f: got %v, %v", m, err)
	}
	if _, err := Lookup("rouge2"); err == nil || !strings.Contains(err.Error(), `did you mean "rouge-2"`) {
		t.Errorf("rouge2: got %v", err)
	}
}
