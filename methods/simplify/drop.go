package simplify

import "ozet/turkish/morph/tag"

// dropRelativeClauses is Rule 1: it drops each adjectival present participle with its dependents.
// It goes from the right, so that a clause is judged before those inside it.
func (s *sentence) dropRelativeClauses(careful bool, said func(root string) bool) {
	for p := len(s.words) - 1; p >= 0; p-- {
		if !s.endsRelativeClause(p) {
			continue
		}
		first, ok := s.clauseStart(p), true
		if careful {
			first, ok = s.dispensable(first, p, said)
		}
		if !ok || s.length(0, first)+s.length(p+1, len(s.words)) < shortestPiece {
			continue
		}
		for i := first; i <= p; i++ {
			s.words[i].dropped = true
		}
		p = first
	}
}

func (w *word) isRelative() bool { return w.POS == tag.Adj && w.Derivation == tag.PresPart }

// endsRelativeClause reports whether word p is a participle, outside quotations, before a noun phrase.
func (s *sentence) endsRelativeClause(p int) bool {
	w, next := s.at(p), s.at(p+1)
	switch {
	case !w.isRelative() || w.enclosed || w.isCapital() && p > 0:
		return false
	case w.is("geçen") && next.hasRoot("yıl", "sene", "ay", "hafta", "gün", "gece", "yaz", "kış", "sezon", "dönem"):
		return false // "last year"
	case next.isMark():
		return s.at(p+2).enclosed && !next.enclosed && !next.is("(")
	}
	return !next.leansLeft() && !next.isConjunction()
}

// leansLeft reports whether w cannot begin a phrase.
func (w *word) leansLeft() bool {
	return w.POS == tag.Postp || w.POS == tag.Ques ||
		w.is("de", "da", "ki", "ise", "ile", "bile", "dahi", "değil", "diye", "kadar", "bağlı", "ilişkin", "yönelik", "(")
}

func (w *word) separates() bool { return w.isPause() || w.isConjunction() || w.is(":") }

func (w *word) isConjunction() bool { return w.is("ve", "veya", "ya", "yahut", "ile") }

// clauseStart returns the first word of the clause that ends in participle p. The tree proposes
// it, and it moves left while it would cut a phrase or a quotation in two.
func (s *sentence) clauseStart(p int) int {
	// In compounds and coordinations the first word is the head: yardım eden hangs on yardım.
	top := p
	for h := s.words[top].head; h >= 0 && h < top && s.words[h].head >= 0; h = s.words[top].head {
		top = h
	}
	if s.words[top].head < p {
		top = p
	}
	first := s.words[top].leftmost
	for first < p && s.words[first].isPause() {
		first++
	}
	for first > 0 && s.joined(first-1, p) {
		first = s.words[first-1].leftmost
	}
	return s.afterStrayGenitive(first, p)
}

// afterStrayGenitive moves the start of a clause past any genitive that possesses nothing in it.
// A present participle takes no genitive subject, so that word belongs to a later verb or noun.
func (s *sentence) afterStrayGenitive(first, p int) int {
	unowned := 0
	for i := p - 1; i >= first; i-- {
		w, next := s.at(i), s.at(i+1)
		if w.enclosed {
			continue
		}
		if w.Case == tag.Gen && !next.separates() && !next.leansLeft() {
			if unowned == 0 && !next.isMark() {
				return i + 1
			}
			unowned = max(0, unowned-1)
		}
		// In "Avrupa Parlamentosu" the possessor is part of the name.
		if w.mayBePossessed() && !(w.isCapital() && s.at(i-1).isCapital() && s.at(i-1).Case == tag.Nom) {
			unowned++
		}
	}
	return first
}

func (w *word) isPossessed() bool { return w.Possessive != tag.None && w.Possessive != tag.Pnon }

// mayBePossessed allows for the accusative, which looks the same after a consonant.
func (w *word) mayBePossessed() bool { return w.isPossessed() || w.Case == tag.Acc }

// longestReportingVerb is the most words in a verb such as "dile getiren" or "de ifade eden".
const longestReportingVerb = 3

// isReported reports whether w is the verb of indirect speech: geldiğini, geleceğine.
func (w *word) isReported() bool {
	return (w.Derivation == tag.PastPart || w.Derivation == tag.FutPart) && (w.Case == tag.Acc || w.Case == tag.Dat)
}

// joined reports whether words i and i+1 belong together, within the clause of participle p.
func (s *sentence) joined(i, p int) bool {
	left, right := s.at(i), s.at(i+1)
	switch {
	case right.enclosed || right.leansLeft() || right.isConjunction() || right.isPause() || left.End == right.Start:
		return true
	case left.isPause() || left.isConjunction():
		before := s.at(i - 1)
		return before.isRelative() || left.isConjunction() && before.RootPOS != tag.Verb && before.POS != tag.Verb
	case left.isMark():
		return false
	case left.isReported() && p-i <= longestReportingVerb:
		return true
	case i+1 == p:
		return right.hasRoot("ol", "et", "bulun", "al", "ver", "yap", "kal") // these need a complement
	case left.POS == tag.Num || left.POS == tag.Det || left.POS == tag.Adj:
		return true
	case left.POS == tag.Noun && left.Case == tag.Nom && left.isCapital() && right.isCapital():
		return true
	}
	return right.isPossessed() && (left.Case == tag.Gen || left.Case == tag.Nom && left.Possessive == tag.Pnon)
}
