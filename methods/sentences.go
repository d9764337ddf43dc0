package methods

import (
	"slices"

	"ozet/methods/param"
	"ozet/methods/simplify"
	"ozet/turkish/morph"
	"ozet/turkish/parser"
)

const noSimplification = "none"

var (
	policies = func() (names []string) {
		for _, policy := range simplify.Policies {
			names = append(names, policy.Name)
		}
		return names
	}()
	simplification = param.Choice("simplification", append([]string{noSimplification}, policies...), "how Turkish sentences are simplified")
	simplifyAt     = param.Choice("simplify_at", []string{"before", "after"}, "simplify the documents, or a summary 2.5 times too long").When(simplification.Def, policies...)
)

// Sentences holds the candidates: the topic's sentences, or their pieces if the cell simplifies first.
var Sentences = &Stage[[]Sentence]{
	Name:  "sentences",
	Needs: Needs{Params: []*param.Def{simplification.Def}},
	Compute: func(c Context) []Sentence {
		policy := simplification.Of(c.Values)
		if policy == noSimplification {
			return c.Source
		}
		var pieces []Sentence
		position := 0
		for _, source := range c.Source {
			if source.Position == 0 {
				position = 0
			}
			for _, text := range c.Simplify(source.Text, policy) {
				source.Position = position
				pieces = append(pieces, source.Piece(text))
				position++
			}
		}
		return pieces
	},
}

// Simplify returns what a policy of package simplify makes of a Turkish sentence.
func (t *Topic) Simplify(sentence, policy string) []string { return t.simplify(sentence, policy, nil) }

func (t *Topic) simplify(sentence, name string, said func(root string) bool) []string {
	key := [2]string{sentence, name}
	if texts, known := t.pieces[key]; known && said != nil {
		return texts
	}
	tree, parsed := t.trees[sentence]
	if !parsed {
		tree = parser.Parse(t.Analysis(sentence))
		t.trees[sentence] = tree
	}
	asked, ask := false, said
	if said != nil {
		ask = func(root string) bool { asked = true; return said(root) }
	}
	var texts []string
	for _, piece := range simplify.Policies[slices.Index(policies, name)].Apply(sentence, tree, ask) {
		texts = append(texts, piece.Text)
	}
	if said != nil && !asked { // then every summary would get the same pieces
		t.pieces[key] = texts
	}
	return texts
}

func (cell *Cell) simplifiesAfter() bool { return cell.Values[simplifyAt.Name] == "after" }

// selectThenSimplify follows the thesis's section 6.1: summarize to 2.5 times the budget (300 words
// for 120), simplify, and fill the budget with the pieces in the order that their sentences were picked.
func (cell *Cell) selectThenSimplify(c Context, budget Budget, model Model) *Selection {
	long := cell.selection(c, Budget{Words: budget.Words * 5 / 2, Sentences: budget.Sentences * 5 / 2, Cut: budget.Cut, Reference: budget.Reference}, model)
	short := &Selection{Context: c, Budget: budget, Slack: long.Slack, notes: long.notes}
	var kept []morph.Word
	said := func(root string) bool {
		return slices.ContainsFunc(kept, func(w morph.Word) bool { return w.Root == root })
	}
	for _, p := range long.picks {
		if short.Full() {
			break
		}
		for _, text := range c.simplify(p.Text, simplification.Of(cell.Values), said) {
			if piece := p.Sentence.Piece(text); short.Fits(piece) {
				short.AddPiece(piece, p.order, func() string { return p.why })
				kept = append(kept, c.Analysis(text)...)
			}
		}
	}
	return short
}
