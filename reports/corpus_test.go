package reports

import (
	"strings"
	"testing"
)

// Two assessors on ten sentences agree on 1 yes and 5 no, and differ on 4. Of 20 judgments 6 are yes, so
// alpha = 1 − 19·4/(6·14) = 0.095. Their F against each other is 2·1/(2+4).
func TestCorpusAndAgreement(t *testing.T) {
	run := newRun(t, "", newCell("lead", 0.5, 0.5))
	topics := run.Results[0].Topics
	topics[0].Sentences, topics[0].Extracts = 10, map[string][]int{"10": {1, 8}, "2": {0, 1, 2, 5}}
	topics[1].Extracts = map[string][]int{"2": {3}}
	r := composed(t, run)
	expect(t, r.table(t, "corpus"), "| Sentences | 14 |", "| Fewest sentences in a topic | 4 |", "| Most sentences in a topic | 10 |")
	expect(t, r.table(t, "assessors"), "| Assessor 2 | 2 | 5 | 35.7% | 0.333 |\n| Assessor 10 | 1 | 2 | 20.0% | 0.333 |")
	expect(t, r.table(t, "agreement"), "| 0 assessors | 8 | 57.1% |\n| 1 assessor | 5 | 35.7% |\n| 2 assessors | 1 | 7.1% |", "alpha is 0.095")
}

// With a copy of one of the two assessors above, on three such topics: alpha = 1 − 59·12/(18·42) = 0.063.
func TestACopiedAssessorCountsOnceInAgreement(t *testing.T) {
	t.Parallel()
	run := newRun(t, "", newCell("lead", 0.5, 0.5, 0.5))
	results := run.Results[0]
	results.Assessors = []string{"1", "2", "3"}
	for m := range results.Cells[0].Scores {
		results.Cells[0].Scores[m].ByAssessor = []float64{0.5, 0.5, 0.5}
	}
	for i := range results.Topics {
		results.Topics[i].Sentences, results.Topics[i].Extracts = 10, map[string][]int{"1": {1, 8}, "2": {0, 1, 2, 5}, "3": {1, 8}}
	}
	r := composed(t, run)
	expect(t, r.table(t, "assessors"), "| Assessor 1 | 3 | 6 | 20.0% | 0.333 |", "Assessor 1 and Assessor 3 chose the same sentences")
	expect(t, r.table(t, "agreement"), "alpha is 0.063")

	results.Topics[2].Extracts["3"] = []int{1, 9}
	if got := composed(t, run).table(t, "assessors"); strings.Contains(got, "the same sentences") {
		t.Errorf("assessors who differ once are called identical:\n%s", got)
	}
}
