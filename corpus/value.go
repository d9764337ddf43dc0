package corpus

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"ozet/internal/jsonl"
)

// value is a JSON value, or a CSV cell. Data hubs and pandas write a list into a cell as JSON,
// as Python prints it (['a', 'b']) or as NumPy does (['a' 'b']); one parser reads all three.
type value struct {
	shape shape
	name  string  // within an object
	text  string  // of a string, or a number or truth value as written
	items []value // of a list or an object
}

type shape uint8

const (
	null shape = iota
	scalar
	str
	list
	object
)

func (s shape) String() string {
	return [...]string{"nothing", "a number or truth value", "a string", "a list", "an object"}[s]
}

// parseJSON reads a record in one pass, twice as fast as encoding/json (BenchmarkParseJSON), which words the errors.
// It also takes the NaN that Python writes for a missing value.
func parseJSON(raw []byte) (value, error) {
	v, err := (&valueParser{rest: string(raw), json: true}).all()
	if errors.Is(err, errNotList) {
		err = cmp.Or(jsonl.Decode(raw, new(json.RawMessage)), err)
	}
	return v, err
}

// parseCell reads a cell that may hold a list or an object. Prose that merely begins with a bracket stays a string.
func parseCell(cell string) (value, error) {
	if cell == "" {
		return value{}, nil
	}
	if ends := cell[:1] + cell[len(cell)-1:]; ends == "[]" || ends == "{}" {
		v, err := parseValue(cell)
		if err == nil || strings.IndexAny(strings.TrimLeft(cell, "[{ \n"), `'"`) == 0 {
			return v, err
		}
	}
	return value{shape: str, text: cell}, nil
}

// A record within these bounds takes little more memory than its text.
const (
	maxDepth  = 100
	maxValues = 1_000_000
)

var errNotList = errors.New("begins like a list, but is not one as JSON or Python writes it")

type valueParser struct {
	rest   string
	values int
	json   bool // Python's and NumPy's forms are refused
}

func parseValue(s string) (value, error) { return (&valueParser{rest: s}).all() }

func (p *valueParser) all() (value, error) {
	v, err := p.value(0)
	if err == nil && strings.TrimSpace(p.rest) != "" {
		err = errNotList
	}
	return v, err
}

// skip drops white space, then c if it is next.
func (p *valueParser) skip(c string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " \t\r\n"), c)
	return found
}

func (p *valueParser) value(depth int) (value, error) {
	if p.values++; p.values > maxValues || depth > maxDepth {
		return value{}, fmt.Errorf("more than the limit of %d values, nested %d deep, for one record", maxValues, maxDepth)
	}
	switch {
	case p.skip("["):
		return p.items(list, "]", depth)
	case p.skip("{"):
		return p.items(object, "}", depth)
	case strings.HasPrefix(p.rest, `"`), strings.HasPrefix(p.rest, "'") && !p.json:
		text, err := p.quoted()
		return value{shape: str, text: text}, err
	}
	end := strings.IndexAny(p.rest, " \t\r\n,:]}")
	if end < 0 {
		end = len(p.rest)
	}
	word := strings.ToLower(p.rest[:end])
	p.rest = p.rest[end:]
	if word == "null" || word == "none" || word == "nan" {
		return value{}, nil
	}
	if !isNumber(word) && word != "true" && word != "false" {
		return value{}, errNotList
	}
	return value{shape: scalar, text: strings.Clone(word)}, nil
}

func (p *valueParser) items(s shape, closing string, depth int) (value, error) {
	v := value{shape: s}
	for !p.skip(closing) {
		item, err := p.value(depth + 1)
		if err == nil && s == object {
			if !p.skip(":") {
				return v, errNotList
			}
			name := item.text
			item, err = p.value(depth + 1)
			item.name = name
		}
		if err != nil {
			return v, err
		}
		v.items = append(v.items, item)
		if !p.skip(",") && p.json && !strings.HasPrefix(p.rest, closing) {
			return v, errNotList
		}
	}
	return v, nil
}

func isNumber(s string) bool {
	_, err := strconv.ParseFloat(s, 64)
	return !errors.Is(err, strconv.ErrSyntax)
}

// quoted reads a string with the escapes of JSON or of Python. The result is no part of the input, which may hold much that is not wanted.
func (p *valueParser) quoted() (string, error) {
	quote, rest := p.rest[0], p.rest[1:]
	end := strings.IndexByte(rest, quote)
	var text strings.Builder
	text.Grow(max(0, end))
	for end >= 0 {
		i := strings.IndexByte(rest[:end], '\\')
		if i < 0 {
			text.WriteString(rest[:end])
			p.rest = rest[end+1:]
			return text.String(), nil
		}
		r, tail, err := unescape(rest[i:], quote)
		if err != nil {
			break
		}
		text.WriteString(rest[:i])
		text.WriteRune(r)
		if end, rest = end-(len(rest)-len(tail)), tail; end < 0 { // that quotation mark was escaped
			end = strings.IndexByte(rest, quote)
		}
	}
	return "", errNotList
}

// unescape reads the escape that begins s. Go's are Python's; JSON adds \/ and pairs of surrogates.
func unescape(s string, quote byte) (r rune, tail string, err error) {
	if tail, ok := strings.CutPrefix(s, `\/`); ok {
		return '/', tail, nil
	}
	r, ok := codeUnit(s)
	if !ok {
		r, _, tail, err = strconv.UnquoteChar(s, quote)
		return r, tail, err
	}
	if low, _ := codeUnit(s[6:]); utf16.DecodeRune(r, low) != utf8.RuneError {
		return utf16.DecodeRune(r, low), s[12:], nil
	}
	return r, s[6:], nil
}

// codeUnit reads a \uXXXX at the start of s.
func codeUnit(s string) (rune, bool) {
	if len(s) < 6 || s[:2] != `\u` {
		return 0, false
	}
	n, err := strconv.ParseUint(s[2:6], 16, 16)
	return rune(n), err == nil
}
