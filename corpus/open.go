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
	"ozet/text/clean"
	"ozet/turkish/lang"
)

// Source says where a corpus is and how to read it.
type Source struct {
	Name     string        // a registered name, or else a path or a pattern of paths
	Files    []string      // paths or patterns that are read as one corpus; Name is then only what it is called
	Language lang.Language // if empty, a registered corpus's own, or that of the text
	Encoding string        // of a user's files without a byte-order mark; UTF-8 if empty
	Fields   Fields
	// References replace those of the corpus, which is then needed only for its documents, and may have one a line.
	// Each is a file with a reference a line, a file of records, or a folder.
	References []string
	Sample     int       // if above 0, only so many topics are kept
	Seed       int64     // draws the sample
	Progress   io.Writer // told about downloads, and topics that are left out; may be nil
}

// paths returns what holds the documents.
func (s Source) paths() []string {
	if len(s.Files) == 0 && s.Name != "" {
		return []string{s.Name}
	}
	return s.Files
}

// Open reads a registered corpus, downloading it if need be, or a user's folder or files. The caller closes it.
func Open(ctx context.Context, s Source) (*Corpus, error) {
	c := &Corpus{Language: s.Language, idField: s.Fields.ID}
	if c.Language == "" {
		c.detector = new(Detector)
	}
	err := c.read(ctx, s)
	if err == nil {
		err = c.finish(ctx, s)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Corpus) read(ctx context.Context, s Source) (err error) {
	if len(s.References) > 0 {
		err = c.readAligned(ctx, s)
		c.decideLanguage()
		return err
	}
	r := c.newReader(ctx, asCorpus, s.Encoding, s.Fields)
	if c.list, err = c.readDocuments(r, s); err != nil {
		return err
	}
	c.decideLanguage()
	return r.labels.apply(c.list, c.Language)
}

// newReader returns a reader whose text counts towards the corpus's language, unless that is settled.
func (c *Corpus) newReader(ctx context.Context, as role, encoding string, fields Fields) *reader {
	r := newReader(ctx, as, encoding, fields)
	r.detector = c.detector
	return r
}

// readDocuments reads what s.Name or s.Files stand for, and gives the corpus its name.
func (c *Corpus) readDocuments(r *reader, s Source) (*topicList, error) {
	e, registered, err := s.entry()
	if err != nil {
		return nil, err
	}
	if registered {
		c.Name, c.Language, c.detector = e.Name, cmp.Or(c.Language, e.Language), nil
		return e.list(r.ctx, s)
	}
	c.Name = NameOf(cmp.Or(s.Name, s.paths()[0]))
	return r.list(s.paths()...)
}

func (c *Corpus) readAligned(ctx context.Context, s Source) error {
	var inputs []input
	defer func() {
		for _, in := range inputs {
			in.spool.Close()
		}
	}()
	if c.Name = NameOf(s.References[0]); len(s.paths()) > 0 {
		r := c.newReader(ctx, asDocuments, s.Encoding, s.Fields)
		l, err := c.readDocuments(r, s)
		if err != nil {
			return err
		}
		inputs = append(inputs, input{l, r.blanks})
	}
	firstReferences := len(inputs)
	for _, path := range s.References {
		r := c.newReader(ctx, asReferences, s.Encoding, s.Fields)
		l, err := r.list(path)
		if err != nil {
			return err
		}
		inputs = append(inputs, input{l, r.blanks})
	}
	c.list = newTopicList("")
	return join(c.list, inputs, firstReferences, s.Fields.SkipEmpty)
}

// entry finds the registered corpus that s names, if it does.
func (s Source) entry() (e Entry, registered bool, err error) {
	switch {
	case len(s.paths()) == 0:
		return e, false, errors.New("no corpus is named")
	case len(s.Files) > 0, isPattern(s.Name):
		return e, false, nil
	}
	return resolve(KindCorpus, s.Name)
}

// resolve finds the entry called name, or else makes sure that name is a path.
func resolve(kind Kind, name string) (e Entry, registered bool, err error) {
	if slices.Contains(Names(kind), name) {
		e, err = Lookup(name)
		return e, true, err
	}
	if _, err = os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		if err = missing(name); filepath.Ext(name) == "" {
			err = fmt.Errorf("%w, and %w", err, suggest.Unknown(string(kind), filepath.Base(name), Names(kind)))
		}
	}
	return e, false, err
}

func missing(path string) error {
	if strings.ContainsFunc(path, unicode.IsControl) { // as in "data\news.csv"
		return fmt.Errorf(`%q: no such file or folder; in a spec, write a path with / in place of \`, path)
	}
	return fmt.Errorf("%s: no such file or folder", path)
}

// list reads a registered corpus.
func (e Entry) list(ctx context.Context, s Source) (*topicList, error) {
	if s.Fields != (Fields{}) && len(s.References) == 0 {
		return nil, fmt.Errorf("%s is a registered corpus, and has no fields to map", e.Name)
	}
	files, err := e.load(ctx, s.Progress)
	if err != nil {
		return nil, err
	}
	topics, err := e.read(files)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(topics, func(a, b Topic) int { return naturalOrder(a.ID, b.ID) })
	for _, t := range topics {
		for i, d := range t.Documents {
			t.Documents[i] = d.cleaned(true)
		}
		for i, r := range t.References {
			t.References[i].Document = r.cleaned(true)
		}
	}
	return listOf(e.Name, topics)
}

// NameOf is the name of a user's folder, or that of their file less its extensions, or what begins a pattern.
func NameOf(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	info, err := os.Stat(path)
	if err != nil && isPattern(path) {
		return clean.NFC(filepath.Base(strings.TrimRight(path[:strings.IndexAny(path, "*?[")], "-_. ")))
	}
	if err == nil && !info.IsDir() {
		path = withoutGzip(path)
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return clean.NFC(filepath.Base(path))
}
