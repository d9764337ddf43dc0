package train

import (
	"fmt"
	"strings"

	"ozet/turkish/conllu"
	"ozet/turkish/morph"
)

// score counts tokens, punctuation among them.
type score struct {
	tokens   int
	attached int // with the right head
	labelled int // with the right head and relation, subtypes aside
}

// uas is the unlabelled attachment score, in per cent.
func (s score) uas() float64 { return 100 * float64(s.attached) / float64(s.tokens) }

// las is the labelled attachment score, in per cent.
func (s score) las() float64 { return 100 * float64(s.labelled) / float64(s.tokens) }

func (s score) String() string {
	return fmt.Sprintf("UAS %.1f, LAS %.1f on %d tokens", s.uas(), s.las(), s.tokens)
}

// evaluate scores a parser on a treebank, of which it is given only the forms.
func evaluate(treebank []conllu.Sentence, parse func([]morph.Word) (heads []int, relations []string)) score {
	var total score
	for _, s := range treebank {
		heads, relations := parse(morph.AnalyzeForms(s.Forms()))
		for i, gold := range s.Words {
			total.tokens++
			if heads[i]+1 == gold.Head {
				total.attached++
				if universal(relations[i]) == universal(gold.Relation) {
					total.labelled++
				}
			}
		}
	}
	return total
}

// universal returns a relation without its subtype.
func universal(relation string) string {
	base, _, _ := strings.Cut(relation, ":")
	return base
}
