package reports

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"ozet/reports/page"
	"ozet/reports/table"
	"ozet/store"
)

// overviewTables is the most tables on the page's first screen, which the claims and the main table take.
const overviewTables = 2

// html lays out the tables and figures for the page, whose script adds the other views.
func (r *report) html(run *store.Run) ([]byte, error) {
	var b bytes.Buffer
	for _, paragraph := range paragraphs(r.description) {
		fmt.Fprintf(&b, "<p class=\"description\">%s</p>\n", html.EscapeString(paragraph))
	}
	// The overview has the sections that come before any corpus's, and then a table and a figure of the chosen corpus.
	room, corpora := overviewTables, 0
	for _, s := range r.sections {
		switch {
		case s.corpus != "":
			fmt.Fprintf(&b, "<section data-corpus=\"%s\">\n", html.EscapeString(s.corpus))
			s.writeHTML(&b, min(room, 1), 1)
			corpora++
		case corpora == 0:
			b.WriteString("<section>\n")
			room -= s.writeHTML(&b, room, 0)
		default:
			b.WriteString("<section>\n")
			s.writeHTML(&b, 0, 0)
		}
		b.WriteString("</section>\n")
	}
	var formats []page.Format
	for _, f := range r.formats {
		formats = append(formats, page.Format{Label: f.label, Group: f.group, Digits: f.digits, Scale: f.scale})
	}
	return page.Render(run, page.Report{Title: r.title, HTML: b.Bytes(), Formats: formats, Standing: standing})
}

// writeHTML puts up to so many of the section's main tables and figures in the overview, and returns how many tables.
func (s *section) writeHTML(b *bytes.Buffer, tables, figures int) (shown int) {
	fmt.Fprintf(b, "<h2>%s</h2>\n", html.EscapeString(s.heading))
	for _, remark := range s.remarks {
		fmt.Fprintf(b, "<aside>%s</aside>\n", html.EscapeString(remark))
	}
	for _, t := range s.tables {
		first := !t.detail && shown < tables
		if first {
			shown++
		}
		article{"Table", t.name, t.Title, t.HTML(), t.files, first}.write(b)
	}
	for i, f := range s.figures {
		body := fmt.Sprintf("<figure><img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\"></figure>\n%s",
			html.EscapeString(f.Title), base64.StdEncoding.EncodeToString(f.images.SVG), table.HTMLNotes(f.notes, ""))
		article{"Figure", f.name, f.Title, body, f.files, i < figures}.write(b)
	}
	if len(s.notes) > 0 {
		b.WriteString("<details><summary>How to read the tables</summary>\n" + table.HTMLNotes(s.notes, "") + "</details>\n")
	}
	return shown
}

// article is a table or a figure in the page.
type article struct {
	kind, name, title string
	body              string // HTML
	files             []File // each gets a link that saves it
	first             bool   // it is in the overview
}

func (a article) write(b *bytes.Buffer) {
	class := ""
	if a.first {
		class = "first"
	}
	fmt.Fprintf(b, `<article id="%s.%s" class="%s" tabindex="-1" data-name="%[2]s" data-kind="%[4]s" data-title="%s">`,
		strings.ToLower(a.kind), a.name, class, a.kind, html.EscapeString(table.OneLine(a.title)))
	b.WriteString("\n" + a.body + `<p class="save">Save as`)
	for _, file := range a.files {
		fmt.Fprintf(b, ` <a download="%s" href="data:application/octet-stream;base64,%s">%s</a>`,
			file.Name, base64.StdEncoding.EncodeToString(file.Data), strings.TrimLeft(strings.TrimPrefix(file.Name, a.name), ".-"))
	}
	b.WriteString("</p>\n</article>\n")
}
