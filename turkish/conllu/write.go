package conllu

import (
	"cmp"
	"strconv"
	"strings"
)

// String returns the sentence's lines and the blank line that ends it.
func (s Sentence) String() string {
	var b strings.Builder
	for _, comment := range s.Comments {
		b.WriteString(comment)
		b.WriteByte('\n')
	}
	for _, t := range s.Tokens() {
		if t.Last > t.First {
			writeLine(&b, strconv.Itoa(t.First)+"-"+strconv.Itoa(t.Last), Word{Form: t.Form, Head: NoHead, Misc: t.Misc})
		}
		for id := t.First; id <= t.Last; id++ {
			writeLine(&b, strconv.Itoa(id), s.Words[id-1])
		}
	}
	b.WriteByte('\n')
	return b.String()
}

func writeLine(b *strings.Builder, id string, w Word) {
	head := ""
	if w.Head != NoHead {
		head = strconv.Itoa(w.Head)
	}
	b.WriteString(id)
	for _, field := range [...]string{w.Form, w.Lemma, w.UPOS, w.XPOS, w.Feats, head, w.Relation, "", w.Misc} {
		b.WriteByte('\t')
		b.WriteString(cmp.Or(field, "_"))
	}
	b.WriteByte('\n')
}
