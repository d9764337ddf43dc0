package reports

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"ozet/reports/table"
	"ozet/store"
)

var (
	//go:embed page/style.css
	pageStyle string
	//go:embed page/script.js
	pageScript string
)

// pageHead lets the page run its own script and no other, and fetch nothing.
const pageHead = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%s'">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<nav id="contents"></nav>
<h1>%[2]s</h1>
`

type pageData struct {
	Axes    []string     `json:"axes"`
	Metrics []string     `json:"metrics"`
	Corpora []corpusData `json:"corpora"`
}

// html writes the tables and plots into the page itself; its script adds the parts to explore.
func (r *report) html(run *store.Run, corpora []corpusData) ([]byte, error) {
	data := pageData{Axes: run.Axes, Corpora: corpora}
	for _, metric := range run.Metrics {
		data.Metrics = append(data.Metrics, metricName(metric))
	}
	var b bytes.Buffer
	script := strings.ReplaceAll(pageScript, "\r", "") // as a browser hashes it, even from a checkout with CRLF
	digest := sha256.Sum256([]byte(script))
	fmt.Fprintf(&b, pageHead, base64.StdEncoding.EncodeToString(digest[:]), html.EscapeString(r.title), pageStyle)
	element := func(tag string, texts ...string) {
		for _, text := range texts {
			fmt.Fprintf(&b, "<%s>%s</%[1]s>\n", tag, html.EscapeString(text))
		}
	}
	element("p", paragraphs(r.description)...)
	for _, s := range r.sections {
		element("h2", s.heading)
		element("aside", s.remarks...)
		for _, t := range s.tables {
			b.WriteString(t.HTML())
		}
		b.WriteString("<div class=\"figures\">\n")
		for _, f := range s.figures {
			fmt.Fprintf(&b, "<figure><img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\">\n%s</figure>\n",
				html.EscapeString(f.Title), base64.StdEncoding.EncodeToString(f.images.SVG), table.HTMLNotes(f.notes, ""))
		}
		b.WriteString("</div>\n")
	}
	// The encoder escapes <, > and &, so no text can end the element.
	b.WriteString("<div id=\"explorer\"></div>\n<script id=\"data\" type=\"application/json\">")
	err := json.NewEncoder(&b).Encode(data)
	b.WriteString("</script>\n<script>" + script + "</script>\n</body>\n</html>\n")
	return b.Bytes(), err
}
