package tomlfile

import "fmt"

// List returns the members of an array as the library gives it to UnmarshalTOML, or the value itself if it is not one.
func List(value any) []any {
	switch value := value.(type) {
	case []any:
		return value
	case []map[string]any:
		list := make([]any, len(value))
		for i, table := range value {
			list[i] = table
		}
		return list
	}
	return []any{value}
}

// Under puts before an error, if there is one, the key that it is about.
func Under(key string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", key, err)
}
