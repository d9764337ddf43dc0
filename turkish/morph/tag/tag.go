// Package tag names the morphological tags, in Oflazer's notation.
package tag

import "slices"

// Tag is a part of speech, an inflection or a derivation.
type Tag uint8

// None stands where a word has no tag of some kind. DB is a derivational boundary.
const (
	None Tag = iota
	DB

	// Parts of speech.
	Noun
	Adj
	Adverb
	Verb
	Pron
	Num
	Det
	Conj
	Postp
	Ques
	Interj
	Dup
	Punc

	// Kinds of noun, pronoun, numeral and postposition (by the case it governs).
	Prop
	Pers
	Demons
	Quant
	Reflex
	Card
	Ord
	Dist
	Real
	Percent
	Range
	Time
	PCNom
	PCAcc
	PCDat
	PCAbl
	PCGen
	PCIns

	// Agreement.
	A1sg
	A2sg
	A3sg
	A1pl
	A2pl
	A3pl

	// Possessives.
	Pnon
	P1sg
	P2sg
	P3sg
	P1pl
	P2pl
	P3pl

	// Cases.
	Nom
	Acc
	Dat
	Loc
	Abl
	Gen
	Ins
	Equ

	// Polarity.
	Pos
	Neg

	// Tense, aspect and mood.
	Pres
	Past
	Narr
	Fut
	Aor
	Prog1
	Prog2
	Desr
	Neces
	Opt
	Imp
	Cond

	// Cop is the -DIr of general statements.
	Cop

	// Derivations from verb to verb; Reflex is one too.
	Pass
	Caus
	Recip
	Able
	Hastily
	EverSince
	Repeat
	Almost
	Stay

	// Participles and verbal nouns.
	PresPart
	PastPart
	FutPart
	Inf1
	Inf2
	Inf3
	NotState
	FeelLike

	// Converbs.
	While
	When
	ByDoingSo
	AfterDoingSo
	AsLongAs
	SinceDoingSo
	WithoutHavingDoneSo
	WithoutBeingAbleToHaveDoneSo
	Adamantly
	AsIf

	// Other derivations; Zero has no suffix.
	Zero
	With
	Without
	Ness
	FitFor
	Agt
	Dim
	Rel
	Related
	JustLike
	InBetween
	Ly
	Become
	Acquire
)

var names = [...]string{
	"", "DB",
	"Noun", "Adj", "Adverb", "Verb", "Pron", "Num", "Det", "Conj", "Postp",
	"Ques", "Interj", "Dup", "Punc",
	"Prop", "Pers", "Demons", "Quant", "Reflex", "Card", "Ord", "Dist", "Real",
	"Percent", "Range", "Time", "PCNom", "PCAcc", "PCDat", "PCAbl", "PCGen", "PCIns",
	"A1sg", "A2sg", "A3sg", "A1pl", "A2pl", "A3pl",
	"Pnon", "P1sg", "P2sg", "P3sg", "P1pl", "P2pl", "P3pl",
	"Nom", "Acc", "Dat", "Loc", "Abl", "Gen", "Ins", "Equ",
	"Pos", "Neg",
	"Pres", "Past", "Narr", "Fut", "Aor", "Prog1", "Prog2", "Desr", "Neces",
	"Opt", "Imp", "Cond",
	"Cop",
	"Pass", "Caus", "Recip", "Able", "Hastily", "EverSince", "Repeat", "Almost", "Stay",
	"PresPart", "PastPart", "FutPart", "Inf1", "Inf2", "Inf3", "NotState", "FeelLike",
	"While", "When", "ByDoingSo", "AfterDoingSo", "AsLongAs", "SinceDoingSo",
	"WithoutHavingDoneSo", "WithoutBeingAbleToHaveDoneSo", "Adamantly", "AsIf",
	"Zero", "With", "Without", "Ness", "FitFor", "Agt", "Dim", "Rel", "Related", "JustLike",
	"InBetween", "Ly", "Become", "Acquire",
}

func (t Tag) String() string { return names[t] }

// Parse returns the tag of that name, or None.
func Parse(name string) Tag { return Tag(max(0, slices.Index(names[:], name))) }

// IsAgreement reports whether t is one of A1sg to A3pl.
func (t Tag) IsAgreement() bool { return A1sg <= t && t <= A3pl }

// IsPossessive reports whether t is one of Pnon to P3pl.
func (t Tag) IsPossessive() bool { return Pnon <= t && t <= P3pl }

// IsCase reports whether t is one of Nom to Equ.
func (t Tag) IsCase() bool { return Nom <= t && t <= Equ }

// IsTense reports whether t is a tense, aspect or mood.
func (t Tag) IsTense() bool { return Pres <= t && t <= Cond }

// IsConverb reports whether t makes an adverb of a verb.
func (t Tag) IsConverb() bool { return While <= t && t <= AsIf }
