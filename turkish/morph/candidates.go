package morph

import (
	"cmp"
	"math"
	"slices"

	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/internal/model"
	"ozet/turkish/morph/internal/ud"
	"ozet/turkish/morph/tag"
)

// entry is all that is known of a form before its context is.
type entry struct {
	form       string
	token      model.Token
	candidates []candidate // best first
}

type candidate struct {
	Analysis
	choice model.Choice
	score  int32
}

// scored is a reading with its scores out of context.
type scored struct {
	*grammar.Reading
	summary           tag.Summary
	choice            model.Choice
	score, lemmaScore int32
}

// workspace is the memory that one call reuses.
type workspace struct {
	parser   *grammar.Parser
	slots    []model.Slot
	readings []scored
	entries  []*entry
	tokens   []*model.Token
	cells    []cell
}

// newEntry analyses a form, keeping the readings that score within beam of the best.
func (a *Analyzer) newEntry(w *workspace, form string, beam int32) *entry {
	token := grammar.NewToken(form)
	readings := w.parser.Parse(token)
	e := &entry{form: form, token: model.NewToken(token, readings)}
	w.readings = w.readings[:0]
	best := int32(math.MinInt32)
	for i := range readings {
		r := scored{Reading: &readings[i], summary: tag.Summarize(readings[i].Tags)}
		r.choice = model.NewChoice(r.Reading, r.summary)
		w.slots = model.Own(w.slots[:0], token, &e.token, r.Reading, &r.choice)
		r.score, r.lemmaScore = a.model.Score(w.slots), a.model.LemmaScore(w.slots)
		w.readings, best = append(w.readings, r), max(best, r.score)
	}
	slices.SortStableFunc(w.readings, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	kept := len(w.readings)
	for best-w.readings[kept-1].score > beam {
		kept--
	}
	e.candidates = make([]candidate, kept)
	for i := range e.candidates {
		r := &w.readings[i]
		treebank, deepest := r.relatives(w.readings)
		analysis := Analysis{
			Root: r.Root, Deepest: deepest.Root, Deriv: r.Deriv, Lemma: ud.Lemma(treebank.Reading, form), UPOS: ud.UPOS(treebank.Reading),
			Summary: r.summary, Tags: slices.Clone(r.Tags), text: token.Text, cuts: r.Cuts,
		}
		if analysis.udTags = analysis.Tags; treebank != r {
			analysis.udTags = slices.Clone(treebank.Tags)
		}
		e.candidates[i] = candidate{analysis, r.choice, r.score}
	}
	return e
}

// stay is how much better another depth must suit the treebanks before the lemma leaves the root.
var Stay int32 = 1 * model.Scale

// relatives looks among the readings that differ from r only in how much of the stem is the
// root (görüşme, görüş-me, gör-üş-me). It returns the one a treebank would choose, and the deepest.
func (r *scored) relatives(all []scored) (treebank, deepest *scored) {
	treebank, deepest = r, r
	best := r.lemmaScore + Stay
	for i := range all {
		other := &all[i]
		if other.Root == r.Root || other.Deriv != r.Deriv || other.inflection() != r.inflection() {
			continue
		}
		if other.lemmaScore > best {
			treebank, best = other, other.lemmaScore
		}
		if len(other.Root) < len(deepest.Root) && r.derivesFrom(other) {
			deepest = other
		}
	}
	return treebank, deepest
}

// inflection is the summary without what depends on the depth of the root.
func (r *scored) inflection() tag.Summary {
	s := r.summary
	s.RootPOS, s.Kind, s.Derivation = tag.None, tag.None, tag.None
	return s
}

// derivesFrom reports whether the root of r can be believed to come from that of other. Names and
// function words derive from nothing, and endings such as the aorist fit too many words by chance (dol-ar, kar-ar).
func (r *scored) derivesFrom(other *scored) bool {
	if r.Origin == grammar.Closed || r.IsName() || other.Origin == grammar.Guessed || other.IsName() {
		return false
	}
	return other.Entry.Level(other.Use()) > 0 && !slices.ContainsFunc(other.Tags, func(t tag.Tag) bool {
		return (t == tag.Aor || t == tag.Dim || t == tag.FeelLike || t == tag.Rel) && !slices.Contains(r.Tags, t)
	})
}
