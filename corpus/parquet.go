package corpus

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"unicode/utf8"

	"ozet/internal/jsonl"

	"github.com/parquet-go/parquet-go"
)

// eachParquetRow passes on the rows of a Parquet file. Memory follows a page of each column.
func eachParquetRow(f io.ReaderAt, size int64, name string, use func(record, place) error) error {
	var rows parquetRows
	defer rows.close()
	if err := unpanic(func() error { return rows.open(f, size) }); err != nil {
		return damaged(name, err)
	}
	for number := 1; number <= rows.count; number++ {
		var row jsonl.Value
		err := unpanic(func() (err error) { row, err = rows.next(); return err })
		if err != nil && !errors.Is(err, ErrLargeTopic) {
			return damaged(name, fmt.Errorf("row %d: %w", number, err))
		}
		if err == nil {
			err = use(record{fields: row.Items}, place{name, number})
		}
		if err != nil {
			return fmt.Errorf("%s: row %d: %w", name, number, err)
		}
	}
	return nil
}

// isParquet knows the format under another name, such as the .parquet.gzip of pandas.
func isParquet(f io.ReaderAt) bool {
	var magic [4]byte
	_, err := f.ReadAt(magic[:], 0)
	return err == nil && string(magic[:]) == "PAR1"
}

// unpanic returns a panic as an error. The library trusts the lengths and levels in a file, which damage may have changed.
func unpanic(read func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return read()
}

// parquetRows reads the rows of a file as objects.
type parquetRows struct {
	count   int
	root    parquetNode
	reader  parquet.Rows
	row     []parquet.Row
	columns [][]parquet.Value
}

func (p *parquetRows) open(f io.ReaderAt, size int64) error {
	file, err := parquet.OpenFile(f, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true), parquet.ReadBufferSize(64<<10))
	if err != nil {
		return err
	}
	for _, group := range file.RowGroups() {
		p.count += int(group.NumRows())
	}
	if int64(p.count) != file.NumRows() {
		return fmt.Errorf("it has %d rows of %d", p.count, file.NumRows())
	}
	p.root, p.reader, p.row = newParquetNode(file.Root()), parquet.MultiRowGroup(file.RowGroups()...).Rows(), make([]parquet.Row, 1)
	p.root.name = ""
	return nil
}

func (p *parquetRows) next() (jsonl.Value, error) {
	if n, err := p.reader.ReadRows(p.row); n == 0 || err != nil && err != io.EOF {
		return jsonl.Value{}, fmt.Errorf("cannot be read: %w", err)
	}
	bytes := 0
	for _, v := range p.row[0] {
		if v.Kind() == parquet.ByteArray {
			bytes += len(v.ByteArray())
		}
	}
	if bytes > MaxTopicBytes || len(p.row[0]) > jsonl.MaxValues {
		return jsonl.Value{}, ErrLargeTopic
	}
	p.columns = p.columns[:0]
	for _, values := range p.row[0].Range {
		p.columns = append(p.columns, values)
	}
	return p.root.present(p.columns)
}

func (p *parquetRows) close() {
	if p.reader != nil {
		p.reader.Close() // nothing was written
	}
}

// parquetNode is a field of a file's schema. Parquet stores only the leaves, each value with two levels: how many
// optional and repeated fields above it are present, and which of the repeated ones begins a new item with it.
type parquetNode struct {
	name                   string
	definition, repetition int // the levels at which it is present, and repeats
	repeated, text         bool
	leaves                 int
	fields                 []parquetNode
}

func newParquetNode(c *parquet.Column) parquetNode {
	n := parquetNode{name: c.Name(), definition: c.MaxDefinitionLevel(), repetition: c.MaxRepetitionLevel(), repeated: c.Repeated()}
	if c.Leaf() {
		n.leaves, n.text = 1, c.Type().String() == parquet.String().Type().String()
	}
	for _, field := range c.Columns() {
		n.fields = append(n.fields, newParquetNode(field))
		n.leaves += n.fields[len(n.fields)-1].leaves
	}
	return n
}

// value assembles the field from the values of its leaves.
func (n *parquetNode) value(leaves [][]parquet.Value) (jsonl.Value, error) {
	absent := len(leaves) == 0 || leaves[0][0].DefinitionLevel() < n.definition
	switch {
	case absent && n.repeated:
		return jsonl.Value{Shape: jsonl.List}, nil
	case absent:
		return jsonl.Value{}, nil
	case !n.repeated:
		return n.present(leaves)
	}
	v := jsonl.Value{Shape: jsonl.List}
	for item := make([][]parquet.Value, len(leaves)); len(leaves[0]) > 0; {
		for i, values := range leaves {
			end := 1
			for end < len(values) && values[end].RepetitionLevel() > n.repetition {
				end++
			}
			item[i], leaves[i] = values[:end], values[end:]
		}
		one, err := n.present(item)
		if err != nil {
			return v, err
		}
		if one.Shape == jsonl.Object && len(one.Items) == 1 { // the wrapper of a list's element
			one = one.Items[0]
		}
		v.Items = append(v.Items, one)
	}
	return v, nil
}

// present is value for one occurrence of the field.
func (n *parquetNode) present(leaves [][]parquet.Value) (jsonl.Value, error) {
	if n.fields == nil {
		return n.leaf(leaves[0][0])
	}
	v := jsonl.Value{Shape: jsonl.Object, Items: make([]jsonl.Value, len(n.fields))}
	for i := range n.fields {
		field := &n.fields[i]
		item, err := field.value(leaves[:field.leaves])
		if err != nil {
			return v, err
		}
		item.Name = field.name
		v.Items[i], leaves = item, leaves[field.leaves:]
	}
	if n.name != "" && len(n.fields) == 1 && n.fields[0].repeated { // the wrapper of a list
		return v.Items[0], nil
	}
	return v, nil
}

func (n *parquetNode) leaf(v parquet.Value) (jsonl.Value, error) {
	switch v.Kind() {
	case parquet.ByteArray:
		if utf8.Valid(v.ByteArray()) {
			return jsonl.Value{Shape: jsonl.String, Text: string(v.ByteArray())}, nil
		} else if n.text {
			return jsonl.Value{}, errors.New("a string is not valid UTF-8")
		}
		return jsonl.Value{Shape: jsonl.Scalar}, nil
	case parquet.Double:
		if math.IsNaN(v.Double()) {
			return jsonl.Value{}, nil
		}
		return jsonl.Value{Shape: jsonl.Scalar, Text: strconv.FormatFloat(v.Double(), 'f', -1, 64)}, nil
	}
	return jsonl.Value{Shape: jsonl.Scalar, Text: v.String()}, nil
}
