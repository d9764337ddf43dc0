package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Verdict is what the data say of the claim that one side is better than another.
type Verdict string

// The verdicts.
const (
	Confirmed    Verdict = "confirmed"
	Contradicted Verdict = "contradicted"
	NoDifference Verdict = "no difference"
	Undecided    Verdict = "undecided"
)

// Judgement is a comparison, corrected for its family, with its verdict.
type Judgement struct {
	Comparison
	Verdict Verdict
	Needed  int // about how many topics would decide an undecided claim; 0 if that cannot be told
}

// Judge tests the claim that a is better than b, as one of a family of claims. By Bonferroni's rule p is multiplied by
// their number and the interval widened to match, so that all the family's intervals hold together at 1 − Alpha.
//
// There is no difference if the whole interval lies within ± margin. A significant difference of at least margin
// confirms or contradicts the claim. All else is undecided.
func (t Test) Judge(a, b Side, margin float64, family int) Judgement {
	t.Alpha = Alpha / float64(family)
	j := Judgement{Comparison: t.Compare(a, b), Verdict: Undecided}
	j.P = min(1, j.P*float64(family))
	gap := math.Abs(j.Difference)
	if j.Topics >= 2 && j.P < Alpha && j.Low*j.High <= 0 {
		// Near the line the randomization test and Student's interval can disagree. The more cautious one stands.
		j.P = min(1, max(Alpha, 2*student(j.Topics).Survival(gap/max(j.StandardError, tie))*float64(family)))
	}
	switch {
	case j.Topics < 2:
	case j.Low >= -margin-tie && j.High <= margin+tie:
		j.Verdict = NoDifference
	case j.P < Alpha && gap >= margin:
		if j.Verdict = Confirmed; j.Difference > 0 == t.LowerIsBetter {
			j.Verdict = Contradicted
		}
	default:
		if gap < margin {
			gap = margin - gap // what the interval has to fit into
		}
		j.Needed = topicsNeeded(j.Topics, j.StandardError, gap, t.Alpha)
	}
	return j
}

// topicsNeeded is the size at which a gap of the size seen would be found four times in five:
// topics × ((z(1 − α/2) + z(0.8)) × standard error / gap)², rounded up to two digits.
func topicsNeeded(topics int, standardError, gap, alpha float64) int {
	z := distuv.UnitNormal.Quantile(1-alpha/2) + distuv.UnitNormal.Quantile(0.8)
	n := max(float64(topics+1), float64(topics)*math.Pow(z*standardError/gap, 2))
	if !(n < 1e9) {
		return 0
	}
	unit := math.Pow10(max(0, int(math.Log10(n))-1))
	return int(math.Ceil(n/unit) * unit)
}
