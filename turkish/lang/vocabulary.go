package lang

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
)

// Vocabulary numbers distinct words from 0, in order of first appearance. The zero value is empty.
//
// Looking up words is the inner loop of scoring. Nearly all fit in two integers, and those are kept
// in an open-addressing table, several times as fast as the map that holds the rest.
type Vocabulary struct {
	Words   []string // by id
	IDsOnly bool     // leave Words empty, which saves an allocation for each

	size  int32
	keys  []key   // by 1 + id; the first is unused
	slots []int32 // 1 + id, or 0; a power of two in length, at most a quarter full
	long  map[string]int32
	text  strings.Builder // holds the latest of Words, which so need no allocation each

	// Working memory of AppendIDs.
	folded  []byte
	edges   []int
	pending []hashedKey
}

// key is a word shorter than keyBytes, then a 1 bit, then zeros. A longer word has the zero key.
type key struct{ low, high uint64 }

const keyBytes = 16

// keyShapes holds, for each length, the bits of a key that are the word's and the 1 bit after them.
var keyShapes = func() (shapes [keyBytes + 1]struct{ word, end key }) {
	for n := range keyBytes {
		low, high := uint64(1)<<uint(8*n), uint64(1)<<56>>uint(8*(keyBytes-1-n))
		shapes[n].word, shapes[n].end = key{low - 1, max(high, 1) - 1}, key{low, high}
	}
	return shapes
}()

// keyOf returns the key of the first n bytes.
func keyOf(padded *[keyBytes]byte, n int) key {
	shape := &keyShapes[min(uint(n), keyBytes)]
	return key{binary.LittleEndian.Uint64(padded[:])&shape.word.low | shape.end.low, binary.LittleEndian.Uint64(padded[8:])&shape.word.high | shape.end.high}
}

func (k key) hash() uint64 { return (k.low*0xA0761D6478BD642F ^ k.high) * 0x9E3779B97F4A7C15 >> 32 }

type hashedKey struct {
	key
	hash uint64
}

// place returns the index of k in keys, which is next if it is new. It takes the same steps for a
// new word as for an old one, since which it is cannot be predicted.
func place(k key, hash uint64, slots []int32, keys []key, next int32) int32 {
	keys[next] = k
	for at := hash; ; at++ {
		slot := &slots[at&uint64(len(slots)-1)]
		if i := *slot | next&((*slot-1)>>31); keys[i] == k {
			*slot = i
			return i
		}
	}
}

// Grow makes room for n more words, which is quicker than doubling up to them.
func (v *Vocabulary) Grow(n int) {
	v.reserve(n)
	v.Words = slices.Grow(v.Words, n)
}

func (v *Vocabulary) reserve(n int) {
	if n += int(v.size); n >= len(v.keys) {
		v.resize(max(64, 1<<bits.Len(uint(n))))
	}
}

// resize takes a power of two.
func (v *Vocabulary) resize(n int) {
	v.keys, v.slots = slices.Grow(v.keys[:min(n, len(v.keys))], max(0, n-len(v.keys)))[:n], slices.Grow(v.slots[:0], 4*n)[:4*n]
	clear(v.slots)
	for id, k := range v.keys[1 : 1+v.size] {
		if k != (key{}) {
			place(k, k.hash(), v.slots, v.keys, int32(id)+1)
		}
	}
}

// Reset forgets every word, and reuses the memory of Words.
func (v *Vocabulary) Reset() {
	n := 2 << bits.Len32(uint32(v.size))
	v.Words, v.size = v.Words[:0], 0
	v.resize(n)
	clear(v.long)
}

// ID returns the number of word, adding it if it is new.
func (v *Vocabulary) ID(word string) (id int32) {
	if v.reserve(1); len(word) < keyBytes {
		var padded [keyBytes]byte
		k := keyOf(&padded, copy(padded[:], word))
		id = place(k, k.hash(), v.slots, v.keys, v.size+1) - 1
		v.size = max(v.size, id+1)
	} else if id = v.long[word] - 1; id < 0 {
		if v.long == nil {
			v.long = map[string]int32{}
		}
		id, v.size = v.size, v.size+1
		v.long[word], v.keys[v.size] = v.size, key{}
	}
	if !v.IDsOnly && int(id) == len(v.Words) {
		v.Words = append(v.Words, word)
	}
	return id
}

// AppendIDs appends the id of each word of s to ids.
func (v *Vocabulary) AppendIDs(ids []int32, l Language, s string) []int32 {
	v.folded = l.foldWords(v.folded, s)
	return v.appendFolded(ids)
}

// appendFolded appends the id of each word in v.folded.
func (v *Vocabulary) appendFolded(ids []int32) []int32 {
	const batch = 256 // words; it bounds the room that is reserved in case all are new
	v.edges = wordEdges(v.edges[:0], v.folded)
	for edges := range slices.Chunk(v.edges, 2*batch) {
		ids = v.appendBatch(ids, edges)
	}
	return ids
}

// appendBatch makes the keys in one loop and looks them up in another, so that in each the
// processor can work on many words at once.
func (v *Vocabulary) appendBatch(ids []int32, edges []int) []int32 {
	n, start := len(edges)/2, len(ids)
	v.pending, ids = slices.Grow(v.pending[:0], n)[:n], slices.Grow(ids, n)[:start+n]
	fillKeys(v.pending, v.folded, edges)
	word := func(i int) []byte { return v.folded[edges[2*i]:edges[2*i+1]] }
	v.reserve(n)
	for i := 0; i < n; i++ {
		end := i + v.numberShort(ids[start+i:], v.pending[i:])
		for ; !v.IDsOnly && i < end; i++ {
			if int(ids[start+i]) == len(v.Words) {
				v.Words = append(v.Words, v.keep(word(i)))
			}
		}
		if i = end; i < n {
			ids[start+i] = v.ID(string(word(i)))
		}
	}
	return ids
}

func (v *Vocabulary) keep(word []byte) string {
	if v.text.Len()+len(word) > v.text.Cap() {
		v.text.Reset()
		v.text.Grow(1024)
	}
	v.text.Write(word)
	return v.text.String()[v.text.Len()-len(word):]
}

func fillKeys(keys []hashedKey, folded []byte, edges []int) {
	for i := range keys {
		start, end := edges[2*i], edges[2*i+1]
		k := keyOf((*[keyBytes]byte)(folded[start:start+keyBytes]), end-start)
		keys[i] = hashedKey{k, k.hash()}
	}
}

// numberShort sets the ids of the words before the first long one, and returns how many those are.
func (v *Vocabulary) numberShort(ids []int32, words []hashedKey) int {
	slots, keys, size, n := v.slots, v.keys, v.size, 0
	for ; n < len(words) && words[n].low|words[n].high != 0; n++ {
		i := place(words[n].key, words[n].hash, slots, keys, size+1)
		ids[n], size = i-1, size-(size-i)>>31 // max(size, i), which would compile to a branch
	}
	v.size = size
	return n
}
