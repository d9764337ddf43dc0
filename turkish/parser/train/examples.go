package train

import (
	"slices"

	"ozet/turkish/conllu"
	"ozet/turkish/morph"
	"ozet/turkish/parser/internal/model"
)

// minCount is how often a feature must occur to get an embedding.
const minCount = 3

// example is a sentence in the terms of model.Learn.
type example struct {
	features         [][]model.Feature
	style            string
	heads, relations []int
}

// newExample uses our own analyses of the words, mistakes and all, since those are what the parser will meet.
func newExample(s styled) example {
	e := example{style: s.style}
	for i, w := range morph.AnalyzeForms(s.Forms()) {
		gold := s.Words[i]
		head, relation := gold.Head-1, slices.Index(model.Relations, gold.Relation)
		if relation < 0 {
			relation = slices.Index(model.Relations, universal(gold.Relation))
		}
		switch gold.Head {
		case conllu.NoHead:
			head, relation = -1, -1
		case 0:
			head, relation = i, -1
		}
		e.features = append(e.features, model.AppendFeatures(nil, w))
		e.heads, e.relations = append(e.heads, head), append(e.relations, relation)
	}
	return e
}

func styleFeature(style string) model.Feature { return model.NewFeature("style", style) }

// commonFeatures returns the features that are worth an embedding, in the order they become so.
func commonFeatures(examples []example) []model.Feature {
	var common []model.Feature
	counts := map[model.Feature]int{}
	count := func(f model.Feature) {
		if counts[f]++; counts[f] == minCount {
			common = append(common, f)
		}
	}
	for _, e := range examples {
		if e.style != imst {
			count(styleFeature(e.style))
		}
		for _, f := range slices.Concat(e.features...) {
			count(f)
		}
	}
	return common
}
