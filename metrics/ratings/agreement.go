package ratings

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/stat"
)

// Agreement sums up the ratings of one aspect. A figure that cannot be told is NaN.
type Agreement struct {
	Ratings  int
	Mean, SD float64 // of all ratings; SD is the sample standard deviation
	RaterSD  float64 // of the raters' means
	Alpha    float64 // Krippendorff's, for ordinal data
	Exact    float64 // the share of pairs of raters who gave an item the same score
}

// Agreement sums up the aspect of that index.
func (s *Set) Agreement(aspect int) Agreement {
	items := given(s, aspect, func(row Row) Item { return row.Item })
	raters := given(s, aspect, func(row Row) string { return row.Rater })
	var raterMeans []float64
	for _, scores := range raters {
		raterMeans = append(raterMeans, stat.Mean(scores, nil))
	}
	all := slices.Concat(items...)
	a := Agreement{Ratings: len(all), Mean: stat.Mean(all, nil), SD: deviation(all), RaterSD: deviation(raterMeans)}
	a.Alpha, a.Exact = agreement(items)
	return a
}

func deviation(values []float64) float64 {
	if len(values) < 2 {
		return math.NaN()
	}
	return stat.StdDev(values, nil)
}

// agreement takes each item's scores, and leaves out the items with only one. A pair of an item's m scores
// weighs 1/(m − 1), as in Krippendorff's coincidence matrix.
//
// The ordinal distance between two scores is that of their mean ranks among all n, so
// α = 1 − Σ m·(variance of the item's ranks) / (n·(variance of all ranks)), with sample variances.
func agreement(items [][]float64) (alpha, exact float64) {
	items = slices.DeleteFunc(items, func(scores []float64) bool { return len(scores) < 2 })
	all := slices.Concat(items...)
	slices.Sort(all)
	var ranks []float64
	var within, same float64
	for _, scores := range items {
		slices.Sort(scores)
		m := float64(len(scores))
		for _, score := range scores {
			below, equal := position(all, score)
			ranks = append(ranks, below+equal/2)
			_, equal = position(scores, score)
			same += (equal - 1) / (m - 1)
		}
		within += m * stat.Variance(ranks[len(ranks)-len(scores):], nil)
	}
	n := float64(len(all))
	return 1 - within/(n*stat.Variance(ranks, nil)), same / n
}

// position counts the sorted values that are below x, and those that equal it.
func position(sorted []float64, x float64) (below, equal float64) {
	first := sort.SearchFloat64s(sorted, x)
	rest := sorted[first:]
	return float64(first), float64(sort.Search(len(rest), func(i int) bool { return rest[i] > x }))
}
