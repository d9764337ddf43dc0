package rouge

import (
	"math/bits"
	"slices"
)

// absent is the id of every unit that no reference has.
const absent = 0

// index numbers the units of the references from 1. A unit is a pair: a word is (absent, token),
// a bigram or skip bigram is (word, word), and a longer n-gram is (its first n−1 words, word).
// It is an open-addressing table because this is the inner loop, and a map is several times slower.
type index struct {
	pairs []uint64 // by id
	slots []int32  // ids; a power of two in length, at most half full
	shift int
}

// reset empties the index and sizes it for about n units.
func (x *index) reset(n int) {
	x.pairs = append(x.pairs[:0], 0)
	x.resize(n)
}

func (x *index) resize(n int) {
	width := bits.Len(uint(4*n + 3))
	x.slots, x.shift = zeroed(x.slots, 1<<width), 64-width
	for id := 1; id < len(x.pairs); id++ {
		*x.slot(x.pairs[id]) = int32(id)
	}
}

// slot returns where the pair's id is, or would be.
func (x *index) slot(pair uint64) *int32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	for i := int(pair * goldenRatio >> x.shift); ; i = (i + 1) & (len(x.slots) - 1) {
		if id := x.slots[i]; id == absent || x.pairs[id] == pair {
			return &x.slots[i]
		}
	}
}

// id returns the number of the unit (a, b). A new unit gets one if add is set, and is absent otherwise.
func (x *index) id(a, b int32, add bool) int32 {
	pair := uint64(a)<<32 | uint64(uint32(b))
	slot := x.slot(pair)
	if *slot != absent || !add {
		return *slot
	}
	id := int32(len(x.pairs))
	*slot, x.pairs = id, append(x.pairs, pair)
	if 2*len(x.pairs) > len(x.slots) {
		x.resize(len(x.pairs))
	}
	return id
}

// join is id for two units, which is absent if either is.
func (x *index) join(a, b int32, add bool) int32 {
	if a == absent || b == absent {
		return absent
	}
	return x.id(a, b, add)
}

// zeroed returns n zeros, in the memory of s if that is enough.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
