package corpus

import (
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"ozet/internal/textfile"
	"ozet/text/clean"
)

// survey lists folders, and adds up the size of the text files in them.
type survey struct {
	bytes     int64
	unlimited bool // the files may not be read
}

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
		case isText(path), info.Mode().IsRegular() && isDOC(path):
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

func isText(path string) bool { return strings.EqualFold(filepath.Ext(path), ".txt") }

// isDOC reports whether a file is one of DUC's or TAC's, which have names such as APW19981016.0240.
func isDOC(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := bufio.NewReader(f).Peek(64)
	start = bytes.TrimLeft(start, "\uFEFF \t\r\n")
	return bytes.HasPrefix(start, []byte("<DOC>")) || bytes.HasPrefix(start, []byte("<DOC "))
}

// hidden reports whether a name is one that systems and editors leave behind.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func (s *survey) add(path string, size int64) error {
	if size > MaxTopicBytes && !s.unlimited {
		return fmt.Errorf("%s: %w", path, ErrLargeTopic)
	}
	s.bytes += size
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
	l, err := s.list(dir)
	if err != nil {
		return nil, nil, err
	}
	if s.bytes > MaxTopicBytes {
		return nil, nil, fmt.Errorf("%s: %w", dir, ErrLargeTopic)
	}
	i := slices.IndexFunc(l.folders, isReferences)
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

// readFolder reads a folder of topic folders, of files of records, or of a text file for each topic.
func (r *reader) readFolder(root string) error {
	top, err := (&survey{unlimited: true}).list(root)
	if err != nil {
		return err
	}
	records := slices.DeleteFunc(top.others, func(path string) bool { return !HoldsRecords(path) })
	switch {
	case len(records) > 0 && len(top.folders) == 0 && (r.role == asCorpus || len(top.texts) == 0):
		return r.readRecordFiles(root, records)
	case r.role == asCorpus && slices.ContainsFunc(r.schema[:], func(f field) bool { return f.mapped }):
		return fmt.Errorf("%s is a folder of topics, and has no fields to map", root)
	case r.role == asCorpus, r.role != asOutputs && len(top.folders) > 0 && hasReferences(top.folders[0]):
		return r.readTopicFolders(root, top.folders)
	}
	return r.readTextFiles(root)
}

var splitNames = []string{"train", "dev", "val", "valid", "validation", "test"}

// readRecordFiles reads a folder's files as one corpus, unless they seem to be several.
func (r *reader) readRecordFiles(root string, paths []string) error {
	kind := func(path string) string {
		words := strings.FieldsFunc(strings.ToLower(filepath.Base(path)), func(r rune) bool { return !unicode.IsLetter(r) })
		return fmt.Sprint(formatOf(path), slices.DeleteFunc(words, func(word string) bool { return !slices.Contains(splitNames, word) }))
	}
	for _, path := range paths {
		if kind(path) != kind(paths[0]) {
			return fmt.Errorf(`%s: %s and %s differ in their split or their format; name the files of one corpus, as with "test-*.parquet"`,
				root, filepath.Base(paths[0]), filepath.Base(path))
		}
	}
	for _, path := range paths {
		if err := r.readPath(path); err != nil {
			return err
		}
	}
	return nil
}

// readTextFiles makes a topic of each .txt file below root, with its path for an id. No id is ever made into a path.
func (r *reader) readTextFiles(root string) error {
	var names []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case name != "." && hidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !hidden(entry.Name()) && isText(name):
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return fmt.Errorf("%s: no <topic id>.txt in this folder", root)
	}
	slices.SortFunc(names, naturalOrder)
	for _, name := range names {
		path := filepath.Join(root, name)
		text, err := readText(path, r.encoding)
		if err != nil {
			return err
		}
		t := r.topicOf(text)
		t.ID = TopicID(strings.TrimSuffix(name, filepath.Ext(name)))
		if err := r.emit(t, place{file: path}, byName); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func hasReferences(dir string) bool {
	l, _ := new(survey).list(dir) // a failure will show again
	return slices.ContainsFunc(l.folders, isReferences)
}

func isReferences(dir string) bool { return strings.EqualFold(filepath.Base(dir), "references") }

// readTopicFolders reads a topic from each folder in root. Files beside those, such as a README, are not read.
func (r *reader) readTopicFolders(root string, folders []string) error {
	if len(folders) == 0 {
		return fmt.Errorf("%s: no topic folders; a corpus holds <topic>/*.txt and <topic>/references/*.txt, or files of records", root)
	}
	for _, dir := range folders {
		documents, references, err := new(survey).topicFiles(dir)
		if err != nil {
			return err
		}
		t := &Topic{ID: TopicID(filepath.Base(dir))}
		if r.role != asReferences {
			if t.Documents, err = readDocuments(documents, r.encoding); err != nil {
				return err
			}
		}
		abstracts, err := readTexts(references, r.encoding)
		if err != nil {
			return err
		}
		for _, d := range abstracts {
			t.References = append(t.References, Reference{Assessor: d.ID, Document: d.cleaned(false)})
		}
		if err := r.emit(t, place{file: dir}, byName); err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
	}
	return nil
}

func readText(path, encoding string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := textfile.ReadFrom(f, path, encoding, MaxTopicBytes)
	return strings.TrimSpace(text), err
}

// readDocuments is readTexts with the text cleaned.
func readDocuments(paths []string, encoding string) ([]Document, error) {
	texts, err := readTexts(paths, encoding)
	var documents []Document
	for i, d := range texts {
		parts := d.cleanDocuments(false)
		if parts[0].empty() {
			return nil, fmt.Errorf("%s: empty: it has no word outside its markup", paths[i])
		}
		documents = append(documents, parts...)
	}
	return documents, err
}

// readTexts makes a document of each file, named after it.
func readTexts(paths []string, encoding string) ([]Document, error) {
	documents := make([]Document, len(paths))
	for i, path := range paths {
		text, err := readText(path, encoding)
		if err != nil {
			return nil, err
		}
		if !hasWord(text) {
			return nil, fmt.Errorf("%s: empty: it has no word", path)
		}
		name := filepath.Base(path)
		if isText(name) {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		documents[i] = Document{ID: clean.NFC(name), Text: text}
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
	return readDocuments(files, encoding)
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
		if s.bytes > maxClassBytes {
			return nil, fmt.Errorf("%s: %w", root, errLargeClasses)
		}
	}
	classes := make([]Class, len(paths))
	for i, dir := range top.folders {
		documents, err := readDocuments(paths[i], encoding)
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
