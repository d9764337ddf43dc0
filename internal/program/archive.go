package program

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ozet/internal/jsonl"
)

// archive is the folder of one command with its options. Each call of the program adds a file of JSON Lines:
// a header, then a record for each answer. Files only grow, so a kill can tear no more than a last line.
type archive struct {
	dir     string
	header  header
	places  map[string]place   // by key
	known   map[[2]string]bool // topics alone, and topics with settings
	changed string             // the inputs that differ from those of the latest file that no longer counts
}

type header struct {
	Command []string          `json:"command"`
	Inputs  map[string]string `json:"inputs"` // checksums by path
}

type record struct {
	Key      string          `json:"key"`
	Topic    string          `json:"topic"`
	Settings string          `json:"settings,omitempty"`
	Answer   json.RawMessage `json:"answer,omitempty"` // without one, the record withdraws an earlier answer
}

type place struct {
	path     string
	at, size int64
}

func openArchive(dir string, command []string, in *inputs) (*archive, error) {
	a := &archive{dir: dir, header: header{command, in.sums}, places: map[string]place{}, known: map[[2]string]bool{}}
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		if err := a.read(filepath.Join(dir, file.Name()), in); err != nil {
			return nil, err
		}
	}
	return a, nil
}

func (a *archive) read(path string, in *inputs) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines, counts := bufio.NewReader(file), false
	for at := int64(0); ; {
		line, err := lines.ReadBytes('\n')
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		var h header
		var r record
		switch {
		case at == 0 && json.Unmarshal(line, &h) == nil:
			changed := in.differ(h.Inputs)
			if counts = len(changed) == 0; !counts {
				a.changed = strings.Join(changed[:min(len(changed), 5)], ", ")
			}
		case !counts:
			return nil
		case json.Unmarshal(line, &r) == nil:
			a.note(r, place{path, at, int64(len(line))})
		}
		at += int64(len(line))
	}
}

func (a *archive) note(r record, p place) {
	if a.places[r.Key] = p; r.Answer == nil {
		delete(a.places, r.Key)
		return
	}
	a.known[[2]string{r.Topic}], a.known[[2]string{r.Topic, r.Settings}] = true, true
}

func (a *archive) has(key string) bool { return a.places[key].size > 0 }

func (a *archive) whyMissing(r record, wholeCorpus bool) string {
	switch {
	case a.known[[2]string{r.Topic, r.Settings}] && wholeCorpus:
		return "because the corpus changed, and whole_corpus is set"
	case a.known[[2]string{r.Topic, r.Settings}]:
		return "for texts that are new or changed"
	case a.known[[2]string{r.Topic}]:
		return "because of other settings: " + r.Settings
	case a.changed != "":
		return "because " + a.changed + " changed"
	case len(a.places) == 0:
		return "not yet asked of this command with these options"
	}
	return "for topics without one so far"
}

func (a *archive) answer(key string) (jsonl.Value, error) {
	p := a.places[key]
	file, err := os.Open(p.path)
	if err != nil {
		return jsonl.Value{}, fmt.Errorf("a stored answer is missing: %w", err)
	}
	defer file.Close()
	line := make([]byte, p.size)
	_, readErr := file.ReadAt(line, p.at)
	r, err := new(jsonl.Parser).JSON(line)
	return r.Field("answer"), cmp.Or(readErr, err)
}

// log is the file of one call. It is made when there is a first answer.
type log struct {
	*archive
	file *os.File
	size int64
}

func (l *log) add(r record) (err error) {
	if l.file == nil {
		name := time.Now().UTC().Format("20060102-150405.000000-") + rand.Text()[:6] + ".jsonl" // sorts by age
		if err := os.MkdirAll(l.dir, 0o777); err != nil {
			return err
		}
		if l.file, err = os.Create(filepath.Join(l.dir, name)); err != nil {
			return err
		}
		if _, err := write(l, l.header); err != nil {
			return err
		}
	}
	p, err := write(l, r)
	if err == nil {
		l.note(r, p)
	}
	return err
}

func write[T header | record](l *log, value T) (place, error) {
	line, marshalErr := json.Marshal(value)
	n, err := l.file.Write(append(line, '\n'))
	l.size += int64(n)
	return place{l.file.Name(), l.size - int64(n), int64(n)}, cmp.Or(marshalErr, err)
}

func (l *log) close() error {
	if l.file == nil {
		return nil
	}
	return cmp.Or(l.file.Sync(), l.file.Close())
}
