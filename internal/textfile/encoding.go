package textfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"unicode/utf8"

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
	if !validUTF8(text) || bytes.IndexByte(text, 0) >= 0 || c.decoder != nil && bytes.Contains(text, []byte("\uFFFD")) {
		return EncodingError(c.name)
	}
	return nil
}

// validUTF8 is utf8.Valid, made several times as fast for Turkish, whose scattered two-byte letters
// defeat branch prediction there.
func validUTF8(text []byte) bool {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			return false
		}
		if text = text[size:]; len(text) > 8 && utf8.RuneStart(text[0]) {
			text = skipShortRunes(text)
		}
	}
	return true
}

const each = 0x0101010101010101

// skipShortRunes skips, many bytes at a time, valid characters of one and two bytes.
func skipShortRunes(text []byte) []byte {
	i := 0
	for i+33 <= len(text) && isASCII((*[32]byte)(text[i:])) && utf8.RuneStart(text[i+32]) {
		i += 32
	}
	for ; i+9 <= len(text); i += 8 {
		x, next := binary.LittleEndian.Uint64(text[i:]), binary.LittleEndian.Uint64(text[i+1:])
		// In the top bit of each byte: it is 11xxxxxx; the next is 10xxxxxx; it is 111xxxxx or 1100000x.
		leads, continued, unfit := x&(x<<1), next&^(next<<1), x<<2|^(x&(0x1E*each)+0x7F*each)
		if (leads^continued|leads&unfit)&(0x80*each) != 0 {
			break
		}
	}
	if !utf8.RuneStart(text[i]) {
		i++
	}
	return text[i:]
}

func isASCII(b *[32]byte) bool {
	e := binary.LittleEndian
	return (e.Uint64(b[:])|e.Uint64(b[8:])|e.Uint64(b[16:])|e.Uint64(b[24:]))&(0x80*each) == 0
}
