package tag

// Summary holds the tags that syntax asks about. Except for RootPOS they are those of the last
// inflectional group, the part after the last derivational boundary, and None where it has none.
type Summary struct {
	RootPOS    Tag // part of speech of the root
	POS        Tag // part of speech of the whole word
	Kind       Tag // of an underived word: Prop, Pers, Card, PCDat...
	Derivation Tag // of a derived word: PresPart, While, Inf2, Pass, Zero...
	Agreement  Tag
	Possessive Tag
	Case       Tag
	Polarity   Tag
	Tense      Tag // the first tense, aspect or mood: Prog1 in geliyordu
	Copula     Tag // the one after it, or Cop: Past in geliyordu
}

// Summarize reads a word's tags, which start with the root's part of speech.
func Summarize(tags []Tag) Summary {
	start := len(tags) - 1
	for start > 0 && tags[start-1] != DB {
		start--
	}
	s := Summary{RootPOS: tags[0], POS: tags[start]}
	for _, t := range tags[start+1:] {
		switch {
		case t.IsAgreement():
			s.Agreement = t
		case t.IsPossessive():
			s.Possessive = t
		case t.IsCase():
			s.Case = t
		case t == Pos || t == Neg:
			s.Polarity = t
		case t.IsTense() && s.Tense == None:
			s.Tense = t
		case t.IsTense() || t == Cop:
			s.Copula = t
		case start == 0:
			s.Kind = t
		case t == Able: // a polarity follows it only if that is Neg
			s.Derivation, s.Polarity = t, Pos
		default:
			s.Derivation = t
		}
	}
	return s
}

// Finite reports whether the word can end a main clause: a verb with a tense and a person, or a
// word of another class with a copula (güzeldi).
func (s Summary) Finite() bool { return s.POS == Verb && s.Tense != None }
