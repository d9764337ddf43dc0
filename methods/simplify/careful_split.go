package simplify

import (
	"slices"

	"ozet/turkish/morph"
	"ozet/turkish/morph/tag"
)

// mainVerb returns the verb, from word first on, that shows the tense and person of the next clause.
func (s *sentence) mainVerb(first int) (verb *word, ok bool) {
	for i := first; i < len(s.words); i++ {
		if w, next := &s.words[i], s.at(i+1); !w.dropped && !w.enclosed && w.isStatement() && (next.isMark() || next.is("ve", "ancak", "ama")) {
			if verb, ok = w, true; !w.isBare() {
				break
			}
		}
	}
	return verb, ok
}

// isBare reports whether verb w may have left its copula and person to a later verb, as the first
// does in "gelmiş, gitmiştik".
func (w *word) isBare() bool {
	return w.Tense != tag.Past && w.Copula == tag.None && w.Agreement == tag.A3sg
}

func (w *word) isThirdPerson() bool { return w.Agreement == tag.A3sg || w.Agreement == tag.A3pl }

// complete reports whether the clause from start to verb needs nothing of the one from rest on.
// It gives a bare verb the copula that it shares: "gelmiş, gitmişti".
func (s *sentence) complete(start, verb, rest int) bool {
	w := s.at(verb)
	main, ok := s.mainVerb(rest)
	if !ok || w.isCapital() || s.at(rest).Finite() || s.has(start, verb, func(w *word) bool { return w.is("hem", "ne", "ya", "ki") }) {
		return false
	}
	if !w.isBare() {
		return true
	}
	if w.Tense == main.Tense && main.Copula != tag.None && main.Agreement == tag.A3sg {
		return w.conjugate(main)
	}
	// A bare -mış, -acak or -r may also be an adjective, unless the next verb is like it.
	return main.Agreement == tag.A3sg && main.Copula == tag.None && w.Tense != tag.Prog2 && (w.Tense == tag.Prog1 || w.Tense == main.Tense)
}

// giveTense makes the -ken verb of the clause from start on finite, in the tense of the main verb,
// and reports whether that is safe.
func (s *sentence) giveTense(start, verb, rest int) bool {
	w := s.at(verb)
	main, ok := s.mainVerb(rest)
	// "Derken" and "gerekirken" mean "just then" and "instead of".
	if !ok || w.is("derken", "gerekirken", "dururken", "beklenirken", "beklerken") {
		return false
	}
	// Beside a future or a necessity, the -ken clause is as often about the present.
	if !main.isThirdPerson() || main.Tense == tag.Fut || main.Tense == tag.Neces || !s.hasOneSubject(start, verb) {
		return false
	}
	// In "Bakan, fiyatlar artarken, satışın düştüğünü söyledi" the clause belongs to the indirect speech.
	if s.has(start, verb, (*word).isPause) && s.has(rest, len(s.words), (*word).isReported) {
		return false
	}
	// Gelirken and ederken can be nouns with a copula, but are so only after an amount: "3 dolarken".
	readings := morph.Candidates(w.Form)
	i := slices.IndexFunc(readings, func(a *morph.Analysis) bool {
		return a.Derivation == tag.While && a.Tags[len(a.Tags)-4] == tag.Aor
	})
	if i < 0 || s.at(verb-1).POS == tag.Num {
		return false
	}
	verbal := word{Word: morph.Word{Form: w.Form, Analysis: readings[i]}}
	if !verbal.conjugate(main) {
		return false
	}
	w.newForm = verbal.newForm
	return true
}

// hasOneSubject reports whether the words from start to verb can hold a subject in the third
// person, and have no second one set off before it, which would belong to the main clause.
func (s *sentence) hasOneSubject(start, verb int) bool {
	found, setOff := false, false
	for i := start; i < verb; i++ {
		w := s.at(i)
		if w.dropped || w.enclosed {
			continue
		}
		if w.is("ben", "sen", "biz", "siz", "bizler", "sizler") || setOff && w.relation == "nsubj" && w.head == verb {
			return false
		}
		setOff = setOff || s.isSetOffSubject(i) && w.isCapital() && s.at(i+1).isPause()
		// A bare noun just before the verb is as likely its object: "görev yaparken".
		found = found || w.relation == "nsubj" || w.Case == tag.Nom && i+1 < verb && s.at(i+1).Case != tag.Nom
	}
	return found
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
