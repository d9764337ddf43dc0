package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"golang.org/x/text/transform"
)

// MaxLineBytes is the longest line that is read.
const MaxLineBytes = 16 << 20

// headBytes is how far Head looks.
const headBytes = 64 << 10

// ErrLongLine reports a line of more than MaxLineBytes.
var ErrLongLine = fmt.Errorf("longer than the limit of %d MB for one line", MaxLineBytes>>20)

// Lines reads a stream as UTF-8, in memory that follows the longest line.
type Lines struct {
	Number int // of the line that Next last returned or failed on, from 1

	charset charset
	text    *bufio.Reader
	line    []byte
	afterCR bool
}

// NewLines takes the encoding as Read does.
func NewLines(r io.Reader, encoding string) (*Lines, error) {
	text := bufio.NewReaderSize(r, headBytes)
	if _, err := text.Peek(len(byteOrderMark)); err != nil && err != io.EOF {
		return nil, err
	}
	start, _ := text.Peek(text.Buffered()) // a pipe may be slow to give more
	if err := checkFormat(start); err != nil {
		return nil, err
	}
	c, err := charsetOf(start, encoding)
	if c.decoder != nil {
		text = bufio.NewReaderSize(transform.NewReader(text, c.decoder), headBytes)
	}
	return &Lines{charset: c, text: text}, err
}

// Next returns a line without its LF, CRLF or CR, valid until the next call, and io.EOF after the last.
// The line is not put in NFC. Reading can go on after an EncodingError.
func (l *Lines) Next() ([]byte, error) {
	l.line = l.line[:0]
	ended, err := false, error(nil)
	for !ended && err == nil {
		ended, err = l.readPart()
	}
	if err == io.EOF && len(l.line) == 0 {
		return nil, err
	}
	l.Number++
	if err != nil && err != io.EOF {
		return nil, err
	}
	// Files that were joined end to end keep a byte-order mark each.
	return bytes.TrimPrefix(l.line, []byte(byteOrderMark)), l.charset.check(l.line)
}

// readPart adds to the line, and reports whether it has ended.
func (l *Lines) readPart() (ended bool, err error) {
	if _, err := l.text.Peek(1); err != nil {
		return false, err
	}
	part, _ := l.text.Peek(min(l.text.Buffered(), 4096)) // bounds the search for an LF where lines end in CR
	if l.afterCR && part[0] == '\n' {
		l.afterCR = false
		_, err = l.text.Discard(1)
		return false, err
	}
	part, _, ended = bytes.Cut(part, []byte("\n"))
	part, _, l.afterCR = bytes.Cut(part, []byte("\r"))
	if l.line = append(l.line, part...); len(l.line) > MaxLineBytes {
		return false, ErrLongLine
	}
	size := len(part)
	if ended = ended || l.afterCR; ended {
		size++
	}
	_, err = l.text.Discard(size)
	return ended, err
}

// Head returns a reader of its own for the whole lines among the next 64 KB, and leaves them unread.
func (l *Lines) Head() (*Lines, error) {
	head, err := l.text.Peek(headBytes)
	if err != nil && err != io.EOF {
		return nil, err
	}
	if end := bytes.LastIndexAny(head, "\r\n"); len(head) == headBytes && end >= 0 {
		head = head[:end]
	}
	return &Lines{charset: l.charset, text: bufio.NewReader(bytes.NewReader(bytes.Clone(head)))}, nil
}

// Rest returns what is unread, decoded but unchecked, for a parser that has no use for lines.
func (l *Lines) Rest() *bufio.Reader { return l.text }

// Check refuses a part of Rest that Next would have refused.
func (l *Lines) Check(text []byte) error { return l.charset.check(text) }

// Each passes every further line to use. It stops at the first error, its own or that of use, and
// puts "name:line:" before it.
func (l *Lines) Each(name string, use func(line []byte) error) error {
	for {
		line, err := l.Next()
		if err == io.EOF {
			return nil
		}
		if err == nil {
			err = use(line)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, l.Number, err)
		}
	}
}
