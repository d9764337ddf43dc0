package jsonl

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ozet/internal/textfile"
)

const space = " \t\r\n\uFEFF"

var (
	errOpenArray  = errors.New("the array is never closed; the file is truncated, or a quotation mark or a bracket is missing")
	errAfterArray = errors.New("text follows the array; expected one array of objects, or one object a line")
	errLongRecord = fmt.Errorf("longer than the limit of %d MB for one record", textfile.MaxLineBytes>>20)
)

// isArray looks no further than the first byte of text, since a pipe may be slow to give more.
func isArray(text *textfile.Lines) bool {
	for n := 1; ; n++ {
		start, err := text.Rest().Peek(n)
		if err != nil || strings.IndexByte(space, start[n-1]) < 0 {
			return err == nil && start[n-1] == '['
		}
	}
}

// eachInArray is EachLine for an array. Errors count the records too, as all may be on one line.
func eachInArray(text *textfile.Lines, name string, use func(line int, raw []byte) error) error {
	before, _ := text.Rest().ReadBytes('[') // isArray has seen it
	in := &lineCounter{r: io.MultiReader(strings.NewReader("["), text.Rest()), line: 1 + bytes.Count(before, []byte("\n"))}
	records := jsontext.NewDecoder(in, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	_, _ = records.ReadToken() // the bracket
	for number := 1; records.PeekKind() != ']'; number++ {
		raw, err := records.ReadValue()
		line := in.lineAt(records.InputOffset() - int64(len(raw)))
		switch syntax, invalid := errors.AsType[*jsontext.SyntacticError](err); {
		case err != nil && in.failure != nil:
			err = in.failure
		case errors.Is(err, io.ErrUnexpectedEOF):
			err = errOpenArray
		case invalid:
			line, err = in.lineAt(syntax.ByteOffset), fmt.Errorf("not valid JSON: %w", syntax.Err)
		case err == nil:
			in.lineAt(records.InputOffset())
			err = text.Check(raw)
		}
		if err == nil {
			err = use(line, raw)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: record %d: %w", name, line, number, err)
		}
	}
	_, _ = records.ReadToken() // the other bracket
	if _, err := records.ReadToken(); err != io.EOF {
		return fmt.Errorf("%s:%d: %w", name, in.lineAt(records.InputOffset()), errAfterArray)
	}
	return nil
}

// lineCounter gives a decoder what it lacks: the line of an offset, and a bound on a record.
type lineCounter struct {
	r       io.Reader
	unseen  bytes.Buffer // what was read past the last offset
	offset  int64
	line    int
	failure error // which the decoder would take for one of syntax
}

func (c *lineCounter) Read(p []byte) (int, error) {
	n, err := c.r.Read(p[:min(len(p), 64<<10)])
	if c.unseen.Len() > textfile.MaxLineBytes {
		n, err = 0, errLongRecord
	}
	if err != io.EOF {
		c.failure = cmp.Or(c.failure, err)
	}
	c.unseen.Write(p[:n])
	return n, err
}

// lineAt takes offsets in rising order.
func (c *lineCounter) lineAt(offset int64) int {
	seen := c.unseen.Next(int(max(0, offset-c.offset)))
	c.offset, c.line = c.offset+int64(len(seen)), c.line+bytes.Count(seen, []byte("\n"))
	return c.line
}
