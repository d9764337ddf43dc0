package pairs

import (
	"io"
	"os"
	"strings"

	"ozet/internal/jsonl"
	"ozet/turkish/lang"
)

func (p pair) addTo(d *lang.Detector) {
	for _, t := range append([]jsonl.Text{p.Candidate}, p.References...) {
		d.Add(t.Whole + strings.Join(t.Sentences, " "))
	}
}

// records is a stream of pairs that may have to be read twice.
type records struct {
	io.Reader
	name, encoding string
	copied         *os.File // of a stream that cannot go back
}

// sampleBytes is about how much of a file the language is found from, in pairs spread evenly over all of it.
const sampleBytes = 128 << 10

// language reads the stream, and leaves it at its start.
func (r *records) language() (lang.Language, error) {
	file, err := r.section()
	if err != nil {
		return "", err
	}
	var d lang.Detector
	var lines scanner
	var seen, taken int64
	// Scoring will meet any bad line again, and report it in its turn.
	_ = jsonl.EachLine(file, r.name, r.encoding, func(_ int, raw []byte) error {
		// A pair counts as 1 KB at most, so that a few long ones cannot decide.
		if seen += int64(len(raw)); seen*sampleBytes < taken*file.Size() {
			return nil
		}
		taken += min(int64(len(raw)), 1<<10)
		p, err := lines.decode(raw)
		p.addTo(&d)
		return err
	})
	r.Reader = file
	_, err = file.Seek(0, io.SeekStart)
	return d.Language(), err
}

// section returns what is unread of a regular file, or a copy of any other stream.
func (r *records) section() (_ *io.SectionReader, err error) {
	if f, isFile := r.Reader.(*os.File); isFile {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			start, err := f.Seek(0, io.SeekCurrent)
			return io.NewSectionReader(f, start, info.Size()-start), err
		}
	}
	if r.copied, err = os.CreateTemp("", "ozet-pairs-"); err != nil {
		return nil, err
	}
	_ = os.Remove(r.copied.Name()) // at once where an open file can be, so that none outlives a kill
	size, err := io.Copy(r.copied, r.Reader)
	return io.NewSectionReader(r.copied, 0, size), err
}

func (r *records) close() {
	if r.copied != nil {
		r.copied.Close()
		os.Remove(r.copied.Name())
	}
}
