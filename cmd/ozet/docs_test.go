package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ozet/internal/testenv"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	namedFile = regexp.MustCompile(`^# ([\w-]+\.\w+)\n`)
	localLink = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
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

// TestDocsCommands saves each block whose first line names a file, and runs each sh block in turn.
// Lines that call make are left out: one of them runs this test.
func TestDocsCommands(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		dir := t.TempDir()
		for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
			language, code := block[1], block[2]
			if name := namedFile.FindStringSubmatch(code); name != nil {
				if err := os.WriteFile(filepath.Join(dir, name[1]), []byte(code), 0o666); err != nil {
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
			}
		}
	})
}
