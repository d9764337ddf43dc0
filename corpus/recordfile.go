package corpus

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"ozet/internal/jsonl"
	"ozet/internal/sheet"
)

// recordFile cuts a user's JSON or CSV file into records.
type recordFile struct {
	Source
	schema schema
}

func newRecordFile(s Source) (recordFile, error) {
	isJSON := slices.Contains([]string{".jsonl", ".ndjson", ".json"}, strings.ToLower(filepath.Ext(s.Name)))
	if !isJSON && !sheet.Named(s.Name) {
		return recordFile{}, fmt.Errorf("%s: a corpus is a folder, or a .jsonl, .json, .csv or .tsv file; save it as one of those", s.Name)
	}
	return recordFile{s, newSchema(s.Fields)}, nil
}

// count is several times as quick as each, so a file past a limit is refused soon, and before it fills the memory.
func (f recordFile) count(r io.Reader) (n int, err error) {
	add := func() error {
		if n++; n > MaxTopics {
			return ErrManyTopics
		}
		return nil
	}
	if sheet.Named(f.Name) {
		err = sheet.Each(r, f.Name, f.Encoding, f.schema.names(), func(sheet.Row) error { return add() })
	} else {
		err = jsonl.EachLine(r, f.Name, f.Encoding, func(int, []byte) error { return add() })
	}
	if errors.Is(err, sheet.ErrNoHeader) {
		err = fmt.Errorf("%w; name yours in fields.text and fields.summary", err)
	}
	return n, err
}

func (f recordFile) each(r io.Reader, use func(line int, rec record) error) error {
	if sheet.Named(f.Name) {
		return f.eachRow(r, use)
	}
	return f.eachObject(r, use)
}

func (f recordFile) eachObject(r io.Reader, use func(int, record) error) error {
	wanted := map[string][]string{}
	for _, name := range f.schema.names() {
		if key := sheet.Key(name); !slices.Contains(wanted[key], name) {
			wanted[key] = append(wanted[key], name)
		}
	}
	return jsonl.Each(r, f.Name, f.Encoding, func(line int, v value) error {
		if v.shape != object {
			return fmt.Errorf("expected a JSON object, found %v", v.shape)
		}
		if v.holdsColumns() {
			return errors.New(`holds a table column by column, as pandas saves it by default; save it with orient="records"`)
		}
		rec := record{values: map[string]value{}}
		for _, item := range v.items {
			rec.has = append(rec.has, item.name)
			for _, name := range wanted[sheet.Key(item.name)] {
				if _, twice := rec.values[name]; twice {
					return fmt.Errorf("two fields are named %q", name)
				}
				rec.values[name] = item
			}
		}
		return use(line, rec)
	})
}

// holdsColumns reports whether all the fields of v are objects that begin with the same key, a row's number.
func (v value) holdsColumns() bool {
	return len(v.items) > 1 && !slices.ContainsFunc(v.items, func(column value) bool {
		return column.shape != object || len(column.items) == 0 || column.items[0].name != v.items[0].items[0].name
	})
}

func (f recordFile) eachRow(r io.Reader, use func(int, record) error) error {
	return sheet.Each(r, f.Name, f.Encoding, f.schema.names(), func(row sheet.Row) error {
		rec := record{values: map[string]value{}, has: row.Columns}
		for i, field := range f.schema {
			for _, name := range field.names {
				if !row.Has(name) {
					continue
				}
				v, err := parseCell(row.Get(name))
				if i == idField || i == titleField {
					v = value{shape: str, text: row.Get(name)}
				} else if err != nil {
					return fmt.Errorf("%q: %w", name, err)
				}
				rec.values[name] = v
			}
		}
		return use(row.Line, rec)
	})
}
