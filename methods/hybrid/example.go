package hybrid

import (
	"slices"

	"ozet/corpus"
	"ozet/methods"
)

// example is what a training topic teaches.
type example struct {
	plan    model
	corpus  string
	z       [][]float64
	targets []float64 // for each candidate, the share of the references that hold it
	goals   []goal
}

func newExample(c methods.Context, references []corpus.Reference) example {
	e, sentences := example{plan: planned.Get(c), corpus: c.Training().Corpus}, methods.Sentences.Get(c)
	if len(sentences) == 0 {
		return e
	}
	e.z, e.targets = columns(c, e.plan.features), make([]float64, len(sentences))
	goals, share := map[methods.Budget]int{}, 1/float64(len(references))
	for k, reference := range references {
		budget := c.Length().For(c.Topic, k)
		budget.Reference = 0
		if _, met := goals[budget]; !met {
			goals[budget], e.goals = len(e.goals), append(e.goals, newGoal(c.Topic, budget, sentences))
		}
		for _, i := range labels(c, reference) {
			e.goals[goals[budget]].candidates[i].gain += share
			e.targets[i] += share
		}
	}
	return e
}

func newGoal(t *methods.Topic, budget methods.Budget, sentences []methods.Sentence) goal {
	g, first := goal{limit: budget.Limit(), cut: budget.Cut}, map[int]int32{}
	for i, s := range sentences {
		if _, met := first[t.Copy(s)]; !met {
			first[t.Copy(s)] = int32(i)
		}
		g.candidates = append(g.candidates, candidate{cost: int32(budget.Cost(s)), wording: first[t.Copy(s)]})
	}
	return g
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
