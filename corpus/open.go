package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"ozet/internal/suggest"
	"ozet/internal/textfile"
	"ozet/text/clean"
	"ozet/turkish/lang"
)

// Source says where a corpus is and how to read it.
type Source struct {
	Name     string        // a registered name, or else a path
	Language lang.Language // if empty, the corpus's own; Turkish for a user's
	Encoding string        // of a user's files without a byte-order mark; UTF-8 if empty
	Fields   Fields
	// References are files with a reference a line. Name is then a file with a document a line, or empty.
	References []string
	Sample     int       // if above 0, only so many topics are kept
	Seed       int64     // draws the sample
	Progress   io.Writer // told about downloads; may be nil
}

// Open reads a registered corpus, downloading it if need be, or a user's folder or file.
func Open(ctx context.Context, s Source) (*Corpus, error) {
	e, registered, err := resolve(KindCorpus, s.Name)
	if err != nil {
		return nil, err
	}
	s.Language = cmp.Or(s.Language, e.Language, lang.Turkish)
	var topics []Topic
	if registered {
		topics, err = e.topics(ctx, s)
	} else {
		topics, err = readOwn(ctx, s)
	}
	if err != nil {
		return nil, err
	}
	c, err := newCorpus(cmp.Or(e.Name, ownName(s.Name)), s.Language, topics)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	return c, nil
}

// resolve finds the entry called name, or else makes sure that name is a path.
func resolve(kind Kind, name string) (e Entry, registered bool, err error) {
	if slices.Contains(Names(kind), name) {
		e, err = Lookup(name)
		return e, true, err
	}
	if _, err = os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file or folder", name)
		if strings.ContainsFunc(name, unicode.IsControl) { // as in "data\news.csv"
			err = fmt.Errorf(`%q: no such file or folder; in a spec, write a path with / in place of \`, name)
		} else if filepath.Ext(name) == "" {
			err = fmt.Errorf("%w, and %w", err, suggest.Unknown(string(kind), filepath.Base(name), Names(kind)))
		}
	}
	return e, false, err
}

func (e Entry) topics(ctx context.Context, s Source) ([]Topic, error) {
	if s.Fields != (Fields{}) {
		return nil, fmt.Errorf("%s is a registered corpus, and has no fields to map", e.Name)
	}
	files, err := e.load(ctx, s.Progress)
	if err != nil {
		return nil, err
	}
	return e.read(files)
}

func readOwn(ctx context.Context, s Source) ([]Topic, error) {
	if err := textfile.CheckEncoding(s.Encoding); err != nil {
		return nil, err
	}
	info, err := os.Stat(s.Name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir() && s.Fields != (Fields{}):
		return nil, fmt.Errorf("%s is a folder, and has no fields to map", s.Name)
	case info.IsDir():
		return readTopicFolders(ctx, s.Name, s.Encoding)
	case info.Size() > MaxBytes:
		return nil, fmt.Errorf("%s: %w", s.Name, errLargeCorpus)
	}
	return readRecords(ctx, s)
}

// ownName is the name of a user's folder, or that of their file less its extension.
func ownName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return clean.NFC(filepath.Base(path))
}
