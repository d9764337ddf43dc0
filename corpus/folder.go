package corpus

import (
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
	var names, bare []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case name != "." && hidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !hidden(entry.Name()) && isText(name):
			names = append(names, name)
		case !entry.IsDir() && !hidden(entry.Name()) && filepath.Ext(name) == "":
			bare = append(bare, name)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(names) == 0 { // files may be named by their ids alone
		names = bare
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
