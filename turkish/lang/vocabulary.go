package lang

// Vocabulary numbers distinct words from 0, in order of first appearance. The zero value is empty.
type Vocabulary struct {
	Words []string // by id
	ids   map[string]int32
}

// ID returns the number of word, adding it if it is new.
func (v *Vocabulary) ID(word string) int32 {
	id, known := v.ids[word]
	if !known {
		if v.ids == nil {
			v.ids = map[string]int32{}
		}
		id = int32(len(v.Words))
		v.ids[word] = id
		v.Words = append(v.Words, word)
	}
	return id
}

// AppendIDs appends the id of each word of s to ids.
func (v *Vocabulary) AppendIDs(ids []int32, l Language, s string) []int32 {
	l.EachWord(s, func(word []byte) {
		id, known := v.ids[string(word)] // this lookup does not allocate
		if !known {
			id = v.ID(string(word))
		}
		ids = append(ids, id)
	})
	return ids
}
