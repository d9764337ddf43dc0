package model

import (
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"

	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/tag"
)

// Key is the hash of a feature or of a part of one.
type Key uint64

func (k Key) with(other Key) Key {
	k = (Key(bits.RotateLeft64(uint64(k), 23)) ^ other) * 0x9E3779B97F4A7C15
	return k ^ k>>29
}

// Hash is the same on every machine.
func Hash(text string) Key { return hash([]byte(text)) }

// hash is FNV-1a with a last mixing step.
func hash[T ~byte](items []T) Key {
	k := Key(14695981039346656037)
	for _, item := range items {
		k = (k ^ Key(item)) * 1099511628211
	}
	return k.with(0)
}

func tagKey(tags ...tag.Tag) Key { return hash(tags) }

// slot places the feature that template number n makes of a and b.
func slot(n, a, b Key) Slot {
	return Slot((a + n*0xD6E8FEB86659FD93).with(b) * 0xC2B2AE3D27D4EB4F >> (64 - slotBits))
}

func ending(text string, letters int) Key {
	start := len(text)
	for ; letters > 0; letters-- {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	return Hash(text[start:])
}

func flag(b bool) Key {
	if b {
		return 1
	}
	return 0
}

// Token is what the features of a sentence need to know of one of its tokens.
type Token struct {
	word, ending  Key
	shape         grammar.Shape
	nameOdds      int8  // how much more often the word is a name than anything else, in levels
	topLevel      int8  // that of its commonest root
	genitive      bool  // it can be one
	shortestRoot  uint8 // of a known common word
	shortestGuess uint8 // of a noun with only inflections after it
}

// NewToken describes a token by its spelling and all its readings.
func NewToken(t grammar.Token, readings []grammar.Reading) Token {
	token := Token{word: Hash(t.Text), ending: ending(t.Text, 3), shape: t.Shape, shortestRoot: math.MaxUint8, shortestGuess: math.MaxUint8}
	if t.Shape == grammar.Number {
		token.word = Key(len(t.Text)).with(flag(t.Stop))
	}
	var name, common int
	for i := range readings {
		r := &readings[i]
		if level := r.Level(); r.Use() == grammar.AsName {
			name = max(name, level)
		} else {
			common = max(common, level)
		}
		if r.Origin != grammar.Guessed && !r.IsName() {
			token.shortestRoot = uint8(min(int(token.shortestRoot), len(r.Root)))
		}
		if r.Origin == grammar.Guessed && r.Tags[0] == tag.Noun && len(r.Stems) == 0 {
			token.shortestGuess = uint8(min(int(token.shortestGuess), len(r.Root)))
		}
		token.genitive = token.genitive || r.Tags[len(r.Tags)-1] == tag.Gen
	}
	token.nameOdds, token.topLevel = int8(max(-5, min(5, name-common))), int8(max(name, common))
	return token
}

// Choice is what the features of a sentence need to know of one reading.
type Choice struct {
	root   Key // with its class
	fine   Key // the last inflectional group
	coarse Key // part of speech, kind or derivation, and case
	role   Key // possessive and case, or person and finiteness
	name   Key // whether it is one, and a known one
}

// Candidate is a reading with what is worked out from it once.
type Candidate struct {
	*grammar.Reading
	Choice
	Summary    tag.Summary
	Deriv      string
	inflection tag.Summary // Summary without what depends on the depth of the root
}

// Candidates appends a candidate for each reading.
func Candidates(candidates []Candidate, readings []grammar.Reading) []Candidate {
	for i := range readings {
		r := &readings[i]
		s := tag.Summarize(r.Tags)
		c := Candidate{r, newChoice(r, s), s, r.Deriv(), s}
		c.inflection.RootPOS, c.inflection.Kind, c.inflection.Derivation = tag.None, tag.None, tag.None
		candidates = append(candidates, c)
	}
	return candidates
}

func newChoice(r *grammar.Reading, s tag.Summary) Choice {
	root := r.Root
	if r.Tags[0] == tag.Num && r.Entry == 0 {
		root = ""
	}
	if s.POS == tag.Verb && s.Derivation != tag.Zero {
		s.Derivation = tag.None
	}
	c := Choice{
		root:   Hash(root).with(class(r)),
		fine:   tagKey(s.POS, s.Kind, s.Derivation, s.Agreement, s.Possessive, s.Case, s.Tense, s.Copula),
		coarse: tagKey(s.POS, s.Kind, s.Derivation, s.Case),
		role:   tagKey(s.POS, s.Possessive, s.Case),
		name:   flag(r.IsName()) * Key(1+r.Origin),
	}
	if s.POS == tag.Verb {
		c.role = tagKey(s.POS, s.Agreement, s.Tense)
	}
	return c
}

func class(r *grammar.Reading) Key {
	if len(r.Tags) > 1 && tag.Prop <= r.Tags[1] && r.Tags[1] <= tag.PCIns {
		return hash(r.Tags[:2])
	}
	return hash(r.Tags[:1])
}

// Own appends the features of a reading that do not depend on the sentence.
func Own(slots []Slot, t grammar.Token, token *Token, c *Candidate) []Slot {
	var (
		r        = c.Reading
		class    = class(r)
		source   = class.with(Key(r.Origin)).with(Key(r.Entry & (grammar.InDictionary | grammar.InNameList)))
		all      = hash(r.Tags)
		level    = r.Level()
		rootEnd  = min(bits.TrailingZeros64(r.Cuts), len(t.Text))
		shape    = Key(t.Shape).with(flag(t.Apostrophe > 0)).with(flag(t.Apostrophe == rootEnd)).with(flag(t.Stop))
		suffixes = Hash(t.Text[rootEnd:])
		length   = Key(min(utf8.RuneCountInString(r.Root), 12))
		splits   = flag(len(r.Root) > int(token.shortestRoot))
		guessed  = class.with(flag(r.Origin == grammar.Guessed))
	)
	slots = append(slots,
		slot(1, c.root, 0),
		slot(2, c.root, c.coarse),
		slot(3, c.root, all),
		slot(4, c.root, shape),
		slot(5, Hash(r.Root), flag(r.Use() == grammar.AsVerb)),
		slot(6, all, 0),
		slot(7, c.fine, 0),
		slot(8, c.fine, ending(t.Text, 3)),
		slot(9, source, shape),
		slot(10, guessed, Key(level)),
		slot(11, Key(r.Use()), Key(int(token.topLevel)-level)),
		slot(12, guessed, length),
		slot(13, guessed, suffixes),
		slot(14, guessed.with(splits), ending(r.Root, 2)),
		slot(15, guessed.with(splits), ending(r.Root, 3)),
		slot(16, source, Key(r.Entry&(grammar.Common|grammar.Name))),
		slot(17, class.with(shape), Key(token.nameOdds)),
		slot(18, guessed.with(shape), Key(bits.OnesCount64(r.Cuts))),
		slot(19, guessed.with(splits), Key(level/2).with(flag(r.Cuts == 0))),
		slot(20, guessed.with(flag(r.Cuts == 0)), ending(r.Root, 1)),
		slot(27, source.with(shape), flag(token.shortestRoot == math.MaxUint8)),
		slot(21, Key(r.Origin), Key(int(token.topLevel)-level)),
	)
	if r.Origin == grammar.Guessed { // the more an ending looks like suffixes, the less it is part of the root
		left := Key(max(0, min(len(r.Root)-int(token.shortestGuess), 6)))
		slots = append(slots, slot(28, class, left), slot(29, left, Key(t.Shape)), slot(30, left, ending(r.Root, 3)))
	}
	// Each inflectional group, and each derivation with what it derives from.
	from, rest := class, r.Tags
	for first := true; ; first = false {
		end := slices.Index(rest, tag.DB)
		if end < 0 {
			break
		}
		derivation := hash(rest[end+1 : end+3])
		slots = append(slots, slot(22, hash(rest[:end]), derivation), slot(23, from, derivation))
		if first {
			slots = append(slots, slot(24, c.root, derivation), slot(25, derivation, Key(level/2)))
		}
		from, rest = derivation, rest[end+1:]
	}
	for _, t := range rest {
		slots = append(slots, slot(26, Key(t), Key(rest[0])))
	}
	return slots
}

// Context is what surrounds a token.
type Context struct {
	previous, next, endingBefore, endingAfter, secondBefore, secondAfter, shapes, opening, outline Key
}

// NewContext describes the surroundings of token i.
func NewContext(tokens []*Token, i int) Context {
	at := func(j int) *Token {
		if j < 0 || j >= len(tokens) {
			return &edge
		}
		return tokens[j]
	}
	this, previous, next := at(i), at(i-1), at(i+1)
	owner := 0
	for back := 4; back > 0; back-- {
		if at(i - back).genitive {
			owner = back
		}
	}
	afterMark := flag(previous.shape == grammar.Mark)
	return Context{
		previous: previous.word, next: next.word,
		endingBefore: previous.ending, endingAfter: next.ending,
		secondBefore: at(i - 2).ending, secondAfter: at(i + 2).ending,
		shapes:  Key(this.shape).with(Key(previous.shape)).with(Key(next.shape)).with(flag(i == 0)),
		opening: Key(this.shape).with(afterMark + flag(i == 0)).with(Key(this.nameOdds)),
		outline: Key(owner).with(Key(min(len(tokens)-i, 4))),
	}
}

// edge stands beyond both ends of a sentence.
var edge Token

// Around appends the features of a reading in its context.
func Around(slots []Slot, x *Context, c *Choice) []Slot {
	return append(slots,
		slot(40, x.previous, c.coarse),
		slot(41, x.next, c.coarse),
		slot(42, x.previous, c.root),
		slot(43, x.next, c.root),
		slot(44, x.endingBefore, c.role),
		slot(45, x.endingAfter, c.role),
		slot(46, x.secondBefore, c.role),
		slot(47, x.secondAfter, c.role),
		slot(48, x.shapes, c.coarse),
		slot(49, x.shapes, c.name),
		slot(50, x.opening, c.name),
		slot(51, x.outline, c.role),
		slot(52, x.next, c.role),
	)
}

// Between returns the features of two readings side by side.
func Between(a, b *Choice) [5]Slot {
	return [...]Slot{
		slot(60, a.fine, b.fine),
		slot(61, a.coarse, b.coarse),
		slot(62, a.role, b.role),
		slot(63, a.role, b.root),
		slot(64, a.root, b.role),
	}
}

// Beam is how far a reading's own score may fall below the best before context is not asked, in units of weight.
const Beam = 5
