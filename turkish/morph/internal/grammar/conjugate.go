package grammar

import (
	"slices"

	"ozet/turkish/morph/tag"
)

// Conjugate spells the last verb of a reading, with its voice, polarity and ability, in the
// inflection that tags give. It reports false if there is no verb, or no such inflection.
func Conjugate(r *Reading, tags []tag.Tag) (string, bool) {
	m := standard()
	for _, s := range slices.Backward(r.Stems) {
		if s.POS != tag.Verb || s.Derivation == tag.Able {
			continue
		}
		text, next := r.Text[:s.End], passive
		if s.Derivation == tag.Zero {
			next = copula
		}
		want := slices.Concat(polarity(r.Tags[s.Group+2:]), tags)
		return m.generate(text, next, front.after(text), regularHabits(lastLetter(text)), want)
	}
	if r.Tags[0] != tag.Verb {
		return "", false
	}
	want := slices.Concat(polarity(r.Tags[1:]), tags)
	for _, c := range m.closed[r.Root] { // i- and değil
		if r.Origin == Closed && c.tags[0] == tag.Verb {
			return m.generate(r.Root, c.next, front.after(r.Root), 0, tags)
		}
	}
	for _, form := range verbForms(r) {
		if word, ok := m.generate(form.text, passive, form.after, form.habits, want); ok {
			return word, true
		}
	}
	return "", false
}

// polarity returns the tags that stand between a verb stem and its tense.
func polarity(tags []tag.Tag) []tag.Tag {
	for n := 0; ; {
		switch rest := tags[n:]; {
		case len(rest) == 0:
			return tags
		case rest[0] == tag.Pos || rest[0] == tag.Neg:
			n++
		case rest[0] == tag.DB && rest[2] == tag.Able:
			n += 3
		default:
			return tags[:n]
		}
	}
}

// verbForms lists the ways to write a verb root, each with what may follow it, the most particular first.
func verbForms(r *Reading) []spelling {
	whole := spelling{r.Root, front.after(r.Root), verbHabits(r.Root, r.Entry)}
	head, last := cutLast(r.Root)
	switch {
	case r.Root == "de" || r.Root == "ye":
		return []spelling{{head + "i", whole.after, wantsY | takesIyor}, whole}
	case last == 'a' || last == 'e':
		return []spelling{{head, front.after(head)&round | whole.after&front, wantsIyor | takesIyor}, whole}
	case r.Entry.Is(SoftVerb):
		return []spelling{{soften(r.Root), whole.after & harmony, whole.habits | wantsVowel}, whole}
	}
	return []spelling{whole}
}

// generate follows the arcs whose tags are the wanted ones, and returns the first complete word.
func (m *machine) generate(text string, s state, at setting, h habits, want []tag.Tag) (string, bool) {
	if len(want) == 0 {
		return text, m.final[s] && h&wantsMore == 0
	}
	for _, a := range m.arcs[s] {
		if len(a.tags) > len(want) || !slices.Equal(a.tags, want[:len(a.tags)]) {
			continue
		}
		next := spelling{"", at, h}
		if !a.silent {
			if next = a.spellings[at]; !a.fits(next.text, h) {
				continue
			}
		}
		if word, ok := m.generate(text+next.text, a.next, next.after, next.habits, want[len(a.tags):]); ok {
			return word, true
		}
	}
	return "", false
}
