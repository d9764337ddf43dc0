package corpus

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// The files are sparse and all NUL: reading any of them would give another error.
func TestLimitsComeBeforeReading(t *testing.T) {
	sizes := map[string]int64{"one/a/1.txt": 16<<20 + 1, "two/a/1.txt": 8 << 20, "two/a/2.txt": 8<<20 + 1}
	files := map[string]string{}
	for name := range sizes {
		files[name] = ""
	}
	dir := write(t, files)
	for name, size := range sizes {
		if err := os.Truncate(filepath.Join(dir, name), size); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]error{"one": ErrLargeTopic, "two": ErrLargeTopic} {
		if _, err := Open(t.Context(), Source{Name: filepath.Join(dir, name)}); !errors.Is(err, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := ReadDocuments([]string{filepath.Join(dir, "two/a")}, ""); !errors.Is(err, ErrLargeTopic) {
		t.Errorf("a folder of documents: %v", err)
	}
}

func TestTopicsAreLimited(t *testing.T) {
	t.Parallel()
	l := newTopicList("c")
	l.entries = make([]entry, MaxTopics-1, MaxTopics)
	if last, past := l.add(&Topic{ID: "a"}, place{}), l.add(&Topic{ID: "b"}, place{}); last != nil || !errors.Is(past, ErrManyTopics) {
		t.Errorf("got %v, then %v", last, past)
	}
}
