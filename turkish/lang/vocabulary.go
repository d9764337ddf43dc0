package lang

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
)

// Vocabulary numbers distinct words from 0, in order of first appearance. The zero value is empty.
//
// Looking up words is the inner loop of scoring. Nearly all fit in two integers, and those are kept
// in an open-addressing table, several times as fast as the map that holds the rest.
type Vocabulary struct {
	Words   []string // by id
	IDsOnly bool     // leave Words empty, which saves an allocation for each

	size   int32
	keys   []key   // by 1 + id; the first is scratch
	slots  []int32 // 1 + id, or 0; a power of two in length, at most a quarter full
	long   map[string]int32
	folded []byte
}

// key is a word shorter than keyBytes, then a 1 bit, then zeros. A longer word has the zero key.
type key struct{ low, high uint64 }

const keyBytes = 16

// keyOf returns the key of the first n bytes.
func keyOf(padded *[keyBytes]byte, n int) key {
	low, high := uint64(1)<<uint(8*n), uint64(1)<<56>>uint(8*(keyBytes-1-n))
	return key{binary.LittleEndian.Uint64(padded[:])&(low-1) | low, binary.LittleEndian.Uint64(padded[8:])&(max(high, 1)-1) | high}
}

// slot returns where the key's word is, or would be. An empty slot points at keys[0], and so matches too.
func (v *Vocabulary) slot(k key) *int32 {
	v.keys[0] = k
	at := (k.low*0xA0761D6478BD642F ^ k.high) * 0x9E3779B97F4A7C15 >> 32
	for mask := uint64(len(v.slots) - 1); ; at++ {
		if slot := &v.slots[at&mask]; v.keys[*slot] == k {
			return slot
		}
	}
}

// reserve makes room for one more word.
func (v *Vocabulary) reserve() {
	if int(v.size)+1 >= len(v.keys) {
		v.resize(max(64, 2*len(v.keys)))
	}
}

// resize takes a power of two.
func (v *Vocabulary) resize(n int) {
	v.keys, v.slots = slices.Grow(v.keys[:min(n, len(v.keys))], max(0, n-len(v.keys)))[:n], slices.Grow(v.slots[:0], 4*n)[:4*n]
	clear(v.slots)
	for id, k := range v.keys[1 : 1+v.size] {
		if k != (key{}) {
			*v.slot(k) = int32(id) + 1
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
	if v.reserve(); len(word) < keyBytes {
		var padded [keyBytes]byte
		id = v.shortID(keyOf(&padded, copy(padded[:], word)))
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

// shortID takes the same steps for a new word as for an old one, since which it is cannot be predicted.
func (v *Vocabulary) shortID(k key) int32 {
	slot := v.slot(k)
	isNew := (*slot - 1) >> 31 // −1 or 0
	v.size -= isNew
	*slot |= v.size & isNew
	v.keys[*slot] = k
	return *slot - 1
}

// AppendIDs appends the id of each word of s to ids.
func (v *Vocabulary) AppendIDs(ids []int32, l Language, s string) []int32 {
	v.folded = l.foldWords(v.folded, s)
	for rest := v.folded; len(rest) > 0; {
		padded := (*[keyBytes]byte)(rest[:keyBytes])
		n, id := untilSpace(padded), int32(0)
		if n < keyBytes {
			v.reserve()
			if id = v.shortID(keyOf(padded, n)); !v.IDsOnly && int(id) == len(v.Words) {
				v.Words = append(v.Words, string(rest[:n]))
			}
		} else {
			n = bytes.IndexByte(rest, ' ')
			id = v.ID(string(rest[:n]))
		}
		ids, rest = append(ids, id), rest[n+1:]
	}
	return ids
}

// untilSpace counts the bytes before the first space.
func untilSpace(b *[keyBytes]byte) int {
	const each = 0x0101010101010101
	low, high := binary.LittleEndian.Uint64(b[:])^' '*each, binary.LittleEndian.Uint64(b[8:])^' '*each
	n := bits.TrailingZeros64((low-each)&^low&(0x80*each)) >> 3
	return n + n>>3*(bits.TrailingZeros64((high-each)&^high&(0x80*each))>>3)
}
