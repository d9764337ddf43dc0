package corpus

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// file is one file of a registered data set. Readers see only bytes that matched the digest.
type file struct {
	path string // below the entry's folder, with slashes
	data []byte
}

// Embedded reports whether the data is part of the program.
func (e Entry) Embedded() bool { return len(e.parts) == 0 && e.builtFrom == nil }

// sources returns the entries that hold e's files: those that it is built from, or itself.
func (e Entry) sources() []Entry {
	if e.builtFrom == nil {
		return []Entry{e}
	}
	return slices.DeleteFunc(Registered(), func(source Entry) bool { return !slices.Contains(e.builtFrom, source.Name) })
}

// Folder returns the local copy, in $OZET_DATA or else in the cache, or "" if there is none.
// A corpus that is built from others has their folders, as a list.
func (e Entry) Folder() string {
	var folders []string
	for _, source := range e.sources() {
		folders = append(folders, source.ownFolder())
	}
	if slices.Contains(folders, "") {
		return ""
	}
	return strings.Join(folders, ", ")
}

func (e Entry) ownFolder() string {
	var candidates []string
	if data := os.Getenv("OZET_DATA"); data != "" {
		candidates = append(candidates, filepath.Join(data, e.folder))
	}
	if cached, err := e.cacheFolder(); err == nil {
		candidates = append(candidates, cached)
	}
	for _, dir := range candidates {
		if _, err := os.Stat(dir); !e.Embedded() && !errors.Is(err, fs.ErrNotExist) {
			return dir
		}
	}
	return ""
}

func (e Entry) cacheFolder() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "ozet", "data", e.folder), err
}

// Verify checks the local copy against the pinned digest. It never downloads.
func (e Entry) Verify() error {
	if e.Embedded() {
		return nil
	}
	if e.Folder() == "" {
		return fmt.Errorf("%s: no local copy; run `ozet data fetch %[1]s`", e.Name)
	}
	_, err := e.load(context.Background(), nil)
	return err
}

// Fetch makes sure of a sound local copy, downloading one if there is none. Progress may be nil.
func (e Entry) Fetch(ctx context.Context, progress io.Writer) error {
	_, err := e.load(ctx, progress)
	return err
}

// load returns the entry's files, checked and in the natural order of their paths.
func (e Entry) load(ctx context.Context, progress io.Writer) ([]file, error) {
	var all []file
	for _, source := range e.sources() {
		files, err := source.loadOwn(ctx, progress)
		if err != nil {
			return nil, err
		}
		all = append(all, files...)
	}
	return all, nil
}

func (e Entry) loadOwn(ctx context.Context, progress io.Writer) ([]file, error) {
	if e.Embedded() {
		return sampleFiles("topics/*")
	}
	if dir := e.ownFolder(); dir != "" {
		return e.readFolder(dir)
	}
	files, err := e.download(ctx, progress)
	if err != nil {
		return nil, fmt.Errorf("%s is not in $OZET_DATA or the cache, and downloading it failed: %w", e.Name, err)
	}
	return files, nil
}

func (e Entry) readFolder(dir string) ([]file, error) {
	var files []file
	room := int64(maxRegisteredBytes)
	for _, p := range e.parts {
		for _, pattern := range p.patterns {
			paths, err := fs.Glob(os.DirFS(dir), path.Join(p.to, pattern))
			if err != nil {
				return nil, err
			}
			for _, name := range paths {
				data, err := readWithin(filepath.Join(dir, name), &room)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", e.Name, err)
				}
				files = append(files, file{name, data})
			}
		}
	}
	if err := e.check(files); err != nil {
		return nil, fmt.Errorf("%s: %w; move that folder away to download a fresh copy", dir, err)
	}
	return files, nil
}

// maxRegisteredBytes is well above the largest registered data set, which has 31 MB.
const maxRegisteredBytes = 64 << 20

var errOversize = errors.New("far larger than the pinned data")

// readWithin reads a file and takes its size from room, unless it does not fit.
func readWithin(path string, room *int64) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if *room -= info.Size(); *room < 0 {
		return nil, fmt.Errorf("%s: %w", path, errOversize)
	}
	return os.ReadFile(path)
}

// check sorts files and compares their digest with the pinned one.
func (e Entry) check(files []file) error {
	slices.SortFunc(files, func(a, b file) int { return naturalOrder(a.path, b.path) })
	if got := digestFiles(files); got != e.digest {
		return fmt.Errorf("not the pinned content of %s: a file is changed, missing or extra (%d files with digest %s, expected %s)",
			e.Name, len(files), got, e.digest)
	}
	return nil
}

func digestFiles(files []file) string {
	d := newDigest()
	for _, f := range files {
		d.strings(f.path)
		d.number(len(f.data))
		d.w.Write(f.data)
	}
	return d.sum()
}
