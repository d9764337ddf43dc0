package pairs

import (
	"io"
	"os"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/internal/tempfile"
	"ozet/turkish/lang"
)

func (p pair) addTo(d *corpus.Detector) {
	d.Add(p.candidate, false)
	for _, reference := range p.references {
		d.Add(reference, true)
	}
}

// records is a stream of pairs that may have to be read twice.
type records struct {
	io.Reader
	encoding string
	copied   tempfile.File // of a stream that cannot go back
}

// language reads the stream, and leaves it at its start. Scoring will meet any bad line again, and report it in its turn.
func (r *records) language() (lang.Language, error) {
	file, err := r.section()
	if err != nil {
		return "", err
	}
	var d corpus.Detector
	var lines decoder
	const samples, small = 128, 64 << 10 // so many pairs, spread evenly, or all those of a small file
	_ = jsonl.Sample(file, r.encoding, int(max(0, file.Size()-small)/samples), func(raw []byte) {
		if p, err := lines.decode(raw); err == nil {
			p.addTo(&d)
		}
	})
	r.Reader = file
	l, _ := d.Decide()
	_, err = file.Seek(0, io.SeekStart)
	return l, err
}

// section returns what is unread of a regular file, or a copy of any other stream.
func (r *records) section() (*io.SectionReader, error) {
	if f, isFile := r.Reader.(*os.File); isFile {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			start, err := f.Seek(0, io.SeekCurrent)
			return io.NewSectionReader(f, start, info.Size()-start), err
		}
	}
	_, err := io.Copy(&r.copied, r.Reader)
	return r.copied.Reader(), err
}
