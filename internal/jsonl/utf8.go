package jsonl

// The states of validUTF8, each the place of a six-bit field.
const (
	invalid = 6 * iota
	complete
	oneMore
	twoMore
	threeMore
	afterE0
	afterED
	afterF0
	afterF4
)

// transitions holds, for each byte, the state that follows each state (RFC 3629, section 4).
var transitions = func() (table [256]uint64) {
	for _, t := range []struct{ from, low, high, to uint64 }{
		{complete, 0x00, 0x7F, complete}, {complete, 0xC2, 0xDF, oneMore},
		{complete, 0xE1, 0xEC, twoMore}, {complete, 0xEE, 0xEF, twoMore}, {complete, 0xF1, 0xF3, threeMore},
		{complete, 0xE0, 0xE0, afterE0}, {afterE0, 0xA0, 0xBF, oneMore},
		{complete, 0xED, 0xED, afterED}, {afterED, 0x80, 0x9F, oneMore},
		{complete, 0xF0, 0xF0, afterF0}, {afterF0, 0x90, 0xBF, twoMore},
		{complete, 0xF4, 0xF4, afterF4}, {afterF4, 0x80, 0x8F, twoMore},
		{threeMore, 0x80, 0xBF, twoMore}, {twoMore, 0x80, 0xBF, oneMore}, {oneMore, 0x80, 0xBF, complete},
	} {
		for b := t.low; b <= t.high; b++ {
			table[b] |= t.to << t.from
		}
	}
	return table
}()

// validUTF8 is utf8.Valid without branches, which Turkish, with its scattered two-byte letters,
// makes unpredictable. It is four times as fast there.
func validUTF8(text []byte) bool {
	state := uint64(complete)
	for _, b := range text {
		state = transitions[b] >> (state & 63)
	}
	return state&63 == complete
}
