package grammar

// state is a place between two suffixes. It decides which may come next.
type state uint8

const (
	end state = iota
	noun
	number
	possessive
	pluralPossessive
	plainCase
	pronominalCase // after a third-person possessive, where cases start with n
	locative
	genitive
	relative
	adjective
	participle
	possessedParticiple
	numeral
	digits
	infinitive
	predicate
	copula
	pastCopula
	auxiliary // the copula as a word of its own: idi, imiş, ise, iken
	person
	shortPerson
	afterPerson
	verbRoot
	verb
	onlyPassive // after a root that has lost a vowel: çevr-il
	passive
	positive
	negative
	anyPolarity
	afterAble
	tensed
	tensedParticiple
	past
	wish
	optative
	imperative
	afterParticle
	afterQuestion
	spokenTense
	spokenFuture
	states
)

// rule is a suffix: its template (see setting.spell; a final K is k, or ğ before a vowel), its
// tags, with ^ for a derivational boundary, and the state it leads to. A rule with neither
// template nor tags makes one state include another.
type rule struct {
	template, tags string
	next           state
	habit          habits // needed of the stem, if not zero
}

func also(s state) rule { return rule{next: s} }

const bare = "A3sg Pnon Nom "

// rules is the morphotactics of Turkish. A word is complete on reaching end.
// Of two spellings with the same tags, Conjugate takes the earlier.
var rules = [states][]rule{
	noun: {
		also(number),
		{"lI", bare + "^ Adj With", adjective, 0},
		{"sIz", bare + "^ Adj Without", adjective, 0},
		{"lIK", bare + "^ Noun Ness", noun, 0},
		{"lIK", bare + "^ Adj FitFor", end, 0},
		{"CI", bare + "^ Noun Agt", noun, 0},
		{"CI", bare + "^ Adj Agt", end, 0},
		{"CIK", bare + "^ Noun Dim", number, 0},
		{"CAğIz", bare + "^ Noun Dim", number, 0},
		{"sAl", bare + "^ Adj Related", adjective, 0},
		{"(I)msI", bare + "^ Adj JustLike", adjective, 0},
		{"ki", bare + "^ Adj Rel", relative, 0},
		{"kü", bare + "^ Adj Rel", relative, 0},
		{"lArarası", "A3pl Pnon Nom ^ Adj InBetween", end, 0},
		{"lAş", bare + "^ Verb Become", verb, 0},
		{"lAn", bare + "^ Verb Acquire", verb, 0},
	},
	number: {
		{"", "A3sg", possessive, 0},
		{"lAr", "A3pl", pluralPossessive, 0},
		{"lArI", "A3sg P3pl", pronominalCase, 0},
	},
	possessive: {
		{"", "Pnon", plainCase, 0},
		{"(I)m", "P1sg", plainCase, 0},
		{"(I)n", "P2sg", plainCase, 0},
		{"(s)I", "P3sg", pronominalCase, 0},
		{"(I)mIz", "P1pl", plainCase, 0},
		{"(I)nIz", "P2pl", plainCase, 0},
	},
	pluralPossessive: {
		also(possessive),
		{"I", "P3pl", pronominalCase, 0},
	},
	plainCase: {
		{"", "Nom", predicate, 0},
		{"(y)I", "Acc", end, 0},
		{"(y)A", "Dat", predicate, 0},
		{"DA", "Loc", locative, 0},
		{"DAn", "Abl", predicate, 0},
		{"(n)In", "Gen", genitive, 0},
		{"(y)lA", "Ins", predicate, 0},
		{"CA", "Equ", predicate, 0},
	},
	pronominalCase: {
		{"", "Nom", predicate, 0},
		{"nI", "Acc", end, 0},
		{"nA", "Dat", predicate, 0},
		{"ndA", "Loc", locative, 0},
		{"ndAn", "Abl", predicate, 0},
		{"nIn", "Gen", genitive, 0},
		{"ylA", "Ins", predicate, 0},
		{"ncA", "Equ", predicate, 0},
	},
	locative: {
		also(predicate),
		{"ki", "^ Adj Rel", relative, 0},
	},
	genitive: {
		also(predicate),
		{"ki", "^ Pron Rel A3sg Pnon", pronominalCase, 0},
		{"kiler", "^ Pron Rel A3pl Pnon", plainCase, 0},
	},
	relative: {
		also(end),
		{"", "^ Noun Zero A3sg Pnon", pronominalCase, 0},
		{"", "^ Noun Zero", number, 0},
	},
	adjective: {
		also(participle),
		{"lI", "^ Noun Zero " + bare + "^ Adj With", adjective, 0},
		{"sIz", "^ Noun Zero " + bare + "^ Adj Without", adjective, 0},
		{"CA", "^ Adverb Ly", end, 0},
		{"CA", "^ Adj AsIf", predicate, 0},
		{"CAsInA", "^ Adverb AsIf", end, 0},
		{"CI", "^ Noun Agt", noun, 0},
		{"CIK", "^ Adj Dim", predicate, 0},
		{"(I)msI", "^ Adj JustLike", predicate, 0},
		{"lAş", "^ Verb Become", verb, 0},
		{"lAn", "^ Verb Acquire", verb, 0},
	},
	participle: {
		also(predicate),
		{"", "^ Noun Zero", number, 0},
		{"lIK", "^ Noun Ness", noun, 0},
	},
	possessedParticiple: {
		{"", "Pnon", end, 0},
		{"Im", "P1sg", end, 0},
		{"In", "P2sg", end, 0},
		{"I", "P3sg", end, 0},
		{"ImIz", "P1pl", end, 0},
		{"InIz", "P2pl", end, 0},
		{"lArI", "P3pl", end, 0},
	},
	numeral: {
		also(participle),
		{"lI", "^ Noun Zero " + bare + "^ Adj With", adjective, 0},
		{"CI", "^ Noun Agt", noun, 0},
	},
	digits: {
		{"", "Card", numeral, 0},
		{"(I)ncI", "Ord", numeral, 0},
		{"(ş)Ar", "Dist", numeral, 0},
	},
	infinitive: {
		{"", "A3sg Pnon", plainCase, 0},
	},

	predicate: {
		also(end),
		{"", "^ Verb Zero", copula, 0},
	},
	copula: {
		also(pastCopula),
		{"", "Pres", person, 0},
		{"(y)ken", "^ Adverb While", end, 0},
	},
	pastCopula: {
		{"(y)DI", "Past", shortPerson, 0},
		{"(y)mIş", "Narr", person, 0},
		{"(y)mIşçAsInA", "Narr ^ Adverb AsIf", end, 0},
		{"(y)sA", "Cond", shortPerson, 0},
	},
	auxiliary: {
		{"di", "Past", shortPerson, 0},
		{"miş", "Narr", person, 0},
		{"se", "Cond", shortPerson, 0},
		{"ken", "^ Adverb While", end, 0},
	},
	person: {
		{"(y)Im", "A1sg", afterPerson, 0},
		{"sIn", "A2sg", afterPerson, 0},
		{"", "A3sg", end, 0},
		{"(y)Iz", "A1pl", afterPerson, 0},
		{"sInIz", "A2pl", afterPerson, 0},
		{"lAr", "A3pl", end, 0},
		{"DIr", "Cop A3sg", end, 0},
		{"DIrlAr", "Cop A3pl", end, 0},
		{"lArDIr", "Cop A3pl", end, 0},
	},
	shortPerson: {
		{"m", "A1sg", end, 0},
		{"n", "A2sg", end, 0},
		{"", "A3sg", end, 0},
		{"k", "A1pl", end, 0},
		{"nIz", "A2pl", end, 0},
		{"lAr", "A3pl", end, 0},
	},
	afterPerson: {
		also(end),
		{"DIr", "Cop", end, 0},
	},

	verbRoot: {
		also(verb),
		{"(I)ş", "^ Verb Recip", verb, 0},
		{"(I)n", "^ Verb Reflex", verb, 0},
	},
	verb: {
		also(passive),
		{"DIr", "^ Verb Caus", verb, causativeDIr},
		{"t", "^ Verb Caus", verb, causativeT},
		{"Ir", "^ Verb Caus", verb, causativeIr},
		{"Ar", "^ Verb Caus", verb, causativeAr},
		{"It", "^ Verb Caus", verb, causativeIt},
		{"Il", "^ Verb Pass", passive, passiveIl},
		{"(I)n", "^ Verb Pass", passive, passiveIn},
		{"(I)nIl", "^ Verb Pass", passive, passiveIn},
	},
	onlyPassive: {
		{"Il", "^ Verb Pass", passive, 0},
	},
	passive: {
		{"", "Pos", positive, 0},
		{"mA", "Neg", negative, 0},
		{"mIyor", "Neg Prog1", tensed, 0},
		{"(y)AmA", "^ Verb Able Neg", negative, 0},
		{"(y)AmIyor", "^ Verb Able Neg Prog1", tensed, 0},
	},
	positive: {
		also(afterAble),
		{"(y)Abil", "^ Verb Able", afterAble, 0},
		{"(y)Abilin", "^ Verb Able ^ Verb Pass Pos", afterAble, 0},
		{"(y)Iver", "^ Verb Hastily", passive, 0},
		{"(y)Agel", "^ Verb EverSince", verb, 0},
		{"(y)Adur", "^ Verb Repeat", passive, 0},
		{"(y)Ayaz", "^ Verb Almost", passive, 0},
		{"(y)Akal", "^ Verb Stay", passive, 0},
		{"(y)IcI", "^ Noun Agt", noun, 0},
		{"(y)IcI", "^ Adj Agt", predicate, 0},
		{"(y)AsIyA", "^ Adverb Adamantly", end, 0},
		{"mAdAn", "^ Adverb WithoutHavingDoneSo", end, 0},
		{"mAksIzIn", "^ Adverb WithoutHavingDoneSo", end, 0},
		{"(y)AmAdAn", "^ Adverb WithoutBeingAbleToHaveDoneSo", end, 0},
	},
	afterAble: {
		also(anyPolarity),
		{"(I)yor", "Prog1", tensed, takesIyor},
		{"Ar", "Aor", tensedParticiple, aoristAr},
		{"(I)r", "Aor", tensedParticiple, aoristIr},
	},
	negative: {
		also(anyPolarity),
		{"z", "Aor", tensedParticiple, 0},
		{"m", "Aor A1sg", end, 0},
		{"yIz", "Aor A1pl", end, 0},
		{"zlIK", "^ Noun NotState", noun, 0},
		{"yAbil", "^ Verb Able", afterAble, 0},
	},
	anyPolarity: {
		{"DI", "Past", past, 0},
		{"mIş", "Narr", tensedParticiple, 0},
		{"(y)AcAK", "Fut", tensed, 0},
		{"mAktA", "Prog2", tensed, 0},
		{"mAlI", "Neces", tensed, 0},
		{"sA", "Desr", wish, 0},
		{"(y)A", "Opt", optative, 0},
		{"", "Imp", imperative, 0},

		{"(y)An", "^ Adj PresPart", participle, 0},
		{"DIK", "^ Adj PastPart", possessedParticiple, 0},
		{"(y)AcAK", "^ Adj FutPart", possessedParticiple, 0},
		{"DIK", "^ Noun PastPart", number, 0},
		{"(y)AcAK", "^ Noun FutPart", number, 0},
		{"mAK", "^ Noun Inf1", infinitive, 0},
		{"mA", "^ Noun Inf2", noun, 0},
		{"(y)Iş", "^ Noun Inf3", noun, 0},
		{"(y)AsI", "^ Noun FeelLike", number, 0},

		{"(y)ArAk", "^ Adverb ByDoingSo", end, 0},
		{"(y)Ip", "^ Adverb AfterDoingSo", end, 0},
		{"(y)IncA", "^ Adverb When", end, 0},
		{"(y)IncAyA", "^ Adverb When ^ Noun Zero A3sg Pnon Dat", end, 0},
		{"DIkçA", "^ Adverb AsLongAs", end, 0},
		{"(y)AlI", "^ Adverb SinceDoingSo", end, 0},
	},
	tensed: {
		{"lArDI", "Past A3pl", end, 0},
		{"lArmIş", "Narr A3pl", end, 0},
		{"lArsA", "Cond A3pl", end, 0},
		also(person),
		also(pastCopula),
		{"(y)ken", "^ Adverb While", end, 0},
		{"lArken", "A3pl ^ Adverb While", end, 0},
		{"CAsInA", "^ Adverb AsIf", end, 0},
	},
	tensedParticiple: {
		also(tensed),
		{"", "^ Adj Zero", participle, 0},
	},
	past: {
		also(wish),
		{"ysA", "Cond", shortPerson, 0},
		{"msA", "Cond A1sg", end, 0},
		{"nsA", "Cond A2sg", end, 0},
		{"ksA", "Cond A1pl", end, 0},
		{"nIzsA", "Cond A2pl", end, 0},
		{"lArsA", "Cond A3pl", end, 0},
	},
	wish: {
		also(shortPerson),
		{"yDI", "Past", shortPerson, 0},
		{"ymIş", "Narr", person, 0},
		{"lArDI", "Past A3pl", end, 0},
		{"lArmIş", "Narr A3pl", end, 0},
	},
	optative: {
		{"yIm", "A1sg", end, 0},
		{"sIn", "A2sg", end, 0},
		{"", "A3sg", end, 0},
		{"lIm", "A1pl", end, 0},
		{"sInIz", "A2pl", end, 0},
		{"lAr", "A3pl", end, 0},
		{"yDI", "Past", shortPerson, 0},
		{"ymIş", "Narr", person, 0},
	},
	imperative: {
		{"", "A2sg", end, 0},
		{"sAnA", "A2sg", end, 0},
		{"sIn", "A3sg", end, 0},
		{"(y)In", "A2pl", end, 0},
		{"(y)InIz", "A2pl", end, 0},
		{"sAnIzA", "A2pl", end, 0},
		{"sInlAr", "A3pl", end, 0},
	},
}
