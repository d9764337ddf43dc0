package grammar

// Entry is what is known of a root: its classes, its sound changes and how common it is.
// The zero Entry is an unknown root.
type Entry uint64

// The classes of an Entry. A root may have several.
const (
	Noun Entry = 1 << iota
	Adjective
	Adverb
	Verb
	Name
	Interjection
	Duplicate // half of a pair such as "harıl harıl"
	BareStem  // a Noun that dictionaries list with a possessive: milletvekil(i)

	Softens       // before a vowel: kitabı; of a Verb, see SoftVerb
	StaysHard     // hukuku; a root with two meanings may have both
	TakesFront    // front suffixes after a back vowel: saati
	TakesOwn      // suffixes in harmony with its last vowel
	DropsVowel    // ağzı
	Doubles       // hakkı
	SoftVerb      // gidiyor
	VerbDrops     // çevril
	InDictionary  // as a word that is no name
	InNameList    // as a name
	entryFlagBits = iota

	// Common holds the classes of ordinary words.
	Common = Noun | Adjective | Adverb | Verb | Interjection | Duplicate
)

// Is reports whether the entry has any of the flags.
func (e Entry) Is(flags Entry) bool { return e&flags != 0 }

// Use is a way in which a root is counted in running text.
type Use uint8

// The uses of a root.
const (
	AsNominal Use = iota
	AsVerb
	AsName
	Uses
)

// An Entry fits in EntryBits, with MaxLevel as the top of its scale of frequency.
const (
	levelBits = 4
	MaxLevel  = 1<<levelBits - 1
	EntryBits = entryFlagBits + int(Uses)*levelBits
)

// Level is the logarithm of the root's frequency in one use; 0 if it was not seen.
func (e Entry) Level(u Use) int { return int(e >> (entryFlagBits + levelBits*u) & MaxLevel) }

// Level returns the part of an Entry that holds one level.
func Level(u Use, level int) Entry {
	return Entry(min(level, MaxLevel)) << (entryFlagBits + levelBits*u)
}

// Lexicon knows the roots of the open classes.
type Lexicon interface {
	Lookup(root string) Entry
}
