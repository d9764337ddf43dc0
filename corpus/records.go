package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"ozet/internal/sheet"
	"ozet/turkish/lang"
)

// recordReader makes a topic of each record of a JSON file, or each row of a CSV file.
type recordReader struct {
	schema   schema
	language lang.Language
	topics   []Topic
	labels   []topicLabels  // for every topic, or for none
	lines    map[string]int // of each id
	numbered bool           // the records have no ids, and are numbered from 1
	kind     referenceKind  // of the first record
	titled   bool           // some record has the title field
	texts    int            // counted towards maxTexts
}

func readRecords(ctx context.Context, s Source) ([]Topic, error) {
	formats, err := labelFormatsFor(s.Fields.LabelFormat)
	if err != nil {
		return nil, err
	}
	file, err := newRecordFile(s)
	if err != nil {
		return nil, err
	}
	f, err := os.Open(s.Name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	count, err := file.count(f)
	if err != nil {
		return nil, err
	}
	r := recordReader{schema: file.schema, language: s.Language, topics: make([]Topic, 0, count), lines: map[string]int{}}
	err = file.each(io.NewSectionReader(f, 0, MaxBytes), func(line int, rec record) error { return cmp.Or(ctx.Err(), r.add(line, rec)) })
	if err != nil {
		return nil, err
	}
	if title := r.schema[titleField]; title.mapped && !r.titled && len(r.topics) > 0 {
		return nil, fmt.Errorf("%s: no field %q, which fields.title names", s.Name, title.names[0])
	}
	return r.topics, applyLabels(s.Name, r.topics, r.labels, formats)
}

func (r *recordReader) add(line int, rec record) error {
	var values [len(r.schema)]value
	for i, f := range r.schema {
		var err error
		if values[i], err = rec.get(f); err != nil {
			return err
		}
	}
	if !r.has(rec, textField, documentsField) {
		return fmt.Errorf(`no "text" or "documents" among the fields (%s); name yours in fields.text or fields.documents`, rec.found())
	}
	if !r.has(rec, summaryField, referencesField, labelsField) {
		return fmt.Errorf(`no reference: no "summary", "references" or "labels" among the fields (%s); name yours in fields.summary`, rec.found())
	}
	r.titled = r.titled || r.has(rec, titleField)
	id, err := r.id(values[idField], r.has(rec, idField), line)
	if err != nil {
		return err
	}
	t, labels, err := r.topic(id, values)
	if err == nil {
		err = r.checkKind(referenceKind{abstracts: !t.References[0].empty(), labels: labels != nil})
	}
	if err != nil {
		return fmt.Errorf("topic %.100q: %w", id, err)
	}
	if labels != nil {
		given := fixSentences(t.Documents, len(labels[0].numbers), r.language)
		r.labels = append(r.labels, topicLabels{line, labels, given})
	}
	if r.texts += t.texts(); r.texts > maxTexts {
		return errManyTexts
	}
	r.topics = append(r.topics, t)
	return nil
}

// referenceKind says what a record's references are made of.
type referenceKind struct{ abstracts, labels bool }

// checkKind refuses a mixture, in which some topics would be scored against abstracts and others against extracts.
func (r *recordReader) checkKind(kind referenceKind) error {
	switch {
	case len(r.topics) == 0:
		r.kind = kind
	case kind.abstracts != r.kind.abstracts:
		return fmt.Errorf("this topic or topic %.100q lacks the abstract that the other has", r.topics[0].ID)
	case kind.labels != r.kind.labels:
		return fmt.Errorf("this topic or topic %.100q lacks the labels that the other has", r.topics[0].ID)
	}
	return nil
}

// has reports whether the record has any of the fields, even empty.
func (r *recordReader) has(rec record, fields ...int) bool {
	for _, i := range fields {
		for _, name := range r.schema[i].names {
			if _, ok := rec.values[name]; ok {
				return true
			}
		}
	}
	return false
}

func (r *recordReader) id(v value, given bool, line int) (string, error) {
	if len(r.topics) == 0 {
		r.numbered = !given
	}
	id := cleanText(v.text)
	switch first, twice := r.lines[id]; {
	case r.numbered && given:
		return "", errors.New("has an id, but the records before it have none")
	case r.numbered:
		return strconv.Itoa(len(r.topics) + 1), nil
	case id == "":
		return "", errors.New("no id: it must be a string or a number, and not empty")
	case twice:
		return "", fmt.Errorf("duplicate id %.100q, first used on line %d", id, first)
	}
	r.lines[id] = line
	return id, nil
}

// topic returns a record's topic, and the labels that have yet to become its extracts.
func (r *recordReader) topic(id string, values [len(schema{})]value) (t Topic, labels []labelList, err error) {
	t.ID = id
	documents, err := r.oneOrSeveral(values, textField, documentsField)
	if err != nil {
		return t, nil, err
	}
	abstracts, err := r.oneOrSeveral(values, summaryField, referencesField)
	if err != nil {
		return t, nil, err
	}
	if labels, err = parseLabels(values[labelsField]); err != nil {
		return t, nil, fmt.Errorf("labels: %w", err)
	}
	title := values[titleField]
	if title.shape >= list {
		return t, nil, fmt.Errorf("title: expected a string, found %v", title.shape)
	}
	for _, v := range documents {
		d, err := v.document(labels != nil)
		if err != nil {
			return t, nil, fmt.Errorf("document %s: %w", v.name, err)
		}
		d.Title = cmp.Or(d.Title, oneLine(title.text))
		t.Documents = append(t.Documents, d)
	}
	for _, v := range abstracts {
		d, err := v.document(false)
		if err != nil {
			return t, nil, fmt.Errorf("reference %s: %w", v.name, err)
		}
		t.References = append(t.References, Reference{Assessor: v.name, Document: d})
	}
	switch {
	case len(t.Documents) == 0:
		err = errors.New("the document is empty")
	case len(t.References) == 0 && labels == nil:
		err = errors.New("the reference is missing or empty")
	case labels != nil:
		err = pairLabels(&t, labels)
	}
	return t, labels, err
}

// oneOrSeveral returns the texts of a field that holds one, or else of its alternative that holds
// several. Each is named by its key, or else by its place from 1.
func (r *recordReader) oneOrSeveral(values [len(schema{})]value, one, several int) ([]value, error) {
	v := values[several]
	switch {
	case values[one].shape != null && v.shape != null:
		return nil, fmt.Errorf(`has both %q and %q; choose with fields.%[1]s = "-" or fields.%[2]s = "-"`, r.schema[one].name, r.schema[several].name)
	case values[one].shape != null:
		v = value{shape: list, items: []value{values[one]}}
	case v.shape == str, v.shape == scalar:
		v = value{shape: list, items: []value{v}}
	}
	return v.named(), nil
}

// named returns the items of an object under their keys, or those of a list numbered from 1.
func (v value) named() []value {
	for i := range v.items {
		if v.items[i].name = cleanText(v.items[i].name); v.shape == list {
			v.items[i].name = assessor(i)
		}
	}
	return v.items
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// document reads a string, a list of sentences, or an object that has either as "text" beside a
// "title". A blank sentence is passed over, unless labels count on the places of the others.
func (v value) document(labelled bool) (Document, error) {
	d := Document{ID: v.name}
	if v.shape == object {
		text := value{}
		for _, item := range v.items {
			switch sheet.Key(item.name) {
			case "title":
				d.Title = oneLine(item.text)
			case "text":
				text = item
			}
		}
		if v = text; v.shape == null {
			return d, errors.New(`an object without "text"`)
		}
	}
	switch v.shape {
	case str:
		if d.Text = cleanText(v.text); strings.Contains(d.Text, "\r") {
			d.Text = lineEnds.Replace(d.Text)
		}
	case list:
		for i, item := range v.items {
			switch sentence := oneLine(item.text); {
			case item.shape != str:
				return d, fmt.Errorf("sentence %d: expected a string, found %v", i+1, item.shape)
			case sentence != "":
				d.Lines = append(d.Lines, sentence)
			case labelled:
				return d, fmt.Errorf("sentence %d is empty", i+1)
			}
		}
	case scalar, object:
		return d, fmt.Errorf("expected a string or a list of sentences, found %v", v.shape)
	}
	if d.empty() {
		return d, errors.New("empty: it has no word")
	}
	return d, nil
}

func oneLine(s string) string {
	if strings.ContainsAny(s, "\r\n") {
		s = strings.Join(strings.Fields(s), " ")
	}
	return cleanText(s)
}
