// Package reports turns a stored run into tables and plots. It never runs anything, and the same run
// always gives the same bytes.
package reports

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"ozet/internal/parallel"
	"ozet/reports/chart"
	"ozet/reports/layout"
	"ozet/reports/table"
	"ozet/store"
)

// Output is a whole report.
type Output struct {
	Text  string // the main tables, for a terminal
	Files []File // report.md, report.html, then the .tex, .png, .pdf, .svg and .table.csv files
}

// File is to be written into the run's folder. Its name has only letters, digits, '.', '_' and '-'.
type File struct {
	Name string
	Data []byte
}

// Render makes the report of a run, with up to jobs goroutines.
func Render(run *store.Run, jobs int) (Output, error) {
	jobs = max(1, jobs)
	r, err := compose(run, jobs)
	if err != nil {
		return Output{}, err
	}
	r.addCorrelationsCSV(run)
	out := Output{Text: r.text()}
	tables, figures := r.contents()
	inParallel(jobs, tables, (*namedTable).render)
	if err := parallel.Each(context.Background(), jobs, len(figures), func(i int) error { return figures[i].render() }); err != nil {
		return Output{}, err
	}
	page, err := r.html(run)
	if err != nil {
		return Output{}, err
	}
	out.Files = []File{{"report.md", r.markdown()}, {"report.html", page}}
	for _, t := range tables {
		out.Files = append(out.Files, t.files...)
	}
	for _, f := range figures {
		out.Files = append(out.Files, f.files...)
	}
	for _, s := range r.sections {
		out.Files = append(out.Files, s.files...)
	}
	kinds := []string{".md", ".html", ".tex", ".png", ".pdf", ".svg", ".csv"}
	slices.SortStableFunc(out.Files, func(a, b File) int {
		return slices.Index(kinds, path.Ext(a.Name)) - slices.Index(kinds, path.Ext(b.Name))
	})
	return out, nil
}

type report struct {
	title, description string
	formats            []format // of each measure
	sections           []*section
}

// section holds what is shown of one corpus, of all together, or the figures given for context.
type section struct {
	heading string
	corpus  string   // empty if it is not one corpus's
	suffix  string   // of its files' names
	remarks []string // what the reader must know before any table, such as which cells failed
	notes   []string // how to read its tables; they stand once, after them, and not in the terminal
	tables  []*namedTable
	figures []*figure
	files   []File // of numbers, which no table or figure owns

	correlations []*correlated
}

type namedTable struct {
	table.Table
	name   string
	detail bool // too much for the terminal
	files  []File
}

func (t *namedTable) render() {
	t.files = []File{{t.name + ".tex", []byte(t.LaTeX(t.name))}, {t.name + ".table.csv", t.CSV()}}
}

type figure struct {
	chart.Chart
	name   string
	notes  []string
	bare   bool // its caption has no notes
	images chart.Images
	files  []File
}

func (f *figure) render() (err error) {
	f.images, err = f.Render()
	bare := f.name + ".bare"
	f.files = []File{
		{f.name + ".png", f.images.PNG}, {f.name + ".pdf", f.images.PDF}, {f.name + ".svg", f.images.SVG},
		{bare + ".pdf", f.images.BarePDF}, {bare + ".svg", f.images.BareSVG},
		{f.name + ".figure.tex", []byte(table.LaTeXFigure(f.name, bare+".pdf", f.caption(), f.Footer))},
	}
	return err
}

// caption is the title and, unless they are not wanted, the notes.
func (f *figure) caption() string {
	if f.bare || len(f.notes) == 0 {
		return f.Title
	}
	return strings.TrimSuffix(f.Title, ".") + ". " + strings.Join(f.notes, " ")
}

func compose(run *store.Run, jobs int) (*report, error) {
	if err := checkLayout(run); err != nil {
		return nil, fmt.Errorf("the report's layout does not fit the run: %w", err)
	}
	r := &report{title: cmp.Or(run.Title, run.Name), description: run.Description, formats: newFormats(run, run.Layout.Style)}
	var comparisons []*comparison
	var studies []*study
	for _, results := range run.Results {
		studies = append(studies, newStudy(run, results, r.formats, jobs))
	}
	verdicts := judgeClaims(run, studies, jobs)
	for _, s := range studies {
		s.addAll()
		r.sections, comparisons = append(r.sections, &s.section), append(comparisons, s.comparisons...)
	}
	if shared := corporaSection(comparisons); shared != nil {
		r.sections = slices.Insert(r.sections, 0, shared)
	}
	if verdicts != nil {
		r.sections = slices.Insert(r.sections, 0, claimsSection(verdicts, studies))
	}
	if len(run.Layout.Context) > 0 {
		r.sections = append(r.sections, contextSection(run.Layout.Context))
	}
	r.nameFiles()
	if comparisons == nil {
		return r, nil
	}
	r.sections = append(r.sections, &section{heading: "How to read the tables", notes: readingNotes(comparisons), files: []File{comparisonsCSV(comparisons)}})
	return r, nil
}

func contextSection(contexts []layout.Context) *section {
	s := &section{heading: "Published figures, for context only"}
	for i, c := range contexts {
		t := table.New(cmp.Or(c.Title, c.Source)+" (context only)", c.Columns[0], c.Columns[1:]...)
		for _, values := range c.Rows {
			cells := make([]string, len(values))
			for i, value := range values {
				cells[i] = string(value)
			}
			t.Add(cells...)
		}
		t.Notes = nonEmpty("From "+c.Source+". These figures were not reproduced here, and cannot be compared with ours.", c.Note)
		s.tables = append(s.tables, &namedTable{Table: t, name: cmp.Or(c.Name, fmt.Sprint("context-", i+1)), detail: true})
	}
	return s
}

func (r *report) contents() (tables []*namedTable, figures []*figure) {
	for _, s := range r.sections {
		tables, figures = append(tables, s.tables...), append(figures, s.figures...)
	}
	return tables, figures
}

// text gives a section's signature once, under its last table.
func (r *report) text() string {
	var parts []string
	for _, s := range r.sections {
		for _, remark := range s.remarks {
			parts = append(parts, table.OneLine(s.heading+": "+remark)+"\n")
		}
		tables := filter(s.tables, func(t *namedTable) bool { return !t.detail })
		for i, named := range tables {
			t := named.Table
			if i+1 < len(tables) && tables[i+1].Signature == t.Signature {
				t.Signature = ""
			}
			parts = append(parts, t.Text())
		}
	}
	return strings.Join(parts, "\n")
}

func (r *report) markdown() []byte {
	parts := []string{"# " + table.EscapeMarkdown(r.title) + "\n"}
	for _, paragraph := range paragraphs(r.description) {
		parts = append(parts, table.EscapeMarkdown(paragraph)+"\n")
	}
	for _, s := range r.sections {
		parts = append(parts, "## "+table.EscapeMarkdown(s.heading)+"\n")
		for _, remark := range s.remarks {
			parts = append(parts, table.EscapeMarkdown(remark)+"\n")
		}
		for _, t := range s.tables {
			parts = append(parts, t.Markdown())
		}
		for _, f := range s.figures {
			title := table.EscapeMarkdown(f.Title)
			parts = append(parts, fmt.Sprintf("### %s\n\n![%s](%s.png)\n%s", title, title, f.name, table.MarkdownNotes(f.notes, f.Footer)))
		}
		for _, note := range s.notes {
			parts = append(parts, table.EscapeMarkdown(note)+"\n")
		}
	}
	return []byte(strings.Join(parts, "\n"))
}
