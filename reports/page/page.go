// Package page writes report.html: one file that holds a report, the run's scores and texts, and the script that
// shows them. It fetches nothing.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"ozet/store"
)

var (
	//go:embed style.css
	style string
	//go:embed script
	modules embed.FS
)

// head lets the page run its own script and no other, and fetch nothing.
const head = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%s'">
<link rel="icon" href="data:,">
<title>%s</title>
<style>
%s</style>
<noscript><style>#report[class] section, #report[class] article { display: block !important; }</style></noscript>
</head>
<body>
<header id="bar"></header>
<main>
<h1 tabindex="-1">%[2]s</h1>
<aside id="notice" role="status" hidden></aside>
<div id="report" class="overview">
`

// Format says how a measure is named and printed.
type Format struct {
	Label  string  `json:"label"` // of the field that is ranked: ROUGE-2 F
	Group  string  `json:"group"` // of all the metric's fields: ROUGE-2
	Digits int     `json:"digits"`
	Scale  float64 `json:"scale"`
}

// Report is what a run's report gives to its page.
type Report struct {
	Title   string
	HTML    []byte   // of its tables and figures
	Formats []Format // for each of the run's measures
	// Standing heads the cells that are ranked apart, such as bounds. It is empty for a cell that competes.
	Standing func(*store.Cell) string
}

// Render returns the page of a run.
func Render(run *store.Run, report Report) ([]byte, error) {
	script, err := bundle()
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	digest := sha256.Sum256([]byte(script))
	fmt.Fprintf(&b, head, base64.StdEncoding.EncodeToString(digest[:]), html.EscapeString(report.Title), style)
	b.Write(report.HTML)
	b.WriteString("</div>\n</main>\n")
	if err := writeData(&b, run, report); err != nil {
		return nil, err
	}
	b.WriteString(`<script type="module">` + script + "</script>\n</body>\n</html>\n")
	return b.Bytes(), nil
}

// bundle joins the script's modules into one, without their imports and exports. So their top-level names must
// differ, and only main.js, which goes last, may use another's constants as it loads.
func bundle() (string, error) {
	const main = "script/main.js"
	names, err := fs.Glob(modules, "script/*.js")
	if err != nil {
		return "", err
	}
	names = append(slices.DeleteFunc(names, func(name string) bool { return name == main }), main)
	var script []byte
	for _, name := range names {
		module, err := modules.ReadFile(name)
		if err != nil {
			return "", err
		}
		script = append(script, module...)
	}
	text := strings.ReplaceAll(string(script), "\r", "") // as a browser hashes it, even from a checkout with CRLF
	return regexp.MustCompile(`\n(import [^;]*;|export )`).ReplaceAllString(text, "\n"), nil
}
