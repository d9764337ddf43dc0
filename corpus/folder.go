package corpus

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ozet/internal/textfile"
	"ozet/text/clean"
)

// survey lists folders, and adds up the size of the text files in them.
type survey struct{ bytes int64 }

// listing is what a folder holds, as paths in natural order, hidden files aside.
type listing struct{ texts, folders, others []string }

func (s *survey) list(dir string) (listing, error) {
	var l listing
	entries, err := os.ReadDir(dir)
	if err != nil {
		return l, err
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return naturalOrder(clean.NFC(a.Name()), clean.NFC(b.Name())) })
	for _, entry := range entries {
		if hidden(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		if entry.IsDir() {
			l.folders = append(l.folders, path)
			continue
		}
		info, err := os.Stat(path) // follows links
		switch {
		case err != nil:
			return l, err
		case info.IsDir():
			l.folders = append(l.folders, path)
		case strings.EqualFold(filepath.Ext(path), ".txt"):
			l.texts = append(l.texts, path)
			if err := s.add(path, info.Size()); err != nil {
				return l, err
			}
		default:
			l.others = append(l.others, path)
		}
	}
	return l, nil
}

// hidden reports whether a name is one that systems and editors leave behind.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func (s *survey) add(path string, size int64) error {
	if size > MaxTopicBytes {
		return fmt.Errorf("%s: %w", path, ErrLargeTopic)
	}
	if s.bytes += size; s.bytes > MaxBytes {
		return fmt.Errorf("%s: with this file the texts are %w", path, errLargeCorpus)
	}
	return nil
}

// onlyTexts returns the text files, of which there must be some. Anything else in the folder may
// be a text that would go unread, and is refused.
func (l listing) onlyTexts(dir, what string) ([]string, error) {
	if strays := slices.Concat(l.others, l.folders); len(strays) > 0 {
		return nil, fmt.Errorf("%s: not a .txt file, as every %s must be; rename it or move it away", strays[0], what)
	}
	if len(l.texts) == 0 {
		return nil, fmt.Errorf("%s: no %s (*.txt)", dir, what)
	}
	return l.texts, nil
}

func (s *survey) texts(dir, what string) ([]string, error) {
	l, err := s.list(dir)
	if err != nil {
		return nil, err
	}
	return l.onlyTexts(dir, what)
}

// topicFiles lists <dir>/*.txt and <dir>/references/*.txt.
func (s *survey) topicFiles(dir string) (documents, references []string, err error) {
	before := s.bytes
	l, err := s.list(dir)
	if err != nil {
		return nil, nil, err
	}
	if s.bytes-before > MaxTopicBytes {
		return nil, nil, fmt.Errorf("%s: %w", dir, ErrLargeTopic)
	}
	i := slices.IndexFunc(l.folders, func(path string) bool { return strings.EqualFold(filepath.Base(path), "references") })
	if i < 0 {
		return nil, nil, fmt.Errorf("%s: no reference summary; a corpus holds <topic>/*.txt and <topic>/references/*.txt", dir)
	}
	if references, err = s.texts(l.folders[i], "reference summary"); err != nil {
		return nil, nil, err
	}
	l.folders = slices.Delete(l.folders, i, i+1)
	documents, err = l.onlyTexts(dir, "document")
	return documents, references, err
}

// readTopicFolders reads a topic from each folder in root. Files beside those, such as a README, are not read.
func readTopicFolders(ctx context.Context, root, encoding string) ([]Topic, error) {
	var s survey
	top, err := new(survey).list(root)
	if err != nil {
		return nil, err
	}
	if len(top.folders) == 0 {
		return nil, fmt.Errorf("%s: no topic folders; a corpus holds <topic>/*.txt and <topic>/references/*.txt", root)
	}
	if len(top.folders) > MaxTopics {
		return nil, fmt.Errorf("%s: %w", root, ErrManyTopics)
	}
	documents, references := make([][]string, len(top.folders)), make([][]string, len(top.folders))
	for i, dir := range top.folders {
		if documents[i], references[i], err = s.topicFiles(dir); err != nil {
			return nil, err
		}
	}
	topics := make([]Topic, len(top.folders))
	for i, dir := range top.folders {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		t := &topics[i]
		t.ID = clean.NFC(filepath.Base(dir))
		if t.Documents, err = readTexts(documents[i], encoding); err != nil {
			return nil, err
		}
		abstracts, err := readTexts(references[i], encoding)
		if err != nil {
			return nil, err
		}
		for _, d := range abstracts {
			t.References = append(t.References, Reference{Assessor: d.ID, Document: d})
		}
	}
	return topics, nil
}

// readTexts makes a document of each file, named after it.
func readTexts(paths []string, encoding string) ([]Document, error) {
	documents := make([]Document, len(paths))
	for i, path := range paths {
		text, err := textfile.Read(path, encoding)
		if err != nil {
			return nil, err
		}
		if !hasWord(text) {
			return nil, fmt.Errorf("%s: empty: it has no word", path)
		}
		name := filepath.Base(path)
		documents[i] = Document{ID: clean.NFC(strings.TrimSuffix(name, filepath.Ext(name))), Text: strings.TrimSpace(text)}
	}
	return documents, nil
}

// ReadDocuments reads each file as a document of one topic, in the order given. A folder stands for the
// .txt files directly in it, in natural order (2.txt before 10.txt).
func ReadDocuments(paths []string, encoding string) ([]Document, error) {
	var s survey
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		l := listing{texts: []string{path}}
		if info.IsDir() {
			l, err = s.list(path)
		} else {
			err = s.add(path, info.Size())
		}
		if err != nil {
			return nil, err
		}
		if s.bytes > MaxTopicBytes {
			return nil, fmt.Errorf("%s: %w", path, ErrLargeTopic)
		}
		if len(l.texts) == 0 {
			return nil, fmt.Errorf("%s: no .txt file in this folder", path)
		}
		files = append(files, l.texts...)
	}
	return readTexts(files, encoding)
}

func readClassFolders(root, encoding string) ([]Class, error) {
	var s survey
	top, err := new(survey).list(root)
	if err != nil {
		return nil, err
	}
	if len(top.folders) < 2 {
		return nil, fmt.Errorf("%s: needs two or more class folders, as <class>/*.txt", root)
	}
	paths := make([][]string, len(top.folders))
	for i, dir := range top.folders {
		if paths[i], err = s.texts(dir, "class text"); err != nil {
			return nil, err
		}
	}
	classes := make([]Class, len(paths))
	for i, dir := range top.folders {
		documents, err := readTexts(paths[i], encoding)
		if err != nil {
			return nil, err
		}
		classes[i].Name = clean.NFC(filepath.Base(dir))
		for _, d := range documents {
			classes[i].Texts = append(classes[i].Texts, d.Text)
		}
	}
	return classes, nil
}
