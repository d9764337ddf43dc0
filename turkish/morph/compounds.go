package morph

import (
	"strings"

	"ozet/turkish/morph/internal/model"
)

// compounds are those whose possessive the model would take off, which leaves no word or another
// word: yılbaş, içiş. Most others it learns from the dictionaries.
var compounds = []string{
	"içişleri", "dışişleri", "dinişleri", "elişleri", "fenişleri", "suişleri", "yazıişleri", "özlükişleri",
	"gözaltı", "suçüstü", "insanoğlu", "yılbaşı",
}

// wholeCompound returns the text of a lemma, or the compound that it falls short of.
func wholeCompound(l model.Lemma) string {
	for _, compound := range compounds {
		if strings.HasPrefix(l.Reading.Text, compound) && !strings.HasPrefix(l.Text, compound) {
			return compound
		}
	}
	return l.Text
}
