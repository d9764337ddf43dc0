package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/textfile"
)

// role says which texts are wanted of a user's files.
type role uint8

const (
	asCorpus     role = iota // documents and, if the files have them, references; or references alone
	asDocuments              // references are not read
	asReferences             // documents are not read
	asOutputs                // a system's summary of each topic, which is read as its one reference
)

// reader passes to use, in order, the topics of a user's files, with their text cleaned.
type reader struct {
	ctx       context.Context
	role      role
	encoding  string
	schema    schema
	skipEmpty bool
	use       func(*Topic, place) error

	count    int // of the topics so far
	order    ordering
	blanks   []place // blank lines that no text has followed yet
	keys     keySequence
	first    firstRecord
	columns  columnChoice
	titled   bool // some record has the title field
	labels   labelReader
	parser   jsonl.Parser
	detector *Detector // told of all text, if not nil
}

func newReader(ctx context.Context, role role, encoding string, fields Fields) *reader {
	return &reader{ctx: ctx, role: role, encoding: encoding, schema: newSchema(fields, role), skipEmpty: fields.SkipEmpty, labels: labelReader{setting: fields.LabelFormat}}
}

// list reads all the topics of the paths.
func (r *reader) list(paths ...string) (*topicList, error) {
	l := newTopicList(strings.Join(paths, ", "))
	r.use = l.add
	err := r.read(paths)
	if l.order, l.keys = r.order, r.keys; err != nil {
		l.spool.Close()
	}
	return l, err
}

func (r *reader) read(paths []string) error {
	if err := cmp.Or(textfile.CheckEncoding(r.encoding), r.labels.checkSetting()); err != nil {
		return err
	}
	var files []string
	for _, path := range paths {
		matches, err := expand(path)
		if err != nil {
			return err
		}
		files = append(files, matches...)
	}
	for _, path := range files {
		if err := r.readPath(path); err != nil {
			return err
		}
	}
	if title := r.schema[titleField]; title.mapped && !r.titled && r.count > 0 {
		return fmt.Errorf("%s: no field %q, which fields.title names", paths[0], title.names[0])
	}
	return nil
}

// expand returns a path as it is if it exists, and else what it matches as a pattern, in natural order.
func expand(path string) ([]string, error) {
	if _, err := os.Stat(path); err == nil || !isPattern(path) {
		return []string{path}, nil
	}
	matches, err := filepath.Glob(path)
	matches = slices.DeleteFunc(matches, func(match string) bool { return hidden(filepath.Base(match)) })
	if err == nil && len(matches) == 0 {
		err = errors.New("no file matches")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	slices.SortFunc(matches, naturalOrder)
	return matches, nil
}

func isPattern(path string) bool { return strings.ContainsAny(path, "*?[") }

func (r *reader) readPath(path string) error {
	f, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return missing(path)
	} else if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return r.readFolder(path)
	case formatOf(path) == parquetFormat, isParquet(f):
		return eachParquetRow(f, info.Size(), path, r.addRecord)
	}
	return r.readStream(f, path)
}

// emit passes on the next topic.
func (r *reader) emit(t *Topic, p place, order ordering) error {
	if r.count++; r.count == 1 {
		r.order = order
	}
	switch {
	case order == byNumber && r.order == byNumber:
		t.ID = strconv.Itoa(r.count)
	case order != byNumber && r.order != byNumber:
		r.keys.add(t.ID)
	case order == byNumber:
		return errors.New("no id, but the records before it have one")
	default:
		return errors.New("has an id, but the records before it have none")
	}
	if r.detector != nil {
		for _, d := range t.Documents {
			r.detector.Add(d, false)
		}
		for _, reference := range t.References {
			r.detector.Add(reference.Document, r.role != asOutputs)
		}
	}
	return cmp.Or(r.ctx.Err(), r.use(t, p))
}

// readLines makes a topic of each line. A blank one has no text, and those that end the file are only counted.
func (r *reader) readLines(text io.Reader, name string) error {
	lines, err := textfile.NewLines(text, r.encoding)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return lines.Each(name, func(line []byte) error {
		text, p := cleanText(string(line)), place{name, lines.Number}
		if text == "" {
			if r.blanks = append(r.blanks, p); len(r.blanks) > MaxTopics {
				return ErrManyTopics
			}
			return nil
		}
		for _, blank := range r.blanks {
			if err := r.emit(&Topic{}, blank, byNumber); err != nil {
				return err
			}
		}
		r.blanks = nil
		return r.emit(r.topicOf(text), p, byNumber)
	})
}

// topicOf makes a topic, as yet without an id, of a line or of a whole file.
func (r *reader) topicOf(text string) *Topic {
	d := Document{ID: assessor(0), Text: text}
	if r.role == asDocuments {
		return &Topic{Documents: slices.DeleteFunc(d.cleanDocuments(false), Document.empty)}
	}
	if d = d.cleaned(false); d.empty() && r.role != asOutputs {
		return &Topic{}
	}
	return &Topic{References: []Reference{{Assessor: d.ID, Document: d}}}
}

// TopicID returns an id as a corpus holds it: trimmed, in NFC, and 5 for the 5.0 that a data frame makes of it.
func TopicID(id string) string {
	id = cleanText(id)
	whole, fraction, _ := strings.Cut(id, ".")
	if digits := strings.TrimPrefix(whole, "-"); fraction != "" && strings.Trim(fraction, "0") == "" && digits != "" && leadingDigits(digits) == digits {
		return whole
	}
	return id
}
