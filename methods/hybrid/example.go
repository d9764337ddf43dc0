package hybrid

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"ozet/corpus"
	"ozet/methods"
)

// example is what a training topic teaches.
type example struct {
	plan      model
	sentences []methods.Sentence
	z         [][]float64
	targets   []float64 // for each sentence, the share of the references that hold it
	goals     []goal
}

// goal stands for all the references whose summaries have one length.
type goal struct {
	budget methods.Budget
	gains  []float64 // their part of the targets
}

var exampleStage = &methods.Stage[example]{
	Name:  "hybrid example",
	Needs: methods.Needs{Steps: featureSteps()},
	Compute: func(c methods.Context) example {
		e := example{plan: planned.Get(c), sentences: methods.Sentences.Get(c)}
		if len(e.sentences) == 0 {
			return e
		}
		e.z, e.targets = columns(c, e.plan.features), make([]float64, len(e.sentences))
		for k, reference := range c.References {
			budget := c.BudgetFor(k)
			budget.Reference = 0
			at := slices.IndexFunc(e.goals, func(g goal) bool { return g.budget == budget })
			if at < 0 {
				at, e.goals = len(e.goals), append(e.goals, goal{budget, make([]float64, len(e.sentences))})
			}
			for _, i := range labels(c, reference) {
				e.goals[at].gains[i] += 1 / float64(len(c.References))
			}
		}
		for _, g := range e.goals {
			floats.Add(e.targets, g.gains)
		}
		return e
	},
}

// labels returns the candidates that a reference holds: those that come from its extract's
// sentences, or those that best stand for its abstract.
func labels(c methods.Context, reference corpus.Reference) []int {
	if reference.Extract == nil {
		return standIns(c, reference.Sentences(c.Language))
	}
	var held []int
	for i, s := range methods.Sentences.Get(c) {
		if _, found := slices.BinarySearch(reference.Extract, s.Source); found {
			held = append(held, i)
		}
	}
	return held
}

// standIns keeps adding the candidate that most raises the F-measure between the distinct terms and
// pairs of adjacent terms of the abstract and of those added, until none raises it.
func standIns(c methods.Context, abstract []string) []int {
	indexer, wanted, held := c.Indexer(), map[gram]bool{}, map[gram]bool{}
	for _, sentence := range abstract {
		for _, g := range grams(indexer.Terms(sentence)) {
			wanted[g] = true
		}
	}
	var candidates [][]gram
	for _, s := range methods.Sentences.Get(c) {
		candidates = append(candidates, grams(indexer.Terms(s.Text)))
	}
	var added []int
	for hits, f := 0, 0.0; ; {
		best, bestHits := -1, hits
		for i, candidate := range candidates {
			newHits, size := hits, len(held)
			for _, g := range candidate {
				if !held[g] {
					if size++; wanted[g] {
						newHits++
					}
				}
			}
			if newF := 2 * float64(newHits) / float64(size+len(wanted)); newF > f {
				best, bestHits, f = i, newHits, newF
			}
		}
		if best < 0 {
			return added
		}
		for _, g := range candidates[best] {
			held[g] = true
		}
		added, hits = append(added, best), bestHits
	}
}

// gram is a term, with 1 + the term before it in the high half if it is a pair.
type gram int64

func grams(terms []int32) []gram {
	var all []gram
	for j, term := range terms {
		if all = append(all, gram(term)); j > 0 {
			all = append(all, gram(terms[j-1]+1)<<32|gram(term))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
