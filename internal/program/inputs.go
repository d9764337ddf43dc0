package program

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ozet/internal/checksum"
	"ozet/methods/param"
)

// inputs are the files that a program's answers depend on: the program, the files and folders that its
// arguments and options name, those under depends, and the source files that any of these may import.
// Each goes by its path from the spec's folder.
type inputs struct {
	Place
	root      string   // Dir, absolute and without links
	arguments []string // with the options' values
	sums      map[string]string
	infos     map[string]fs.FileInfo // as they were when summed
	declared  map[string]bool        // under depends, and so never taken for an output
}

func readInputs(place Place, executable string, v param.Values) (*inputs, error) {
	in := &inputs{Place: place, root: resolved(place.Dir), sums: map[string]string{}, infos: map[string]fs.FileInfo{}, declared: map[string]bool{}}
	if in.arguments = slices.Sorted(maps.Values(v.UserOptions())); place.Name == "" {
		in.arguments = slices.Concat(Command.Of(v)[1:], in.arguments)
	}
	paths := append([]string{executable}, in.named()...)
	if list := Depends.Of(v); list != noFiles {
		for path := range strings.SplitSeq(list, ",") {
			path = within(in.root, strings.TrimSpace(path))
			paths, in.declared[in.nameOf(resolved(path))] = append(paths, path), true
		}
	}
	for _, path := range withImports(paths, in.root, strings.Join(in.arguments, " ")) {
		err := eachFile(path, func(file string, info fs.FileInfo) (err error) {
			name := in.nameOf(file)
			if file == resolved(executable) {
				name = Command.Of(v)[0] // so that the spec's folder can move
			} else {
				in.infos[name] = info
			}
			in.sums[name], err = checksum.File(file)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return in, nil
}

// named returns what exists of the arguments, of the values in those like --model=PATH, and of
// the words in those that are a line for a shell.
func (in *inputs) named() (paths []string) {
	for _, argument := range in.arguments {
		for _, word := range append(strings.Fields(argument), argument) {
			_, value, _ := strings.Cut(word, "=")
			for _, name := range []string{word, value} {
				if _, err := os.Stat(within(in.root, name)); err == nil && name != "" && name != string(filepath.Separator) {
					paths = append(paths, within(in.root, name))
				}
			}
		}
	}
	return paths
}

func (in *inputs) nameOf(path string) string {
	name, _ := filepath.Rel(in.root, path)
	return filepath.ToSlash(cmp.Or(name, path))
}

// differ names the files that are not as an earlier call had them.
func (in *inputs) differ(earlier map[string]string) []string {
	changed := map[string]string{}
	for _, sums := range []map[string]string{in.sums, earlier} {
		for name := range sums {
			if in.sums[name] != earlier[name] {
				changed[name] = ""
			}
		}
	}
	return slices.Sorted(maps.Keys(in.withoutOutputs(changed)))
}

// checkUnchanged refuses to file new answers under checksums that no longer hold.
func (in *inputs) checkUnchanged() error {
	for _, name := range slices.Sorted(maps.Keys(in.infos)) {
		if now, err := os.Stat(within(in.root, name)); (err != nil || modified(in.infos[name], now)) && !in.isOutput(name) {
			return fmt.Errorf("%s has changed since this run began; run it again", name)
		}
	}
	return nil
}

// findOutputs marks the named files that the running program has written, such as a log, so that they never
// count again. It takes for those any new file, and any changed one that is plain text but no script or settings.
func (in *inputs) findOutputs(c *call) error {
	for _, path := range in.named() {
		err := eachFile(path, func(file string, info fs.FileInfo) error {
			name := in.nameOf(file)
			before, existed := in.infos[name]
			if existed && !modified(before, info) || isSource(file) || in.declared[name] || in.isOutput(name) || existed && !mayBeLog(file) {
				return nil
			}
			c.show(fmt.Appendf(nil, "%s was written while %s ran, so it counts as an output; if it is an input, list it in depends\n", name, c.name()))
			return cmp.Or(os.MkdirAll(filepath.Dir(in.marker(name)), 0o777), os.WriteFile(in.marker(name), []byte(name), 0o666))
		})
		if err != nil && !os.IsNotExist(err) { // the program may remove its own files meanwhile
			return err
		}
	}
	return nil
}

func (in *inputs) marker(name string) string { return filepath.Join(in.Answers, "outputs", hash(name)) }

func (in *inputs) isOutput(name string) bool {
	_, err := os.Stat(in.marker(name))
	return err == nil && !in.declared[name]
}

func (in *inputs) withoutOutputs(sums map[string]string) map[string]string {
	sums = maps.Clone(sums)
	maps.DeleteFunc(sums, func(name, _ string) bool { return in.isOutput(name) })
	return sums
}

func modified(before, now fs.FileInfo) bool {
	return before.Size() != now.Size() || !before.ModTime().Equal(now.ModTime())
}

// mayBeLog is false for what a person or a training job may well change while the program runs: settings and models.
func mayBeLog(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 4096))
	return !bytes.Contains(head, []byte{0}) && !slices.Contains([]string{".toml", ".yaml", ".yml", ".ini", ".cfg", ".json"}, strings.ToLower(filepath.Ext(path)))
}

// resolved gives each file one path, however it was reached.
func resolved(path string) string {
	absolute, _ := filepath.Abs(path)
	real, _ := filepath.EvalSymlinks(absolute)
	return cmp.Or(real, path)
}

// eachFile visits a regular file, or those under a folder.
func eachFile(root string, visit func(path string, info fs.FileInfo) error) error {
	root = resolved(root)
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != root && changesByItself(path) {
			return fs.SkipDir
		}
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			return err
		}
		return visit(path, info)
	})
}

// changesByItself reports whether a folder is hidden, Python's cache, or the folder of a run.
func changesByItself(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ".ozet"))
	name := filepath.Base(dir)
	return err == nil || strings.HasPrefix(name, ".") || name == "__pycache__"
}
