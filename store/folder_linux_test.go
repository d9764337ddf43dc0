package store

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

// NFS gives an exclusive lock only on a descriptor that is open for writing.
func TestTheLockIsOpenForWriting(t *testing.T) {
	t.Parallel()
	f, err := Hold(t.Context(), t.TempDir(), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Release()
	lock, err := os.Stat(f.private("lock"))
	if err != nil {
		t.Fatal(err)
	}
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		if file, err := os.Stat(descriptor); err == nil && os.SameFile(file, lock) {
			// The link's permissions show how the file was opened.
			if link, err := os.Lstat(descriptor); err != nil || link.Mode()&0o200 == 0 {
				t.Errorf("the lock is not open for writing (%v)", err)
			}
			return
		}
	}
	t.Error("no descriptor holds the lock")
}
