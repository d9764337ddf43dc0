package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/sheet"
)

// Fields holds the names that a user's JSON Lines or CSV file gives to our fields, where they
// differ. "-" ignores a field. Documents, References and Labels may name several, split by
// commas, that hold one each.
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
	// SkipEmpty leaves out the topics whose document or reference is empty, as a few of XSum's are.
	SkipEmpty bool `toml:"skip_empty" json:"skip_empty,omitempty"`
}

// field is one of our fields, and where the user's file has it.
type field struct {
	name   string
	names  []string // the user's; none if the field is ignored
	keys   []string // the names as sheet.Key gives them
	mapped bool
}

func (f *field) setNames(names ...string) {
	f.names, f.keys = names, nil
	for _, name := range names {
		f.keys = append(f.keys, sheet.Key(name))
	}
}

// schema is the fields of a record, indexed by the constants below.
type schema [7]field

const (
	idField = iota
	titleField
	textField
	documentsField
	summaryField
	referencesField
	labelsField
)

func newSchema(f Fields, as role) schema {
	s := schema{{name: "id"}, {name: "title"}, {name: "text"}, {name: "documents"}, {name: "summary"}, {name: "references"}, {name: "labels"}}
	var taken []string
	for i, given := range []string{f.ID, f.Title, f.Text, f.Documents, f.Summary, f.References, f.Labels} {
		if given == "-" {
			taken = append(taken, s[i].name)
		} else if given != "" {
			s[i].mapped = true
			if s[i].setNames(given); i == documentsField || i >= referencesField {
				s[i].setNames(lines(strings.ReplaceAll(given, ",", "\n"))...)
			}
			taken = append(taken, s[i].keys...)
		}
	}
	// A field keeps its own name unless that is put to another use (a title that is the summary
	// must not reach the methods as a title), or the field's alternative is mapped.
	alternative := map[int]int{textField: documentsField, documentsField: textField, summaryField: referencesField, referencesField: summaryField}
	for i := range s {
		other, ok := alternative[i]
		if !s[i].mapped && !slices.Contains(taken, s[i].name) && !(ok && s[other].mapped) {
			s[i].setNames(s[i].name)
		}
	}
	unread := map[role][]int{
		asDocuments:  {summaryField, referencesField, labelsField},
		asReferences: {titleField, textField, documentsField, labelsField},
		asOutputs:    {titleField, textField, documentsField, referencesField, labelsField},
	}
	for _, i := range unread[as] {
		s[i] = field{name: s[i].name}
	}
	return s
}

// names lists the user's names for all fields.
func (s *schema) names() []string {
	var names []string
	for _, f := range s {
		names = append(names, f.names...)
	}
	return names
}

// record is a JSON object, or a row of a table.
type record struct {
	fields []jsonl.Value
	keys   []string // their names, as sheet.Key gives them
	cells  bool     // the fields are strings from a CSV file, and may spell lists
}

// find returns the index of the field with that key, or -1.
func (r record) find(key string) int { return slices.Index(r.keys, key) }

// has reports whether the record has any of the fields, even empty.
func (r record) has(fields ...field) bool {
	return slices.ContainsFunc(fields, func(f field) bool {
		return slices.ContainsFunc(f.keys, func(key string) bool { return r.find(key) >= 0 })
	})
}

// among returns the names, as written, of the fields that have one of the keys.
func (r record) among(keys []string) (names []string) {
	for i, key := range r.keys {
		if slices.Contains(keys, key) {
			names = append(names, r.fields[i].Name)
		}
	}
	return names
}

// get returns a field's value. That of a field gathered from several is an object with the keys 1, 2, ...
func (r record) get(f field) (jsonl.Value, error) {
	gathered := jsonl.Value{Shape: jsonl.Object}
	for i, name := range f.names {
		var v jsonl.Value
		var err error
		switch at := r.find(f.keys[i]); {
		case at < 0 && f.mapped && f.name != "title": // a title may be left out where there is none
			return v, fmt.Errorf("no field %q, which fields.%s names; found %s", name, f.name, r.found())
		case at < 0:
		case slices.Contains(r.keys[at+1:], f.keys[i]):
			return v, fmt.Errorf("two fields are named %q", name)
		case r.cells && f.name != "id" && f.name != "title":
			if v, err = jsonl.Cell(r.fields[at].Text); err != nil {
				return v, fmt.Errorf("%q: %w", name, err)
			}
		default:
			v = r.fields[at]
		}
		if len(f.names) == 1 {
			return v, nil
		}
		if v.Shape == jsonl.Null {
			return v, fmt.Errorf("%q is empty", name)
		}
		v.Name = assessor(i)
		gathered.Items = append(gathered.Items, v)
	}
	if gathered.Items == nil {
		return jsonl.Value{}, nil
	}
	return gathered, nil
}

func (r record) found() string {
	names := make([]string, len(r.fields))
	for i, v := range r.fields {
		names[i] = v.Name
	}
	return fmt.Sprintf("%.300s", cmp.Or(strings.Join(names, ", "), "none"))
}
