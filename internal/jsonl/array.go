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

const space = " \t\r\n\uFEFF"

var (
	errOpenArray  = errors.New("the array is never closed; the file is truncated, or a quotation mark or a bracket is missing")
	errAfterArray = errors.New("text follows the array; expected one array of objects, or one object a line")
	errLongRecord = fmt.Errorf("longer than the limit of %d MB for one record", textfile.MaxLineBytes>>20)
)

// array cuts a JSON array into its records. It stands in for json.Decoder, which counts no lines,
// bounds no record, and takes several times as long (BenchmarkArray).
type array struct {
	text   *textfile.Lines
	breaks int // line breaks so far
	raw    []byte
}

// skipSpace reads up to the next byte that is neither white space nor of a byte-order mark, and returns it.
func (a *array) skipSpace() (byte, error) {
	for {
		c, err := a.text.Rest().ReadByte()
		if err != nil || strings.IndexByte(space, c) < 0 {
			return c, err
		}
		if c == '\n' {
			a.breaks++
		}
	}
}

// isArray looks no further than the first byte of text, since a pipe may be slow to give more.
func isArray(text *textfile.Lines) bool {
	for n := 1; ; n++ {
		start, err := text.Rest().Peek(n)
		if err != nil || strings.IndexByte(space, start[n-1]) < 0 {
			return err == nil && start[n-1] == '['
		}
	}
}

// each is EachLine for an array. Errors count the records too, as all may be on one line.
func (a *array) each(name string, use func(line int, raw []byte) error) error {
	_, err := a.skipSpace() // takes the opening bracket
	for number, last := 1, false; err == nil && !last; number++ {
		line := a.breaks + 1
		last, err = a.next()
		raw := bytes.TrimLeft(a.raw, space)
		line += countBreaks(a.raw[:len(a.raw)-len(raw)])
		if raw = bytes.TrimSpace(raw); err == nil {
			err = a.text.Check(raw)
		}
		if err == nil && len(raw) > 0 {
			err = use(line, raw)
		}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line, err = line+countBreaks(raw[:max(0, syntax.Offset-1)]), fmt.Errorf("not valid JSON: %w", syntax)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: record %d: %w", name, line, number, err)
		}
	}
	if _, err = a.skipSpace(); err == io.EOF {
		return nil
	} else if err == nil {
		err = errAfterArray
	}
	return fmt.Errorf("%s:%d: %w", name, a.breaks+1, err)
}

// next fills raw with all before the next comma of the array, or before its closing bracket.
func (a *array) next() (last bool, err error) {
	a.raw = a.raw[:0]
	text, depth, quoted, escaped := a.text.Rest(), 0, false, false
	for len(a.raw) <= textfile.MaxLineBytes {
		if _, err := text.Peek(1); err == io.EOF {
			return false, errOpenArray
		} else if err != nil {
			return false, err
		}
		part, _ := text.Peek(text.Buffered())
		for i, c := range part {
			switch {
			case escaped:
				escaped = false
			case c == '"':
				quoted = !quoted
			case quoted:
				escaped = c == '\\'
			case c == '[', c == '{':
				depth++
			case depth > 0 && (c == ']' || c == '}'):
				depth--
			case depth == 0 && (c == ']' || c == ','):
				a.raw = append(a.raw, part[:i]...)
				a.breaks += countBreaks(a.raw)
				_, err = text.Discard(i + 1)
				return c == ']', err
			}
		}
		a.raw = append(a.raw, part...)
		text.Discard(len(part)) // cannot fail within what is buffered
	}
	return false, errLongRecord
}

func countBreaks(text []byte) int { return bytes.Count(text, []byte("\n")) }
