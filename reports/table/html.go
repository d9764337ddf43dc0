package table

import (
	"fmt"
	"html"
	"net/url"
	"strings"
)

// HTML renders the table as a fragment, with a tbody for each section. Numeric cells have the class "n".
func (t Table) HTML() string {
	var b strings.Builder
	attributes := t.htmlAttributes()
	line := func(tag string, cells []string) {
		for i, cell := range cells {
			b.WriteString("<" + tag + attributes[i] + ">" + cell + "</" + tag + ">")
		}
		b.WriteString("</tr>\n")
	}
	if t.Title != "" {
		b.WriteString("<h3>" + escapeHTML(t.Title) + "</h3>\n")
	}
	b.WriteString("<div class=\"scroll\"><table>\n<thead>\n")
	if spans := t.spans(); spans != nil {
		b.WriteString(`<tr class="groups">`)
		for _, s := range spans {
			fmt.Fprintf(&b, `<th colspan="%d">%s</th>`, s.count, escapeHTML(s.group))
		}
		b.WriteString("</tr>\n")
	}
	b.WriteString("<tr>")
	line("th", t.names(escapeHTML))
	b.WriteString("</thead>\n<tbody>\n")
	for i, row := range t.Rows {
		if t.startsSection(i) {
			fmt.Fprintf(&b, "</tbody>\n<tbody>\n<tr class=\"section\"><th colspan=\"%d\"><span>%s</span></th></tr>\n", len(t.Columns), escapeHTML(row.Section))
		}
		if row.Total {
			b.WriteString(`<tr class="total">`)
		} else {
			b.WriteString("<tr>")
		}
		line("td", t.htmlCells(row))
	}
	b.WriteString("</tbody>\n</table></div>\n")
	return b.String() + HTMLNotes(t.Notes, t.Signature)
}

// htmlAttributes gives those of each column's cells. Marks hang past a column's digits, and --marks makes room for the longest.
func (t Table) htmlAttributes() []string {
	attributes := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		if !column.Numeric {
			continue
		}
		longest := t.markWidth(i)
		if attributes[i] = ` class="n"`; longest > 0 {
			attributes[i] += fmt.Sprintf(` style="--marks: %d"`, longest)
		}
	}
	return attributes
}

// htmlCells gives a row's cells with their styles and links. A label always has an element around it, to set its width.
func (t Table) htmlCells(row Row) []string {
	cells := t.cells(row, escapeHTML)
	for i, cell := range cells {
		style := row.Style(i)
		if style.Bold {
			cell = "<b>" + cell + "</b>"
		}
		if cell != "" && i < len(row.Links) && row.Links[i].Cell != "" {
			cell = `<a href="` + html.EscapeString(row.Links[i].address()) + `">` + cell + "</a>"
		} else if i == 0 {
			cell = "<span>" + cell + "</span>"
		}
		if style.Mark != "" {
			cell += "<sup>" + escapeHTML(style.Mark) + "</sup>"
		}
		cells[i] = cell
	}
	return cells
}

// address is the view of report.html that compares the link's cells topic by topic.
func (l Link) address() string {
	view := url.Values{"view": {"topics"}}
	for key, value := range map[string]string{"corpus": l.Corpus, "a": l.Cell, "b": l.Baseline, "metric": l.Metric} {
		if value != "" {
			view.Set(key, value)
		}
	}
	return "#" + view.Encode()
}

// HTMLNotes renders what stands under a table or a figure.
func HTMLNotes(notes []string, signature string) string {
	var b strings.Builder
	for _, note := range notes {
		b.WriteString(`<p class="note">` + escapeHTML(note) + "</p>\n")
	}
	if signature != "" {
		b.WriteString(`<p class="note"><code>` + escapeHTML(signature) + "</code></p>\n")
	}
	return b.String()
}

func escapeHTML(s string) string { return html.EscapeString(OneLine(s)) }
