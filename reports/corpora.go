package reports

import (
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/reports/layout"
)

// corporaSection holds the tables that have a column for each corpus. It is nil if there are none.
func corporaSection(comparisons []*comparison) *section {
	shared := filter(comparisons, func(c *comparison) bool { return c.byCorpus })
	if len(shared) == 0 {
		return nil
	}
	s := &section{heading: "All corpora"}
	for _, parts := range partition.By(shared, func(c *comparison) string { return c.spec.Name }) {
		c := sideBySide(parts)
		t := c.rowsDown(c.fields())
		t.Title, t.Bare = c.title(), !c.spec.PrintsNotes()
		t.Notes = nonEmpty(append(c.notes(), c.run.Layout.Footnote)...)
		var signatures []string
		for _, part := range parts {
			signatures = append(signatures, part.Signature)
		}
		t.Signature = jointSignature(signatures)
		s.tables = append(s.tables, &namedTable{Table: t, name: c.spec.Name})
	}
	return s
}

// sideBySide joins one table's comparisons on each corpus. Its rows are in the first corpus's order.
func sideBySide(parts []*comparison) *comparison {
	c := *parts[0]
	c.spec.Columns, c.columns, c.rows, c.cells, c.omitted = layout.Grouping{Axes: []string{layout.Corpus}}, nil, nil, nil, 0
	type key struct{ label, section, setting string }
	rows := map[key]*row{}
	for i, part := range parts {
		c.columns, c.cells = append(c.columns, column{label: part.Corpus}), append(c.cells, part.cells...)
		for _, r := range part.rows {
			k := key{r.label, r.section, r.setting}
			if rows[k] == nil {
				rows[k] = &row{r.label, r.section, r.setting, make([]*entry, len(parts))}
				c.rows = append(c.rows, rows[k])
			}
			rows[k].entries[i] = r.entries[0]
		}
	}
	settings := partition.By(c.rows, func(r *row) string { return r.setting })
	for _, rows := range settings {
		slices.SortStableFunc(rows, bySection)
	}
	c.rows = slices.Concat(settings...)
	return &c
}

// jointSignature gives what each corpus's signature has of its own, and then once what all have.
func jointSignature(signatures []string) string {
	const separator = "; "
	isShared := func(clause string) bool {
		return !slices.ContainsFunc(signatures, func(s string) bool { return !slices.Contains(strings.Split(s, separator), clause) })
	}
	var own []string
	for _, signature := range signatures {
		own = append(own, strings.Join(slices.DeleteFunc(strings.Split(signature, separator), isShared), ", "))
	}
	return strings.Join(nonEmpty(append(own, filter(strings.Split(signatures[0], separator), isShared)...)...), separator)
}
