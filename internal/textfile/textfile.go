// Package textfile turns users' files into text: NFC, with LF line ends and no byte-order mark.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"ozet/text/clean"

	"golang.org/x/text/transform"
)

// maxBytes is the largest file that is read whole.
const maxBytes = 64 << 20

// Read returns the text of a file. An empty encoding means UTF-8; a byte-order mark overrides any.
func Read(path, encoding string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxBytes {
		return "", tooLarge(path, maxBytes)
	}
	return ReadFrom(f, path, encoding, maxBytes)
}

// ReadFrom is Read for a stream of at most limit bytes, which errors call name.
func ReadFrom(r io.Reader, name, encoding string, limit int) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if len(raw) > limit && checkFormat(raw) == nil {
		return "", tooLarge(name, limit)
	}
	return Decode(raw, name, encoding)
}

// Decode is Read for bytes in memory, which errors call name.
func Decode(raw []byte, name, encoding string) (string, error) {
	if err := checkFormat(raw); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	c, err := charsetOf(raw, encoding)
	if err != nil {
		return "", err
	}
	if c.decoder != nil {
		if raw, _, err = transform.Bytes(c.decoder, raw); err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
	}
	if c.check(raw) != nil { // find the line
		lines := Lines{charset: c, text: bufio.NewReader(bytes.NewReader(raw))}
		return "", lines.Each(name, func([]byte) error { return nil })
	}
	return clean.NFC(WithLF(strings.TrimPrefix(string(raw), byteOrderMark))), nil
}

// WithLF turns CRLF and CR into LF.
func WithLF(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func tooLarge(name string, limit int) error {
	return fmt.Errorf("%s: larger than the limit of %d MB for one file", name, limit>>20)
}
