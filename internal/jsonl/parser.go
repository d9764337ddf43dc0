package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A record within these bounds takes little more memory than its text.
const (
	maxDepth  = 100
	MaxValues = 1_000_000
)

var (
	errNotList    = errors.New("begins like a list, but is not one as JSON or Python writes it")
	errManyValues = fmt.Errorf("more than the limit of %d values, nested %d deep, for one record", MaxValues, maxDepth)
)

// Parser reads values as JSON has them, as Python prints them (['a', 'b']) or as NumPy does (['a' 'b']).
// The zero value is ready for use. A value's Items hold until the next call; its strings are no part of the input, and last.
//
// No library reads the last two, nor the NaN that Python writes in JSON. Nor would one do for plain JSON: on Turkish
// with \u escapes jsontext takes over twice as long (BenchmarkParser), which is a sixth more for `ozet rouge`.
type Parser struct {
	rest      []byte
	python    bool
	values    int
	open      []Value  // the items of the lists and objects that have not ended
	closed    []Value  // and of those that have
	names     []string // of the last record's fields, which the next most likely has too
	named     int      // fields so far
	unescaped []byte
}

// JSON reads a record. encoding/json words its errors.
func (p *Parser) JSON(raw []byte) (Value, error) {
	v, err := p.all(raw)
	if err != errNotList {
		return v, err
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(raw, new(json.RawMessage))); ok {
		err = fmt.Errorf("not one JSON value on one line: %w (byte %d); expected one object a line, or one array of objects", syntax, syntax.Offset)
	}
	return v, err
}

// Cell reads a table's cell, into which data hubs and pandas may write a list or an object.
// Prose that merely begins with a bracket stays a string.
func Cell(cell string) (Value, error) {
	if cell == "" {
		return Value{}, nil
	}
	if ends := cell[:1] + cell[len(cell)-1:]; ends == "[]" || ends == "{}" {
		v, err := (&Parser{python: true}).all([]byte(cell))
		if err == nil || strings.IndexAny(strings.TrimLeft(cell, "[{ \n"), `'"`) == 0 {
			return v, err
		}
	}
	return Value{Shape: String, Text: cell}, nil
}

func (p *Parser) all(text []byte) (v Value, err error) {
	p.rest, p.values, p.named, p.open, p.closed = text, 0, 0, p.open[:0], p.closed[:0]
	p.unescaped = slices.Grow(p.unescaped[:0], len(text)+window)[:len(text)+window]
	err = p.value(&v, 0)
	if p.peek(); err == nil && len(p.rest) > 0 {
		err = errNotList
	}
	return v, err
}

// peek skips white space and returns the next byte, or 0 at the end.
func (p *Parser) peek() byte {
	for ; len(p.rest) > 0; p.rest = p.rest[1:] {
		if c := p.rest[0]; c != ' ' && c != '\t' && c != '\r' && c != '\n' {
			return c
		}
	}
	return 0
}

func (p *Parser) accept(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *Parser) value(v *Value, depth int) error {
	if p.values++; p.values > MaxValues || depth > maxDepth {
		return errManyValues
	}
	switch p.peek() {
	case '[':
		v.Shape = List
		return p.items(v, ']', depth)
	case '{':
		v.Shape = Object
		return p.items(v, '}', depth)
	}
	text, quoted, err := p.token()
	if quoted {
		v.Shape, v.Text = String, string(text)
		return err
	}
	switch word := strings.ToLower(string(text)); {
	case word == "true", word == "false", IsNumber(word) && word != "nan":
		v.Shape, v.Text = Scalar, word
	case word != "null" && word != "none" && word != "nan":
		return errNotList
	}
	return nil
}

func (p *Parser) items(v *Value, closing byte, depth int) (err error) {
	start := len(p.open)
	for p.rest = p.rest[1:]; !p.accept(closing); {
		var item Value
		if v.Shape == Object {
			if item.Name, err = p.name(); err != nil {
				return err
			}
		}
		if err := p.value(&item, depth+1); err != nil {
			return err
		}
		if p.open = append(p.open, item); !p.accept(',') && !p.python && p.peek() != closing {
			return errNotList
		}
	}
	first := len(p.closed)
	p.closed, p.open = append(p.closed, p.open[start:]...), p.open[:start]
	v.Items = slices.Clip(p.closed[first:])
	return nil
}

func (p *Parser) name() (string, error) {
	text, quoted, err := p.token()
	if err != nil || !quoted && !IsNumber(string(text)) || !p.accept(':') {
		return "", errNotList
	}
	if p.named == len(p.names) || p.names[p.named] != string(text) {
		p.names = append(p.names[:p.named], string(text))
	}
	p.named++
	return p.names[p.named-1], nil
}

// token reads a string or a bare word, which is valid until the next call.
func (p *Parser) token() (text []byte, quoted bool, err error) {
	if c := p.peek(); c == '"' || c == '\'' && p.python {
		text, err = p.quoted()
		return text, true, err
	}
	end := bytes.IndexAny(p.rest, " \t\r\n,:]}")
	if end < 0 {
		end = len(p.rest)
	}
	text, p.rest = p.rest[:end], p.rest[end:]
	return text, false, nil
}

// IsNumber reports whether s is a number, however large.
func IsNumber(s string) bool {
	_, err := strconv.ParseFloat(s, 64)
	return !errors.Is(err, strconv.ErrSyntax)
}
