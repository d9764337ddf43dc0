// Package jsonl reads records saved as JSON Lines, one a line, or as one JSON array, and parses their values.
package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"ozet/internal/textfile"
)

// EachLine passes every record of r to use, with the number of its first line. Raw is in UTF-8, and valid only
// during the call. It stops at the first error, its own or that of use, and puts "name:line:" before it.
// The encoding is as for textfile.Read. Memory follows the longest record, not the stream.
func EachLine(r io.Reader, name, encoding string, use func(line int, raw []byte) error) error {
	lines, err := textfile.NewLines(r, encoding)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if isArray(lines) {
		return eachInArray(lines, name, use)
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

// Each is EachLine that decodes every record into a fresh T, for files that a program of ours wrote.
func Each[T any](r io.Reader, name, encoding string, use func(line int, record T) error) error {
	return EachLine(r, name, encoding, func(line int, raw []byte) error {
		var record T
		if err := json.Unmarshal(raw, &record); err != nil {
			return err
		}
		return use(line, record)
	})
}

var errTruncated = errors.New("the last record is cut short: the file is truncated or damaged")

// endsEarly reports whether raw is only the beginning of a JSON value.
func endsEarly(raw []byte) bool {
	return json.NewDecoder(bytes.NewReader(raw)).Decode(new(json.RawMessage)) == io.ErrUnexpectedEOF
}

// BeginsWithRecord reports whether a text opens with a JSON object, alone or in an array, and so is not prose.
func BeginsWithRecord(text string) bool {
	var record map[string]json.RawMessage
	return json.NewDecoder(strings.NewReader(strings.TrimLeft(text, "[ \t\n"))).Decode(&record) == nil && len(record) > 0
}
