package store

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each folder in testdata is a run as one format stored it, on invented text. They never change.
func TestEveryFormatStillOpens(t *testing.T) {
	t.Parallel()
	dirs, _ := filepath.Glob("testdata/format-*")
	if len(dirs) != Format {
		t.Fatalf("found %d stored runs for %d formats", len(dirs), Format)
	}
	for _, dir := range dirs {
		run, err := Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		for name, write := range map[string]func(io.Writer) error{
			"scores.csv": run.WriteScores, "summaries.jsonl": run.WriteSummaries, "weights.csv": run.WriteWeights,
		} {
			var got bytes.Buffer
			want, err := os.ReadFile(filepath.Join(dir, name))
			if err := errors.Join(err, write(&got)); err != nil || !bytes.Equal(got.Bytes(), want) {
				t.Errorf("%s: %s is not what it was: %v", dir, name, err)
			}
		}
	}
}

func TestALaterFormatIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, ManifestName), []byte(`{"format": 99}`), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "format 99") {
		t.Errorf("got %v", err)
	}
}
