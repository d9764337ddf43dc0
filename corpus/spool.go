package corpus

import (
	"encoding/binary"
	"errors"
	"os"
)

// spool is a temporary file of topics. The zero value is empty, and makes its file when first written to.
type spool struct {
	file    *os.File
	named   bool // the system would not remove the file while it is open
	size    int64
	encoded encoder
}

// extent is where a topic lies in the spool.
type extent struct {
	offset int64
	length int
}

func (s *spool) write(t *Topic) (at extent, err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "ozet-corpus-"); err != nil {
			return at, err
		}
		s.named = os.Remove(s.file.Name()) != nil // a file with no name cannot be left behind
	}
	s.encoded = s.encoded[:0]
	s.encoded.topic(t)
	at = extent{s.size, len(s.encoded)}
	s.size += int64(at.length)
	_, err = s.file.WriteAt(s.encoded, at.offset)
	return at, err
}

func (s *spool) read(at extent) (*Topic, error) {
	data := make([]byte, at.length)
	if _, err := s.file.ReadAt(data, at.offset); err != nil {
		return nil, err
	}
	d := decoder{data: data, text: string(data)}
	return d.topic(), nil
}

func (s *spool) close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if s.named {
		err = errors.Join(err, os.Remove(s.file.Name()))
	}
	return err
}

// encoder writes each string and list after its length. Unlike encoding/gob, it gives records that
// can be read alone, and with one allocation for all their text.
type encoder []byte

func (e *encoder) number(n int) { *e = binary.AppendUvarint(*e, uint64(n)) }

func (e *encoder) string(s string) {
	e.number(len(s))
	*e = append(*e, s...)
}

func encodeList[T any](e *encoder, items []T, encode func(T)) {
	e.number(len(items))
	for _, item := range items {
		encode(item)
	}
}

func (e *encoder) document(d Document) {
	e.string(d.ID)
	e.string(d.Title)
	e.string(d.Text)
	encodeList(e, d.Lines, e.string)
}

func (e *encoder) topic(t *Topic) {
	e.string(t.ID)
	encodeList(e, t.Documents, e.document)
	encodeList(e, t.References, func(r Reference) {
		e.string(r.Assessor)
		e.document(r.Document)
		encodeList(e, r.Extract, e.number)
	})
}

// decoder reads what encoder wrote. The strings that it returns are parts of text, a copy of data.
type decoder struct {
	data []byte
	text string
	at   int
}

func (d *decoder) number() int {
	n, size := binary.Uvarint(d.data[d.at:])
	d.at += size
	return int(n)
}

func (d *decoder) string() string {
	n := d.number()
	d.at += n
	return d.text[d.at-n : d.at]
}

func decodeList[T any](d *decoder, decode func() T) []T {
	n := d.number()
	if n == 0 {
		return nil
	}
	items := make([]T, n)
	for i := range items {
		items[i] = decode()
	}
	return items
}

func (d *decoder) document() Document {
	return Document{ID: d.string(), Title: d.string(), Text: d.string(), Lines: decodeList(d, d.string)}
}

func (d *decoder) reference() Reference {
	return Reference{Assessor: d.string(), Document: d.document(), Extract: decodeList(d, d.number)}
}

func (d *decoder) topic() *Topic {
	return &Topic{ID: d.string(), Documents: decodeList(d, d.document), References: decodeList(d, d.reference)}
}
