package jsonl

import (
	"strings"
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
