package jsonl

import (
	"encoding/json"
	"errors"
	"reflect"

	"ozet/text/clean"
)

// Text is a JSON string, which has yet to be cut into sentences, or a list of sentences.
// Either is in NFC. An absent field and null leave the zero value.
type Text struct {
	Given     bool     // a string or a list was there, even an empty one
	IsList    bool     // the text is in Sentences, not in Whole
	Whole     string   // the string
	Sentences []string // the list
}

// Split returns the list as it was given, or what split makes of the string.
func (t Text) Split(split func(text string) []string) []string {
	if t.IsList {
		return t.Sentences
	}
	return split(t.Whole)
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	*t = Text{Given: string(data) != "null", IsList: data[0] == '['}
	var err error
	if t.IsList {
		err = json.Unmarshal(data, &t.Sentences)
	} else {
		err = json.Unmarshal(data, &t.Whole)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		mismatch.Type = reflect.TypeFor[Text]()
	}
	t.Whole = clean.NFC(t.Whole)
	for i, sentence := range t.Sentences {
		t.Sentences[i] = clean.NFC(sentence)
	}
	return err
}
