package concepts

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"ozet/internal/textfile"
	"ozet/turkish/lang"
)

// maxTitle is the longest title that MediaWiki allows, in bytes.
const maxTitle = 255

// ReadDump streams a Wikipedia dump, which errors call name: a title a line, or pages-articles XML,
// of which it takes the articles' titles and their links' targets. It may be gzip or bzip2.
func ReadDump(r io.Reader, name, encoding string, l lang.Language) (*List, error) {
	b := builder{l, map[string]struct{}{}}
	text, err := decode(r, encoding)
	if err == nil {
		if start, _ := text.Peek(64); bytes.HasPrefix(bytes.TrimSpace(start), []byte("<")) {
			err = b.readPages(text)
		} else {
			err = b.readTitles(text)
		}
	}
	if err == nil && len(b.titles) == 0 {
		err = errors.New("no title of two or more words; expected a title a line, or pages-articles XML")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return b.list(), nil
}

func decode(r io.Reader, encoding string) (*bufio.Reader, error) {
	decoder, err := textfile.Decoder(encoding)
	if err != nil {
		return nil, err
	}
	raw := bufio.NewReader(r)
	switch magic, _ := raw.Peek(3); string(magic) {
	case "\x1f\x8b\x08":
		r, err = gzip.NewReader(raw)
	case "BZh":
		r = bzip2.NewReader(raw)
	default:
		r = raw
	}
	return bufio.NewReader(transform.NewReader(r, decoder)), err
}

// readTitles takes all-titles-in-ns0, all-titles (a namespace number, a tab, the title) or a plain list.
func (b builder) readTitles(r io.Reader) error {
	lines, number, namespaced := bufio.NewScanner(r), 1, false
	for ; lines.Scan(); number++ {
		line := lines.Text()
		first, second, _ := strings.Cut(line, "\t")
		switch {
		case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
			return errors.Join(lines.Err(), fmt.Errorf("line %d is not valid text; save the file as UTF-8, or set the encoding it has", number))
		case number == 1 && strings.HasPrefix(first, "page_"):
			namespaced = first == "page_namespace"
		case !namespaced:
			b.add(first)
		case first == "0":
			b.add(second)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}

func (b builder) readPages(r io.Reader) error {
	decoder := xml.NewDecoder(r)
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := decoder.Token()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		if start, is := token.(xml.StartElement); is && start.Name.Local == "page" {
			var page struct {
				Title     string `xml:"title"`
				Namespace int    `xml:"ns"`
				Text      string `xml:"revision>text"`
			}
			if err := decoder.DecodeElement(&page, &start); err != nil {
				return err
			}
			if page.Namespace == 0 {
				b.add(page.Title)
				b.addLinks(page.Text)
			}
		}
	}
}

// addLinks takes the target of each [[target]], [[target|label]] and [[target#section]].
func (b builder) addLinks(wikitext string) {
	for _, link := range strings.Split(wikitext, "[[")[1:] {
		if end := strings.IndexAny(link, "]|#{<\n"); end > 0 && end <= maxTitle && strings.IndexByte("]|#", link[end]) >= 0 {
			b.add(link[:end])
		}
	}
}
