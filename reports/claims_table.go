package reports

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/partition"
	"ozet/internal/sheet"
	"ozet/metrics/stats"
	"ozet/reports/layout"
	"ozet/reports/table"
)

// claimsSection opens a report. With several corpora, a table of claim by corpus stands before the one with the figures.
func claimsSection(verdicts []*verdict, studies []*study) *section {
	s := &section{heading: "Claims", files: []File{claimsCSV(verdicts)}}
	detail := &namedTable{Table: verdictsTable(verdicts, len(studies) > 1), name: "claims"}
	if s.tables = []*namedTable{detail}; len(studies) > 1 {
		detail.name, detail.detail = "claims-in-full", true
		s.tables = []*namedTable{{Table: claimsByCorpus(verdicts), name: "claims"}, detail}
	}
	var signatures []string
	for _, study := range studies {
		signatures = append(signatures, study.Signature)
	}
	detail.Signature = jointSignature(signatures)
	for _, t := range s.tables {
		t.Bare = !studies[0].run.Layout.PrintsNotes()
	}
	return s
}

func (v *verdict) text() string {
	if v.setting == "" {
		return v.claim.Text
	}
	return v.claim.Text + " (" + v.setting + ")"
}

// link leads to the topics of the two sides, or of their first pair.
func (v *verdict) link() table.Link {
	if v.obstacle != "" {
		return table.Link{}
	}
	return v.better[0].link(v.than[0], v.metric)
}

func (v *verdict) style() table.Style {
	return table.Style{Bold: v.Verdict == stats.Confirmed || v.Verdict == stats.Contradicted}
}

func verdictsTable(verdicts []*verdict, withCorpus bool) table.Table {
	t := table.Table{Title: "Verdicts on the claims", Columns: []table.Column{{Name: "Claim"}, {Name: "Verdict"}, {Name: "Metric"}}}
	for _, name := range []string{"Δ", "Interval", "p", "Topics", "Needed"} {
		t.Columns = append(t.Columns, table.Column{Name: name, Numeric: true})
	}
	if withCorpus {
		t.Columns[0].Name = "Corpus"
	}
	for _, v := range verdicts {
		f := v.formats[v.metric]
		row := table.Row{Cells: []string{v.text(), string(v.Verdict), f.heading()}, Styles: []table.Style{{}, v.style()}, Links: []table.Link{{}, v.link()}}
		if withCorpus {
			row.Section, row.Cells[0] = v.text(), v.Corpus
		}
		if v.obstacle != "" {
			t.Notes = append(t.Notes, fmt.Sprintf("“%s” cannot be tested on %s: %s.", v.text(), v.Corpus, v.obstacle))
		} else {
			row.Cells = append(row.Cells, f.difference(v.Difference), f.interval(v.Low, v.High), formatP(v.P), strconv.Itoa(v.Comparison.Topics), positive(v.Needed))
		}
		t.Rows = append(t.Rows, row)
	}
	t.Notes = append(t.Notes, correctionNote(verdicts))
	if slices.ContainsFunc(verdicts, func(v *verdict) bool { return v.Needed > 0 }) {
		t.Notes = append(t.Notes, "Needed: about how many topics would decide a difference of the size seen.")
	} else {
		t.Columns = t.Columns[:len(t.Columns)-1]
	}
	return t
}

// claimsByCorpus has a column for each corpus that has a verdict.
func claimsByCorpus(verdicts []*verdict) table.Table {
	t := table.Table{Title: "Verdicts on the claims, by corpus", Columns: []table.Column{{Name: "Claim"}}, Notes: []string{correctionNote(verdicts)}}
	columns := map[*study]int{}
	for _, v := range verdicts {
		if columns[v.study] == 0 {
			columns[v.study], t.Columns = len(t.Columns), append(t.Columns, table.Column{Name: v.Corpus})
		}
	}
	type key struct {
		claim   *layout.Claim
		setting string
	}
	for _, own := range partition.By(verdicts, func(v *verdict) key { return key{v.claim, v.setting} }) {
		n := len(t.Columns)
		row := table.Row{Cells: make([]string, n), Styles: make([]table.Style, n), Links: make([]table.Link, n)}
		row.Cells[0] = own[0].text()
		for _, v := range own {
			at := columns[v.study]
			row.Cells[at] = strings.TrimSpace(string(v.Verdict) + " " + v.formats[v.metric].difference(v.Difference))
			row.Styles[at], row.Links[at] = v.style(), v.link()
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func correctionNote(verdicts []*verdict) string {
	note := "Differences are the side claimed to be better less the other; paired tests at 5%"
	if len(verdicts) > 1 {
		note += fmt.Sprintf(", Bonferroni-corrected for %d verdicts", len(verdicts))
	}
	if margins := partition.By(verdicts, func(v *verdict) float64 { return v.claim.Margin }); len(margins) > 1 {
		return note + ". No difference: within the claim's margin."
	} else if v := verdicts[0]; v.claim.Margin > 0 {
		return note + fmt.Sprintf(". No difference: within ±%.4g.", v.claim.Margin*v.formats[v.metric].scale)
	}
	return note + "."
}

func claimsCSV(verdicts []*verdict) File {
	records := [][]string{{"claim", "corpus", "difference", "low", "high", "p", "verdict", "budget", "metric", "margin", "topics", "topics_needed", "better", "than"}}
	cells := func(entries []*entry) string {
		var names []string
		for _, e := range entries {
			if e.shown != nil {
				names = append(names, e.shown.Name)
			}
		}
		return sheet.Text(strings.Join(names, "; "))
	}
	for _, v := range verdicts {
		records = append(records, []string{
			sheet.Text(v.claim.Text), sheet.Text(v.Corpus), inFull(v.Difference), inFull(v.Low), inFull(v.High), inFull(v.P), string(v.Verdict),
			strings.TrimPrefix(v.setting, layout.Budget+"="), sheet.Text(v.run.Metrics[v.metric]), inFull(v.claim.Margin), strconv.Itoa(v.Comparison.Topics), positive(v.Needed), cells(v.better), cells(v.than),
		})
	}
	return File{"claims.csv", table.CSV(records)}
}

// positive is empty for 0.
func positive(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
