package rouge

import (
	"math/bits"
	"slices"
)

// index numbers the units of the references from 1: first the words, then pairs. A bigram or skip
// bigram is (word, word), and a longer n-gram is (its first n−1 words, word). Id 0 stands for all
// units that no reference has.
// It is an open-addressing table because this is the inner loop, and a map is several times slower.
type index struct {
	words int32    // the references' tokens are below this
	pairs []uint64 // the id of pairs[i] is words + i; the first is scratch
	slots []int32  // indexes into pairs, or 0; a power of two in length, at most a quarter full
}

// reset empties the index.
func (x *index) reset(words int32) {
	x.words, x.pairs, x.slots = words, append(x.pairs[:0], 0), zeroed(x.slots, 1)
}

// size is one more than the largest id.
func (x *index) size() int { return int(x.words) + len(x.pairs) }

// reserve makes room for n more pairs.
func (x *index) reserve(n int) {
	x.pairs = slices.Grow(x.pairs, n)
	if need := 4 * (len(x.pairs) + n); need > len(x.slots) {
		x.slots = zeroed(x.slots, 1<<bits.Len(uint(need)))
		for i, pair := range x.pairs[1:] {
			*x.slot(pair) = int32(i + 1)
		}
	}
}

// slot returns where the pair is, or would be. An empty slot points at pairs[0], and so matches too.
func (x *index) slot(pair uint64) *int32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	x.pairs[0] = pair
	for at := (pair ^ pair>>19) * goldenRatio >> 32; ; at++ {
		if slot := &x.slots[at&uint64(len(x.slots)-1)]; x.pairs[*slot] == pair {
			return slot
		}
	}
}

// number replaces each token with its id.
func (x *index) number(tokens []int32) {
	for i, token := range tokens {
		known := (token - x.words) >> 31 // all ones or 0; a branch here could not be predicted
		tokens[i] = (token + 1) & known
	}
}

// join replaces each unit with the id of its pair with the word at the same place. A new pair gets
// an id if add is set, and is 0 otherwise.
func (x *index) join(units, words []int32, add bool) {
	if add {
		x.reserve(len(units))
	}
	for i, unit := range units {
		pair := uint64(unit)<<32 | uint64(words[i])
		slot := x.slot(pair)
		if add && *slot == 0 {
			*slot, x.pairs = int32(len(x.pairs)), append(x.pairs, pair)
		}
		units[i] = x.words*min(*slot, 1) + *slot
	}
}

// zeroed returns n zeros, in the memory of s if that is enough.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
