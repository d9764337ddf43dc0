package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ozet/corpus"
)

func TestTheFilesOfASummaryShareItsLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat("a", 9<<20)), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := readDocuments(summarizeCommand(), []string{path, path}, ""); !errors.Is(err, corpus.ErrLargeTopic) {
		t.Errorf("got %v", err)
	}
}
