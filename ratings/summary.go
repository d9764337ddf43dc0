package ratings

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"ozet/reports/table"
)

// Table sums up the judges' sheets as the thesis's Table 5.2 does, and adds their agreement.
func Table(sheets []Sheet) table.Table {
	judges := map[string]int{}
	for _, s := range sheets {
		for id := range s {
			judges[id]++
		}
	}
	ids := slices.Sorted(maps.Keys(judges))

	t := table.New("Ratings of simplified sentences", "criterion", "ratings", "mean", "SD", "SD of judges", "alpha", "same score")
	for c, criterion := range criteria {
		var all, judgeMeans []float64
		byItem := make([][]int, len(ids))
		for _, s := range sheets {
			start := len(all)
			for i, id := range ids {
				if score := s[id][c]; score != 0 {
					all, byItem[i] = append(all, float64(score)), append(byItem[i], score)
				}
			}
			if len(all) > start {
				judgeMeans = append(judgeMeans, stat.Mean(all[start:], nil))
			}
		}
		o := coincidencesOf(byItem)
		t.Add(criterion, strconv.Itoa(len(all)), figure(stat.Mean(all, nil)),
			deviation(all), deviation(judgeMeans), figure(o.alpha()), figure(o.exact()))
	}

	t.Notes = []string{
		fmt.Sprintf("Judges: %d. Sentences: %d. Scores run from 1 (very poor) to %d (very good).", len(sheets), len(ids), maxScore),
		"SD is the sample standard deviation of all ratings; SD of judges, that of the judges' means.",
		"Alpha is Krippendorff's, for ordinal data; same score is the share of pairs of judges who agree exactly.",
	}
	if lone := len(slices.DeleteFunc(ids, func(id string) bool { return judges[id] > 1 })); lone > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("Sentences with only one judge, which agreement leaves out: %d.", lone))
	}
	return t
}

const undefined = "n/a"

func deviation(values []float64) string {
	if len(values) < 2 {
		return undefined
	}
	return figure(stat.StdDev(values, nil))
}

func figure(x float64) string {
	if math.IsNaN(x) {
		return undefined
	}
	return strconv.FormatFloat(x, 'f', 3, 64)
}
