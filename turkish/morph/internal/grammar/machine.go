package grammar

import (
	"slices"
	"strings"
	"sync"

	"ozet/turkish/morph/tag"
)

// spelling is a suffix as it is written in one setting.
type spelling struct {
	text   string
	after  setting
	habits habits
}

// arc is a rule ready for matching.
type arc struct {
	spellings [settings]spelling
	tags      []tag.Tag
	next      state
	habit     habits
	silent    bool
	derives   Stem   // the last derivation among the tags, with Group counted from their start
	leaves    habits // what a silent arc asks of the rest
}

// guardedArc keeps what an arc can start with beside the pointer, so that a walk follows few of those.
type guardedArc struct {
	starts byteSet
	*arc
}

// byteSet holds the bytes that can come next, modulo 64; bit 0 also stands for the end of the word.
type byteSet uint64

func nextByte(text string) byteSet {
	if text == "" {
		return 1
	}
	return 1 << (text[0] % 64)
}

// closedStem is a word of a closedRow.
type closedStem struct {
	root string
	tags []tag.Tag
	next state
}

// machine is the compiled grammar.
type machine struct {
	extra  *[states][]rule // beside rules
	arcs   [states][]guardedArc
	final  [states]bool
	closed map[string][]closedStem

	suffixStarts byteSet
}

var (
	standard = sync.OnceValue(func() *machine { return newMachine(&[states][]rule{}) })
	informal = sync.OnceValue(func() *machine { return newMachine(&informalRules) })
)

func newMachine(extra *[states][]rule) *machine {
	m := &machine{extra: extra, closed: map[string][]closedStem{}}
	m.final[end], m.final[afterParticle], m.final[afterQuestion] = true, true, true
	for s := range states {
		m.compile(s)
		for _, a := range m.arcs[s] {
			m.suffixStarts |= a.starts
		}
	}
	for _, row := range closedRows {
		tags := parseTags(row.tags)
		for word := range strings.FieldsSeq(row.words) {
			stem, root, irregular := strings.Cut(word, "=")
			if !irregular {
				root = stem
			}
			m.closed[stem] = append(m.closed[stem], closedStem{root, tags, row.next})
		}
	}
	return m
}

// compile builds the arcs of s, and first those of the states it reaches without a letter.
func (m *machine) compile(s state) {
	if m.arcs[s] != nil {
		return
	}
	for _, r := range slices.Concat(rules[s], m.extra[s]) {
		switch head, alternates := strings.CutSuffix(r.template, "K"); {
		case alternates:
			m.arcs[s] = append(m.arcs[s], newArc(r, head+"k", wantsConsonant), newArc(r, head+"ğ", wantsVowel))
		case r.template != "":
			m.arcs[s] = append(m.arcs[s], newArc(r, r.template, 0))
		case r.tags == "":
			m.compile(r.next)
			m.arcs[s] = append(m.arcs[s], m.arcs[r.next]...)
			m.final[s] = m.final[s] || m.final[r.next]
		default:
			m.compile(r.next)
			m.arcs[s] = append(m.arcs[s], m.newSilentArc(r))
		}
	}
}

func newArc(r rule, template string, wants habits) guardedArc {
	a := guardedArc{arc: &arc{tags: parseTags(r.tags), next: r.next, habit: r.habit}}
	a.derives = lastDerivation(a.tags)
	for s := range settings {
		text := s.spell(template)
		a.spellings[s] = spelling{text, s.after(text), regularHabits(lastLetter(text)) | wants}
		a.starts |= nextByte(text)
	}
	return a
}

func (m *machine) newSilentArc(r rule) guardedArc {
	a := guardedArc{arc: &arc{tags: parseTags(r.tags), next: r.next, silent: true}}
	// gelmiş and gelir are adjectives as they stand; a noun or a verb made from nothing needs a suffix.
	if a.derives = lastDerivation(a.tags); !a.derives.IsWord() {
		a.leaves = wantsSuffix
	}
	if m.final[r.next] {
		a.starts = nextByte("")
	}
	for _, next := range m.arcs[r.next] {
		a.starts |= next.starts
	}
	return a
}

func lastDerivation(tags []tag.Tag) Stem {
	for i, t := range slices.Backward(tags) {
		if t == tag.DB {
			unable := tags[i+2] == tag.Able && slices.Contains(tags, tag.Neg)
			return Stem{Group: uint8(i + 1), POS: tags[i+1], Derivation: tags[i+2], unable: unable}
		}
	}
	return Stem{}
}

func parseTags(text string) []tag.Tag {
	var tags []tag.Tag
	for name := range strings.FieldsSeq(text) {
		if name == "^" {
			name = "DB"
		}
		tags = append(tags, tag.Parse(name))
	}
	return tags
}

// fits reports whether the suffix, spelt as text, may follow a stem with the habits h.
func (a *arc) fits(text string, h habits) bool {
	if h&a.habit != a.habit {
		return false
	}
	switch {
	case h&(wantsVowel|wantsConsonant) != 0:
		return isVowel(firstLetter(text)) == (h&wantsVowel != 0)
	case h&wantsY != 0:
		return text[0] == 'y'
	case h&wantsIyor != 0:
		return a.habit == takesIyor
	}
	return true
}
