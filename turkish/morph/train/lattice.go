package train

import (
	"slices"
	"strings"

	"ozet/turkish/conllu"
	"ozet/turkish/morph/internal/grammar"
	"ozet/turkish/morph/internal/model"
	"ozet/turkish/morph/internal/ud"
	"ozet/turkish/morph/tag"
)

// node is a reading of a word in a training sentence.
type node struct {
	own    []model.Slot
	choice model.Choice
	right  bool   // nothing in the annotation speaks against it more than against the others
	lemmas []node // the choice of lemma that follows, where a treebank settles it
}

// lattice is a sentence with all the readings of its words.
type lattice struct {
	nodes      [][]node
	contexts   []model.Context
	convention convention
}

func newLattice(roots grammar.Lexicon, s sentence) lattice {
	l := lattice{convention: s.convention}
	parser := grammar.NewParser(roots)
	var tokens []*model.Token
	for _, gold := range s.tokens {
		t := grammar.NewToken(gold.form)
		readings := parser.Parse(t)
		token, candidates := model.NewToken(t, readings), model.Candidates(nil, readings)
		nodes, fits := make([]node, len(readings)), make([]int, len(readings))
		for i := range candidates {
			c := &candidates[i]
			nodes[i] = node{own: model.Own(make([]model.Slot, 0, 32), t, &token, c), choice: c.Choice}
			if gold.tags != nil {
				fits[i] = gold.oflazerFit(c)
				continue
			}
			lemmas := model.Lemmas(nil, model.Relatives(nil, c, candidates))
			right := slices.IndexFunc(lemmas, func(l model.Lemma) bool { return gold.hasRoot(ud.Lemma(l.Text, l.Reading, gold.form)) })
			fits[i] = points(100, right >= 0) + gold.universalFit(c, lemmas[max(right, 0)])
			if right >= 0 && len(lemmas) > 1 {
				for j, lemma := range lemmas {
					nodes[i].lemmas = append(nodes[i].lemmas, node{own: model.OfLemma(nil, lemma, c, roots), right: j == right})
				}
			}
		}
		best := slices.Max(fits)
		for i := range nodes {
			nodes[i].right = fits[i] == best || gold.mayBeFunctionWord(&candidates[i])
		}
		l.nodes, tokens = append(l.nodes, nodes), append(tokens, &token)
	}
	for i := range tokens {
		l.contexts = append(l.contexts, model.NewContext(tokens, i))
	}
	return l
}

func points(n int, earned bool) int {
	if earned {
		return n
	}
	return 0
}

// hasRoot compares roots without case, circumflexes, stops or apostrophes.
func (t token) hasRoot(root string) bool { return plainRoot(t.root) == plainRoot(root) }

// oflazerFit says how well a reading agrees with the annotation. The root counts for more than all the tags.
func (t token) oflazerFit(r *model.Candidate) int {
	if t.unanalysed && (r.Origin == grammar.Guessed || !t.hasRoot(r.Root)) { // a stand-in counts only if the lexicon bears it out
		return 0
	}
	want := replaceEnding(replaceEnding(t.tags, ablativeNoun, withoutDoing), asAdjective, asFinite)
	got := replaceEnding(r.Tags, asAdjective, asFinite)
	gold, s, fit := tag.Summarize(want), tag.Summarize(got), points(100, t.hasRoot(r.Root))
	fit += points(10, slices.Equal(want, got)) + points(1, (t.class() == grammar.Name) == r.IsName())
	for _, pair := range [][2]tag.Tag{
		{gold.RootPOS, s.RootPOS}, {gold.POS, s.POS}, {gold.Derivation, s.Derivation}, {gold.Agreement, s.Agreement},
		{gold.Possessive, s.Possessive}, {gold.Case, s.Case}, {gold.Tense, s.Tense}, {gold.Polarity, s.Polarity},
	} {
		fit += points(1, pair[0] == pair[1])
	}
	return fit
}

// Two faults of TrMor's automatic tagging are not to be learnt. It takes nearly every -mAdAn for a
// verbal noun, though most are converbs, and nearly every -mIş or aorist before a noun for a finite verb.
var (
	ablativeNoun = []tag.Tag{tag.Noun, tag.Inf2, tag.A3sg, tag.Pnon, tag.Abl}
	withoutDoing = []tag.Tag{tag.Adverb, tag.WithoutHavingDoneSo}
	asAdjective  = []tag.Tag{tag.DB, tag.Adj, tag.Zero}
	asFinite     = []tag.Tag{tag.A3sg}
)

// mayBeFunctionWord excuses a third fault: conjunctions and postpositions taken apart (hatta as hat-ta).
func (t token) mayBeFunctionWord(c *model.Candidate) bool {
	return t.tags != nil && !t.hasRoot(c.Root) && (c.Summary.POS == tag.Conj || c.Summary.POS == tag.Postp)
}

func replaceEnding(tags, old, with []tag.Tag) []tag.Tag {
	if n := len(tags) - len(old); n > 0 && slices.Equal(tags[n:], old) {
		return slices.Concat(tags[:n], with)
	}
	return tags
}

// universalFit compares a reading with a treebank's part of speech and features.
func (t token) universalFit(r *model.Candidate, lemma model.Lemma) int {
	upos := ud.UPOS(r.Root, lemma.Tags())
	fit := points(2, t.upos == upos || upos == "CCONJ" && (t.upos == "CONJ" || t.upos == "SCONJ" || t.upos == "PART"))
	if s := r.Summary; conllu.Value(t.feats, "Proper") != "" { // the Turkish Web Treebank has features of its own
		return fit + points(1, strings.Replace(conllu.Value(t.feats, "Case"), "Bare", "Nom", 1) == s.Case.String()) +
			points(1, conllu.Value(t.feats, "Possessive") == s.Possessive.String()) +
			points(1, (conllu.Value(t.feats, "TenseAspectMood") != "") == (s.Finite() && s.Derivation != tag.Zero))
	}
	ours := ud.Features(r.Root, lemma.Tags())
	for _, name := range []string{"Case", "Person[psor]", "Number[psor]", "VerbForm", "Tense", "Number", "Polarity", "Mood", "PronType"} {
		want, got := conllu.Value(t.feats, name), conllu.Value(ours, name)
		// A missing possessor or verb form means that there is none; other features are often just left out.
		telling := want != "" || name == "Person[psor]" || name == "VerbForm"
		fit += points(1, telling && want == got)
	}
	return fit
}
