package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"ozet/metrics/rouge"
)

// privateDir is the folder inside a run's own that holds everything not meant for people.
const privateDir = ".ozet"

// cachedBytes is how much of a shelf stays in memory; the rest is read when it is needed.
const cachedBytes = 32 << 20

// Key returns a short name that depends on every part.
func Key(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:12])
}

// Shelf holds the blocks that share a program, a corpus and a way of scoring. A file's name follows
// from its content and it appears whole or not at all, so any number of processes may add to a shelf.
type Shelf struct {
	dir string

	mu     sync.Mutex
	blocks []shelved
	cached int
}

// shelved is all that is stored of one block.
type shelved struct {
	first  *blockFile // for what every file of the block repeats
	series map[string]place
}

type place struct {
	file   *blockFile
	series int
}

type blockFile struct {
	BlockHeader
	path           string
	scoresAt, size int
	data           []byte // if cached
}

// OpenShelf reads what a run's folder has on one shelf. It passes over damaged files.
func OpenShelf(runDir, name string, blocks int) (*Shelf, error) {
	s := &Shelf{dir: filepath.Join(runDir, privateDir, "results", name), blocks: make([]shelved, blocks)}
	files, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".block") {
			path := filepath.Join(s.dir, file.Name())
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			if header, scoresAt, err := decodeHeader(data); err == nil && header.Index < blocks {
				s.add(&blockFile{header, path, scoresAt, len(data), data})
			}
		}
	}
	return s, nil
}

func (s *Shelf) add(f *blockFile) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cached += f.size; s.cached > cachedBytes {
		f.data = nil
	} else {
		f.data = slices.Clone(f.data) // without its buffer's spare room
	}
	b := &s.blocks[f.Index]
	if b.first == nil {
		b.first, b.series = f, make(map[string]place, len(f.Keys))
	}
	for i, key := range f.Keys {
		b.series[key] = place{f, i}
	}
}

// Put stores a block. Calls may overlap each other, but no other method.
func (s *Shelf) Put(b *Block) error {
	data, err := b.encode()
	if err != nil {
		return err
	}
	path := filepath.Join(s.dir, fmt.Sprintf("%d-%s.block", b.Index, Key(b.Keys...)))
	if err := writeAtomically(path, data); err != nil {
		return err
	}
	s.add(&blockFile{b.BlockHeader, path, 4 + int(binary.LittleEndian.Uint32(data)), len(data), data})
	return nil
}

// Has reports whether a series is stored for a block.
func (s *Shelf) Has(block int, key string) bool { return s.blocks[block].series[key].file != nil }

// HasTopics reports whether anything is stored for a block.
func (s *Shelf) HasTopics(block int) bool { return s.blocks[block].first != nil }

// Topics returns the topics of all blocks.
func (s *Shelf) Topics() ([]Topic, error) {
	var topics []Topic
	for _, b := range s.blocks {
		if b.first == nil {
			return nil, s.incomplete()
		}
		topics = append(topics, b.first.Topics...)
	}
	return topics, nil
}

// Scores returns a series's scores on all topics, and its notes.
func (s *Shelf) Scores(key string) (scores []rouge.Score, notes []Note, err error) {
	size := 0
	for i := range s.blocks {
		if !s.Has(i, key) {
			return nil, nil, s.incomplete()
		}
		size += s.blocks[i].first.Size
	}
	scores = make([]rouge.Score, 0, size)
	for _, b := range s.blocks {
		p := b.series[key]
		size := p.file.Size * scoreBytes
		data, err := p.file.read(p.file.scoresAt+p.series*size, size)
		if err != nil {
			return nil, nil, err
		}
		scores, notes = appendScores(scores, data), AddNotes(notes, p.file.Notes[p.series]...)
	}
	return scores, notes, nil
}

// AddNotes adds each note's count to the total that has its text.
func AddNotes(totals []Note, notes ...Note) []Note {
	for _, note := range notes {
		if i := slices.IndexFunc(totals, func(n Note) bool { return n.Text == note.Text }); i >= 0 {
			totals[i].Count += note.Count
		} else {
			totals = append(totals, note)
		}
	}
	return totals
}

func (f *blockFile) texts() ([]BlockTexts, error) {
	start := f.scoresAt + len(f.Keys)*f.Size*scoreBytes
	data, err := f.read(start, f.size-checksumBytes-start)
	if err != nil {
		return nil, err
	}
	var texts []BlockTexts
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&texts)
	return texts, err
}

func (f *blockFile) read(at, size int) ([]byte, error) {
	if f.data != nil {
		return f.data[at : at+size], nil
	}
	file, err := os.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, size)
	_, err = file.ReadAt(data, int64(at))
	return data, err
}

// PutFits stores a cell's fits.
func (s *Shelf) PutFits(key string, fits []Fit) error {
	data, err := json.Marshal(fits)
	if err != nil {
		return err
	}
	return writeAtomically(filepath.Join(s.dir, key+".fits"), seal(data))
}

// Fits returns a cell's fits, if they are stored whole.
func (s *Shelf) Fits(key string) (fits []Fit, stored bool) {
	sealed, _ := os.ReadFile(filepath.Join(s.dir, key+".fits"))
	data, whole := unseal(sealed)
	stored = whole && json.Unmarshal(data, &fits) == nil
	return fits, stored
}

func (s *Shelf) incomplete() error {
	return fmt.Errorf("%s: stored results are missing or damaged; run the spec into this folder again", s.dir)
}
