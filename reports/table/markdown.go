package table

import (
	"strings"
	"unicode"
)

// Markdown renders the table as GitHub writes them, under a third-level heading.
func (t Table) Markdown() string {
	var b strings.Builder
	if t.Title != "" {
		b.WriteString("### " + EscapeMarkdown(t.Title) + "\n\n")
	}
	line := func(cells []string) { b.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	line(t.headings(escapeInline))
	rule := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		rule[i] = "---"
		if c.Numeric {
			rule[i] = "---:"
		}
	}
	line(rule)
	for i, row := range t.Rows {
		if t.startsSection(i) && row.Section != "" {
			line(t.cells(Row{Cells: []string{row.Section}}, func(s string) string { return "*" + escapeInline(s) + "*" }))
		}
		cells := t.cells(row, escapeInline)
		for c := range cells {
			if row.Style(c).Bold {
				cells[c] = "**" + cells[c] + "**"
			}
			if mark := row.Style(c).Mark; mark != "" {
				cells[c] += " " + escapeInline(mark)
			}
		}
		line(cells)
	}
	return b.String() + MarkdownNotes(t.Notes, t.Signature)
}

// MarkdownNotes renders what stands under a table or a figure.
func MarkdownNotes(notes []string, signature string) string {
	var b strings.Builder
	for _, note := range notes {
		b.WriteString("- " + EscapeMarkdown(note) + "\n")
	}
	switch {
	case strings.Contains(signature, "`"):
		b.WriteString("- " + EscapeMarkdown(signature) + "\n")
	case signature != "":
		b.WriteString("- `" + OneLine(signature) + "`\n")
	}
	if b.Len() == 0 {
		return ""
	}
	return "\n" + b.String()
}

// EscapeMarkdown makes s one line of plain text that can start a paragraph.
func EscapeMarkdown(s string) string {
	s = strings.TrimSpace(escapeInline(s))
	// "-", "+" and "=" start lists or rules, and so do "1. " and "1) ".
	rest := strings.TrimLeft(s, "0123456789")
	numbered := rest != s && (strings.HasPrefix(rest+" ", ". ") || strings.HasPrefix(rest+" ", ") "))
	if numbered || strings.IndexAny(s, "-+=") == 0 {
		return s[:len(s)-len(rest)] + `\` + rest
	}
	return s
}

func escapeInline(s string) string {
	var b strings.Builder
	runes := []rune(OneLine(s))
	isWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		switch {
		case r == '<':
			b.WriteString("&lt;")
		case r == '>':
			b.WriteString("&gt;")
		case r == '&':
			b.WriteString("&amp;")
		case strings.ContainsRune("\\`*[]|$~#", r), r == '_' && !(isWord(i-1) && isWord(i+1)):
			b.WriteString(`\` + string(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
