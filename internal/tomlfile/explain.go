package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
)

// slips gives the usual causes of a syntax error, by the look of the line that has it. The first match holds.
var slips = []struct{ pattern, advice string }{
	{"^\\s*```", "remove the lines of backticks around the file"},
	{`^[^="]*:`, "write key = value"},
	{`"[^"]*\\`, `write a path with / in place of \, or in single quotes`},
	{`^[^"]*("[^"]*"[^"]*)*"[^"]*$`, "a string needs a straight quote at its end, as at its start"},
	{`[=\[,]\s*\d+\s*/\s*\d`, `write a fraction in quotes, as "1/3"`},
	{`=\s*[^\[{\s][^\[{]*,`, "write a decimal with a point, as 0.5, and a list in square brackets"},
	{`(=\s*\[?|,|^\s)\s*\pL[^=]*$`, "write text in quotes, and true and false in lower case"},
}

// explain adds advice, for someone who does not know TOML's grammar, to an error of the library about text.
func explain(err error, text string) error {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if _, syntaxErr := toml.Decode(text, new(struct{})); syntaxErr == nil {
		if errors.As(err, new(toml.ParseError)) { // a value refused itself, in its own words
			return errors.New(message)
		}
		return fmt.Errorf("%s; write numbers, true and false without quotes, a whole number without a point, text in quotes, "+
			"a list in square brackets, and a table as [name] above its keys", message)
	}
	var syntax toml.ParseError
	errors.As(err, &syntax)
	at := max(0, min(syntax.Position.Start, len(text)))
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:at], '\n')+1:], "\n")
	for _, slip := range slips {
		if regexp.MustCompile(slip.pattern).MatchString(line) {
			return fmt.Errorf("%s; %s", message, slip.advice)
		}
	}
	return errors.New(message)
}
