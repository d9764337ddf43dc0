package jsonl

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Value is a record, or a part of one.
type Value struct {
	Shape Shape
	Name  string  // within an object
	Text  string  // of a string, or a number or truth value as written
	Items []Value // of a list or an object
}

// Field returns an object's last field of that name, in any letter case, or else Null.
func (v Value) Field(name string) Value {
	for i := len(v.Items) - 1; i >= 0; i-- {
		if own := v.Items[i].Name; own == name || strings.EqualFold(own, name) {
			return v.Items[i]
		}
	}
	return Value{}
}

// Shape is the kind of a Value.
type Shape uint8

// The shapes.
const (
	Null Shape = iota
	Scalar
	String
	List
	Object
)

func (s Shape) String() string {
	return [...]string{"nothing", "a number or truth value", "a string", "a list", "an object"}[s]
}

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
// No library reads the last two, nor the NaN that Python writes in JSON. It reads JSON too because that keeps
// `ozet rouge` a tenth faster than the best library does, on Turkish with \u escapes (BenchmarkParser).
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

// window is a number of bytes that are copied faster than a varying few.
const window = 48

// quoted reads a string. A bare control character, such as a tab, stands for itself.
func (p *Parser) quoted() ([]byte, error) {
	quote, in, out, n := p.rest[0], p.rest[1:], p.unescaped, 0
	for end := bytes.IndexByte(in, quote); end >= 0; {
		backslash := bytes.IndexByte(in[:end], '\\')
		if backslash < 0 {
			if p.rest = in[end+1:]; n == 0 {
				return in[:end], nil
			}
			return out[:n+copy(out[n:], in[:end])], nil
		}
		if backslash <= window && len(in) >= window {
			*(*[window]byte)(out[n:]) = [window]byte(in)
		} else {
			copy(out[n:], in[:backslash])
		}
		r, size := codeUnit(in[backslash:]), 6
		if r < 0 || utf16.IsSurrogate(r) {
			if r, size = p.unescape(in[backslash:], quote); size == 0 {
				break
			}
		}
		n += backslash + utf8.EncodeRune(out[n+backslash:], r)
		if in, end = in[backslash+size:], end-backslash-size; end < 0 { // that quotation mark was escaped
			end = bytes.IndexByte(in, quote)
		}
	}
	return nil, errNotList
}

// unescape reads the escape that begins s, of two bytes or more. The size of a bad one is 0.
func (p *Parser) unescape(s []byte, quote byte) (r rune, size int) {
	if i := strings.IndexByte(`"\/bfnrt`, s[1]); i >= 0 {
		return rune("\"\\/\b\f\n\r\t"[i]), 2
	}
	if high := codeUnit(s); high >= 0 {
		if r = utf16.DecodeRune(high, codeUnit(s[6:])); r == utf8.RuneError {
			return r, 6
		}
		return r, 12
	}
	longest := string(s[:min(len(s), len(`\U0001F600`))])
	r, _, tail, err := strconv.UnquoteChar(longest, quote) // Python's other escapes are Go's
	if err != nil || !p.python {
		return 0, 0
	}
	return r, len(longest) - len(tail)
}

// codeUnit reads a \uXXXX at the start of s, and is negative if there is none.
func codeUnit(s []byte) rune {
	if len(s) < 6 || s[0] != '\\' || s[1] != 'u' {
		return -1
	}
	return hexDigits[s[2]]<<12 | hexDigits[s[3]]<<8 | hexDigits[s[4]]<<4 | hexDigits[s[5]]
}

// hexDigits is negative for a byte that is none.
var hexDigits = func() (table [256]rune) {
	for b := range table {
		table[b] = rune(max(strings.IndexByte("0123456789abcdef", byte(b)), strings.IndexByte("0123456789ABCDEF", byte(b))))
	}
	return table
}()
