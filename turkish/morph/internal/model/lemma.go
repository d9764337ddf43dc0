package model

import (
	"math/bits"
	"slices"

	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/tag"
)

// Lemma is a stem that a treebank might take for the dictionary word. Treebanks differ from
// Oflazer's analyser in how much they count as one word: değişiklik, where it has değişik+Ness.
type Lemma struct {
	Text    string
	Reading *grammar.Reading // in which it is the root or a derived stem
	Stem    int              // which: -1 for the root
}

// Tags returns the tags from the lemma's part of speech on.
func (l Lemma) Tags() []tag.Tag {
	if l.Stem < 0 {
		return l.Reading.Tags
	}
	return l.Reading.Tags[l.Reading.Stems[l.Stem].Group:]
}

// Relatives appends the readings that differ from r only in how much of the stem is the
// root (görüşme, görüş-me, gör-üş-me), starting with r.
func Relatives(relatives []*Candidate, r *Candidate, all []Candidate) []*Candidate {
	relatives = append(relatives, r)
	for i := range all {
		if other := &all[i]; other.Root != r.Root && other.inflection == r.inflection && other.Deriv == r.Deriv {
			relatives = append(relatives, other)
		}
	}
	return relatives
}

// Lemmas appends the stems of some relatives, each spelling once, starting with the first one's root.
func Lemmas(lemmas []Lemma, relatives []*Candidate) []Lemma {
	add := func(text string, r *grammar.Reading, stem int) {
		if !slices.ContainsFunc(lemmas, func(l Lemma) bool { return l.Text == text }) {
			lemmas = append(lemmas, Lemma{text, r, stem})
		}
	}
	for _, r := range relatives {
		add(r.Root, r.Reading, -1)
	}
	r := relatives[0].Reading
	if r.Entry.Is(grammar.BareStem) && r.Tags[0] == tag.Noun {
		add(r.Compound(), r, -1)
	}
	for i, s := range r.Stems {
		if s.IsWord() && s.Derivation != tag.Able && !s.Derivation.IsConverb() {
			add(r.Citation(s), r, i)
		}
	}
	return lemmas
}

// OfLemma appends the features of one lemma for the candidate c.
func OfLemma(slots []Slot, l Lemma, c *Candidate, lexicon grammar.Lexicon) []Slot {
	// The derivation that made the lemma and the one after it, in the candidate or else in the relative it comes from.
	var made, next Key
	stems := l.Reading.Stems
	if l.Stem >= 0 {
		made = tagKey(stems[l.Stem].POS, stems[l.Stem].Derivation)
	}
	for i, s := range c.Stems {
		if int(s.End) == len(l.Text) && s.IsWord() {
			made = tagKey(s.POS, s.Derivation)
		} else if int(s.End) > len(l.Text) {
			stems = c.Stems[i:]
			break
		}
	}
	if i := slices.IndexFunc(stems, func(s grammar.Stem) bool { return int(s.End) > len(l.Text) && s.IsWord() }); i >= 0 {
		next = tagKey(stems[i].POS, stems[i].Derivation)
	}
	var (
		text   = Hash(l.Text)
		entry  = lexicon.Lookup(l.Text)
		listed = Key(entry & (grammar.InDictionary | grammar.InNameList))
		depth  = flag(len(l.Text) > len(c.Root)).with(flag(len(l.Text) < len(c.Root))).with(class(l.Reading))
		level  = Key(max(entry.Level(grammar.AsNominal), entry.Level(grammar.AsVerb)) / 3)
		after  = Key(bits.OnesCount64(c.Cuts >> len(l.Text)))
	)
	return append(slots,
		slot(70, text, 0),
		slot(71, text, c.root),
		slot(72, text, c.coarse),
		slot(73, depth, 0),
		slot(74, depth, made),
		slot(75, depth, next),
		slot(76, made, next),
		slot(77, made.with(depth), listed),
		slot(78, made.with(depth), c.role),
		slot(79, depth, ending(l.Text, 3)),
		slot(80, next, level),
		slot(81, depth.with(made), after),
		slot(82, depth, listed.with(Key(l.Reading.Entry&grammar.BareStem))),
	)
}
