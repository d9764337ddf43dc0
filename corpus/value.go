package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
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

// UnmarshalJSON implements json.Unmarshaler.
func (v *value) UnmarshalJSON(data []byte) (err error) {
	*v, err = parseValue(string(data))
	return err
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
}

func parseValue(s string) (value, error) {
	p := valueParser{rest: s}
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
	case strings.HasPrefix(p.rest, `"`), strings.HasPrefix(p.rest, "'"):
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
	if _, err := strconv.ParseFloat(word, 64); errors.Is(err, strconv.ErrSyntax) && word != "true" && word != "false" {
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
		p.skip(",")
	}
	return v, nil
}

// quoted reads a string with the escapes of JSON or of Python.
func (p *valueParser) quoted() (string, error) {
	quote, end := p.rest[0], 1
	for ; end < len(p.rest) && p.rest[end] != quote; end++ {
		if p.rest[end] == '\\' {
			end++
		}
	}
	if end >= len(p.rest) {
		return "", errNotList
	}
	token := p.rest[:end+1]
	p.rest = p.rest[end+1:]
	var text string
	if quote == '"' && strings.Contains(token, `\`) && json.Unmarshal([]byte(token), &text) == nil {
		return text, nil
	}
	unescaped := make([]byte, 0, len(token))
	for rest := token[1:end]; ; {
		i := strings.IndexByte(rest, '\\')
		if i < 0 {
			return string(append(unescaped, rest...)), nil
		}
		r, _, tail, err := strconv.UnquoteChar(rest[i:], quote)
		if err != nil {
			return "", errNotList
		}
		unescaped, rest = utf8.AppendRune(append(unescaped, rest[:i]...), r), tail
	}
}

// ReadCell returns the text in a CSV cell: running text, a list of sentences, or nothing.
func ReadCell(cell string) (Document, error) {
	v, err := parseCell(cell)
	if err != nil || !hasWord(cell) {
		return Document{}, err
	}
	return v.document(false)
}
