// Package ud puts readings in the terms of Universal Dependencies, as the IMST treebank uses them.
package ud

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ozet/turkish/lang"
	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/tag"
)

// Lemma spells a stem of r as a lemma: a name as form has it, and the question particle in one way.
func Lemma(stem string, r *grammar.Reading, form string) string {
	switch {
	case r.IsName():
		return spelling(stem, form)
	case r.Tags[0] == tag.Ques:
		return "mi"
	case r.Tags[0] == tag.Punc:
		return form
	}
	return stem
}

// mainGroups returns the tags up to a copula, -ki or other ending that treebanks write as a word of its own.
func mainGroups(tags []tag.Tag) []tag.Tag {
	for i := range len(tags) - 2 {
		if tags[i] == tag.DB && (tags[i+2] == tag.Rel || tags[i+1] == tag.Verb && tags[i+2] == tag.Zero) {
			return tags[:i]
		}
	}
	return tags
}

// wordClass is the part of speech of the last derivation that makes a new word. Participles,
// verbal nouns and converbs stay verbs, and adjectives used as nouns stay adjectives.
func wordClass(tags []tag.Tag) tag.Tag {
	class := tags[0]
	for i := range len(tags) - 2 {
		if tags[i] != tag.DB {
			continue
		}
		if d := tags[i+2]; d != tag.Zero && (class != tag.Verb || d < tag.PresPart || d > tag.AsIf) {
			class = tags[i+1]
		}
	}
	return class
}

var classUPOS = [...]string{
	tag.Noun: "NOUN", tag.Adj: "ADJ", tag.Adverb: "ADV", tag.Verb: "VERB", tag.Pron: "PRON", tag.Num: "NUM", tag.Det: "DET",
	tag.Conj: "CCONJ", tag.Postp: "ADP", tag.Ques: "AUX", tag.Interj: "INTJ", tag.Dup: "X", tag.Punc: "PUNCT",
}

// UPOS returns the universal part of speech.
func UPOS(root string, tags []tag.Tag) string {
	switch class := wordClass(mainGroups(tags)); {
	case class == tag.Noun && slices.Contains(tags, tag.Prop):
		return "PROPN"
	case class == tag.Verb && (root == "i" || root == "değil"):
		return "AUX"
	case class == tag.Punc && strings.ContainsFunc(root, isSymbol):
		return "SYM"
	default:
		return classUPOS[class]
	}
}

// tagFeatures gives the features that a tag stands for. A later tag overrides an earlier one.
var tagFeatures = [...]string{
	tag.A1sg: "Number=Sing Person=1", tag.A2sg: "Number=Sing Person=2", tag.A3sg: "Number=Sing Person=3",
	tag.A1pl: "Number=Plur Person=1", tag.A2pl: "Number=Plur Person=2", tag.A3pl: "Number=Plur Person=3",

	tag.P1sg: "Number[psor]=Sing Person[psor]=1", tag.P1pl: "Number[psor]=Plur Person[psor]=1",
	tag.P2sg: "Number[psor]=Sing Person[psor]=2", tag.P2pl: "Number[psor]=Plur Person[psor]=2",
	tag.P3sg: "Number[psor]=Sing Person[psor]=3", tag.P3pl: "Number[psor]=Plur Person[psor]=3",

	tag.Nom: "Case=Nom", tag.Acc: "Case=Acc", tag.Dat: "Case=Dat", tag.Loc: "Case=Loc",
	tag.Abl: "Case=Abl", tag.Gen: "Case=Gen", tag.Ins: "Case=Ins", tag.Equ: "Case=Equ",

	tag.Pers: "PronType=Prs", tag.Demons: "PronType=Dem", tag.Quant: "PronType=Ind",
	tag.Card: "NumType=Card", tag.Real: "NumType=Card", tag.Ord: "NumType=Ord", tag.Dist: "NumType=Dist",

	tag.Neg: "Polarity=Neg", tag.Pass: "Voice=Pass", tag.Caus: "Voice=Cau", tag.Recip: "Voice=Rcp",
	tag.Able: "Mood=Pot", tag.Hastily: "Aspect=Rapid", tag.Repeat: "Aspect=Dur",

	tag.Past: "Tense=Past", tag.Narr: "Evident=Nfh Tense=Past", tag.Fut: "Tense=Fut", tag.Aor: "Aspect=Hab",
	tag.Prog1: "Aspect=Prog Polite=Infm", tag.Prog2: "Aspect=Prog Polite=Form", tag.Cop: "Mood=Gen",
	tag.Desr: "Mood=Des", tag.Neces: "Mood=Nec", tag.Opt: "Mood=Opt", tag.Imp: "Mood=Imp", tag.Cond: "Mood=Cnd",

	tag.PresPart: "VerbForm=Part", tag.PastPart: "Tense=Past VerbForm=Part", tag.FutPart: "Tense=Fut VerbForm=Part",
	tag.Inf1: "VerbForm=Vnoun", tag.Inf2: "VerbForm=Vnoun", tag.Inf3: "VerbForm=Vnoun",
	tag.NotState: "VerbForm=Vnoun", tag.FeelLike: "VerbForm=Vnoun",
}

// features is a FEATS column in the making.
type features [][2]string

func (f *features) set(pairs string) {
	for pair := range strings.FieldsSeq(pairs) {
		name, value, _ := strings.Cut(pair, "=")
		*f = append(slices.DeleteFunc(*f, func(old [2]string) bool { return old[0] == name }), [2]string{name, value})
	}
}

// Features returns the FEATS column of Universal Dependencies, or "".
func Features(root string, tags []tag.Tag) string {
	tags = mainGroups(tags)
	var f features
	if wordClass(tags) == tag.Verb || tags[0] == tag.Ques {
		f = verbFeatures(tags, root == "değil")
	} else {
		start := len(tags) - 1
		for start > 0 && tags[start] != tag.DB {
			start--
		}
		for _, t := range tags[start:] {
			if t == tag.Reflex {
				f.set("Reflex=Yes")
			} else if t < tag.Pos {
				f.set(tagFeatures[t])
			}
		}
	}
	slices.SortFunc(f, func(a, b [2]string) int { return cmp.Compare(a[0], b[0]) })
	pairs := make([]string, len(f))
	for i, pair := range f {
		pairs[i] = pair[0] + "=" + pair[1]
	}
	return strings.Join(pairs, "|")
}

func verbFeatures(tags []tag.Tag, negative bool) features {
	var f features
	f.set("Aspect=Perf Mood=Ind Tense=Pres")
	if tags[0] != tag.Ques {
		f.set("Polarity=Pos")
	}
	if negative {
		f.set(tagFeatures[tag.Neg])
	}
	last := tag.Summarize(tags)
	pluperfect := last.Tense == tag.Narr && last.Copula == tag.Past
	for _, t := range tags[max(0, slices.Index(tags, tag.Verb)):] {
		switch {
		case t.IsAgreement() && !last.Finite() && t == tag.A3sg:
		case tag.WithoutHavingDoneSo <= t && t <= tag.WithoutBeingAbleToHaveDoneSo:
			f.set("Polarity=Neg VerbForm=Conv")
		case t.IsConverb():
			f.set("VerbForm=Conv")
		case t == tag.Zero:
			f.set("VerbForm=Part")
		case t == tag.Reflex:
			f.set("Voice=Rfl")
		case pluperfect && t.IsTense():
			f.set("Tense=Pqp")
		case t == tag.Pass && slices.Contains(tags, tag.Caus):
			f.set("Voice=CauPass")
		case int(t) < len(tagFeatures):
			f.set(tagFeatures[t])
		}
	}
	return f
}

func isSymbol(r rune) bool { return unicode.In(r, unicode.Sc, unicode.Sm, unicode.So) }

// Capitalise gives a word a capital first letter.
func Capitalise(word string) string {
	r, size := utf8.DecodeRuneInString(word)
	return string(lang.Turkish.Upper(r)) + word[size:]
}

// spelling returns a name as form writes it: NATO for NATO'ya, but Bakanlık for Bakanlığı'na.
func spelling(root, form string) string {
	if end := strings.LastIndexFunc(form, lang.IsApostrophe); end > 0 && grammar.Fold(form[:end]) == root {
		return form[:end]
	}
	if grammar.Fold(form) == root {
		return form
	}
	return Capitalise(root)
}
