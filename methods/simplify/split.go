package simplify

import "ozet/turkish/morph/tag"

// shortestPiece is the fewest words that a rule leaves in a sentence.
const shortestPiece = 2

// splitClauses applies Rule 2, a cut after a finite clause and its comma or semicolon, and Rule 3,
// a cut after a word in -ken.
func (s *sentence) splitClauses(careful bool) {
	end := len(s.words)
	if s.has(0, end, func(w *word) bool { return w.is("?") }) {
		return // a question may cover both clauses
	}
	start := 0
	for i := range s.words {
		w, rest := &s.words[i], i+1
		if s.at(rest).isPause() {
			rest++
		}
		if w.dropped || w.enclosed || !w.endsClause() || s.length(start, i+1) < shortestPiece || !s.canStandAlone(rest) {
			continue
		}
		switch {
		case w.Derivation == tag.While && !careful:
			w.cut, start = SplitWhile, rest
		case w.Finite() && rest > i+1:
			w.cut, start = SplitCompound, rest
		}
	}
}

// endsClause reports whether w is in -ken, or is the verb of a statement.
func (w *word) endsClause() bool { return w.Derivation == tag.While || w.isStatement() }

// isStatement reports whether w is a finite verb that is neither a condition, a wish nor an order.
func (w *word) isStatement() bool {
	return w.Finite() && w.Tense != tag.Desr && w.Tense != tag.Cond && w.Copula != tag.Cond && w.Tense != tag.Opt && w.Tense != tag.Imp
}

// canStandAlone reports whether the words from first on make a sentence.
func (s *sentence) canStandAlone(first int) bool {
	end, w := len(s.words), s.at(first)
	return s.length(first, end) >= shortestPiece && !w.leansLeft() && (!w.isMark() || s.at(first+1).enclosed) &&
		s.has(first, end, func(w *word) bool { return w.Finite() || w.is("var", "yok", "değil") })
}
