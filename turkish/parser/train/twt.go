package train

import (
	"strings"

	"ozet/turkish/conllu"
)

// twtRelations maps the Turkish Web Treebank's labels to IMST's, where they differ and one fits.
var twtRelations = map[string]string{
	"nn": "nmod:poss", "poss": "nmod:poss", "dobj": "obj", "attr": "obj", "npadvmod": "obl", "tmod": "obl",
	"narg": "obl", "prep": "obl", "rcmod": "acl", "num": "nummod", "predet": "det", "preconj": "cc",
	"prt": "advmod:emph", "xcomp": "obj", "csubj": "nsubj", "neg": "cop", "p": "punct",
}

// fromTWT brings a sentence of the Turkish Web Treebank near to IMST's conventions. There, each
// derivation is a row, and the last word heads a coordination, name, compound or postposition phrase.
func fromTWT(s conllu.Sentence) conllu.Sentence {
	s = joinGroups(s).Surface()
	words := s.Words
	// Going left to right, a phrase's inner parts are settled before the phrase.
	for i := range words {
		for turnAround(words, i) {
		}
	}
	for i := range words {
		w := &words[i]
		if relation, ok := twtRelations[w.Relation]; ok {
			w.Relation = relation
		}
		if w.Relation == "punct" || w.Relation == "cc" {
			w.Head = conllu.NoHead // no simple rule gives IMST's choice
		}
	}
	return s
}

// turnAround makes word i the head of its head where IMST would, and reports whether it did.
func turnAround(words []conllu.Word, i int) bool {
	head := words[i].Head - 1
	if head <= i {
		return false
	}
	adjacent := head == i+1 || words[head-1].Relation == "flat"
	switch relation := words[i].Relation; {
	case relation == "pobj" || relation == "pcomp":
		promote(words, i, "case")
		if relation == "pcomp" && words[i].Relation == "prep" {
			words[i].Relation = "advcl"
		}
	case relation == "mwe" && words[head].UPOS == "VERB":
		promote(words, i, "compound:lvc")
	case relation == "mwe":
		promote(words, i, "compound")
	case relation == "number" || relation == "nn" && adjacent && isName(words[i]) && isName(words[head]):
		promote(words, i, "flat")
	case relation == "conj":
		promote(words, i, "conj")
	default:
		return false
	}
	return true
}

func isName(w conllu.Word) bool {
	return conllu.Value(w.Feats, "Proper") == "True" && conllu.Value(w.Feats, "Possessive") == "Pnon"
}

// joinGroups marks the rows of each derived word as a multiword token. The token takes the tags of its last row.
func joinGroups(s conllu.Sentence) conllu.Sentence {
	first := 0
	for i, w := range s.Words {
		if w.Relation == "ig" {
			continue
		}
		if i > first {
			form := strings.Join(s.Forms()[first:i+1], "")
			s.Multiwords = append(s.Multiwords, conllu.Multiword{First: first + 1, Last: i + 1, Form: form})
			s.Words[first].UPOS = w.UPOS
		}
		first = i + 1
	}
	return s
}

// promote puts word i in the place of its head, which comes later and becomes its dependent.
// It takes over the head's dependents: in a coordination, only those before it and the other conjuncts.
func promote(words []conllu.Word, i int, relation string) {
	old := words[i].Head
	for j, w := range words {
		if w.Head == old && j != i && (relation != "conj" || j < i || w.Relation == "conj") {
			words[j].Head = i + 1
		}
	}
	words[i].Head, words[i].Relation = words[old-1].Head, words[old-1].Relation
	words[old-1].Head, words[old-1].Relation = i+1, relation
}
