// Package textfile turns users' files into text: NFC, with LF line ends and no byte-order mark.
package textfile

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ozet/turkish/lang"
)

// MaxBytes is the largest file that is read whole.
const MaxBytes = 512 << 20

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read returns the text of a file. An empty encoding means UTF-8; a byte-order mark overrides any.
func Read(path, encoding string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > MaxBytes {
		return "", tooLarge(path)
	}
	return ReadFrom(f, path, encoding)
}

// ReadFrom is Read for a stream, which errors call name.
func ReadFrom(r io.Reader, name, encoding string) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if len(raw) > MaxBytes {
		return "", tooLarge(name)
	}
	return Decode(raw, name, encoding)
}

// Decode is Read for bytes in memory, which errors call name.
func Decode(raw []byte, name, encoding string) (string, error) {
	decoder, err := Decoder(encoding)
	if err != nil {
		return "", err
	}
	decoded, _, err := transform.Bytes(decoder, raw)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	text := string(decoded)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	// Decoders write U+FFFD for bytes that do not fit; a NUL means UTF-16 without its mark, or no text at all.
	if !utf8.ValidString(text) || strings.Contains(text, "\uFFFD") || strings.Contains(text, "\x00") {
		at := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		if encoding == "" {
			encoding = "utf-8"
		}
		return "", fmt.Errorf(`%s:%d: not valid %s text; save the file as UTF-8, or set the encoding it has (such as "windows-1254")`,
			name, 1+strings.Count(text[:at], "\n"), encoding)
	}
	return lang.NFC(text), nil
}

// Decoder converts the named encoding, or the one that a byte-order mark names, to UTF-8.
// It leaves UTF-8 unchecked.
func Decoder(encoding string) (transform.Transformer, error) {
	if encoding == "" {
		return unicode.BOMOverride(transform.Nop), nil
	}
	e, err := htmlindex.Get(encoding)
	if err != nil {
		return nil, fmt.Errorf(`unknown encoding %q; try "utf-8", "windows-1254" or "utf-16le"`, encoding)
	}
	return unicode.BOMOverride(e.NewDecoder()), nil
}

func tooLarge(name string) error {
	return fmt.Errorf("%s: larger than the limit of %d MB for one file", name, MaxBytes>>20)
}
