package table

import (
	"fmt"
	"html"
	"strings"
)

// HTML renders the table as a fragment, with a tbody for each section. Numeric cells have the class "n".
func (t Table) HTML() string {
	var b strings.Builder
	line := func(tag string, cells []string) {
		b.WriteString("<tr>")
		for i, cell := range cells {
			class := ""
			if t.Columns[i].Numeric {
				class = ` class="n"`
			}
			b.WriteString("<" + tag + class + ">" + cell + "</" + tag + ">")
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
	line("th", t.names(escapeHTML))
	b.WriteString("</thead>\n<tbody>\n")
	for i, row := range t.Rows {
		if t.startsSection(i) {
			fmt.Fprintf(&b, "</tbody>\n<tbody>\n<tr class=\"section\"><th colspan=\"%d\">%s</th></tr>\n", len(t.Columns), escapeHTML(row.Section))
		}
		line("td", t.cells(row, escapeHTML))
	}
	b.WriteString("</tbody>\n</table></div>\n")
	return b.String() + HTMLNotes(t.Notes, t.Signature)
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
