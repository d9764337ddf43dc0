package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"
)

// cachedBytes is how much of a corpus's records stays in memory; the rest is read when it is needed.
const cachedBytes = 32 << 20

// Key returns a short name that depends on every part.
func Key(parts ...string) string {
	var text []byte
	for _, part := range parts {
		text = append(binary.AppendUvarint(text, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:12])
}

// Records holds what one program has computed on one corpus, by block: a run of consecutive topics. A piece of
// work adds a file, whose name follows from its content and which appears whole or not at all, so any
// number of processes may add to one folder. Numbers are little-endian:
//
//	block, count (4 bytes each) | count × (id, offset, size; 8 bytes each), by id | the records | XXH64 of the rest
//
// Calls may overlap if they are about different blocks.
type Records struct {
	dir    string // empty if nothing is to be written
	blocks [][]*recordFile
	cached atomic.Int64
}

type recordFile struct {
	path  string
	index []indexEntry
	data  []byte // if cached
}

type indexEntry struct{ id, offset, size uint64 }

type record struct {
	id   uint64
	data []byte
}

// idOf names a record by its kind and the keys of what it is about.
func idOf(parts ...string) uint64 {
	var sum xxhash.Digest
	sum.Reset()
	for _, part := range parts {
		_, _ = sum.WriteString(part) // a hash takes all
		_, _ = sum.WriteString("\x00")
	}
	return sum.Sum64()
}

// OpenRecords reads what a run's folder has under one name. It passes over damaged files.
func OpenRecords(runDir, name string, blocks int) (*Records, error) {
	r := &Records{dir: filepath.Join(runDir, privateDir, "results", name), blocks: make([][]*recordFile, blocks)}
	files, err := os.ReadDir(r.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".records") {
			path := filepath.Join(r.dir, file.Name())
			sealed, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			if data, whole := unseal(sealed); whole && len(data) >= 8 {
				r.add(path, data)
			}
		}
	}
	return r, nil
}

var order = binary.LittleEndian

const headBytes, entryBytes = 8, 24

func (r *Records) add(path string, data []byte) {
	block, f := int(order.Uint32(data)), &recordFile{path: path, index: make([]indexEntry, order.Uint32(data[4:]))}
	for i := range f.index {
		entry := data[headBytes+i*entryBytes:]
		f.index[i] = indexEntry{order.Uint64(entry), order.Uint64(entry[8:]), order.Uint64(entry[16:])}
	}
	if r.cached.Add(int64(len(data))) <= cachedBytes || r.dir == "" {
		f.data = data
	}
	if block < len(r.blocks) {
		r.blocks[block] = append(r.blocks[block], f)
	}
}

func (r *Records) put(block int, records []record) error {
	if len(records) == 0 {
		return nil
	}
	slices.SortFunc(records, func(a, b record) int { return cmp.Compare(a.id, b.id) })
	start, size := headBytes+len(records)*entryBytes, 0
	for _, rec := range records {
		size += len(rec.data)
	}
	data := make([]byte, 0, start+size+checksumBytes)
	data = order.AppendUint32(order.AppendUint32(data, uint32(block)), uint32(len(records)))
	for _, rec := range records {
		data = order.AppendUint64(order.AppendUint64(order.AppendUint64(data, rec.id), uint64(start)), uint64(len(rec.data)))
		start += len(rec.data)
	}
	path := filepath.Join(r.dir, fmt.Sprintf("%d-%016x.records", block, xxhash.Sum64(data)))
	for _, rec := range records {
		data = append(data, rec.data...)
	}
	if r.dir != "" {
		if err := writeAtomically(path, seal(data)); err != nil {
			return err
		}
	}
	r.add(path, data)
	return nil
}

func (r *Records) find(block int, id uint64) (*recordFile, indexEntry) {
	for _, f := range r.blocks[block] {
		if i, found := slices.BinarySearchFunc(f.index, id, func(e indexEntry, id uint64) int { return cmp.Compare(e.id, id) }); found {
			return f, f.index[i]
		}
	}
	return nil, indexEntry{}
}

func (r *Records) has(block int, id uint64) bool {
	f, _ := r.find(block, id)
	return f != nil
}

func (r *Records) get(block int, id uint64) ([]byte, error) {
	f, entry := r.find(block, id)
	if f == nil {
		return nil, errIncomplete
	}
	if f.data != nil {
		return f.data[entry.offset:][:entry.size], nil
	}
	file, err := os.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, entry.size)
	_, err = file.ReadAt(data, int64(entry.offset))
	return data, err
}

var errIncomplete = errors.New("stored results are missing or damaged; run the spec into this folder again")
