package outside

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"ozet/methods"
	"ozet/methods/param"
)

// digestInputs covers the program, the files and folders that its arguments and options name, those
// that the cell depends on, and the source files that any of these may import.
func digestInputs(env *methods.Env, program string, v param.Values) (string, error) {
	arguments := slices.Concat(command.Of(v)[1:], slices.Sorted(maps.Values(options(v))))
	paths := append([]string{program}, namedPaths(env, arguments)...)
	if list := depends.Of(v); list != noFiles {
		for path := range strings.SplitSeq(list, ",") {
			paths = append(paths, env.Path(strings.TrimSpace(path)))
		}
	}
	digest := xxhash.New()
	for _, path := range withImports(paths, env.Path("."), strings.Join(arguments, " ")) {
		err := eachFile(path, func(name, file string) error { return addFile(digest, name, file) })
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil)), nil
}

// namedPaths returns what exists of the arguments, of the values in those like --model=PATH, and of
// the words in those that are a line for a shell.
func namedPaths(env *methods.Env, arguments []string) (paths []string) {
	for _, argument := range arguments {
		for _, word := range append(strings.Fields(argument), argument) {
			_, value, _ := strings.Cut(word, "=")
			for _, name := range []string{word, value} {
				if _, err := os.Stat(env.Path(name)); err == nil && name != "" && name != string(filepath.Separator) {
					paths = append(paths, env.Path(name))
				}
			}
		}
	}
	return paths
}

// eachFile visits a file, or those under a folder, with their names from there.
func eachFile(root string, visit func(name, path string) error) error {
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			name, _ := filepath.Rel(root, path) // path lies under root
			return visit(name, path)
		case path != root && changesByItself(path):
			return fs.SkipDir
		}
		return nil
	})
}

// changesByItself reports whether a folder is hidden, Python's cache, or the folder of a run.
func changesByItself(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ".ozet"))
	name := filepath.Base(dir)
	return err == nil || strings.HasPrefix(name, ".") || name == "__pycache__"
}

func addFile(digest io.Writer, name, path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	fmt.Fprintf(digest, "%q %d", name, info.Size())
	_, err = io.Copy(digest, file)
	return err
}
