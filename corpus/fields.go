package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
}

// field is one of our fields, and where the user's file has it.
type field struct {
	name   string
	names  []string // the user's; none if the field is ignored
	mapped bool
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

func newSchema(f Fields) schema {
	s := schema{{name: "id"}, {name: "title"}, {name: "text"}, {name: "documents"}, {name: "summary"}, {name: "references"}, {name: "labels"}}
	var taken []string
	for i, given := range []string{f.ID, f.Title, f.Text, f.Documents, f.Summary, f.References, f.Labels} {
		if given == "-" {
			taken = append(taken, s[i].name)
		} else if given != "" {
			s[i].mapped, s[i].names = true, []string{given}
			if i == documentsField || i >= referencesField {
				s[i].names = lines(strings.ReplaceAll(given, ",", "\n"))
			}
			for _, name := range s[i].names {
				taken = append(taken, sheet.Key(name))
			}
		}
	}
	// A field keeps its own name unless that is put to another use (a title that is the summary
	// must not reach the methods as a title), or the field's alternative is mapped.
	alternative := map[int]int{textField: documentsField, documentsField: textField, summaryField: referencesField, referencesField: summaryField}
	for i := range s {
		other, ok := alternative[i]
		if !s[i].mapped && !slices.Contains(taken, s[i].name) && !(ok && s[other].mapped) {
			s[i].names = []string{s[i].name}
		}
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

// record is a line or a row: the values that it has, under the user's names as the schema spells them.
type record struct {
	values map[string]value
	has    []string // all its fields as written, for messages
}

// get returns a field's value. That of a field gathered from several is an object with the keys 1, 2, ...
func (r record) get(f field) (value, error) {
	gathered := value{shape: object}
	for i, name := range f.names {
		v, ok := r.values[name]
		// A title may be left out where there is none.
		if !ok && f.mapped && f.name != "title" {
			return v, fmt.Errorf("no field %q, which fields.%s names; found %s", name, f.name, r.found())
		}
		if len(f.names) == 1 {
			return v, nil
		}
		if v.shape == null {
			return v, fmt.Errorf("%q is empty", name)
		}
		v.name = assessor(i)
		gathered.items = append(gathered.items, v)
	}
	if gathered.items == nil {
		return value{}, nil
	}
	return gathered, nil
}

func (r record) found() string {
	return fmt.Sprintf("%.300s", cmp.Or(strings.Join(r.has, ", "), "none"))
}
