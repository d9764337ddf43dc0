package jsonl

import (
	"encoding/json"
	"strings"
)

// BeginsWithRecord reports whether a text opens with a JSON object, alone or in an array, and so is not prose.
func BeginsWithRecord(text string) bool {
	var record map[string]json.RawMessage
	return json.NewDecoder(strings.NewReader(strings.TrimLeft(text, "[ \t\n"))).Decode(&record) == nil && len(record) > 0
}
