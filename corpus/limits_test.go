package corpus

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The files are sparse and all NUL: reading any of them would give another error.
func TestLimitsComeBeforeReading(t *testing.T) {
	sizes := map[string]int64{"big.csv": 256<<20 + 1, "one/a/1.txt": 16<<20 + 1, "two/a/1.txt": 8 << 20, "two/a/2.txt": 8<<20 + 1}
	files := map[string]string{}
	for i := range 17 {
		sizes[fmt.Sprintf("many/%d/1.txt", i)] = 16 << 20
		files[fmt.Sprintf("many/%d/references/1.txt", i)] = "S"
	}
	for name := range sizes {
		files[name] = ""
	}
	dir := write(t, files)
	for name, size := range sizes {
		if err := os.Truncate(filepath.Join(dir, name), size); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]error{"big.csv": errLargeCorpus, "many": errLargeCorpus, "one": ErrLargeTopic, "two": ErrLargeTopic} {
		if _, err := Open(t.Context(), Source{Name: filepath.Join(dir, name)}); !errors.Is(err, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := ReadDocuments([]string{filepath.Join(dir, "two/a")}, ""); !errors.Is(err, ErrLargeTopic) {
		t.Errorf("a folder of documents: %v", err)
	}
}

// No record has a reference: reading the first would give another error.
func TestTopicsAreCountedBeforeReading(t *testing.T) {
	for want, text := range map[string]string{
		"c.csv:200002: ":            "text\n" + strings.Repeat("A\n", 200_001),
		"c.jsonl:200001: ":          strings.Repeat("{}\n", 200_001),
		"c.json:1: record 200001: ": "[" + strings.Repeat("{},", 200_000) + "{}]",
	} {
		name, _, _ := strings.Cut(want, ":")
		if _, err := openFile(t, name, text, Fields{}); !strings.HasSuffix(fmt.Sprint(err), want+"more than the limit of 200000 topics") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// A row has a document, its 99,998 sentences and a reference, so thirty rows reach the limit.
func TestListedSentencesAreLimited(t *testing.T) {
	row := "[" + strings.Repeat("'A' ", 99_998) + "],S\n"
	_, err := openFile(t, "c.csv", "text,summary\n"+strings.Repeat(row, 30)+"A,S", Fields{})
	if !errors.Is(err, errManyTexts) || !strings.Contains(err.Error(), "c.csv:32: ") {
		t.Errorf("got %v", err)
	}
}
