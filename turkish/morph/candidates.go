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
	choice model.Choice
	score  int32
	Analysis
}

// workspace is the memory that one call reuses.
type workspace struct {
	parser    *grammar.Parser
	slots     []model.Slot
	readings  []model.Candidate
	ranking   []ranked
	relatives []*model.Candidate
	lemmas    []model.Lemma
	entries   []*entry
	tokens    []*model.Token
	cells     []cell
}

type ranked struct {
	*model.Candidate
	score int32
}

// maxChoices is the most readings of a word among which its context chooses.
const maxChoices = 8

// newEntry analyses a form. If prune is set it keeps only the readings that a context could favour.
func (a *Analyzer) newEntry(w *workspace, form string, prune bool) *entry {
	token := grammar.NewToken(form)
	readings := w.parser.Parse(token)
	e := &entry{form: form, token: model.NewToken(token, readings)}
	w.readings, w.ranking = model.Candidates(w.readings[:0], readings), w.ranking[:0]
	for i := range w.readings {
		w.slots = model.Own(w.slots[:0], token, &e.token, &w.readings[i])
		w.ranking = append(w.ranking, ranked{&w.readings[i], a.model.Score(w.slots)})
	}
	slices.SortStableFunc(w.ranking, func(a, b ranked) int { return cmp.Compare(b.score, a.score) })
	kept := len(w.ranking)
	for prune && (kept > maxChoices || w.ranking[0].score-w.ranking[kept-1].score > model.Beam*model.Scale) {
		kept--
	}
	e.candidates = make([]candidate, kept)
	for i, r := range w.ranking[:kept] {
		e.candidates[i] = candidate{r.Choice, r.score, a.newAnalysis(w, form, r.Candidate)}
	}
	return e
}

func (a *Analyzer) newAnalysis(w *workspace, form string, c *model.Candidate) Analysis {
	w.relatives = model.Relatives(w.relatives[:0], c, w.readings)
	w.lemmas = model.Lemmas(w.lemmas[:0], w.relatives)
	lemma := w.lemmas[0]
	if len(w.lemmas) > 1 {
		best := int32(math.MinInt32)
		for _, l := range w.lemmas {
			w.slots = model.OfLemma(w.slots[:0], l, c, a.model)
			if score := a.model.Score(w.slots); score > best {
				lemma, best = l, score
			}
		}
	}
	analysis := Analysis{
		Root: c.Root, Deepest: deepest(w.relatives), Deriv: c.Deriv, Lemma: ud.Lemma(wholeCompound(lemma), lemma.Reading, form),
		Summary: c.Summary, Tags: slices.Clone(c.Tags), text: c.Text, cuts: c.Cuts,
	}
	if analysis.udTags = analysis.Tags; lemma.Reading != c.Reading || lemma.Stem >= 0 {
		analysis.udTags = slices.Clone(lemma.Tags())
	}
	analysis.UPOS = ud.UPOS(c.Root, analysis.udTags)
	return analysis
}

// deepest returns the shortest root from which the first of the relatives can be believed to come.
// Names and function words come from nothing, and some endings fit too many words by chance (dol-ar, kar-ar).
func deepest(relatives []*model.Candidate) string {
	c := relatives[0]
	root := c.Root
	if c.Origin == grammar.Closed || c.Use() == grammar.AsName {
		return root
	}
	byChance := func(t tag.Tag) bool {
		return (t == tag.Aor || t == tag.Dim || t == tag.FeelLike || t == tag.Rel) && !slices.Contains(c.Tags, t)
	}
	isCommon := func(r *model.Candidate) bool {
		return (r.Origin == grammar.Titled || r.Origin == grammar.Listed && !r.IsName()) && r.Level() > 0
	}
	for _, r := range relatives[1:] {
		if len(r.Root) < len(root) && isCommon(r) && !slices.ContainsFunc(r.Tags, byChance) {
			root = r.Root
		}
	}
	return root
}
