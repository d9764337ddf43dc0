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

	"ozet/internal/textfile"
	"ozet/turkish/lang"
)

// maxTitle is the longest title that MediaWiki allows, in bytes.
const maxTitle = 255

// maxTitleLine is the longest line that a list of titles may have.
const maxTitleLine = 64 << 10

// ReadDump streams a Wikipedia dump, which errors call name: a title a line, or pages-articles XML,
// of which it takes the articles' titles and their links' targets. It may be gzip or bzip2.
func ReadDump(r io.Reader, name string, l lang.Language) (*List, error) {
	b := builder{l, map[string]struct{}{}}
	lines, err := open(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if start, _ := lines.Rest().Peek(64); bytes.HasPrefix(bytes.TrimLeft(start, "\uFEFF \t\r\n"), []byte("<")) {
		if err := b.readPages(lines.Rest()); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	} else if err := b.readTitles(lines, name); errors.As(err, new(textfile.EncodingError)) {
		return nil, fmt.Errorf("%w; a list of titles has no such setting", err)
	} else if err != nil {
		return nil, err
	}
	if len(b.titles) == 0 {
		return nil, fmt.Errorf("%s: no title of two or more words; expected a title a line, or pages-articles XML", name)
	}
	return b.list(), nil
}

func open(r io.Reader) (_ *textfile.Lines, err error) {
	raw := bufio.NewReader(r)
	switch magic, _ := raw.Peek(3); string(magic) {
	case "\x1f\x8b\x08":
		r, err = gzip.NewReader(raw)
	case "BZh":
		r = bzip2.NewReader(raw)
	default:
		r = raw
	}
	if err != nil {
		return nil, err
	}
	return textfile.NewLines(r, "")
}

// readTitles takes all-titles-in-ns0, all-titles (a namespace number, a tab, the title) or a plain list.
func (b builder) readTitles(lines *textfile.Lines, name string) error {
	namespaced := false
	return lines.Each(name, func(line []byte) error {
		switch first, second, _ := strings.Cut(string(line), "\t"); {
		case len(line) > maxTitleLine:
			return errors.New("too long for a title; expected a title a line")
		case lines.Number == 1 && strings.HasPrefix(first, "page_"):
			namespaced = first == "page_namespace"
		case !namespaced:
			b.add(first)
		case first == "0":
			b.add(second)
		}
		return nil
	})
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
