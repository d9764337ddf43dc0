// Package grammar lists the readings that Turkish phonology and morphotactics allow a word.
package grammar

import (
	"slices"
	"strings"

	"ozet/turkish/morph/tag"
)

// Limits on the work for one word. No real word comes near them.
const (
	maxBytes    = 64
	maxReadings = 200
	maxSteps    = 5000
)

// Parser finds readings. It reuses its memory, so it serves one goroutine.
type Parser struct {
	lexicon Lexicon
	*machine

	token    Token
	readings []Reading
	tags     []tag.Tag // of all readings
	stems    []Stem
	steps    int

	current Reading // the root being tried, with the tags so far
}

// NewParser returns a parser that takes its open-class roots from lexicon.
func NewParser(lexicon Lexicon) *Parser { return &Parser{lexicon: lexicon, machine: standard()} }

// Parse returns at least one reading. They are valid until the next call.
func (p *Parser) Parse(t Token) []Reading {
	p.token, p.readings, p.tags, p.stems, p.steps = t, p.readings[:0], p.tags[:0], p.stems[:0], 0
	switch {
	case t.Shape == Mark:
		p.whole(Closed, tag.Punc)
	case len(t.Text) >= maxBytes:
	case t.Shape == Number:
		p.number()
	default:
		p.word()
	}
	if len(p.readings) == 0 {
		p.steps = 0
		p.whole(Guessed, tag.Noun, tag.A3sg, tag.Pnon, tag.Nom)
	}
	return p.readings
}

// whole adds a reading that has the whole token as its root.
func (p *Parser) whole(origin Origin, tags ...tag.Tag) {
	p.try(stem{root: p.token.Text, origin: origin, length: len(p.token.Text)}, end, tags...)
}

// stem is a root as it is written at the start of the word.
type stem struct {
	root    string
	entry   Entry
	origin  Origin
	length  int
	setting setting
	habits  habits
}

// place is how far a reading has come.
type place struct {
	at      int
	cuts    uint64
	setting setting
	habits  habits
}

// try adds the readings that start with the stem and its tags.
func (p *Parser) try(s stem, next state, tags ...tag.Tag) {
	p.current = Reading{
		Text: p.token.Text, Root: s.root, Entry: s.entry, Origin: s.origin,
		Tags: append(p.current.Tags[:0], tags...), Stems: p.current.Stems[:0],
	}
	p.walk(next, place{at: s.length, setting: s.setting, habits: s.habits})
}

func (p *Parser) walk(s state, here place) {
	if p.steps++; p.steps > maxSteps {
		return
	}
	rest := p.token.Text[here.at:]
	if rest == "" && p.final[s] && here.habits&wantsMore == 0 {
		p.emit(here)
	}
	starts, tags, stems := nextByte(rest), len(p.current.Tags), len(p.current.Stems)
	for _, a := range p.arcs[s] {
		if a.starts&starts == 0 {
			continue
		}
		next := here
		if a.silent {
			next.habits |= a.leaves
		} else {
			spelt := &a.spellings[here.setting]
			if !strings.HasPrefix(rest, spelt.text) || !a.fits(spelt.text, here.habits) {
				continue
			}
			next.at, next.cuts = here.at+len(spelt.text), here.cuts|1<<here.at
			next.setting, next.habits = spelt.after, spelt.habits
		}
		if derived := a.derives; derived.POS != tag.None {
			derived.End, derived.Group = uint8(next.at), derived.Group+uint8(tags)
			if derived.unable {
				derived.End = uint8(here.at)
			}
			p.current.Stems = append(p.current.Stems, derived)
		}
		p.current.Tags = append(p.current.Tags, a.tags...)
		p.walk(a.next, next)
		p.current.Tags, p.current.Stems = p.current.Tags[:tags], p.current.Stems[:stems]
	}
}

func (p *Parser) emit(last place) {
	r := p.current
	if len(p.readings) == maxReadings || p.token.Apostrophe > 0 && last.cuts != 0 && last.cuts>>p.token.Apostrophe&1 == 0 {
		return
	}
	for i := range p.readings {
		if old := &p.readings[i]; old.Root == r.Root && slices.Equal(old.Tags, r.Tags) {
			return
		}
	}
	p.tags, p.stems = append(p.tags, r.Tags...), append(p.stems, r.Stems...)
	r.Tags, r.Stems, r.Cuts = p.tags[len(p.tags)-len(r.Tags):], p.stems[len(p.stems)-len(r.Stems):], last.cuts
	p.readings = append(p.readings, r)
}
