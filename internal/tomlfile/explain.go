package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// advice gives the usual cause of the library's messages, by a part of their text. The first match holds.
var advice = []struct{ part, cause string }{
	{"'`'", "remove the lines of backticks around the file"},
	{"got '/'", `write a fraction in quotes, as "1/3"`},
	{"got ','", "write a decimal with a point, as 0.5, and a list in square brackets"},
	{"got ':'", "write key = value"},
	{"hexadecimal digits after", backslashes},
	{"invalid escape", backslashes},
	{"expected value but found", "write text in quotes, and true and false in lower case"},
	{"strings cannot contain newlines", "a string needs a straight quote at its end, as at its start"},
}

const backslashes = `write a path with / in place of \, or in single quotes`

// kinds words the types that the library names.
var kinds = map[string]string{
	"integer": "a whole number, without quotes or a point",
	"float":   "a number, without quotes",
	"boolean": "true or false, without quotes",
	"string":  "one text in quotes",
	"slice":   "a list in square brackets",
	"table":   "a table: its name in square brackets, with its keys on the lines below",
}

// explain words an error of the library for someone who knows neither TOML's grammar nor Go's types.
func explain(err error) error {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	mismatch := regexp.MustCompile(`^(line \d+) \(last key "(.*)"\): .*(?:destination has type|expected) (\w+)(?:$| but found)`)
	if m := mismatch.FindStringSubmatch(message); m != nil && kinds[m[3]] != "" {
		return fmt.Errorf("%s: %s must be %s", m[1], m[2], kinds[m[3]])
	}
	for _, a := range advice {
		if strings.Contains(message, a.part) {
			return fmt.Errorf("%s; %s", message, a.cause)
		}
	}
	return errors.New(message)
}
