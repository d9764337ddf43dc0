package morph

import (
	"slices"
	"strings"

	"ozet/text/clean"
	"ozet/turkish/lang"
	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/tag"
)

// Conjugate gives the word's last verb or copula another inflection, keeping its voice, polarity
// and ability, and the spelling of the stem: with tag.Prog1 and tag.A3sg, Gelmezken becomes
// Gelmiyor. It reports false if the word holds no verb, or the grammar has no such form.
func Conjugate(word Word, tags ...tag.Tag) (string, bool) { return embedded().Conjugate(word, tags...) }

// Conjugate is the function of that name for a word that a has analysed.
func (a *Analyzer) Conjugate(word Word, tags ...tag.Tag) (string, bool) {
	token := grammar.NewToken(word.Form)
	for _, r := range grammar.NewParser(a.model).Parse(token) {
		if r.Root != word.Root || !slices.Equal(r.Tags, word.Tags) {
			continue
		}
		if text, ok := grammar.Conjugate(&r, tags); ok {
			return respell(text, clean.NFC(word.Form)), true
		}
	}
	return "", false
}

// respell takes the capitals, circumflexes and apostrophe of form for as much of text as they share.
func respell(text, form string) string {
	shared := len(form)
	for i, r := range form {
		rest, same := strings.CutPrefix(text, grammar.Fold(string(r)))
		if !same && lang.IsWordRune(r) {
			shared = i
			break
		}
		text = rest
	}
	if strings.Map(lang.Turkish.Upper, form) == form {
		text = strings.Map(lang.Turkish.Upper, text)
	}
	return form[:shared] + text
}
