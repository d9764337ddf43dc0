// Package jsonl reads records saved as JSON Lines, one a line, or as one JSON array.
package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"

	"ozet/internal/textfile"
)

// Each decodes every record of r into a fresh T, and passes it to use with the number of its first
// line. It stops at the first error, its own or that of use, and puts "name:line:" before it.
// The encoding is as for textfile.Read. Memory follows the longest record, not the stream.
func Each[T any](r io.Reader, name, encoding string, use func(line int, record T) error) error {
	return EachLine(r, name, encoding, func(line int, raw []byte) error {
		var record T
		if err := Decode(raw, &record); err != nil {
			return err
		}
		return use(line, record)
	})
}

// EachLine is Each without the JSON: raw is the record in UTF-8, valid only during the call.
func EachLine(r io.Reader, name, encoding string, use func(line int, raw []byte) error) error {
	lines, err := textfile.NewLines(r, encoding)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if isArray(lines) {
		return (&array{text: lines}).each(name, use)
	}
	for {
		raw, err := lines.Next()
		if err == io.EOF {
			return nil
		}
		if raw = bytes.TrimSpace(raw); err == nil && len(raw) > 0 {
			err = use(lines.Number, raw)
		}
		if err != nil && endsEarly(raw) {
			if _, end := lines.Rest().Peek(1); end == io.EOF {
				err = errTruncated
			}
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, lines.Number, err)
		}
	}
}

var errTruncated = errors.New("the last record is cut short: the file is truncated or damaged")

// endsEarly reports whether raw is only the beginning of a JSON value.
func endsEarly(raw []byte) bool {
	return json.NewDecoder(bytes.NewReader(raw)).Decode(new(json.RawMessage)) == io.ErrUnexpectedEOF
}

// Decode is json.Unmarshal, with errors for someone who knows the file and not Go's types.
func Decode[T any](raw []byte, record *T) error {
	err := json.Unmarshal(raw, record)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not one JSON value on one line: %w (byte %d); expected one object a line, or one array of objects", err, syntax.Offset)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		place := "the record"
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
