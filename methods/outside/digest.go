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

// digestInputs covers the program, each file or folder that an argument or an option names, and
// those that the cell depends on.
func digestInputs(env *methods.Env, program string, v param.Values) (string, error) {
	paths := []string{program}
	for _, word := range slices.Concat(command.Of(v)[1:], slices.Sorted(maps.Values(options(v)))) {
		word = word[strings.IndexByte(word, '=')+1:] // of --model=path too
		if _, err := os.Stat(env.Path(word)); err == nil && word != "" && word != string(filepath.Separator) {
			paths = append(paths, env.Path(word))
		}
	}
	if list := depends.Of(v); list != noFiles {
		for path := range strings.SplitSeq(list, ",") {
			paths = append(paths, env.Path(strings.TrimSpace(path)))
		}
	}
	digest := xxhash.New()
	for _, path := range paths {
		root, err := filepath.EvalSymlinks(path)
		if err == nil {
			err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
				if err != nil {
					return err
				}
				if entry.IsDir() && path != root && changesByItself(path) {
					return fs.SkipDir
				}
				return addFile(digest, root, path)
			})
		}
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil)), nil
}

// changesByItself reports whether a folder is hidden, Python's cache, or the folder of a run.
func changesByItself(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ".ozet"))
	name := filepath.Base(dir)
	return err == nil || strings.HasPrefix(name, ".") || name == "__pycache__"
}

func addFile(digest io.Writer, root, path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	name, _ := filepath.Rel(root, path) // path lies under root
	fmt.Fprintf(digest, "%q %d", name, info.Size())
	_, err = io.Copy(digest, file)
	return err
}
