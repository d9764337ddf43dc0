package grammar

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ozet/turkish/morph/tag"
)

// word tries every beginning of the token as a root: known ones first, and any if those fail.
func (p *Parser) word() {
	t := p.token
	head := t.head()
	p.eachPrefix(p.known)
	if numeral := head[:numeralLength(head)]; numeral != "" && p.closed[numeral] == nil {
		p.try(p.plain(numeral, Closed), digits, tag.Num)
	}
	if t.Apostrophe == 0 && t.Shape == Small && !p.explained() {
		p.machine = informal()
		p.eachPrefix(p.known)
		p.machine = standard()
	}
	explained := p.explained()
	switch {
	case t.Apostrophe > 0:
		p.foreign(head, p.name)
		if len(p.readings) == 0 { // the apostrophe is part of the name: O'Neill
			s := p.plain(head+"'"+t.Text[len(head):], Guessed)
			s.length = len(t.Text)
			p.name(s)
		}
		return
	case t.Shape != Small:
		p.name(p.plain(head, Guessed))
	}
	if t.Stop && strings.Trim(head, "ıivx") == "" {
		p.whole(Closed, tag.Num, tag.Ord)
	}
	if !explained {
		p.eachPrefix(p.guess)
	}
}

// explained reports whether some reading makes guessing needless. A short or rare name fits by chance too often.
func (p *Parser) explained() bool {
	return slices.ContainsFunc(p.readings, func(r Reading) bool {
		return !r.IsName() || Syllables(r.Root) > 2 && r.Level() > max(2, r.Entry.Level(AsNominal))
	})
}

// eachPrefix calls try with each beginning of the token that a suffix could follow, longest first.
func (p *Parser) eachPrefix(try func(written string)) {
	for written := p.token.head(); written != ""; written, _ = cutLast(written) {
		if p.suffixStarts&nextByte(p.token.Text[len(written):]) != 0 {
			try(written)
		}
	}
}

// plain returns a stem that is written as its root is.
func (p *Parser) plain(root string, origin Origin) stem {
	return stem{root: root, entry: p.lexicon.Lookup(root), origin: origin, length: len(root), setting: spoken(root)}
}

// changed returns the stem s as an altered form of root, which only a vowel can follow.
func (p *Parser) changed(s stem, root string) stem {
	s.root, s.entry, s.habits = root, p.lexicon.Lookup(root), wantsVowel
	s.setting = s.setting&^harmony | spoken(root)&harmony
	return s
}

// spoken is the setting after a root. One without vowels is read letter by letter: te-be-me-me.
func spoken(root string) setting {
	lastVowel := strings.LastIndexFunc(root, isVowel)
	if lastVowel < 0 {
		return front | afterVowel
	}
	return front.after(root[lastVowel:])
}

// known tries the roots of the closed classes and the lexicon that can be written so.
func (p *Parser) known(written string) {
	s := p.plain(written, Listed)
	for _, c := range p.closed[written] {
		p.try(stem{c.root, p.lexicon.Lookup(c.root), Closed, s.length, s.setting, 0}, c.next, c.tags...)
	}
	p.unchanged(s)
	rest := p.token.Text[len(written):]
	if written == "di" || written == "yi" {
		s = p.changed(s, written[:1]+"e")
		s.habits = wantsY | takesIyor
		p.try(s, verbRoot, tag.Verb)
	} else if isVowel(firstLetter(rest)) && s.setting&afterVowel == 0 {
		p.beforeVowel(s)
		p.clipped(s)
	}
}

func (p *Parser) unchanged(s stem) {
	e := s.entry
	if e.Is(Verb) {
		verb := s
		if e.Is(SoftVerb) {
			verb.habits = wantsConsonant
		}
		p.verb(verb)
	}
	if e.Is(Name) && p.token.Apostrophe == 0 && (p.token.Shape != Small || e.Level(AsName) > 0) {
		p.name(s)
	}
	if e.Is(Adverb) {
		p.try(s, predicate, tag.Adverb)
	}
	if e.Is(Interjection) {
		p.try(s, end, tag.Interj)
	}
	if e.Is(Duplicate) {
		p.try(s, end, tag.Dup)
	}
	if e.Is(Softens) && !e.Is(StaysHard) && p.token.Apostrophe == 0 {
		s.habits = wantsConsonant
	}
	p.nominal(s)
}

// beforeVowel undoes the changes that a vowel brings about in the root before it.
func (p *Parser) beforeVowel(s stem) {
	written := s.root
	head, last := cutLast(written)
	inner, previous := cutLast(head)
	if last == 'y' && strings.HasSuffix(head, "su") { // suyu, akarsuyun
		p.nominal(p.changed(s, head))
	}
	finals := append(make([]string, 0, 3), written[len(head):])
	for i, final := range append(finals, hardLetters(last)...) {
		soft := i > 0
		if soft {
			hard := p.changed(s, head+final)
			if hard.entry.Is(Softens) {
				p.nominal(hard)
			}
			if hard.entry.Is(SoftVerb) {
				p.verb(hard)
			}
		}
		if isVowel(previous) || inner == "" {
			continue
		}
		if previous == last { // hakkı, reddi
			if single := p.changed(s, inner+final); single.entry.Is(Doubles) {
				p.nominal(single)
			}
			continue
		}
		// A lost vowel shows in the suffix (ağzı, nakli), but for its rounding (oğla, zulme).
		suffix := front.then(firstLetter(p.token.Text[s.length:])) & front
		for _, vowel := range [...][2]string{{"ı", "u"}, {"i", "ü"}}[suffix] {
			full := p.changed(s, head+vowel+final)
			if full.entry.Is(DropsVowel) && (!soft || full.entry.Is(Softens)) {
				p.nominal(full)
			}
			if full.entry.Is(VerbDrops) {
				p.try(full, onlyPassive, tag.Verb)
			}
		}
	}
}

// clipped restores the vowel that a verb loses before -Iyor: bekl-iyor.
func (p *Parser) clipped(s stem) {
	rest := p.token.Text[s.length:]
	if _, size := utf8.DecodeRuneInString(rest); !strings.HasPrefix(rest[size:], "yor") {
		return
	}
	for _, vowel := range [...]string{"a", "e"} {
		full := p.changed(s, s.root+vowel)
		if full.entry.Is(Verb) || s.origin == Guessed && full.setting&front == s.setting&front {
			full.setting, full.habits = full.setting&^round|s.setting&round, wantsIyor|takesIyor
			p.try(full, verbRoot, tag.Verb)
		}
	}
}

func (p *Parser) verb(s stem) {
	if p.token.Apostrophe == 0 || s.length < p.token.Apostrophe {
		s.habits |= verbHabits(s.root, s.entry)
		p.try(s, verbRoot, tag.Verb)
	}
}

// nominal tries a stem as a noun and as an adjective, in each harmony that it takes.
func (p *Parser) nominal(s stem) {
	for _, takes := range [...]Entry{TakesOwn, TakesFront} {
		if takes == TakesFront {
			s.setting |= front
		}
		if s.entry.Is(takes) && s.entry.Is(Noun) {
			p.noun(s)
		}
		if s.entry.Is(takes) && s.entry.Is(Adjective) && s.length != p.token.Apostrophe {
			p.try(s, adjective, tag.Adj)
		}
	}
}

// noun tries a common noun, which an apostrophe shows to be part of a name: Bakanlığı'na.
func (p *Parser) noun(s stem) {
	if p.token.Apostrophe > 0 && p.token.Shape != Small {
		s.origin = Titled
		p.try(s, noun, tag.Noun, tag.Prop)
	} else {
		p.try(s, noun, tag.Noun)
	}
}

func (p *Parser) name(s stem) {
	if s.entry.Is(Name) {
		s.origin = Listed
	}
	p.try(s, noun, tag.Noun, tag.Prop)
	if s.setting&afterVowel != 0 && p.token.Apostrophe > 0 { // Kocaeli'nde
		p.try(s, pronominalCase, tag.Noun, tag.Prop, tag.A3sg, tag.Pnon)
	}
}

// foreign tries a root whose spelling may not show how it is said: Bush'un, NBA'de.
func (p *Parser) foreign(root string, try func(stem)) {
	s := p.plain(root, Guessed)
	try(s)
	if slices.ContainsFunc(p.readings, func(r Reading) bool { return r.Root == root }) {
		return
	}
	for s.setting = range settings {
		try(s)
	}
}

// guess takes any beginning with a vowel as a root.
func (p *Parser) guess(written string) {
	s := p.plain(written, Guessed)
	rest := p.token.Text[len(written):]
	if rest != "" && (Syllables(written) == 0 || utf8.RuneCountInString(written) < 3) {
		return
	}
	p.try(s, noun, tag.Noun)
	if rest == "" {
		p.try(s, end, tag.Adj)
		p.try(s, end, tag.Adverb)
		return
	}
	p.verb(s)
	p.clipped(s)
	head, last := cutLast(written)
	if hard := hardLetters(last); hard != nil {
		p.try(p.changed(s, head+hard[0]), noun, tag.Noun)
	}
	if last == 'l' || last == 't' { // the letters after which loanwords take front suffixes
		s.setting |= front
		p.try(s, noun, tag.Noun)
	}
}

// number reads a token that starts with a digit. Its suffixes follow its sound, which is not worked out.
func (p *Parser) number() {
	head := p.token.head()
	root, percent := strings.CutPrefix(head, "%")
	kind := tag.None
	switch {
	case percent:
		kind = tag.Percent
	case p.token.Stop:
		kind = tag.Ord
	case strings.Contains(root, ":"):
		kind = tag.Time
	case strings.Contains(root, "-"):
		kind = tag.Range
	case strings.Contains(root, ",") || strings.Count(root, ".") == 1 && len(root)-strings.IndexByte(root, '.') != 4:
		kind = tag.Real
	}
	p.foreign(root, func(s stem) {
		s.length, s.origin = len(head), Closed
		if kind == tag.None {
			p.try(s, digits, tag.Num)
		} else {
			p.try(s, numeral, tag.Num, kind)
		}
	})
}
