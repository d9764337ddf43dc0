package lang

import "slices"

// asciiWordBytes holds the small letter or digit that a byte is, and else a space.
var asciiWordBytes = func() (table [256]byte) {
	for b := range rune(len(table)) {
		if table[b] = ' '; b < 0x80 && IsWordRune(b) {
			table[b] = byte(English.Lower(b))
		}
	}
	return table
}()

// AppendASCIIIDs is AppendIDs for the words of English tools: runs of a-z, A-Z and 0-9, in small letters.
func (v *Vocabulary) AppendASCIIIDs(ids []int32, s string) []int32 {
	folded := slices.Grow(v.folded[:0], len(s)+1+block)[:len(s)]
	for i := range folded {
		folded[i] = asciiWordBytes[s[i]]
	}
	v.folded = append(folded, ' ')
	return v.appendFolded(ids)
}
