// Package suggest words the error for a misspelt name.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown refuses name, offering the nearest valid one. Kind says what was asked for: "key", "metric".
func Unknown(kind, name string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %q", kind, name)
	}
	typed := strings.ToLower(name[:min(len(name), 100)])
	nearest := valid[0]
	for _, v := range valid {
		if levenshtein.ComputeDistance(typed, v) < levenshtein.ComputeDistance(typed, nearest) {
			nearest = v
		}
	}
	return fmt.Errorf("unknown %s %.100q; did you mean %q? (valid: %s)", kind, name, nearest, strings.Join(valid, ", "))
}
