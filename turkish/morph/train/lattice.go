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
			nodes[i].right = fits[i] == best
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
	if t.unanalysed && (r.Origin == grammar.Guessed || !t.hasRoot(r.Root)) {
		return 0
	}
	s, fit := r.Summary, points(100, t.hasRoot(r.Root))
	gold := tag.Summarize(t.tags)
	fit += points(10, slices.Equal(t.tags, r.Tags)) + points(1, (t.class() == grammar.Name) == r.IsName())
	for _, pair := range [][2]tag.Tag{
		{gold.RootPOS, s.RootPOS}, {gold.POS, s.POS}, {gold.Derivation, s.Derivation}, {gold.Agreement, s.Agreement},
		{gold.Possessive, s.Possessive}, {gold.Case, s.Case}, {gold.Tense, s.Tense}, {gold.Polarity, s.Polarity},
	} {
		fit += points(1, pair[0] == pair[1])
	}
	return fit
}

// universalFit compares a reading with a treebank's part of speech and features.
func (t token) universalFit(r *model.Candidate, lemma model.Lemma) int {
	upos := t.upos
	if alias, ok := map[string]string{"CONJ": "CCONJ", "SCONJ": "CCONJ", "PART": "CCONJ"}[upos]; ok {
		upos = alias
	}
	fit := points(2, upos == ud.UPOS(r.Root, lemma.Tags()))
	ours := ud.Features(r.Root, lemma.Tags())
	theirs := t.feats
	if conllu.Value(theirs, "Proper") != "" {
		s := r.Summary
		return fit + points(1, strings.Replace(conllu.Value(theirs, "Case"), "Bare", "Nom", 1) == s.Case.String()) +
			points(1, conllu.Value(theirs, "Possessive") == s.Possessive.String())
	}
	for _, name := range []string{"Case", "Person[psor]", "Number[psor]", "VerbForm", "Tense", "Number", "Polarity", "Mood", "PronType"} {
		want, got := conllu.Value(theirs, name), conllu.Value(ours, name)
		// A missing possessor or verb form means that there is none; other features are often just left out.
		telling := want != "" || name == "Person[psor]" || name == "VerbForm"
		fit += points(1, telling && want == got)
	}
	return fit
}
