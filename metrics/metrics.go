// Package metrics names the ways to score a summary. The ROUGE family is computed in
// metrics/rouge; intervals and paired tests are in metrics/stats.
package metrics

import (
	"slices"
	"strings"

	"ozet/internal/suggest"
	"ozet/metrics/rouge"
)

// Score is precision, recall and their harmonic mean.
type Score = rouge.Score

// Metric is the definition of one metric.
type Metric struct {
	Name, Help string
	Rouge      rouge.Measure // zero for a metric that compares sentence numbers, not words
}

// All lists the metrics in the order they are shown.
var All = []Metric{
	{"rouge-1", "shared words", rouge.N(1)},
	{"rouge-2", "shared runs of two words", rouge.N(2)},
	{"rouge-3", "shared runs of three words", rouge.N(3)},
	{"rouge-4", "shared runs of four words", rouge.N(4)},
	{"rouge-l", "longest common subsequences of sentences (summary level)", rouge.L()},
	{"rouge-w", "as rouge-l, favouring adjacent words (weight 1.2)", rouge.W()},
	{"rouge-s4", "shared pairs of words with at most four between them", rouge.S(4)},
	{"rouge-su4", "as rouge-s4, with single words too", rouge.SU(4)},
	{Name: "sentence-f", Help: "sentences that the assessor also picked (needs extracts as references)"},
}

// IsRouge reports whether the metric compares words. If not, it is scored by Sentences.
func (m Metric) IsRouge() bool { return m.Rouge != rouge.Measure{} }

// Lookup finds a metric by its name, in any letter case.
func Lookup(name string) (Metric, error) {
	var names []string
	for _, m := range All {
		if strings.EqualFold(m.Name, strings.TrimSpace(name)) {
			return m, nil
		}
		names = append(names, m.Name)
	}
	return Metric{}, suggest.Unknown("metric", name, names)
}

// Sentences scores the picked sentence numbers against an assessor's. Order and repeats do not count.
func Sentences(picked, reference []int) Score {
	picked, reference = set(picked), set(reference)
	counts := rouge.Counts{Candidate: float64(len(picked)), Reference: float64(len(reference))}
	for _, i := range picked {
		if _, found := slices.BinarySearch(reference, i); found {
			counts.Hits++
		}
	}
	return counts.Score()
}

func set(numbers []int) []int {
	numbers = slices.Clone(numbers)
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// Mean averages P, R and F, each on its own. The mean of no scores is 0.
func Mean(scores []Score) Score {
	var sum Score
	for _, s := range scores {
		sum = Score{P: sum.P + s.P, R: sum.R + s.R, F: sum.F + s.F}
	}
	n := float64(max(1, len(scores)))
	return Score{P: sum.P / n, R: sum.R / n, F: sum.F / n}
}
