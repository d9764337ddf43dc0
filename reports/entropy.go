package reports

import (
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"ozet/metrics/stats"
	"ozet/reports/chart"
	"ozet/reports/table"
	"ozet/store"
)

// addEntropy tests the claim of Nuzumlalı (2015), section 4.3.1: that within documents on one topic a Deriv form
// takes fewer surface forms than within documents drawn at random.
func (s *study) addEntropy() {
	if s.Entropy == nil {
		return
	}
	const title = "Entropy of surface forms within Deriv forms"
	e := s.Entropy
	t := table.New(title, "Clusters", "Number", "Mean entropy", "95% CI", "Thesis (context only)")
	plot := chart.Chart{Kind: chart.Intervals, Title: title, XLabel: "Entropy per word, in bits", Series: make([]chart.Series, 1)}
	for _, kind := range []struct {
		name, published string
		values          []float64
	}{{"real", "4.99", e.Real}, {"random", "7.58", e.Random}, {"real, forms redrawn", "", e.RealRedrawn}, {"random, forms redrawn", "", e.RandomRedrawn}} {
		if kind.values == nil {
			continue // a run from before there was a control
		}
		interval := stats.MeanInterval(kind.values)
		t.Add(kind.name, strconv.Itoa(len(kind.values)), fmt.Sprintf("%.4f", interval.Mean),
			fmt.Sprintf("%.4f–%.4f", interval.Low, interval.High), kind.published)
		plot.Series[0].Points = append(plot.Series[0].Points, chart.Point{X: float64(len(plot.Categories)), Y: interval.Mean, Low: interval.Low, High: interval.High})
		plot.Categories = append(plot.Categories, kind.name)
	}
	t.Notes = []string{
		entropyVerdict("real clusters lie below random ones", e.Real, e.Random),
		entropyControl(e),
		"The figures of Nuzumlalı (2015), section 4.3.1, cannot come from the formula printed there, which is the one used here: only their order can be compared.",
	}
	s.addTable("entropy", t)
	s.addFigure("entropy", plot, "The mean over the clusters, with its 95% interval.")
}

// entropyControl tests what is left of the gap once each cluster is set against itself with its forms redrawn.
func entropyControl(e *store.Entropy) string {
	if e.RealRedrawn == nil {
		return ""
	}
	less := func(a, b []float64) []float64 { return floats.SubTo(make([]float64, len(a)), a, b) }
	gap := func(real, random []float64) float64 { return stats.Mean(random) - stats.Mean(real) }
	return fmt.Sprintf("With each word's surface form redrawn from the whole corpus, no topic can prefer a form: of the gap of %.4f, %.4f remains. ",
		gap(e.Real, e.Random), gap(e.RealRedrawn, e.RandomRedrawn)) +
		entropyVerdict("real clusters lie lower even beyond that", less(e.Real, e.RealRedrawn), less(e.Random, e.RandomRedrawn))
}

func entropyVerdict(claim string, real, random []float64) string {
	t, freedom, p := welch(real, random)
	if math.IsNaN(p) {
		return "The clusters are too few, or too much alike, to test the claim that " + claim + "."
	}
	verdict := "is not shown"
	if p < stats.Alpha && t < 0 {
		verdict = "holds"
	} else if p < stats.Alpha {
		verdict = "is contradicted"
	}
	return fmt.Sprintf("The claim that %s %s: Welch's two-sided t-test gives t = %.2f, %.1f degrees of freedom, p = %.2g.",
		claim, verdict, t, freedom, p)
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
