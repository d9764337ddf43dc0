package table

import (
	"encoding/xml"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "ozet/internal/testenv"
)

var example = Table{
	Title:   "Işık ölçümü",
	Columns: []Column{{Name: "prefix_length"}, {"ROUGE-2", "F", true}, {"ROUGE-2", "Δ", true}},
	Rows: []Row{
		{Cells: []string{"Ağır", "0.210", "-0.015"}},
		{Cells: []string{"oracle", "0.376"}, Section: "Bounds"},
	},
	Notes:     []string{"A note."},
	Signature: "words:120|version:1",
}

var hostile = []string{"<script>alert(1)</script>", "=1+1", `\input{x}`, "a|b", "$(x)", "../x", "[1]", "*", "\x1b[2J", "a\nb", "50% & #1_^~`\"--"}

func hostileTable() Table {
	all := strings.Join(hostile, " ")
	t := Table{Title: all, Columns: []Column{{all, all, false}}, Notes: hostile, Signature: all}
	for _, s := range hostile {
		t.Add(s)
	}
	t.Rows = append(t.Rows, Row{Section: all})
	return t
}

func TestText(t *testing.T) {
	const want = `Işık ölçümü
┌───────────────┬─────────┬─────────┐
│ prefix_length │ ROUGE-2 │ ROUGE-2 │
│               │       F │       Δ │
├───────────────┼─────────┼─────────┤
│ Ağır          │   0.210 │  -0.015 │
│ ── Bounds     │         │         │
│ oracle        │   0.376 │         │
└───────────────┴─────────┴─────────┘
  A note.
  words:120|version:1
`
	if got := example.Text(); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := hostileTable().Text(); strings.Contains(got, "\x1b") {
		t.Errorf("an escape reaches the terminal: %q", got)
	}
}

func TestMarkdown(t *testing.T) {
	const want = `### Işık ölçümü

| prefix_length | ROUGE-2 F | ROUGE-2 Δ |
| --- | ---: | ---: |
| Ağır | 0.210 | -0.015 |
| *Bounds* |  |  |
| oracle | 0.376 |  |

- A note.
- ` + "`words:120|version:1`\n"
	if got := example.Markdown(); got != want {
		t.Errorf("got\n%s", got)
	}
	for text, want := range map[string]string{
		"<b>&": "&lt;b&gt;&amp;", `a\|b`: `a\\\|b`, "![x](y)": `!\[x\](y)`, "_a_b_": `\_a_b\_`, "$x$": `\$x\$`,
		"# a\nb": `\# a b`, "- a": `\- a`, "1. a": `1\. a`, "0.35 a": "0.35 a",
	} {
		if got := EscapeMarkdown(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestHTMLKeepsAnyTextAsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(append(hostile, "</td>", "&lt;", "'")), 1, 4).Draw(t, "text"), "")
		page := Table{Title: text, Columns: []Column{{text, text, false}}, Rows: []Row{{Cells: []string{text}, Section: text}}, Notes: []string{text}, Signature: text}.HTML()
		found := 0
		for decoder := xml.NewDecoder(strings.NewReader(page)); ; {
			token, err := decoder.Token()
			if err == io.EOF {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			if data, is := token.(xml.CharData); is && string(data) == OneLine(text) {
				found++
			}
		}
		if found != 7 {
			t.Fatalf("%d of 7 texts came back from %s", found, page)
		}
	})
}

func TestLaTeX(t *testing.T) {
	const want = `\begin{tabular}{lrr}
\toprule
\multicolumn{1}{c}{} & \multicolumn{2}{c}{ROUGE-2} \\
\cmidrule(lr){2-3}
prefix\_length & F & $\Delta$ \\
\midrule
Ağır & 0.210 & $-$0.015 \\
\midrule
\multicolumn{3}{l}{\emph{Bounds}} \\
oracle & 0.376 &  \\
\bottomrule
`
	if got := example.LaTeX("example"); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
	if got := escapeLaTeX(`\input{x} 中`); got != `\textbackslash{}input\{x\} {[}U+4E2D]` {
		t.Errorf("got %s", got)
	}
}

func TestLaTeXCompilesAloneAndAsInput(t *testing.T) {
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("pdflatex is not installed")
	}
	long := hostileTable()
	for r := rune(0); r < 0x2100; r++ {
		if r < 0x250 || r >= 0x2000 || latexSymbols[r] != "" {
			long.Add(string(r))
		}
	}
	dir := t.TempDir()
	for name, text := range map[string]string{
		"long.tex": long.LaTeX("long"), "example.tex": example.LaTeX("example"),
		"paper.tex": `\documentclass{article}\usepackage{booktabs}\begin{document}\input{example}\input{example}\typeout{after the tables}\end{document}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"long.tex": "Output written", "paper.tex": "after the tables"} {
		cmd := exec.Command("pdflatex", "-halt-on-error", "-interaction=nonstopmode", name)
		cmd.Dir = dir
		if log, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(log), want) {
			t.Errorf("%s: %v\n%s", name, err, log)
		}
	}
}

func TestWideTablesWrapAndLongOnesContinue(t *testing.T) {
	const claim = "Splitting sentences after they are selected helps more than splitting them first"
	claims := func(corpora, rows int) string {
		table := Table{Columns: append([]Column{{Name: "Claim"}}, slices.Repeat([]Column{{Name: "corpus"}}, corpora)...)}
		for range rows {
			table.Add(append([]string{claim}, slices.Repeat([]string{"no difference -0.001"}, corpora)...)...)
		}
		return table.LaTeX("claims")
	}
	for _, c := range []struct {
		corpora, rows, floats int
		want                  string
	}{
		{0, 36, 1, claim + ` \\`},
		{1, 18, 1, `helps more than\\ splitting them first\end{tabular} & no difference $-$0.001 \\`},
		{1, 19, 2, `\clearpage`},
		{6, 12, 1, `\multicolumn{7}{l}{` + claim + "} \\\\\n" + ` & \begin{tabular}[t]{@{}l@{}}no difference\\ $-$0.001\end{tabular}`},
	} {
		if got := claims(c.corpora, c.rows); !strings.Contains(got, c.want) || strings.Count(got, `\toprule`) != c.floats {
			t.Errorf("%d corpora, %d rows: want %d floats with %s, got\n%s", c.corpora, c.rows, c.floats, c.want, got)
		}
	}
}

func TestStylesAndBareNotes(t *testing.T) {
	styled := New("Title", "System", "F")
	styled.Rows = []Row{{Cells: []string{"a", "0.3"}, Styles: []Style{{}, {true, "↑"}}}, {Cells: []string{"b", "-0.2 to -0.1"}}}
	styled.Notes, styled.Bare = []string{"A\nnote."}, true
	text := styled.Text()
	for got, parts := range map[string][]string{
		text:              {"0.3 ↑ │", "-0.1   │"},
		styled.Markdown(): {"| a | **0.3** ↑ |"},
		styled.LaTeX("x"): {`\label{tab:x}`, `\textbf{0.3}\rlap{\textsuperscript{$\uparrow$}}`, `$-$0.2 to $-$0.1`, "\n% A note."},
	} {
		for _, part := range parts {
			if !strings.Contains(got, part) {
				t.Errorf("missing %s from\n%s", part, got)
			}
		}
	}
}

func TestCSV(t *testing.T) {
	table := New("Title", "@name", "Δ")
	table.Add("=1+1", "-0.015")
	table.Add("a,b")
	if got := string(table.CSV()); got != "'@name,Δ\n'=1+1,-0.015\n\"a,b\",\n" {
		t.Errorf("got %q", got)
	}
}
