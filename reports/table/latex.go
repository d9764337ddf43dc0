package table

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The kernel sets \@nodocument to \relax at \begin{document}, which tells an \input from a run of the file alone.
const latexStart = `% Compile this file as it is, or \input it in a document that loads booktabs.
% With graphicx loaded too, a table wider than the text is scaled to fit.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\ozetend{}
\else
  \documentclass{article}\usepackage{booktabs,graphicx}\pagestyle{empty}
  \setlength{\textwidth}{17cm}\setlength{\oddsidemargin}{-0.4cm}
  \def\ozetend{\end{document}}\begin{document}
\fi
`

const latexFit = `\ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi
\usebox0
`

// rowsPerFloat fit on a page.
const rowsPerFloat = 36

// LaTeX renders the table with booktabs, as a file that pdflatex compiles alone or through \input.
// A long table continues over several floats.
func (t Table) LaTeX() string {
	var b strings.Builder
	b.WriteString(latexStart)
	for first := 0; first == 0 || first < len(t.Rows); first += rowsPerFloat {
		end := min(first+rowsPerFloat, len(t.Rows))
		b.WriteString("\\begin{table}[htbp]\n\\centering\\small\n")
		if first == 0 && t.Title != "" {
			b.WriteString(`\caption{` + escapeLaTeX(t.Title) + "}\\smallskip\n")
		}
		t.tabular(&b, first, end)
		if end < len(t.Rows) {
			b.WriteString("\\end{table}\n\\clearpage\n")
		}
	}
	b.WriteString("\\par\\smallskip\\raggedright\\footnotesize\n")
	for _, note := range t.Notes {
		b.WriteString(escapeLaTeX(note) + "\\par\n")
	}
	if t.Signature != "" {
		b.WriteString(`{\scriptsize ` + escapeLaTeX(t.Signature) + "\\par}\n")
	}
	b.WriteString("\\end{table}\n\\ozetend\n")
	return b.String()
}

func (t Table) tabular(b *strings.Builder, first, end int) {
	line := func(cells []string) { b.WriteString(strings.Join(cells, " & ") + " \\\\\n") }
	b.WriteString(`\sbox0{\begin{tabular}{`)
	for _, c := range t.Columns {
		if c.Numeric {
			b.WriteByte('r')
		} else {
			b.WriteByte('l')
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
		line(groups)
		b.WriteString(rules + "\n")
	}
	line(t.names(escapeLaTeX))
	for i := first; i < end; i++ {
		if i == first || t.startsSection(i) {
			b.WriteString("\\midrule\n")
			if section := t.Rows[i].Section; section != "" {
				fmt.Fprintf(b, "\\multicolumn{%d}{l}{\\emph{%s}} \\\\\n", len(t.Columns), escapeLaTeX(section))
			}
		}
		cells := t.cells(t.Rows[i], escapeLaTeX)
		for c, cell := range cells {
			if digits, negative := strings.CutPrefix(cell, "-"); negative && t.Columns[c].Numeric {
				cells[c] = "$-$" + digits
			}
		}
		line(cells)
	}
	b.WriteString("\\bottomrule\n\\end{tabular}}\n" + latexFit)
}

// latexSymbols work in LaTeX's default font encoding. Braces keep [ and * from being read as arguments of \\.
var latexSymbols = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\^{}`, '~': `\~{}`, '`': "\\`{}", '"': `''`, '[': `{[}`, '*': `{*}`,
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`, '\u00a0': `~`,
	'Δ': `$\Delta$`, 'κ': `$\kappa$`, 'λ': `$\lambda$`, '×': `$\times$`, '±': `$\pm$`, '−': `$-$`,
	'≤': `$\le$`, '≥': `$\ge$`, '·': `$\cdot$`,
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
