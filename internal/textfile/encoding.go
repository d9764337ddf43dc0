package textfile

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/segmentio/asm/utf8" // the standard one takes a tenth of the time of ROUGE on Turkish
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// EncodingError says that bytes are not text in the encoding that it names.
type EncodingError string

func (e EncodingError) Error() string {
	return fmt.Sprintf(`not valid %s text; save the file as plain text in UTF-8, or set the encoding it has (such as "windows-1254")`, string(e))
}

// CheckEncoding refuses an unknown name.
func CheckEncoding(name string) error {
	_, err := charsetOf(nil, name)
	return err
}

// charset is the encoding of one file.
type charset struct {
	name    string
	decoder transform.Transformer // nil for UTF-8
}

// charsetOf returns the encoding that a byte-order mark at the start names, or else the named one.
func charsetOf(start []byte, name string) (charset, error) {
	e, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	switch {
	case err != nil:
		return charset{}, fmt.Errorf(`unknown encoding %q; try "utf-8", "windows-1254" or "utf-16le"`, name)
	case bytes.HasPrefix(start, []byte("\xFF\xFE")), bytes.HasPrefix(start, []byte("\xFE\xFF")):
		return charset{"utf-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()}, nil
	case bytes.HasPrefix(start, []byte(byteOrderMark)), e == unicode.UTF8:
		return charset{name: "utf-8"}, nil
	}
	return charset{name, e.NewDecoder()}, nil
}

// check is the rule for all decoded text. A decoder writes U+FFFD for bytes that do not fit; a NUL
// means UTF-16 without its mark, or no text at all.
func (c charset) check(text []byte) error {
	if !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 || c.decoder != nil && bytes.Contains(text, []byte("\uFFFD")) {
		return EncodingError(c.name)
	}
	return nil
}
