package sheets

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"ozet/metrics/ratings"
	"ozet/reports/table"
)

// Terms are the words of a table.
type Terms struct{ title, items, aspect, rater string }

// The terms for summaries, and the thesis's for sentences.
var (
	OfSummaries = Terms{"Ratings of summaries", "Summaries", "aspect", "rater"}
	OfSentences = Terms{"Ratings of simplified sentences", "Sentences", "criterion", "judge"}
)

// Table sums up ratings as the thesis's Table 5.2 does, and adds the raters' agreement.
func Table(set *ratings.Set, terms Terms) table.Table {
	t := table.New(terms.title, terms.aspect, "ratings", "mean", "SD", "SD of "+terms.rater+"s", "alpha", "same score")
	for i, aspect := range set.Aspects {
		a := set.Agreement(i)
		t.Add(aspect, strconv.Itoa(a.Ratings), figure(a.Mean), figure(a.SD), figure(a.RaterSD), figure(a.Alpha), figure(a.Exact))
	}
	raters, items, lone := map[string]bool{}, map[ratings.Item]int{}, 0
	for _, row := range set.Rows {
		raters[row.Rater] = true
		items[row.Item]++
	}
	for _, count := range items {
		if count == 1 {
			lone++
		}
	}
	t.Notes = []string{
		fmt.Sprintf("%ss: %d. %s: %d.", strings.ToUpper(terms.rater[:1])+terms.rater[1:], len(raters), terms.items, len(items)),
		fmt.Sprintf("SD is the sample standard deviation of all ratings; SD of %ss, that of the %[1]ss' means.", terms.rater),
		fmt.Sprintf("Alpha is Krippendorff's, for ordinal data; same score is the share of pairs of %ss who agree exactly.", terms.rater),
	}
	if lone > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("%s with only one %s, which agreement leaves out: %d.", terms.items, terms.rater, lone))
	}
	if set.Ignored != nil {
		t.Notes = append(t.Notes, "Columns left out, having no numbers: "+strings.Join(set.Ignored, ", ")+".")
	}
	return t
}

func figure(x float64) string {
	if math.IsNaN(x) {
		return "n/a"
	}
	return strconv.FormatFloat(x, 'f', 3, 64)
}
