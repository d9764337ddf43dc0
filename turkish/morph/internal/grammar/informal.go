package grammar

// informalRules are added to rules for a word that has no standard reading: spoken forms,
// and particles that were not parted from the word before them. The particles leave no tag.
var informalRules = [states][]rule{
	end: {
		{"DA", "", afterParticle, 0},
		{"ki", "", afterParticle, 0},
		{"mI", "", afterQuestion, 0},
	},
	afterQuestion: {
		{"yIm", "", afterParticle, 0},
		{"sIn", "", afterParticle, 0},
		{"yIz", "", afterParticle, 0},
		{"sInIz", "", afterParticle, 0},
		{"dIr", "", afterParticle, 0},
		{"ydI", "", afterParticle, 0},
	},
	noun: {
		{"gil", "", number, 0},
		{"(I)mlAr", "A3pl P1sg", plainCase, 0},
	},
	passive: {
		{"mIyo", "Neg Prog1", spokenTense, 0},
		{"mIcA", "Neg Fut", spokenFuture, 0},
		{"(y)AmIyo", "^ Verb Able Neg Prog1", spokenTense, 0},
		{"(y)AmIcA", "^ Verb Able Neg Fut", spokenFuture, 0},
	},
	afterAble: {
		{"(I)yo", "Prog1", spokenTense, takesIyor},
		{"(I)cA", "Fut", spokenFuture, 0},
		{"(I)cAk", "Fut", tensed, 0},
	},
	spokenTense: {
		also(spokenFuture),
		{"", "A3sg", end, 0},
		{"sIn", "A2sg", end, 0},
		{"sInIz", "A2pl", end, 0},
		{"lAr", "A3pl", end, 0},
		{"dI", "Past", shortPerson, 0},
		{"mIş", "Narr", person, 0},
		{"sA", "Cond", shortPerson, 0},
	},
	spokenFuture: {
		{"m", "A1sg", end, 0},
		{"n", "A2sg", end, 0},
		{"z", "A1pl", end, 0},
	},
}
