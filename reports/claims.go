package reports

import (
	"math"
	"slices"

	"ozet/internal/partition"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/store"
)

// verdict is a claim on one corpus at one budget.
type verdict struct {
	*study
	claim        *layout.Claim
	setting      string
	metric       int
	better, than []*entry // one each, or one for each pair
	obstacle     string   // why it cannot be tested, if it cannot
	stats.Judgement
}

// judgeClaims returns the verdicts, claim by claim. They are one family.
func judgeClaims(run *store.Run, studies []*study, jobs int) (verdicts []*verdict) {
	for i := range run.Layout.Claims {
		claim := &run.Layout.Claims[i]
		for _, s := range studies {
			if claim.Corpus == nil || slices.Contains(claim.Corpus, s.Corpus) {
				verdicts = append(verdicts, s.verdicts(claim)...)
			}
		}
	}
	inParallel(jobs, verdicts, func(v *verdict) { v.Judgement = v.judge(len(verdicts)) })
	for _, v := range verdicts {
		if len(v.better) == 1 && v.obstacle == "" {
			v.claimed = append(v.claimed, v)
		}
	}
	return verdicts
}

// deferToClaims gives a pair that a claim compares the claim's p in the tables too, so that a report has one p for it.
func (s *study) deferToClaims(tests []*test) {
	for _, t := range tests {
		for _, v := range s.claimed {
			a, b := v.better[0].shown, v.than[0].shown
			if v.metric == t.metric && (t.row.shown == a && t.other.shown == b || t.row.shown == b && t.other.shown == a) {
				t.P = v.P
			}
		}
	}
}

// verdicts finds a claim's sides at each budget that has both.
func (s *study) verdicts(claim *layout.Claim) (verdicts []*verdict) {
	p := s.poolFor(claim.Where)
	fitted := *claim
	fitted.Where = p.fitted(claim.Where)
	better, than := fitted.Sides(p.params)
	settingOf := func(i int) string { return setting(p.all[i]) }
	for _, own := range partition.By(better, settingOf) {
		v := &verdict{study: s, claim: claim, setting: settingOf(own[0]), metric: s.metric(claim.Metric)}
		others := filter(than, func(i int) bool { return settingOf(i) == v.setting })
		if claim.Across != nil {
			pairs, _ := fitted.Pairs(p.params, own, others) // checked with the layout
			for _, pair := range pairs {
				v.add(p, pair[:1], pair[1:])
			}
		} else if len(others) > 0 {
			v.add(p, own, others)
		}
		if v.better != nil {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}

func (v *verdict) add(p *pool, better, than []int) {
	v.better, v.than = append(v.better, v.pick(p, better)), append(v.than, v.pick(p, than))
}

// pick takes the cells of a side that compete.
func (v *verdict) pick(p *pool, indexes []int) *entry {
	cells := p.cellsOf(layout.Group{Cells: indexes})
	competing := filter(cells, func(cell *store.Cell) bool { return standing(cell) == competes })
	e := p.pick(competing, v.metric)
	switch {
	case slices.ContainsFunc(cells, failed):
		v.obstacle = "a cell failed"
	case !hasScore(e.shown, v.metric) && len(competing) > 0:
		v.obstacle = "a side has no scores"
	case len(competing) == 0:
		v.obstacle = "a side is a bound or over the budget"
	}
	return e
}

func (v *verdict) judge(family int) stats.Judgement {
	if nan := math.NaN(); v.obstacle != "" {
		return stats.Judgement{Verdict: stats.Undecided, Comparison: stats.Comparison{Difference: nan, Low: nan, High: nan, P: nan}}
	}
	return testOn(v.run, v.metric).Judge(meanSide(v.better, v.metric), meanSide(v.than, v.metric), v.claim.Margin, family)
}

// meanSide is an entry's side or, of several, their mean on each topic.
func meanSide(entries []*entry, metric int) stats.Side {
	if len(entries) == 1 {
		return entries[0].side(metric)
	}
	means := make([]float64, len(entries[0].shown.Scores[metric].ByTopic))
	for _, e := range entries {
		for topic, x := range e.shown.Scores[metric].ByTopic {
			means[topic] += x / float64(len(entries))
		}
	}
	return stats.Side{Scores: means}
}
