package methods

import (
	"ozet/methods/param"
)

const noSimplification = "none"

var (
	simplification = param.Choice("simplification", []string{noSimplification}, "how sentences are simplified")
	simplifyAt     = param.Choice("simplify_at", []string{"before", "after"}, "simplify the documents, or a summary 2.5 times too long").When(simplification.Def)
)

// Sentences holds the candidates: the topic's sentences, or their pieces if the cell simplifies first.
var Sentences = &Stage[[]Sentence]{
	Name:    "sentences",
	Needs:   Needs{Params: []*param.Def{simplification.Def}},
	Compute: func(c Context) []Sentence { return c.Source },
}

func (cell *Cell) simplifiesAfter() bool { return cell.Values[simplifyAt.Name] == "after" }

func (cell *Cell) selectThenSimplify(c Context, budget Budget, model Model) *Selection {
	return cell.selection(c, budget, model)
}
