package bayes

import (
	"math"
	"testing"
)

// Example 13.1 of Manning, Raghavan and Schütze's Introduction to Information Retrieval has these
// counts: P(0 | first) = 3/7 and P(0 | second) = 2/9, and the test text goes to the first class.
func TestWorkedExample(t *testing.T) {
	t.Parallel()
	c := Train([][]Text{{{{0, 1, 0}}, {{0, 0, 2}}, {{0, 3}}}, {{{4, 5, 0}}}}, 7)
	if got := c.likelihoods[0]; math.Abs(got[0]-math.Log(3.0/7)) > 1e-12 || math.Abs(got[1]-math.Log(2.0/9)) > 1e-12 {
		t.Errorf("log likelihoods of term 0 are %v", got)
	}
	for want, texts := range [][]Text{{{{0, 0, 0}, {4, 5}}, {}, {{Unknown, 6}}}, {{{0, 4, 5, Unknown}}}} {
		for _, text := range texts {
			if got := c.Classify(text); got != want {
				t.Errorf("%v is of class %d, want %d", text, got, want)
			}
		}
	}
}

func TestDictionary(t *testing.T) {
	t.Parallel()
	texts := []Text{{{0, 1, 2}, {3, 2}}, {{0, 1, 2}, {3}}}
	for _, c := range []struct {
		size     int
		sentence []int32
		want     int
	}{
		{9, []int32{0, 1, 2}, 6},
		{9, []int32{3, 2}, 2},          // the bigram occurs once
		{9, []int32{2, 3}, 2},          // this one only across sentences
		{9, []int32{0, Unknown, 1}, 2}, // an unknown term breaks a phrase
		{1, []int32{0, 1, 2}, 3},       // 2, then 0 1 as the earlier of two, and 0 1 2
		{1, []int32{1, 2}, 1},
	} {
		if got := NewDictionary(texts, c.size).Matches(c.sentence); got != c.want {
			t.Errorf("size %d: %v has %d matches, want %d", c.size, c.sentence, got, c.want)
		}
	}
}
