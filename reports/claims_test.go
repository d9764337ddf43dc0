package reports

import (
	"slices"
	"testing"

	"ozet/store"
)

// wavy scores mean ± 0.01 on alternate topics of 40, starting above or, if down, below.
func wavy(name string, mean float64, down bool) *store.Cell {
	pair := []float64{mean + 0.01, mean - 0.01}
	if down {
		slices.Reverse(pair)
	}
	return newCell(name, slices.Repeat(pair, 20)...)
}

func claimsOf(t *testing.T, run *store.Run) string {
	r := composed(t, run)
	if r.sections[0].heading != "Claims" {
		t.Errorf("the report opens with %q", r.sections[0].heading)
	}
	return r.table(t, "claims") + string(r.sections[0].files[0].Data)
}

// Each difference is d ± 0.02, so its standard error is 0.02/√39 = 0.0032. For four verdicts the interval is
// d ± t(39, 1 − 0.025/4) × 0.0032 = d ± 0.0084.
func TestClaimsGetEachVerdict(t *testing.T) {
	got := claimsOf(t, newRun(t, `claim = [
		{ text = "A", better = "high", than = "base" },
		{ text = "B", better = "base", than = "high" },
		{ text = "C", better = "level", than = "base", margin = 0.01 },
		{ text = "=D", better = "near", than = "base" }]`,
		wavy("base", 0.3, false), wavy("high", 0.35, true), wavy("level", 0.3, true), wavy("near", 0.302, true)))
	// D needs 40 × ((2.498 + 0.842) × 0.0032 / 0.002)² = 1,144 topics.
	expect(t, got, "**confirmed** | ROUGE-2 | +0.050 | 0.042–0.058", "**contradicted** | ROUGE-2 | -0.050", "C | no difference", "| 40 | 1200 |",
		"claim,corpus,difference,low,high,p,verdict,", "\n'=D,toy,", ",undecided,,rouge-2,0,40,1200,near,base\n")
}

func TestAClaimPairsLikeWithLike(t *testing.T) {
	cells := []*store.Cell{
		flat("m f=1 on=false", 0.1), flat("m f=1 on=true", 0.2), flat("m f=2 on=false", 0.5), flat("m f=2 on=true", 0.8), flat("m f=3 on=false", 0.9),
	}
	const claim = "[[claim]]\ntext = 'On helps'\nbetter.on = true\nthan.on = false\n"
	expect(t, claimsOf(t, newRun(t, claim+"across = 'f'", cells...)), "+0.200", "m f=1 on=true; m f=2 on=true,m f=1 on=false; m f=2 on=false\n")
	expect(t, claimsOf(t, newRun(t, claim, cells...)), "-0.100", "m f=2 on=true,m f=3 on=false\n")
}

func TestAClaimIsJudgedAtEqualBudgetsAndNotOnLength(t *testing.T) {
	long := flat("a budget=90", 0.9)
	long.Fill = 3
	got := claimsOf(t, newRun(t, "claim = [{ text = 'A', better = 'a', than = 'b' }]",
		flat("a budget=30", 0.2), flat("b budget=30", 0.1), long, flat("b budget=90", 0.4)))
	expect(t, got, "A (budget=30) | undecided | ROUGE-2 | +0.100", "a side is a bound or over the budget", "A,toy,,,,,undecided,90,")
}

// Alone, six equal differences have p = 2/2⁶ = 0.031; Holm's correction for the table's three comparisons would triple it.
func TestAClaimedPairHasOnePInAReport(t *testing.T) {
	r := composed(t, newRun(t, "claim = [{ text = 'A', better = 'a', than = 'lead' }]", flat("lead", 0.1), flat("a", 0.2), flat("b", 0.3), flat("c", 0.4)))
	expect(t, r.table(t, "claims"), "| 0.031 |")
	expect(t, r.table(t, "cells"), "| +0.100 | 0.031 |", "| +0.200 | 0.094 |")
}

func TestAClaimCanNameAChosenCell(t *testing.T) {
	run := newRun(t, "claim = [{ text = 'A', better = 'cv:m', than = 'lead' }]", flat("lead", 0.1), flat("m f=1", 0.2), flat("m f=2", 0.3), flat("cv:m", 0.3))
	expect(t, claimsOf(t, run), "+0.200", ",cv:m,lead\n")
}
