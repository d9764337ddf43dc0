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

	"ozet/internal/suggest"
	"ozet/internal/textfile"
	"ozet/turkish/lang"
)

// Source says where a corpus is and how to read it.
type Source struct {
	Name     string        // a registered name, or else a path
	Language lang.Language // if empty, the corpus's own; Turkish for a user's
	Encoding string        // of a user's files without a byte-order mark; UTF-8 if empty
	Fields   Fields
	Progress io.Writer // told about downloads; may be nil
}

// Fields holds the names that a user's JSON Lines or CSV file gives to our fields, where they
// differ. "-" ignores a field. Documents, References and Labels may list several, split by commas.
type Fields struct {
	ID         string `toml:"id" json:"id,omitempty"`
	Title      string `toml:"title" json:"title,omitempty"`
	Text       string `toml:"text" json:"text,omitempty"`
	Documents  string `toml:"documents" json:"documents,omitempty"`
	Summary    string `toml:"summary" json:"summary,omitempty"`
	References string `toml:"references" json:"references,omitempty"`
	Labels     string `toml:"labels" json:"labels,omitempty"`

	// LabelFormat is "flags", "from-0" or "from-1". It is needed only if the labels fit more than one.
	LabelFormat string `toml:"label_format" json:"label_format,omitempty"`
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
		if filepath.Ext(name) == "" {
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
	if _, err := textfile.Decoder(s.Encoding); err != nil {
		return nil, err
	}
	return readTopicFolders(ctx, s.Name, s.Encoding)
}

// ownName is the last element of a path, less its extension.
func ownName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return lang.NFC(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
