package rouge

import (
	"math/bits"
	"slices"
)

// index numbers the units of the references from 1: first the words, then pairs. A
// bigram is (word, word), and a longer n-gram is (its first n−1 words, word). Id 0 stands for all
// units that no reference has.
// It is an open-addressing table because this is the inner loop, and a map is several times slower.
type index struct {
	words int32    // the references' tokens are below this
	pairs []uint64 // the id of pairs[i] is words + i; the first is scratch
	slots []int32  // indexes into pairs, or 0; a power of two in length, at most a quarter full, or half if large
}

// reset empties the index. It expects as many pairs as last time, and a sparse table seldom takes a second probe.
func (x *index) reset(words int32) {
	x.words, x.pairs, x.slots = words, append(x.pairs[:0], 0), zeroed(x.slots, 1<<bits.Len(uint(min(16*len(x.pairs), 8191))))
}

// size is one more than the largest id.
func (x *index) size() int { return int(x.words) + len(x.pairs) }

// reserve makes room for n more pairs.
func (x *index) reserve(n int) {
	x.pairs = slices.Grow(x.pairs, n)
	n += len(x.pairs)
	if need := 2*n + min(2*n, 1<<20); need > len(x.slots) {
		x.slots = zeroed(x.slots, 1<<bits.Len(uint(need)))
		for i, pair := range x.pairs[1:] {
			*slotOf(pair, x.slots, x.pairs) = int32(i + 1)
		}
	}
}

// slotOf returns where the pair is, or would be. An empty slot points at pairs[0], and so matches too.
func slotOf(pair uint64, slots []int32, pairs []uint64) *int32 {
	const goldenRatio = 0x9E3779B97F4A7C15
	pairs[0] = pair
	for at := (pair ^ pair>>19) * goldenRatio >> 32; ; at++ {
		if slot := &slots[at&uint64(len(slots)-1)]; pairs[*slot] == pair {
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
	slots, pairs, first := x.slots, x.pairs, x.words
	for i, unit := range units {
		pair := uint64(unit)<<32 | uint64(words[i])
		slot := slotOf(pair, slots, pairs)
		if add && *slot == 0 {
			*slot, pairs = int32(len(pairs)), append(pairs, pair)
		}
		units[i] = first*min(*slot, 1) + *slot
	}
	x.pairs = pairs
}

// zeroed returns n zeros, in the memory of s if that is enough.
func zeroed[T any](s []T, n int) []T {
	s = resized(s, n)
	clear(s)
	return s
}

// zeros returns at least n zeros, given a slice that holds nothing else.
func zeros(s []int32, n int) []int32 {
	if len(s) < n {
		return make([]int32, n+n/2)
	}
	return s
}

// resized returns n elements, keeping what the memory of s holds.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
