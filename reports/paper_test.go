package reports

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"ozet/internal/testenv"
	"ozet/store"
)

const paperSpec = `baseline = "lead"
percent = true
[[table]]
name = "main"
rows = "method"
[[table]]
name = "brief_table"
rows = "stemming"
where = "mead"
show = []
notes = false
[[table]]
name = "table-4.2"
where = { threshold = 0.2 }
test = "pairs"
[[curve]]
name = "figure-4.1"
x = "threshold"
lines = "stemming"
paired = true
`

const paper = `\documentclass[twocolumn]{article}
\usepackage{booktabs,graphicx}
\begin{document}
See Tables~\ref{tab:main}, \ref{tab:brief_table} and~\ref{tab:table-4.2}, and Figures~\ref{fig:figure-4.1} and~\ref{fig:main-intervals}.
\input{out/main} \input{out/brief_table} \input{out/table-4.2.tex}
\input{out/figure-4.1.figure.tex} \input{out/main-intervals.figure.tex}
\end{document}
`

func TestATwoColumnArticleInputsTablesAndFiguresUnedited(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"pdflatex", "pdftotext"} {
		if _, err := exec.LookPath(program); err != nil {
			testenv.Skip(t, program)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	noisy := func(name string, mean float64) *store.Cell {
		scores := make([]float64, 21)
		for topic := range scores {
			scores[topic] = mean + 0.1*random.Float64()
		}
		return newCell(name, scores...)
	}
	cells := []*store.Cell{noisy("lead", 0.1), noisy("oracle", 0.4)}
	for i := range 12 {
		cells = append(cells, noisy(fmt.Sprintf("mead stemming=%s threshold=0.%d", []string{"raw", "kök_ağacı", "deriv"}[i/4], i%4+1), 0.1+float64(i)/100))
	}
	dir := t.TempDir()
	files := []File{{"../paper.tex", []byte(paper)}}
	if err := os.Mkdir(filepath.Join(dir, "out"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, file := range append(files, render(t, newRun(t, paperSpec, cells...), 1).Files...) {
		if err := os.WriteFile(filepath.Join(dir, "out", file.Name), file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	run := func(name string, args ...string) string {
		cmd := exec.Command(name, args...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return string(out)
	}
	run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper")
	reject(t, run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper"), "Overfull", "undefined", "too large")
	text := run("pdftotext", "-raw", "paper.pdf", "-")
	reject(t, text, "Best at")
	expect(t, text, "See Tables 1, 2 and 3, and Figures 1 and 2.", "Table 3:", "Figure 2:")
}
