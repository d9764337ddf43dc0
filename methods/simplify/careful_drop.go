package simplify

import (
	"slices"
	"strings"

	"ozet/turkish/lang"
	"ozet/turkish/morph"
	"ozet/turkish/morph/tag"
)

// dispensable decides whether the careful drop removes the clause that ends in participle p and,
// by the tree, starts at first. It returns where the clause really starts.
func (s *sentence) dispensable(first, p int, said func(root string) bool) (int, bool) {
	name, named := s.nameAfter(p)
	if s.at(p).isAlsoNoun() && (s.at(p-1).mayPrecedeNoun() || !named || !s.isSetOffSubject(name)) {
		return 0, false
	}
	start := s.mainClauseStart(p)
	plain := func(from, to int) bool { return !s.has(from, to, (*word).separates) }
	var delimited bool
	if named && s.isSetOffSubject(name) {
		// Nothing of the main clause but a connective comes before such a subject.
		first, delimited = start, first <= start || plain(start, p)
	} else {
		afterSubject := s.at(first-1).isPause() && s.isSetOffSubject(first-2) && plain(start, first-1)
		delimited = (first == start || afterSubject) && plain(first, p)
	}
	// What somebody said ("geleceğini belirten Ak") is the news itself, and no background.
	background := named && !s.words[p].is("diyen", "soran") && !s.has(first, p, (*word).isReported)
	return first, delimited && s.selfContained(first, p) && (background || s.alreadySaid(first, p, said))
}

// isAlsoNoun reports whether participle w is a noun too, as alan ("area") and bakan ("minister") are.
func (w *word) isAlsoNoun() bool {
	return slices.ContainsFunc(morph.Candidates(w.folded), func(a *morph.Analysis) bool { return a.POS == tag.Noun && a.Root == w.folded })
}

// mayPrecedeNoun reports whether w can modify a noun, or stands before the start of a phrase.
func (w *word) mayPrecedeNoun() bool {
	return w.isMark() || w.isConjunction() || slices.ContainsFunc(morph.Candidates(w.Form), func(a *morph.Analysis) bool {
		return a.POS == tag.Adj || a.POS == tag.Num || a.POS == tag.Det
	})
}

// longestTitle is the most small-lettered words that may stand between a participle and a name,
// as in "yaralanan 35 yaşındaki sürücü Ali Ak".
const longestTitle = 3

func (w *word) canBeTitle() bool {
	if w.POS == tag.Noun {
		return w.Case == tag.Nom && w.Agreement == tag.A3sg && !w.isPossessed()
	}
	return w.POS == tag.Num || w.POS == tag.Adj && w.RootPOS != tag.Verb
}

// isOccupation reports whether w ends in -CI, as sürücü and işçi do.
func (w *word) isOccupation() bool {
	stem := strings.TrimRight(w.folded, "ıiuü")
	return stem != w.folded && (strings.HasSuffix(stem, "c") || strings.HasSuffix(stem, "ç"))
}

// nameAfter returns the last word of the proper name that participle p modifies, if it modifies
// one. A name needs no narrowing down, so its clause is likely non-restrictive.
func (s *sentence) nameAfter(p int) (int, bool) {
	i := p + 1
	for ; !s.at(i).isCapital(); i++ {
		if i > p+longestTitle || !s.at(i).canBeTitle() {
			return 0, false
		}
	}
	titled := s.has(p+1, i, func(w *word) bool { return w.POS == tag.Noun && !w.isOccupation() })
	for s.at(i+1).isCapital() && !s.at(i).hasSuffix() {
		i++
	}
	// A bare name before a noun is only its modifier: "gelen Türk işçiler".
	// A noun before an inflected name may be no title, but what the clause narrows down: "yıkılan bina Ak'a satıldı".
	last := s.at(i)
	whole := !titled && last.hasSuffix() && last.POS == tag.Noun && !s.at(i+1).isCapital() || s.isSetOffSubject(i)
	return i, whole && last.Agreement != tag.A3pl
}

// isSetOffSubject reports whether word i is a noun without case, before a comma, "ise" or "de".
func (s *sentence) isSetOffSubject(i int) bool {
	w := s.at(i)
	bare := w.POS == tag.Noun && w.Case == tag.Nom || w.isCapital() && !w.hasSuffix() && i > 0
	return bare && s.at(i+1).is(",", "ise", "de", "da")
}

// mainClauseStart returns the first word after the last clause that ends before word i, and after
// any connective there.
func (s *sentence) mainClauseStart(i int) int {
	for i > 0 && !(s.at(i-1).isPause() && s.at(i-2).endsClause() && !(s.at(i-2).Finite() && s.at(i-2).isBare()) && !s.at(i-1).enclosed) {
		i--
	}
	switch two := s.at(i).folded + " " + s.at(i+1).folded; {
	case s.at(i).is("ancak", "ama", "fakat", "ayrıca", "oysa", "çünkü"):
		i++
	case two == "öte yandan" || two == "bu arada" || two == "diğer yandan" || two == "diğer taraftan":
		i += 2
	}
	if s.at(i).isPause() {
		i++
	}
	return i
}

// selfContained reports whether the words from first to p can be one clause and nothing more: they
// hold no finite verb, and no name that is coordinated with the noun after p.
func (s *sentence) selfContained(first, p int) bool {
	for i := first; i < p; i++ {
		if w := s.at(i); !w.enclosed && w.isRelative() {
			if name, _ := s.nameAfter(i); name > 0 && s.at(name+1).separates() {
				return false
			}
		}
	}
	return first <= p && !s.at(first).enclosed && !s.has(first, p, func(w *word) bool { return w.isStatement() || w.is(":") })
}

// alreadySaid reports whether the summary holds the root of every content word of the clause.
// One word alone is too likely to be there by chance.
func (s *sentence) alreadySaid(first, p int, said func(root string) bool) bool {
	if said == nil {
		return false
	}
	content := 0
	for _, w := range s.words[first : p+1] {
		if w.isMark() || lang.Turkish.IsStopWord(w.folded) {
			continue
		}
		if !said(w.Root) {
			return false
		}
		content++
	}
	return content >= 2
}
