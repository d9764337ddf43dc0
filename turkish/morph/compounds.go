package morph

import (
	"strings"

	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/internal/model"
)

// compounds end in a possessive, and the dictionaries do not say so, or not in a way that the grammar can follow.
var compounds = []string{
	"içişleri", "dışişleri", "dinişleri", "elişleri", "fenişleri", "suişleri", "yazıişleri", "özlükişleri",
	"gözaltı", "suçüstü", "insanoğlu",
}

// wholeCompound returns the text of a lemma, with the possessive without which a compound is no word
// or another word: yılbaşı and içişleri, not yılbaş and içiş.
func wholeCompound(l model.Lemma) string {
	r := l.Reading
	for _, compound := range compounds {
		if strings.HasPrefix(r.Text, compound) && !strings.HasPrefix(l.Text, compound) {
			return compound
		}
	}
	// The dictionaries list üzeri as they do compounds, but the treebanks' lemma is üzer.
	if r.Entry.Is(grammar.BareStem) && l.Text == r.Root && l.Text != "üzer" && strings.HasPrefix(r.Text, r.Compound()) && !r.IsName() {
		return r.Compound()
	}
	return l.Text
}
