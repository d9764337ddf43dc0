package jsonl

import (
	"bytes"
	"errors"
	"io"

	"ozet/internal/textfile"
)

// Sample passes on records that lie about stride bytes apart, and does not look at the lines between them.
// Of an array it passes on every record.
func Sample(r io.Reader, encoding string, stride int, use func(raw []byte)) error {
	lines, err := textfile.NewLines(r, encoding)
	if err != nil {
		return err
	}
	if isArray(lines) {
		return eachInArray(lines, "", func(_ int, raw []byte) error { use(raw); return nil })
	}
	for {
		raw, err := lines.Next()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		if raw = bytes.TrimSpace(raw); len(raw) == 0 {
			continue
		}
		if use(raw); stride > len(raw) {
			_, _ = lines.Rest().Discard(stride - len(raw)) // Next meets the same error
			// This is the rest of a line, which may begin inside a character.
			if _, err := lines.Next(); err != nil && err != io.EOF && !errors.As(err, new(textfile.EncodingError)) {
				return err
			}
		}
	}
}
