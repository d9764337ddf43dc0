package rouge

import (
	"math/bits"
	"slices"
)

// absent is the id of a unit that no reference has.
const absent = 0

// index numbers the units of the references from 1: first the words, then pairs. A bigram or skip
// bigram is (word, word), and a longer n-gram is (its first n−1 words, word).
// It is an open-addressing table because this is the inner loop, and a map is several times slower.
type index struct {
	words int32    // the references' tokens are below this
	pairs []uint64 // from 1; the id of pairs[i] is words + i
	slots []int32  // indexes into pairs, or 0; a power of two in length, at most a quarter full
	shift int
}

// reset empties the index and sizes it for about n pairs.
func (x *index) reset(words int32, n int) {
	x.words, x.pairs = words, append(x.pairs[:0], 0)
	x.resize(n)
}

// size is one more than the largest id.
func (x *index) size() int { return int(x.words) + len(x.pairs) }

func (x *index) resize(n int) {
	width := bits.Len(uint(8*n + 7))
	x.slots, x.shift = zeroed(x.slots, 1<<width), 64-width
	for i := 1; i < len(x.pairs); i++ {
		*x.slot(x.pairs[i]) = int32(i)
	}
}

// slot returns where the pair is, or would be.
func (x *index) slot(pair uint64) *int32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	for at := int(pair * goldenRatio >> (x.shift & 63)); ; at = (at + 1) & (len(x.slots) - 1) {
		if i := x.slots[at]; i == 0 || x.pairs[i] == pair {
			return &x.slots[at]
		}
	}
}

// word returns the id of a token.
func (x *index) word(token int32) int32 {
	id := token + 1
	if token >= x.words {
		id = absent
	}
	return id
}

// join returns the id of the pair (a, b). A new pair gets one if add is set, and is absent otherwise.
func (x *index) join(a, b int32, add bool) int32 {
	if min(a, b) == absent {
		return absent
	}
	pair := uint64(a)<<32 | uint64(b)
	slot := x.slot(pair)
	if *slot != 0 {
		return x.words + *slot
	}
	if !add {
		return absent
	}
	*slot, x.pairs = int32(len(x.pairs)), append(x.pairs, pair)
	if 4*len(x.pairs) > len(x.slots) {
		x.resize(len(x.pairs))
	}
	return int32(x.size() - 1)
}

// zeroed returns n zeros, in the memory of s if that is enough.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
