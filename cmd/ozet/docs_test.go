package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ozet/internal/testenv"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	namedFile   = regexp.MustCompile(`^# ([\w-]+\.\w+)\n`)
	localLink   = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// eachPage runs a test on the README and on each page under docs.
func eachPage(t *testing.T, test func(t *testing.T, dir, text string)) {
	root := os.DirFS(testenv.Root())
	pages, _ := fs.Glob(root, "docs/*.md")
	more, _ := fs.Glob(root, "docs/*/*.md")
	for _, page := range append(append(pages, more...), "README.md") {
		t.Run(page, func(t *testing.T) {
			text, err := fs.ReadFile(root, page)
			if err != nil {
				t.Fatal(err)
			}
			test(t, filepath.Join(testenv.Root(), filepath.Dir(page)), string(text))
		})
	}
}

// TestDocsCommands saves the rest of each block whose first line names a file, and runs each sh block in turn.
// Lines that call make are left out: one of them runs this test.
func TestDocsCommands(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		dir := t.TempDir()
		for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
			language, code := block[1], block[2]
			if name := namedFile.FindStringSubmatch(code); name != nil {
				if err := os.WriteFile(filepath.Join(dir, name[1]), []byte(code[len(name[0]):]), 0o666); err != nil {
					t.Fatal(err)
				}
				if _, err := exec.LookPath("python3"); language == "python" && err != nil {
					t.Skip("skipped: needs python3")
				}
			} else if language == "sh" {
				shell := exec.Command("sh", "-ec", "make() { :; }\n"+code) // TestMain has put ozet on the PATH
				shell.Dir = dir
				if strings.Contains(code, "thesis-") {
					shell.Env = append(os.Environ(), "OZET_DATA="+testenv.Shared(t, "data"))
				}
				if output, err := shell.CombinedOutput(); err != nil {
					t.Errorf("%s%v\n%s", code, err, output)
				}
			}
		}
	})
}

func TestDocsLinks(t *testing.T) {
	eachPage(t, func(t *testing.T, dir, text string) {
		for _, link := range localLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(dir, link[1])); err != nil {
				t.Error(err)
			} else if link[2] != "" {
				page := []byte(text)
				if link[1] != "" {
					page, _ = os.ReadFile(filepath.Join(dir, link[1]))
				}
				if !hasSection(string(page), link[2]) {
					t.Errorf("%s#%s: no such section", link[1], link[2])
				}
			}
		}
	})
}

// hasSection reports whether a heading of the page has that anchor, as GitHub makes them.
func hasSection(page, anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1), func(h []string) bool {
		return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == anchor
	})
}

// TestDocsProgram builds the architecture page's method and metric in a module of their own, and runs them.
func TestDocsProgram(t *testing.T) {
	t.Parallel()
	root, dir := testenv.Root(), t.TempDir()
	page, err := os.ReadFile(filepath.Join(root, "docs", "architecture.md"))
	module, moduleErr := os.ReadFile(filepath.Join(root, "go.mod"))
	sums, sumsErr := os.ReadFile(filepath.Join(root, "go.sum"))
	if err := errors.Join(err, moduleErr, sumsErr); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"go.mod": strings.Replace(string(module), "module ozet", "module own", 1) + fmt.Sprintf("require ozet v0.0.0\nreplace ozet => %q\n", root),
		"go.sum": string(sums),
	}
	for _, block := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		files[strings.Fields(block[2])[1]] = block[2]
	}
	if strings.Count(files["sentences.go"], "\n") > strings.Count(files["longest.go"], "\n") {
		t.Error("adding a metric takes more lines than adding a method")
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	program := exec.Command("go", "run", ".")
	program.Dir = dir
	if output, err := program.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	scores, err := os.ReadFile(filepath.Join(dir, "results", "own", "scores.csv"))
	// Each of 10 topics in 2 cells has 3 sentences where 1 is wanted.
	if got := strings.Count(string(scores), ",all,excess,,,,2\n"); got != 20 {
		t.Errorf("%d rows have an excess of 2, want 20: %v", got, err)
	}
}

// markdownTables returns each table as its cells by row label and column heading.
func markdownTables(text string) (tables []map[[2]string]string) {
	for _, block := range regexp.MustCompile(`(?m)(^\|.*\n)+`).FindAllString(text, -1) {
		lines, table := strings.Split(strings.TrimSpace(block), "\n"), map[[2]string]string{}
		headings := strings.Split(lines[0], "|")
		for _, line := range lines[2:] {
			cells := strings.Split(line, "|")
			for i := 2; i < min(len(cells), len(headings))-1; i++ {
				table[[2]string{strings.TrimSpace(cells[1]), strings.TrimSpace(headings[i])}] = strings.TrimSpace(cells[i])
			}
		}
		tables = append(tables, table)
	}
	return tables
}

// TestTheReadmesFiguresAreTheShippedOnes holds each table under a comment to one table of the report that the comment names.
func TestTheReadmesFiguresAreTheShippedOnes(t *testing.T) {
	readme, err := os.ReadFile(filepath.Join(testenv.Root(), "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	marked := regexp.MustCompile(`<!-- (\S+) -->\n((?:\|.*\n)+)`).FindAllStringSubmatch(string(readme), -1)
	for _, m := range marked {
		report, err := os.ReadFile(filepath.Join(testenv.Root(), m[1], "report.md"))
		if err != nil {
			t.Fatal(err)
		}
		holdsAll := func(shipped map[[2]string]string) bool {
			for place, text := range markdownTables(m[2])[0] {
				if own, has := shipped[place]; !has || own != text {
					return false
				}
			}
			return true
		}
		if !slices.ContainsFunc(markdownTables(string(report)), holdsAll) {
			t.Errorf("no table of %s has these figures:\n%s", m[1], m[2])
		}
	}
	if rest := regexp.MustCompile(`(?m)^\|.*\n`).ReplaceAllString(string(readme), ""); len(marked) == 0 || regexp.MustCompile(`\b0\.\d{3}`).MatchString(rest) {
		t.Error("the README's scores must stand in tables that name their report")
	}
}
