package corpus

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
)

// digest is SHA-256 over values that each carry their length, so that no two sequences read alike.
type digest struct {
	hash hash.Hash
	w    *bufio.Writer
}

func newDigest() digest {
	h := sha256.New()
	return digest{h, bufio.NewWriter(h)}
}

func (d digest) number(n int) { d.w.Write(binary.AppendUvarint(d.w.AvailableBuffer(), uint64(n))) }

func (d digest) strings(values ...string) {
	d.number(len(values))
	for _, s := range values {
		d.number(len(s))
		d.w.WriteString(s)
	}
}

func (d digest) document(doc Document) {
	d.strings(doc.Title, doc.Text)
	d.strings(doc.Lines...)
}

func (d digest) topic(t *Topic) {
	d.strings(t.ID)
	d.number(len(t.Documents))
	for _, doc := range t.Documents {
		d.document(doc)
	}
	d.number(len(t.References))
	for _, r := range t.References {
		d.strings(r.Assessor)
		d.document(r.Document)
		d.number(len(r.Extract))
		for _, i := range r.Extract {
			d.number(i)
		}
	}
}

func (d digest) sum() string {
	d.w.Flush()
	return hex.EncodeToString(d.hash.Sum(nil))
}
