package table

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The kernel sets \@nodocument to \relax at \begin{document}, which tells an \input from a run of the file alone.
const latexStart = `% Compile this file as it is, or \input it in a document that loads booktabs and graphicx.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\ozetend{}%
\else
  \documentclass{article}\usepackage{booktabs,graphicx}\pagestyle{empty}
  \setlength{\textwidth}{17cm}\setlength{\oddsidemargin}{-0.4cm}
  \def\ozetend{\end{document}}\begin{document}
\fi
\ifdefined\ozetbox\else\newsavebox\ozetbox\fi
`

// latexFloat opens a float for what \ozetbox holds. The verb %s is for table or figure.
const latexFloat = `%% Much wider than a column, it spans the page. What is then still too wide is scaled to fit.
\def\ozetfloat{%[1]s}%%
\ifdim\columnwidth<\textwidth\ifdim\wd\ozetbox>1.12\columnwidth\def\ozetfloat{%[1]s*}\fi\fi
\expandafter\begin\expandafter{\ozetfloat}[htbp]
\centering
`

const (
	latexBox = `\ifdim\wd\ozetbox>\linewidth\ifdefined\resizebox\sbox\ozetbox{\resizebox{\linewidth}{!}{\usebox\ozetbox}}\fi\fi
\usebox\ozetbox
`
	latexEndFloat = `\expandafter\end\expandafter{\ozetfloat}%` + "\n"
	latexEnd      = "\\ozetend\n"
)

// linesPerFloat fit on a page, with a caption and notes.
const linesPerFloat = 36

// LaTeX renders the table with booktabs, as a file that pdflatex compiles alone or through \input. Its label is
// tab:name, and name must be safe there. A wide table's texts wrap, and a long one continues over several floats.
func (t Table) LaTeX(name string) string {
	t.Columns = t.Columns[:len(t.Columns)-t.Unprinted]
	var b strings.Builder
	b.WriteString(latexStart)
	w := t.fit()
	for next, first := 0, true; first || next < len(t.Rows); first = false {
		if !first {
			b.WriteString(latexEndFloat + "\\clearpage\n")
		}
		next = t.tabular(&b, next, w)
		fmt.Fprintf(&b, latexFloat, "table")
		if first {
			fmt.Fprintf(&b, "\\caption{%s}\\label{tab:%s}\\smallskip\n", escapeLaTeX(t.Title), name)
		}
		b.WriteString(latexBox)
	}
	t.latexNotes(&b)
	return b.String() + latexEndFloat + latexEnd
}

// latexNotes keeps notes that are not to be printed as comments.
func (t Table) latexNotes(b *strings.Builder) {
	comment := ""
	if t.Bare {
		comment = "% "
	}
	b.WriteString("\\par\\smallskip\\raggedright\\footnotesize\n")
	for _, note := range t.Notes {
		b.WriteString(comment + escapeLaTeX(note) + "\\par\n")
	}
	if t.Signature != "" {
		b.WriteString(comment + `{\scriptsize ` + escapeLaTeX(t.Signature) + "\\par}\n")
	}
}

// LaTeXFigure is LaTeX for an image that lies beside the file. Its label is fig:name.
func LaTeXFigure(name, image, caption, signature string) string {
	return latexStart + "% " + escapeLaTeX(signature) + "\n" + `\def\ozetfolder{}\ifdefined\CurrentFilePath\ifx\CurrentFilePath\empty\else\edef\ozetfolder{\CurrentFilePath/}\fi\fi
\sbox\ozetbox{\includegraphics{\ozetfolder ` + image + "}}%\n" + fmt.Sprintf(latexFloat, "figure") + latexBox +
		fmt.Sprintf("\\caption{%s}\\label{fig:%s}\n", escapeLaTeX(caption), name) + latexEndFloat + latexEnd
}

// tabular writes as many rows as fit a float, from first on, and returns the next.
func (t Table) tabular(b *strings.Builder, first int, w wrapping) (next int) {
	t.latexHead(b, w)
	used := 0
	across := func(format string, lines []string) {
		fmt.Fprintf(b, `\multicolumn{%d}{l}{`+format+"} \\\\\n", len(t.Columns), stacked(lines, "t", "l"))
		used += len(lines)
	}
	for next = first; next < len(t.Rows) && used < linesPerFloat; next++ {
		row := t.Rows[next]
		lines := t.lines(row, w)
		if next == first || t.startsSection(next) {
			if b.WriteString("\\midrule\n"); row.Section != "" {
				across(`\emph{%s}`, wrap(OneLine(row.Section), pageWidth))
			}
		} else if w.labelsAbove || height(lines)+height(t.lines(t.Rows[next-1], w)) > 2 {
			b.WriteString("\\addlinespace[2pt]\n")
		}
		if w.labelsAbove {
			across("%s", lines[0])
			lines[0] = nil
		}
		cells := make([]string, len(lines))
		for c := range cells {
			if cells[c] = stacked(lines[c], "t", "l"); c > 0 {
				cells[c] = minusSign.ReplaceAllString(cells[c], "$1$$-$$$2")
			}
			if row.Style(c).Bold {
				cells[c] = `\textbf{` + cells[c] + `}`
			}
			if mark := row.Style(c).Mark; mark != "" {
				cells[c] += `\rlap{\textsuperscript{` + escapeLaTeX(mark) + `}}`
			}
		}
		b.WriteString(latexRow(cells))
		used += height(lines)
	}
	b.WriteString("\\bottomrule\n\\end{tabular}}%\n")
	return next
}

func (t Table) latexHead(b *strings.Builder, w wrapping) {
	b.WriteString(`\sbox\ozetbox{\small\setlength{\tabcolsep}{4.5pt}\begin{tabular}{`)
	names := make([]string, len(t.Columns))
	for c, lines := range t.nameLines(w) {
		alignment := "l"
		if t.Columns[c].Numeric {
			alignment = "r"
		}
		if b.WriteString(alignment); c > 0 || !w.labelsAbove {
			names[c] = stacked(lines, "b", alignment)
		}
		// Marks hang to the right of their figures, which so stay in line.
		if width := t.markWidth(c); width > 0 {
			fmt.Fprintf(b, `@{\hspace{%.1fem}}`, 0.8+0.4*float64(width))
		}
	}
	b.WriteString("}\n\\toprule\n")
	if spans := t.spans(); spans != nil {
		var groups []string
		rules := ""
		for _, s := range spans {
			groups = append(groups, fmt.Sprintf(`\multicolumn{%d}{c}{%s}`, s.count, escapeLaTeX(s.group)))
			if s.group != "" {
				rules += fmt.Sprintf(`\cmidrule(lr){%d-%d}`, s.first+1, s.first+s.count)
			}
		}
		b.WriteString(latexRow(groups) + rules + "\n")
	}
	b.WriteString(latexRow(names))
}

func latexRow(cells []string) string { return strings.Join(cells, " & ") + " \\\\\n" }

// stacked sets lines one under another in a cell, level with its neighbours at the top (t) or the bottom (b).
func stacked(lines []string, level, alignment string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = escapeLaTeX(line)
	}
	text := strings.Join(escaped, `\\ `)
	if len(lines) > 1 {
		return fmt.Sprintf(`\begin{tabular}[%s]{@{}%s@{}}%s\end{tabular}`, level, alignment, text)
	}
	return text
}

var minusSign = regexp.MustCompile(`(^| )-(\d)`)

// latexSymbols work in LaTeX's default font encoding. Braces keep [ and * from being read as arguments of \\.
var latexSymbols = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\^{}`, '~': `\~{}`, '`': "\\`{}", '"': `''`, '[': `{[}`, '*': `{*}`,
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`, '\u00a0': `~`,
	'α': `$\alpha$`, 'β': `$\beta$`, 'ρ': `$\rho$`, 'τ': `$\tau$`,
	'Δ': `$\Delta$`, 'κ': `$\kappa$`, 'λ': `$\lambda$`, '×': `$\times$`, '±': `$\pm$`, '−': `$-$`,
	'≤': `$\le$`, '≥': `$\ge$`, '·': `$\cdot$`, '↑': `$\uparrow$`, '↓': `$\downarrow$`,
}

// escapeLaTeX writes a character that pdflatex has no glyph for by its code, as in U+4E2D.
func escapeLaTeX(s string) string {
	var b strings.Builder
	previous := rune(0)
	for _, r := range norm.NFC.String(OneLine(s)) {
		switch symbol, special := latexSymbols[r]; {
		case special:
			b.WriteString(symbol)
		case r == '-' && previous == '-':
			b.WriteString("{}-")
		case r < utf8.RuneSelf || isTypeset(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "{[}U+%04X]", r)
		}
		previous = r
	}
	return b.String()
}

// isTypeset reports whether pdflatex reads r from UTF-8 with no package loaded.
func isTypeset(r rune) bool {
	const afterLatinExtendedA, ogonek = 0x180, "\u0328"
	parts := norm.NFD.String(string(r))
	accented := r < afterLatinExtendedA && parts[0] < utf8.RuneSelf && !strings.Contains(parts, ogonek)
	return accented || strings.ContainsRune("ıßæÆœŒøØłŁșȘțȚ–—‘’“”…§†‡", r)
}
