// Package grammar lists the readings that Turkish phonology and morphotactics allow a word.
package grammar

import (
	"slices"
	"strings"

	"ozet/turkish/morph/tag"
)

// Origin says why a root was proposed.
type Origin uint8

// The origins of a root.
const (
	Listed  Origin = iota // the lexicon has it in this class
	Closed                // a closed class, a number or a mark
	Guessed               // only the suffixes after it speak for it
)

// Reading is one way to analyse a word.
type Reading struct {
	Root   string
	Entry  Entry
	Origin Origin
	Tags   []tag.Tag
	Deriv  string // the word up to its last derivation, in citation form
	Cuts   uint64 // bit i is set if a suffix starts at byte i of Token.Text
}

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
	store    []tag.Tag // the tags of all readings
	steps    int

	current Reading // the root being tried, with the tags so far
}

// NewParser returns a parser that takes its open-class roots from lexicon.
func NewParser(lexicon Lexicon) *Parser { return &Parser{lexicon: lexicon, machine: compiled()} }

// Parse returns at least one reading. They are valid until the next call.
func (p *Parser) Parse(t Token) []Reading {
	p.token, p.readings, p.store, p.steps = t, p.readings[:0], p.store[:0], 0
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
		p.whole(Guessed, tag.Noun, tag.A3sg, tag.Pnon, tag.Nom)
	}
	return p.readings
}

// whole adds a reading that has the whole token as its root.
func (p *Parser) whole(origin Origin, tags ...tag.Tag) {
	p.current = Reading{Root: p.token.Text, Origin: origin, Tags: append(p.current.Tags[:0], tags...)}
	p.emit(place{})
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
	at       int
	cuts     uint64
	derivEnd uint8 // where the last derivation ends; 0 if there is none
	unable   bool  // that derivation is the -(y)A of -(y)AmA, and derivEnd is where it starts
	setting  setting
	habits   habits
}

// try adds the readings that start with the stem and its tags.
func (p *Parser) try(s stem, next state, tags ...tag.Tag) {
	p.current = Reading{Root: s.root, Entry: s.entry, Origin: s.origin, Tags: append(p.current.Tags[:0], tags...)}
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
	starts, depth := nextByte(rest), len(p.current.Tags)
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
		if a.derives {
			next.derivEnd, next.unable = uint8(next.at), false
			if len(a.tags) > 3 && a.tags[2] == tag.Able && a.tags[3] == tag.Neg {
				next.derivEnd, next.unable = uint8(here.at), true
			}
		}
		p.current.Tags = append(p.current.Tags, a.tags...)
		p.walk(a.next, next)
		p.current.Tags = p.current.Tags[:depth]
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
	p.store = append(p.store, r.Tags...)
	r.Tags = slices.Clip(p.store[len(p.store)-len(r.Tags):])
	r.Cuts, r.Deriv = last.cuts, r.Root
	if last.derivEnd > 0 {
		r.Deriv = p.token.Text[:last.derivEnd]
		if last.unable { // gelemedi is a form of gelebil-
			r.Deriv += front.after(r.Deriv).spell("(y)Abil")
		} else if head, soft := strings.CutSuffix(r.Deriv, "ğ"); soft {
			r.Deriv = head + "k"
		}
	}
	p.readings = append(p.readings, r)
}
