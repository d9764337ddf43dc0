package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/cespare/xxhash/v2"
)

// writeFile returns the checksum.File of what it wrote.
func writeFile(ctx context.Context, path string, write func(io.Writer) error) (string, error) {
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	sum := xxhash.New()
	err = errors.Join(write(io.MultiWriter(untilDone{ctx}, file, sum)), file.Close())
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

// untilDone fails once its context ends, so that Ctrl-C stops a long export.
type untilDone struct{ ctx context.Context }

func (u untilDone) Write(data []byte) (int, error) { return len(data), u.ctx.Err() }

// writeAtomically leaves either the old file or the whole new one. It does not wait for the disk:
// what a power cut tears is found by its checksum.
func writeAtomically(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft := path + "." + rand.Text() + ".tmp"
	err := os.WriteFile(draft, data, 0o666)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		os.Remove(draft)
	}
	return err
}

// NewScratch makes a new private folder of one kind inside a run's.
func NewScratch(runDir, kind string) (string, error) {
	dir := filepath.Join(runDir, privateDir, kind, time.Now().Format("20060102-150405-")+rand.Text()[:4])
	return dir, os.MkdirAll(dir, 0o777)
}

// privateDir is the folder inside a run's own that holds everything not meant for people.
const privateDir = ".ozet"

const checksumBytes = 8

// seal appends a checksum, so that a file torn by a crash is known and its work is done again.
func seal(data []byte) []byte { return order.AppendUint64(data, xxhash.Sum64(data)) }

func unseal(sealed []byte) (data []byte, whole bool) {
	end := len(sealed) - checksumBytes
	if end < 0 {
		return nil, false
	}
	return sealed[:end], order.Uint64(sealed[end:]) == xxhash.Sum64(sealed[:end])
}
