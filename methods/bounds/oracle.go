package bounds

import (
	"context"
	"fmt"
	"slices"

	"ozet/methods"
	"ozet/methods/coverage/maxcover"
	"ozet/methods/param"
	"ozet/text/stem"
)

var maximize = param.Choice("maximize", []string{"auto", "rouge-2", "rouge-1"},
	"auto is the spec's first metric if that is sentence-f or rouge-1, and else rouge-2")

// goal is a resource so that stored summaries depend on the first metric only where it changes what is maximised.
var goal = &methods.Resource[string]{
	Name:   "oracle's goal",
	Params: []*param.Def{maximize.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (string, func() (string, error), error) {
		name := maximize.Of(v)
		if name == "auto" {
			if name = env.Metric; name != "sentence-f" && name != "rouge-1" {
				name = "rouge-2"
			}
		}
		return name, func() (string, error) { return name, nil }, nil
	},
}

// Oracle picks the sentences that agree best with all the references together.
var Oracle = methods.Register(&methods.Method{
	Name:   "oracle",
	Help:   "bound: the sentences that match the references best, found exactly",
	Bound:  true,
	Needs:  methods.Needs{Params: stem.Params, Steps: []methods.Step{goal}},
	Select: selectBest,
})

func selectBest(s *methods.Selection) {
	var problem maxcover.Problem
	var why func(i int) string
	switch goal.Get(s.Context) {
	case "sentence-f":
		problem, why = sentenceProblem(s)
	case "rouge-1":
		problem, why = ngramProblem(s, 1)
	default:
		problem, why = ngramProblem(s, 2)
	}
	problem.Budget = s.Budget.Limit()
	copyOf := s.Copies()
	for i, sentence := range s.Sentences {
		problem.Items[i].Cost, problem.Items[i].Claims = s.Budget.Cost(sentence), []int32{copyOf(sentence)}
	}
	solution := maxcover.Solve(problem)
	if !solution.Optimal {
		s.Note(maxcover.LimitNote, 1)
	}
	for _, i := range solution.Items {
		s.Add(i, func() string { return why(i) })
	}
	if s.Used == 0 && s.Fits(s.Sentences[0]) && !slices.ContainsFunc(problem.Items, func(item maxcover.Item) bool { return len(item.Concepts) > 0 }) {
		s.Add(0, func() string { return "nothing matches the references, and a summary is never empty" })
	}
}

// sentenceProblem maximises sentence F, averaged over the assessors. With k sentences picked, each
// one that is also in an extract of r sentences adds 2/(k + r) to that assessor's F. Under a word
// budget k is unknown and taken as 0, which gives recall.
func sentenceProblem(s *methods.Selection) (maxcover.Problem, func(int) string) {
	const unit = 1 << 30
	worths, votes := make([]int, len(s.Source)), make([]int, len(s.Source))
	for _, reference := range s.References() {
		for _, source := range reference.Extract {
			worths[source] += unit / (s.Budget.Sentences + len(reference.Extract))
			votes[source]++
		}
	}
	p := maxcover.Problem{Items: make([]maxcover.Item, len(s.Sentences)), Worth: make([][]int, len(s.Source))}
	for i, sentence := range s.Sentences {
		if source := sentence.Source; votes[source] > 0 {
			p.Items[i].Concepts, p.Worth[source] = []int32{int32(source)}, []int{worths[source]}
		}
	}
	return p, func(i int) string {
		return fmt.Sprintf("picked by %d of %d assessors", votes[s.Sentences[i].Source], len(s.References()))
	}
}

// ngramProblem maximises the pooled hits of ROUGE-N, for n of 1 or 2, among the n-grams that lie
// inside the summary's sentences. The j-th mention of an n-gram is a hit in each reference that
// holds it at least j times.
func ngramProblem(s *methods.Selection, n int) (maxcover.Problem, func(int) string) {
	policy, _ := stem.New(s.Values, s.Language) // checked when the cell was opened
	indexer := policy.Indexer(s.Reader)
	p := maxcover.Problem{Items: make([]maxcover.Item, len(s.Sentences))}
	ids := map[[2]int32]int32{} // by first and last term
	for _, reference := range s.References() {
		var terms []int32 // as in ROUGE, a reference's n-grams cross its sentence ends
		for _, sentence := range reference.Sentences(s.Language) {
			terms = append(terms, indexer.Terms(sentence)...)
		}
		counts := map[int32]int{}
		for at := 0; at+n <= len(terms); at++ {
			gram := [2]int32{terms[at], terms[at+n-1]}
			id, known := ids[gram]
			if !known {
				id = int32(len(p.Worth))
				ids[gram], p.Worth = id, append(p.Worth, nil)
			}
			if counts[id] == len(p.Worth[id]) {
				p.Worth[id] = append(p.Worth[id], 0)
			}
			p.Worth[id][counts[id]]++
			counts[id]++
		}
	}
	for i, sentence := range s.Sentences {
		terms := indexer.Terms(sentence.Text)
		for at := 0; at+n <= len(terms); at++ {
			if id, known := ids[[2]int32{terms[at], terms[at+n-1]}]; known {
				p.Items[i].Concepts = append(p.Items[i].Concepts, id)
			}
		}
		slices.Sort(p.Items[i].Concepts)
	}
	return p, func(i int) string {
		return fmt.Sprintf("%d of its %d-grams are in the references", len(p.Items[i].Concepts), n)
	}
}
