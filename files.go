package ozet

import (
	"context"
	"fmt"
	"io"
	"strings"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/internal/textfile"
	"ozet/turkish/lang"
)

// Files says where texts are and how to read them.
type Files struct {
	Paths    []string // "-" stands for Stdin
	Stdin    io.Reader
	Encoding string        // of files without a byte-order mark; UTF-8 if empty
	Fields   corpus.Fields // the records' own names for our fields
}

// Documents reads each file as prose. A folder stands for the .txt files in it.
func (f Files) Documents() ([]Document, error) {
	var documents []Document
	size := 0
	for _, path := range f.Paths {
		found, err := f.documentsAt(path)
		if err != nil {
			return nil, err
		}
		for _, d := range found {
			if jsonl.BeginsWithRecord(d.Text) {
				return nil, fmt.Errorf("%s: JSON records, not prose; read them with --jsonl", d.ID)
			}
			documents, size = append(documents, documentOf(d)), size+len(d.Text)
		}
		if len(f.Paths) > 1 && size > corpus.MaxTopicBytes {
			return nil, fmt.Errorf("%s: with the files before it, %w", path, corpus.ErrLargeTopic)
		}
	}
	return documents, nil
}

func (f Files) documentsAt(path string) ([]corpus.Document, error) {
	if path != "-" {
		return corpus.ReadDocuments([]string{path}, f.Encoding)
	}
	text, err := textfile.ReadFrom(f.Stdin, "standard input", f.Encoding, corpus.MaxTopicBytes)
	return []corpus.Document{{ID: "standard input", Text: text}}, err
}

func documentOf(d corpus.Document) Document {
	return Document{Name: d.ID, Title: d.Title, Text: d.Text, Sentences: d.Lines}
}

// SummarizeRecords passes to use a summary of each record in the files, in their order. The files are read as
// a corpus is, but need no references, and may have any size. Sentence.Why is filled only if explain is set.
func SummarizeRecords(ctx context.Context, f Files, o Options, explain bool, use func(id string, s Summary) error) error {
	s, err := newSummarizer(o)
	if err != nil {
		return err
	}
	s.explain = explain
	source := corpus.Source{Files: f.Paths, Language: s.language, Encoding: f.Encoding, Fields: f.Fields}
	if len(f.Paths) == 1 {
		source.Name, source.Files = f.Paths[0], nil
	}
	found := false
	err = corpus.EachTopic(ctx, source, f.Stdin, func(t *corpus.Topic, l lang.Language) error {
		found = true
		documents := make([]Document, len(t.Documents))
		for i, d := range t.Documents {
			documents[i] = documentOf(d)
		}
		summary, err := s.summarize(ctx, documents, l)
		if err != nil {
			return fmt.Errorf("topic %.100q: %w", t.ID, err)
		}
		return use(t.ID, summary)
	})
	if err == nil && !found {
		return fmt.Errorf("%s: no record has a text; if its field has another name, give it with --text-field", strings.Join(f.Paths, ", "))
	}
	return err
}
