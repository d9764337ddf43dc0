// Package jsonl reads JSON Lines: one JSON value a line.
package jsonl

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"

	"golang.org/x/text/transform"

	"ozet/internal/textfile"
)

// MaxLineBytes is the longest line that is read.
const MaxLineBytes = 64 << 20

// Each decodes every line of r that is not blank into a fresh T, and passes it to use with its
// line number. It stops at the first error, its own or that of use, and puts "name:line:" before it.
// The encoding is as for textfile.Read. Memory follows the longest line, not the stream.
func Each[T any](r io.Reader, name, encoding string, use func(line int, record T) error) error {
	return EachLine(r, name, encoding, func(line int, raw []byte) error {
		var record T
		if err := Decode(raw, &record); err != nil {
			return err
		}
		return use(line, record)
	})
}

// EachLine is Each without the JSON: raw is the line in UTF-8, valid only during the call.
func EachLine(r io.Reader, name, encoding string, use func(line int, raw []byte) error) error {
	decoder, err := textfile.Decoder(encoding)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(transform.NewReader(bufio.NewReaderSize(r, 64<<10), decoder))
	lines.Buffer(make([]byte, 64<<10), MaxLineBytes)
	// The decoder hands over a few kilobytes at a time. Search each byte for the line's end only once.
	searched := 0
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && bytes.IndexByte(data[searched:], '\n') < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	})
	line := 1
	for ; lines.Scan(); line++ {
		// Files that were joined end to end keep a byte-order mark each.
		raw := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF")))
		if len(raw) == 0 {
			continue
		}
		if !validUTF8(raw) || bytes.IndexByte(raw, 0) >= 0 || encoding != "" && bytes.Contains(raw, []byte("\uFFFD")) {
			err = fmt.Errorf(`not valid %s text; save the file as UTF-8, or set the encoding it has (such as "windows-1254")`, cmp.Or(encoding, "utf-8"))
		} else {
			err = use(line, raw)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, line, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%s:%d: longer than the limit of %d MB for one line", name, line, MaxLineBytes>>20)
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Decode is json.Unmarshal, with errors for someone who knows the file and not Go's types.
func Decode[T any](raw []byte, record *T) error {
	err := json.Unmarshal(raw, record)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not one JSON value on one line: %w (byte %d)", err, syntax.Offset)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := "the line"
		if mismatch.Field != "" {
			place = fmt.Sprintf("field %q", mismatch.Field)
		}
		return fmt.Errorf("%s: expected %s, found a JSON %s", place, describe(mismatch.Type), mismatch.Value)
	}
	return err
}

func describe(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[Text]():
		return "a string or a list of strings"
	case t.Kind() == reflect.Slice:
		return "a list"
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map:
		return "an object"
	}
	return "a value of type " + t.Kind().String()
}
