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
	meta, err := toml.Decode(tokens().ReplaceAllStringFunc(text, plain), into)
	if err != nil {
		return meta, explain(err)
	}
	return meta, nil
}

// tokens matches strings and comments too, so that nothing inside one is taken for a token. An open string
// matches as well, or each later quote would start the search for its end again.
var tokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`(?s:"""(?:\\.|[^\\])*?(?:"{3,5}|\\?$)|'''.*?(?:'{3,5}|$))`, `"(?:\\.|[^"\\\n])*"?`, `'[^'\n]*'?`, `#.*`,
		`[“”][^“”"\n]*[“”"]`, `[‘’][^‘’'\n]*[‘’']`, `[\p{Zs}\p{Cf}]`, `[\pL\d_-]+`,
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
