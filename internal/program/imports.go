package program

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var sourceExtensions = []string{".py", ".sh", ".r", ".jl", ".js", ".mjs", ".ts", ".pl", ".pm", ".rb", ".lua"}

func isSource(path string) bool {
	return slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(path)))
}

// withImports adds the source files that a command line in dir, or a source file among paths, may
// import: those beside it whose names it mentions, and those in folders that it mentions. It reads
// no language's syntax, and so errs towards too many. Neither plain rule would do: with the named files
// alone an edited helper would go unnoticed, and with the whole folder a new metric's script would cost all answers.
func withImports(given []string, dir, commandLine string) (paths []string) {
	add := func(path string) {
		path = resolved(path)
		if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	for _, path := range given {
		add(path)
	}
	follow := func(dir, text string) {
		entries, _ := os.ReadDir(dir) // what cannot be read cannot be imported
		for _, entry := range entries {
			if name := strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())); mentions(text, name) {
				_ = eachFile(filepath.Join(dir, entry.Name()), func(path string, _ fs.FileInfo) error {
					if isSource(path) {
						add(path)
					}
					return nil
				})
			}
		}
	}
	follow(dir, commandLine)
	for i := 0; i < len(paths); i++ {
		if isSource(paths[i]) {
			text, _ := os.ReadFile(paths[i]) // the digest reports any error
			follow(filepath.Dir(paths[i]), string(text))
			follow(dir, string(text))
		}
	}
	return paths
}

// mentions reports whether text holds name as a whole word.
func mentions(text, name string) bool {
	return name != "" && regexp.MustCompile(`(^|\W)`+regexp.QuoteMeta(strings.ToValidUTF8(name, ""))+`($|\W)`).MatchString(text)
}
