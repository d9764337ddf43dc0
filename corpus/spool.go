package corpus

import (
	"encoding/binary"

	"ozet/internal/tempfile"
)

// spool is a temporary file of topics. The zero value is empty.
type spool struct {
	tempfile.File
	encoded encoder
}

// extent is where a topic lies in the spool.
type extent struct {
	offset int64
	length int
}

func (s *spool) write(t *Topic) (extent, error) {
	s.encoded = s.encoded[:0]
	s.encoded.topic(t)
	at := extent{s.Size(), len(s.encoded)}
	_, err := s.Write(s.encoded)
	return at, err
}

func (s *spool) read(at extent) (*Topic, error) {
	data := make([]byte, at.length)
	if _, err := s.Reader().ReadAt(data, at.offset); err != nil {
		return nil, err
	}
	d := decoder{data: data, text: string(data)}
	return d.topic(), nil
}

// encoder writes each string and list after its length. A topic is read again in every step of a run,
// which with encoding/gob or encoding/json takes several times as long (BenchmarkSpool).
type encoder []byte

func (e *encoder) uint64(n uint64) { *e = binary.AppendUvarint(*e, n) }
func (e *encoder) number(n int)    { e.uint64(uint64(n)) }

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
	encodeList(e, t.madeFrom, e.uint64)
}

// decoder reads what encoder wrote. The strings that it returns are parts of text, a copy of data.
type decoder struct {
	data []byte
	text string
	at   int
}

func (d *decoder) number() int { return int(d.uint64()) }

func (d *decoder) uint64() uint64 {
	n, size := binary.Uvarint(d.data[d.at:])
	d.at += size
	return n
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
	return &Topic{ID: d.string(), Documents: decodeList(d, d.document), References: decodeList(d, d.reference), madeFrom: decodeList(d, d.uint64)}
}
