package reports

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"path"
	"strings"

	"ozet/reports/page"
	"ozet/reports/table"
	"ozet/store"
)

// html lays out the tables and figures for the page, whose script adds the other views.
func (r *report) html(run *store.Run) ([]byte, error) {
	var b bytes.Buffer
	for _, paragraph := range paragraphs(r.description) {
		fmt.Fprintf(&b, "<p class=\"description\">%s</p>\n", html.EscapeString(paragraph))
	}
	for _, s := range r.sections {
		s.writeHTML(&b)
	}
	var formats []page.Format
	for _, f := range r.formats {
		formats = append(formats, page.Format{Label: f.label, Group: f.group, Digits: f.digits, Scale: f.scale})
	}
	return page.Render(r.title, b.Bytes(), run, formats)
}

func (s *section) writeHTML(b *bytes.Buffer) {
	fmt.Fprintf(b, "<section data-corpus=\"%s\">\n<h2>%[1]s</h2>\n", html.EscapeString(s.heading))
	for _, remark := range s.remarks {
		fmt.Fprintf(b, "<aside>%s</aside>\n", html.EscapeString(remark))
	}
	for i, t := range s.tables {
		writeArticle(b, "Table", t.name, t.Title, i == 0, t.HTML(), nil)
	}
	for i, f := range s.figures {
		body := fmt.Sprintf("<figure><img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\"></figure>\n%s",
			html.EscapeString(f.Title), base64.StdEncoding.EncodeToString(f.images.SVG), table.HTMLNotes(f.notes, ""))
		writeArticle(b, "Figure", f.name, f.Title, i == 0, body, nil)
	}
	b.WriteString("</section>\n")
}

// writeArticle writes a table or a figure, with a link that saves each of its files. First puts it in the overview.
func writeArticle(b *bytes.Buffer, kind, name, title string, first bool, body string, files []File) {
	class := ""
	if first {
		class = ` class="first"`
	}
	fmt.Fprintf(b, "<article id=\"%s.%s\"%s tabindex=\"-1\" data-name=\"%[2]s\" data-kind=\"%[4]s\" data-title=\"%s\">\n%s<p class=\"save\">Save",
		strings.ToLower(kind), name, class, kind, html.EscapeString(table.OneLine(title)), body)
	for _, file := range files {
		fmt.Fprintf(b, " <a download=\"%s\" href=\"data:application/octet-stream;base64,%s\">%s</a>",
			file.Name, base64.StdEncoding.EncodeToString(file.Data), strings.ToUpper(path.Ext(file.Name)[1:]))
	}
	b.WriteString("</p>\n</article>\n")
}
