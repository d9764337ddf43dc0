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
		switch paused := rest > i+1; {
		case w.isWhile() && (!careful || paused && s.giveTense(start, i, rest)):
			w.cut, start = SplitWhile, rest
		case w.isStatement() && paused && (!careful || s.complete(start, i, rest)):
			w.cut, start = SplitCompound, rest
		}
	}
}

func (w *word) isWhile() bool { return w.Derivation == tag.While || w.is("iken") }

// endsClause reports whether w is in -ken, or is the verb of a statement.
func (w *word) endsClause() bool { return w.isWhile() || w.isStatement() }

// isStatement reports whether w is a finite verb that is neither a condition, a wish nor an order.
func (w *word) isStatement() bool {
	switch w.Tense {
	case tag.Desr, tag.Cond, tag.Opt, tag.Imp:
		return false
	}
	return w.Finite() && w.Copula != tag.Cond && !w.is("değil") // "A değil, B" is one clause
}

// canStandAlone reports whether the words from first on make a sentence.
func (s *sentence) canStandAlone(first int) bool {
	end, w := len(s.words), s.at(first)
	return s.length(first, end) >= shortestPiece && !w.leansLeft() && (!w.isMark() || s.at(first+1).enclosed) &&
		s.has(first, end, func(w *word) bool { return w.Finite() || w.is("var", "yok") }) &&
		!s.quotesWithoutMarks(first)
}

// quotesWithoutMarks reports whether a word from first on, such as "dedi", may make direct speech
// of everything before it.
func (s *sentence) quotesWithoutMarks(first int) bool {
	for i := first; i < len(s.words); i++ {
		w := &s.words[i]
		quotes := w.Root == "de" && w.RootPOS == tag.Verb || w.is("diye", "şeklinde", "ifadelerini", "ifadesini")
		if quotes && !w.dropped && !w.enclosed && !s.at(i-1).enclosed {
			return true
		}
	}
	return false
}
