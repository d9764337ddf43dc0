package reports

import (
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"ozet/metrics/stats"
	"ozet/reports/chart"
	"ozet/reports/table"
)

// addEntropy tests the claim of Nuzumlalı (2015), section 4.3.1: that within documents on one topic a Deriv form
// takes fewer surface forms than within documents drawn at random.
func (s *study) addEntropy() {
	if s.Entropy == nil {
		return
	}
	const title = "Entropy of surface forms within Deriv forms"
	t := table.New(title, "Clusters", "Number", "Mean entropy", "95% CI", "Thesis (context only)")
	plot := chart.Chart{Kind: chart.Bars, Title: title, XLabel: "Clusters", YLabel: "Entropy per word", Series: make([]chart.Series, 1)}
	for i, kind := range []struct {
		name, published string
		values          []float64
	}{{"real", "4.99", s.Entropy.Real}, {"random", "7.58", s.Entropy.Random}} {
		interval := stats.MeanInterval(kind.values)
		t.Add(kind.name, strconv.Itoa(len(kind.values)), fmt.Sprintf("%.4f", interval.Mean),
			fmt.Sprintf("%.4f–%.4f", interval.Low, interval.High), kind.published)
		plot.Categories = append(plot.Categories, kind.name)
		for _, value := range kind.values {
			plot.Series[0].Points = append(plot.Series[0].Points, chart.Point{X: float64(i), Y: value})
		}
	}
	t.Notes = []string{
		entropyVerdict(s.Entropy.Real, s.Entropy.Random),
		"The figures of Nuzumlalı (2015), section 4.3.1, cannot come from the formula printed there, which is the one used here: only their order can be compared.",
	}
	s.addTable("entropy", t)
	s.addFigure("entropy", plot, "A bar to the mean, and a marker for each cluster, or for a sample of them if there are many.")
}

func entropyVerdict(real, random []float64) string {
	t, freedom, p := welch(real, random)
	if math.IsNaN(p) {
		return "The clusters are too few, or too much alike, to test the claim that real ones lie below random ones."
	}
	verdict := "is not shown"
	if p < significance && t < 0 {
		verdict = "holds"
	} else if p < significance {
		verdict = "is contradicted"
	}
	return fmt.Sprintf("The claim that real clusters lie below random ones %s: Welch's two-sided t-test gives t = %.2f, %.1f degrees of freedom, p = %.2g.",
		verdict, t, freedom, p)
}

// welch tests the means of two unpaired samples, whose variances may differ. P is NaN if it cannot.
func welch(a, b []float64) (t, freedom, p float64) {
	meanA, varianceA := stat.MeanVariance(a, nil)
	meanB, varianceB := stat.MeanVariance(b, nil)
	na, nb := float64(len(a)), float64(len(b))
	ea, eb := varianceA/na, varianceB/nb // the squared standard errors
	if min(na, nb) < 2 || ea+eb == 0 {
		return 0, 0, math.NaN()
	}
	t, freedom = (meanA-meanB)/math.Sqrt(ea+eb), (ea+eb)*(ea+eb)/(ea*ea/(na-1)+eb*eb/(nb-1))
	return t, freedom, 2 * distuv.StudentsT{Sigma: 1, Nu: freedom}.Survival(math.Abs(t))
}
