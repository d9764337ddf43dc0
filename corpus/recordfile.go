package corpus

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"ozet/internal/jsonl"
	"ozet/internal/sheet"
	"ozet/internal/textfile"
)

// format is how a file holds its topics.
type format uint8

const (
	textFormat format = iota // lines, unless it begins as JSON or as a table does
	jsonFormat
	sheetFormat
	parquetFormat
)

func formatOf(path string) format {
	switch strings.ToLower(filepath.Ext(withoutGzip(path))) {
	case ".jsonl", ".ndjson", ".json":
		return jsonFormat
	case ".csv", ".tsv":
		return sheetFormat
	case ".parquet":
		return parquetFormat
	}
	return textFormat
}

// HoldsRecords reports whether a file's name says that it is JSON, CSV, TSV or Parquet, gzipped or not.
func HoldsRecords(path string) bool { return formatOf(path) != textFormat }

func withoutGzip(path string) string {
	if extension := filepath.Ext(path); strings.EqualFold(extension, ".gz") {
		return strings.TrimSuffix(path, extension)
	}
	return path
}

// readStream reads a file of text, which may be gzipped.
func (r *reader) readStream(in io.Reader, name string) error {
	text := bufio.NewReaderSize(in, 64<<10)
	if magic, _ := text.Peek(2); string(magic) != "\x1f\x8b" && name == withoutGzip(name) {
		return r.readText(text, name)
	}
	unzipped, err := gzip.NewReader(text)
	if err == nil {
		// Damage shows first as nonsense in the text, so only the checksum can tell what went wrong.
		fault := r.readText(bufio.NewReaderSize(unzipped, 64<<10), name)
		if fault == nil || r.ctx.Err() != nil || errors.Is(fault, ErrManyTopics) {
			return fault
		}
		if _, err = io.CopyN(io.Discard, unzipped, maxCheckedBytes); err == nil || err == io.EOF {
			return fault
		}
	}
	return damaged(name, err)
}

// maxCheckedBytes bounds the search for damage after a fault.
const maxCheckedBytes = 256 << 20

func damaged(name string, cause error) error {
	return fmt.Errorf("%s: the file is truncated or damaged (%w); copy or download it again", name, cause)
}

func (r *reader) readText(text *bufio.Reader, name string) error {
	f := formatOf(name)
	if f == textFormat {
		f = r.formatIn(text)
	}
	switch {
	case f == jsonFormat:
		return r.readObjects(text, name)
	case f == sheetFormat:
		return r.readRows(text, name)
	case r.role == asCorpus:
		return fmt.Errorf("%s: a corpus is a folder, or a .jsonl, .json, .csv, .tsv or .parquet file; "+
			"if this one has a document a line, name a file with a reference a line in references", name)
	}
	return r.readLines(text, name)
}

// formatIn tells records from lines of prose, in a file whose name does not: Excel gives .txt to tables, and a pipe has no name.
func (r *reader) formatIn(text *bufio.Reader) format {
	if start, _ := text.Peek(2); string(start) == `{"` { // without waiting for more of a pipe
		return jsonFormat
	}
	head, _ := text.Peek(text.Size()) // a failure will show again
	lines, err := textfile.NewLines(bytes.NewReader(head), r.encoding)
	if err != nil {
		return textFormat
	}
	start, _ := lines.Rest().Peek(256)
	switch start := strings.Join(strings.Fields(strings.TrimPrefix(string(start), "\uFEFF")), ""); {
	case strings.HasPrefix(strings.TrimPrefix(start, "["), `{"`), areEscapedLines(head):
		return jsonFormat
	case sheet.HasHeader(bytes.NewReader(head), r.encoding, r.headerNames()):
		return sheetFormat
	}
	return textFormat
}

// areEscapedLines reports whether the whole lines of head are JSON with escapes, as json.dumps writes each text.
// Read as prose, \u0131 would break its word.
func areEscapedLines(head []byte) bool {
	head = head[:bytes.LastIndexByte(head, '\n')+1]
	for line := range bytes.Lines(head) {
		if !json.Valid(line) && len(bytes.TrimSpace(line)) > 0 {
			return false
		}
	}
	return bytes.Contains(head, []byte(`\`))
}

func (r *reader) readObjects(text io.Reader, name string) error {
	return jsonl.EachLine(text, name, r.encoding, func(line int, raw []byte) error {
		v, err := r.parser.JSON(raw)
		switch {
		case err != nil:
			return err
		case v.Shape == jsonl.String: // as in a list of summaries
			v.Name = "text"
			v.Items = []jsonl.Value{v}
		case v.Shape != jsonl.Object:
			return fmt.Errorf("expected a JSON object, found %v", v.Shape)
		case holdsColumns(v):
			return errors.New(`holds a table column by column, as pandas saves it by default; save it with orient="records"`)
		}
		return r.addRecord(record{fields: v.Items}, place{name, line})
	})
}

// holdsColumns reports whether all the fields of v are objects that begin with the same key, a row's number.
func holdsColumns(v jsonl.Value) bool {
	return len(v.Items) > 1 && !slices.ContainsFunc(v.Items, func(column jsonl.Value) bool {
		return column.Shape != jsonl.Object || len(column.Items) == 0 || column.Items[0].Name != v.Items[0].Items[0].Name
	})
}

// headerNames are the names by which a table's header is known.
func (r *reader) headerNames() []string {
	names := append(r.schema.names(), "id", "text", "summary")
	switch r.role {
	case asDocuments:
		names = append(names, documentNames...)
	case asReferences:
		names = slices.Concat(names, goldNames, targetNames)
	case asOutputs:
		names = slices.Concat(names, predictionNames, strings.Fields(r.columns.corpus.idField))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (r *reader) readRows(text io.Reader, name string) error {
	err := sheet.Each(text, name, r.encoding, r.headerNames(), func(row sheet.Row) error {
		rec := record{fields: make([]jsonl.Value, len(row.Columns)), cells: true}
		for i, column := range row.Columns {
			rec.fields[i] = jsonl.Value{Shape: jsonl.String, Name: column, Text: row.Cell(i)}
		}
		return r.addRecord(rec, place{name, row.Line})
	})
	if errors.Is(err, sheet.ErrNoHeader) && r.role != asOutputs {
		err = fmt.Errorf("%w; name yours in fields.text and fields.summary", err)
	}
	return err
}
