package simplify

import (
	"slices"

	"ozet/turkish/morph"
	"ozet/turkish/morph/tag"
)

// mainVerb returns the first verb from word first on that ends a clause of the sentence itself.
func (s *sentence) mainVerb(first int) (*word, bool) {
	for i := first; i < len(s.words); i++ {
		if w, next := &s.words[i], s.at(i+1); !w.dropped && !w.enclosed && w.isStatement() && (next.isMark() || next.is("ve", "ancak", "ama")) {
			return w, true
		}
	}
	return nil, false
}

func (w *word) isThirdPerson() bool { return w.Agreement == tag.A3sg || w.Agreement == tag.A3pl }

// complete reports whether the clause from start to verb needs nothing of the one from rest on.
// Coordinated verbs often leave their last suffixes to the final one: "gelmiş, gitmiştik".
func (s *sentence) complete(start, verb, rest int) bool {
	w := s.at(verb)
	main, ok := s.mainVerb(rest)
	if !ok || w.isCapital() || s.has(start, verb, func(w *word) bool { return w.is("hem", "ne", "ya", "ki") }) {
		return false
	}
	if w.Tense == tag.Past || w.Copula != tag.None || w.Agreement != tag.A3sg {
		return true
	}
	if w.Tense == main.Tense && main.Copula != tag.None && main.Agreement == tag.A3sg {
		return w.conjugate(main)
	}
	// A bare -mış, -acak or -r may also be an adjective, unless the next verb is like it.
	return main.Agreement == tag.A3sg && main.Copula == tag.None && (w.Tense == tag.Prog1 || w.Tense == main.Tense)
}

// giveTense makes the -ken verb of the clause from start on finite, in the tense of the main verb,
// and reports whether that is safe.
func (s *sentence) giveTense(start, verb, rest int) bool {
	w := s.at(verb)
	main, ok := s.mainVerb(rest)
	// "Derken" and "gerekirken" mean "just then" and "instead of".
	if !ok || !main.isThirdPerson() || main.Tense == tag.Neces || w.is("derken", "gerekirken", "dururken", "beklenirken", "beklerken") {
		return false
	}
	// In "Bakan, fiyatlar artarken, satışın düştüğünü söyledi" the clause belongs to the indirect speech.
	if s.has(start, verb, (*word).isPause) && s.has(rest, len(s.words), (*word).isReported) {
		return false
	}
	// Gelirken and ederken can be nouns with a copula, but hardly before a comma.
	readings := morph.Candidates(w.Form)
	i := slices.IndexFunc(readings, func(a *morph.Analysis) bool {
		return a.Derivation == tag.While && a.Tags[len(a.Tags)-4] == tag.Aor
	})
	if i < 0 {
		return false
	}
	verbal := word{Word: morph.Word{Form: w.Form, Analysis: readings[i]}}
	if !verbal.conjugate(main) {
		return false
	}
	w.newForm = verbal.newForm
	return true
}

// conjugate puts w into the third person singular of the tense of main, if there is such a form.
func (w *word) conjugate(main *word) bool {
	tags := []tag.Tag{main.Tense, main.Copula, tag.A3sg}
	if main.Copula == tag.None {
		tags = []tag.Tag{main.Tense, tag.A3sg}
	}
	form, ok := morph.Conjugate(w.Word, tags...)
	w.newForm = form
	return ok
}
