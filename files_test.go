package ozet

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ozet/corpus"
)

func TestTheFilesOfASummaryShareItsLimit(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat("a", 9<<20)), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := (Files{Paths: []string{path, path}}).Documents(); !errors.Is(err, corpus.ErrLargeTopic) {
		t.Errorf("got %v", err)
	}
}

const records = `{"id": "b", "text": "Sen. Brown said that the bridge is open. It was built in two years and is the longest in the state."}
{"id": 7, "text": ["The ferry is late", "and the port is closed"], "summary": ""}
{"id": "a", "documents": ["The dam is full.", "The dam is full of water."]}
`

func TestRecordsAreNotProse(t *testing.T) {
	t.Parallel()
	if _, err := (Files{Paths: []string{"-"}, Stdin: strings.NewReader(records)}).Documents(); err == nil || !strings.Contains(err.Error(), "--jsonl") {
		t.Errorf("got %v", err)
	}
}

func TestEachRecordGetsASummaryInTheFilesOrder(t *testing.T) {
	t.Parallel()
	var got []string
	files := Files{Paths: []string{"-"}, Stdin: strings.NewReader(records)}
	err := SummarizeRecords(t.Context(), files, Options{Method: "lead", Sentences: 1}, false, func(id string, s Summary) error {
		got = append(got, id+": "+s.Sentences[0].Text)
		return nil
	})
	if want := "b: Sen. Brown said that the bridge is open.|7: The ferry is late|a: The dam is full."; strings.Join(got, "|") != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
