// Package tomlfile reads TOML as people type and paste it, and says what is wrong in their terms.
package tomlfile

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

// MaxBytes is far above any file that a person or a script writes.
const MaxBytes = 1 << 20

// ErrLarge reports a file of more than MaxBytes.
var ErrLarge = fmt.Errorf("larger than the limit of %d MB for a TOML file", MaxBytes>>20)

// Decode is toml.Decode that also takes no-break spaces, curly quotes and keys in any alphabet.
func Decode[T any](text string, into *T) (toml.MetaData, error) {
	if len(text) > MaxBytes {
		return toml.MetaData{}, ErrLarge
	}
	text, err := strict(text)
	if err != nil {
		return toml.MetaData{}, err
	}
	meta, err := toml.Decode(text, into)
	if err != nil {
		return meta, explain(err, text)
	}
	return meta, nil
}

// maxDepth bounds the parts of a key and the nesting of brackets: the library's time and memory grow with their square.
const maxDepth = 16

// strict rewrites what TOML forbids, and refuses text that is nested too deeply.
func strict(text string) (string, error) {
	var out strings.Builder
	dots, brackets := 0, 0
	for at := tokens().FindStringIndex(text); at != nil; at = tokens().FindStringIndex(text) {
		token := text[at[0]:at[1]]
		switch token {
		case ".":
			dots++
		case "=", ",", "\n":
			dots = 0
		case "[", "{":
			brackets++
		case "]", "}":
			brackets--
		}
		if max(dots+1, brackets) > maxDepth {
			return "", fmt.Errorf("line %d: over the limit of %d for the parts of a dotted key and the levels of brackets", 1+strings.Count(out.String(), "\n"), maxDepth)
		}
		out.WriteString(text[:at[0]])
		out.WriteString(plain(token))
		text = text[at[1]:]
	}
	return out.String() + text, nil
}

// tokens matches strings and comments too, so that nothing inside one is taken for a token. An open string
// matches as well, or each later quote would start the search for its end again.
var tokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`(?s:"""(?:\\.|[^\\])*?(?:"{3,5}|\\?$)|'''.*?(?:'{3,5}|$))`, `"(?:\\.|[^"\\\n])*"?`, `'[^'\n]*'?`, `#.*`,
		`[“”][^“”"\n]*[“”"]`, `[‘’][^‘’'\n]*[‘’']`, `[\p{Zs}\p{Cf}]`, `[\pL\d_-]+`, `[.=,\n\[\]{}]`,
	}, "|"))
})

// plain rewrites a token that TOML forbids, and leaves every other as it is.
func plain(token string) string {
	first, _ := utf8.DecodeRuneInString(token)
	switch {
	case strings.ContainsRune(`"'#`, first), len(token) == utf8.RuneCountInString(token):
		return token
	case strings.ContainsRune("“”", first):
		return `"` + strings.Trim(token, `“”"`) + `"`
	case strings.ContainsRune("‘’", first):
		return "'" + strings.Trim(token, "‘’'") + "'"
	case unicode.In(first, unicode.Zs, unicode.Cf):
		return " "
	}
	return `"` + token + `"`
}
