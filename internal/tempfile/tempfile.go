// Package tempfile holds on disk what is too large for memory.
package tempfile

import (
	"errors"
	"io"
	"os"
)

// File grows at its end, and can be read anywhere. The zero value is empty, and makes its file in $TMPDIR when first written to.
type File struct {
	file  *os.File
	named bool // the system would not remove the file while it is open
	size  int64
}

// Write appends.
func (f *File) Write(data []byte) (n int, err error) {
	if f.file == nil {
		if f.file, err = os.CreateTemp("", "ozet-"); err != nil {
			return 0, err
		}
		f.named = os.Remove(f.file.Name()) != nil // a file with no name cannot be left behind
	}
	n, err = f.file.WriteAt(data, f.size)
	f.size += int64(n)
	return n, err
}

// Size counts the bytes written.
func (f *File) Size() int64 { return f.size }

// Reader reads what has been written so far. Several may be used at once.
func (f *File) Reader() *io.SectionReader { return io.NewSectionReader(f.file, 0, f.size) }

// Close frees the space.
func (f *File) Close() error {
	if f.file == nil {
		return nil
	}
	err := f.file.Close()
	if f.named {
		err = errors.Join(err, os.Remove(f.file.Name()))
	}
	return err
}
