package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/sheet"
)

// firstRecord is what the other records are compared with.
type firstRecord struct {
	id    string
	kind  topicKind
	names []string
	keys  []string // of names; to find them anew for each record would take long
}

// topicKind says what a record's topic is made of.
type topicKind struct{ documents, abstracts, labels bool }

// addRecord makes a topic of a record.
func (r *reader) addRecord(rec record, p place) error {
	rec.keys = r.first.keysOf(rec)
	if r.count == 0 {
		if err := r.chooseColumns(rec); err != nil {
			return err
		}
	}
	var values [len(r.schema)]jsonl.Value
	for i, f := range r.schema {
		var err error
		if values[i], err = rec.get(f); err != nil {
			return err
		}
	}
	if err := r.checkFields(rec); err != nil {
		return err
	}
	r.titled = r.titled || rec.has(r.schema[titleField])
	t, order := &Topic{ID: strings.Clone(TopicID(values[idField].Text))}, byRecord
	if !rec.has(r.schema[idField]) {
		t.ID, order = strconv.Itoa(r.count+1), byNumber
		if at := rec.find(r.keys.field); r.keys.field != "" && at >= 0 {
			r.keys.add(TopicID(rec.fields[at].Text))
		}
	} else if t.ID == "" {
		return errors.New("no id: it must be a string or a number, and not empty")
	}
	if err := r.fill(t, values); errors.Is(err, errEmpty) && r.skipEmpty {
		t = &Topic{ID: t.ID} // it keeps its place, for outputs without ids
	} else if err != nil {
		return fmt.Errorf("topic %.100q: %w", t.ID, err)
	}
	return r.emit(t, p, order)
}

func (f *firstRecord) keysOf(rec record) []string {
	if slices.EqualFunc(rec.fields, f.names, func(v jsonl.Value, name string) bool { return v.Name == name }) {
		return f.keys
	}
	var names, keys []string
	for _, v := range rec.fields {
		names, keys = append(names, v.Name), append(keys, sheet.Key(v.Name))
	}
	if f.names == nil {
		f.names, f.keys = names, keys
	}
	return keys
}

// checkFields makes sure that a record has the fields that the reader's role needs.
func (r *reader) checkFields(rec record) error {
	s := &r.schema
	documents, references := rec.has(s[textField], s[documentsField]), rec.has(s[summaryField], s[referencesField], s[labelsField])
	switch {
	case !documents && (r.role == asDocuments || r.role == asCorpus && (!references || r.first.kind.documents)):
		return fmt.Errorf(`no "text" or "documents" among the fields (%s); name yours in fields.text or fields.documents`, rec.found())
	case !references && r.role == asOutputs:
		return fmt.Errorf("no %q among the fields (%s)", r.columns.chosen, rec.found())
	case !references && r.role != asDocuments:
		return fmt.Errorf(`no reference: no "summary", "references" or "labels" among the fields (%s); name yours in fields.summary`, rec.found())
	}
	if r.count == 0 {
		r.first.kind.documents = documents
	}
	return nil
}

// fill gives a topic its texts. Labels are left in the extracts as they were written.
func (r *reader) fill(t *Topic, values [len(schema{})]jsonl.Value) error {
	if r.role == asOutputs {
		d, err := SummaryOf(values[summaryField])
		t.References = []Reference{{Document: d}}
		return err
	}
	documents, err := r.oneOrSeveral(values, textField, documentsField)
	if err != nil {
		return err
	}
	abstracts, err := r.oneOrSeveral(values, summaryField, referencesField)
	if err != nil {
		return err
	}
	labels, err := r.labels.parse(values[labelsField])
	if err != nil {
		return fmt.Errorf("labels: %w", err)
	}
	title := values[titleField]
	if title.Shape >= jsonl.List {
		return fmt.Errorf("title: expected a string, found %v", title.Shape)
	}
	for _, v := range documents {
		d, err := documentOf(v, labels != nil)
		d.Title = cmp.Or(d.Title, oneLine(title.Text))
		parts := d.cleanDocuments(labels != nil)
		if err = cmp.Or(err, parts[0].checkWords()); err != nil {
			return fmt.Errorf("document %s: %w", v.Name, err)
		}
		t.Documents = append(t.Documents, parts...)
	}
	for _, v := range abstracts {
		d, err := SummaryOf(v)
		if err = cmp.Or(err, d.checkWords()); err != nil {
			return fmt.Errorf("reference %s: %w", v.Name, err)
		}
		t.References = append(t.References, Reference{Assessor: v.Name, Document: d})
	}
	kind := topicKind{len(documents) > 0, len(abstracts) > 0, labels != nil}
	switch {
	case !kind.documents && (r.first.kind.documents || kind.labels):
		return fmt.Errorf("the document is %w", errEmpty)
	case !kind.abstracts && !kind.labels && r.role == asCorpus:
		return fmt.Errorf("the reference is missing or %w", errEmpty)
	case r.role != asCorpus:
		return nil
	case kind.labels:
		err = pairLabels(t, labels)
	}
	return cmp.Or(err, r.checkKind(t.ID, kind))
}

var errEmpty = errors.New("empty: it has no word; fields.skip_empty = true leaves such topics out")

func (d Document) checkWords() error {
	if d.empty() {
		return errEmpty
	}
	return nil
}

// checkKind refuses a mixture, in which some topics would be scored against abstracts and others against extracts.
func (r *reader) checkKind(id string, kind topicKind) error {
	var lack string
	switch first := r.first.kind; {
	case r.first.id == "":
		r.first.id, r.first.kind = id, kind
		return nil
	case kind == first:
		return nil
	case kind.documents != first.documents:
		lack = "document"
	case kind.abstracts != first.abstracts:
		lack = "abstract"
	default:
		lack = "labels"
	}
	return fmt.Errorf("this topic or topic %.100q lacks the %s that the other has", r.first.id, lack)
}

// oneOrSeveral returns the texts of a field that holds one, or else of its alternative that holds
// several. Each is named by its key, or else by its place from 1.
func (r *reader) oneOrSeveral(values [len(schema{})]jsonl.Value, one, several int) ([]jsonl.Value, error) {
	v := values[several]
	switch {
	case values[one].Shape != jsonl.Null && v.Shape != jsonl.Null:
		return nil, fmt.Errorf(`has both %q and %q; choose with fields.%[1]s = "-" or fields.%[2]s = "-"`, r.schema[one].name, r.schema[several].name)
	case values[one].Shape != jsonl.Null:
		v = jsonl.Value{Shape: jsonl.List, Items: []jsonl.Value{values[one]}}
	case v.Shape == jsonl.String, v.Shape == jsonl.Scalar:
		v = jsonl.Value{Shape: jsonl.List, Items: []jsonl.Value{v}}
	}
	return named(v), nil
}

// named returns the items of an object under their keys, or those of a list numbered from 1.
func named(v jsonl.Value) []jsonl.Value {
	for i := range v.Items {
		if v.Items[i].Name = cleanText(v.Items[i].Name); v.Shape == jsonl.List {
			v.Items[i].Name = assessor(i)
		}
	}
	return v.Items
}
