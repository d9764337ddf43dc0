package methods

import (
	"context"
	"fmt"
	"iter"
	"slices"
)

// Summary is a cell's answer for one topic.
type Summary struct {
	Sentences []string // in the documents' order
	Text      string   // an outside system's running text, unless that is just its one sentence
	Sources   []int    // for each, the index of the topic's sentence that it came from; nil if unknown
	Why       []string // for each, if the cell explains itself
	Notes     []Note
}

// Note counts something that the reader of a report should know of. Counts add up over topics.
type Note struct {
	Text  string // a plural noun phrase: "concept matches"
	Count int
}

// Request is one summary that a cell will be asked for.
type Request struct {
	Context
	Budget Budget
}

// Budgets returns one budget for the topic, or one for each reference if they are to get different summaries.
func (cell *Cell) Budgets(t *Topic) []Budget {
	budgets := []Budget{cell.Length.For(t, 0)}
	if !cell.Length.MatchReference && !cell.Method.LeaveOneOut {
		return budgets
	}
	differ := cell.Method.LeaveOneOut
	for k := 1; k < len(t.references); k++ {
		budgets = append(budgets, cell.Length.For(t, k))
		differ = differ || !budgets[k].sameSize(budgets[0])
	}
	if differ {
		return budgets
	}
	return budgets[:1]
}

// Prepare shows an opened cell the topics that it is about to summarize, if its method wants to see them first.
func (cell *Cell) Prepare(ctx context.Context, topics iter.Seq2[*Topic, error]) error {
	if cell.Method.Prepare == nil {
		return nil
	}
	return cell.Method.Prepare(ctx, cell.context(nil), func(yield func(Request, error) bool) {
		for t, err := range topics {
			if err != nil {
				yield(Request{}, err)
				return
			}
			for _, budget := range cell.Budgets(t) {
				if !yield(Request{cell.context(t), budget}, nil) {
					return
				}
			}
		}
	})
}

// SummarizeEach returns a summary for each of the budgets, working once for each distinct size.
func (cell *Cell) SummarizeEach(t *Topic, budgets []Budget, model Model) (summaries []Summary, err error) {
	summaries = make([]Summary, len(budgets))
	for k, budget := range budgets {
		if same := slices.IndexFunc(budgets[:k], budget.sameSize); same >= 0 && !cell.Method.LeaveOneOut {
			summaries[k] = summaries[same]
		} else if summaries[k], err = cell.Summarize(t, budget, model); err != nil {
			return nil, err
		}
	}
	return summaries, nil
}

// Summarize returns the cell's summary of a topic. The model matters if Learning is Learnt or Saved.
func (cell *Cell) Summarize(t *Topic, budget Budget, model Model) (summary Summary, err error) {
	if err := cell.CheckSize(t); err != nil {
		return Summary{}, err
	}
	if c := cell.context(t); cell.Method.Write == nil {
		summary = cell.extract(c, budget, model).summary()
	} else if summary, err = cell.Method.Write(c, budget); err != nil {
		return Summary{}, err
	} else if budget.Limit() > 0 && budget.Used(summary.Sentences) > budget.Limit() {
		note := "summaries over the budget, scored uncut"
		if budget.Cut {
			note, summary.Sentences = "summaries cut to the budget", budget.Truncate(summary.Sentences)
			summary.Text, summary.Sources = "", summary.Sources[:min(len(summary.Sources), len(summary.Sentences))]
		}
		summary.Notes = append(summary.Notes, Note{note, 1})
	}
	if len(summary.Sentences) == 0 {
		summary.Notes = append(summary.Notes, Note{"empty summaries", 1})
	}
	return summary, nil
}

// extract has the method pick sentences. Where a number of words would be left unfilled under Budget.Cut,
// or wholly empty, the method's next choice is cut to fit.
func (cell *Cell) extract(c Context, budget Budget, model Model) *Selection {
	s := cell.pick(c, budget, model)
	switch {
	case budget.Words == 0:
		return s
	case len(s.picks) == 0:
		if s.fillFrom(cell.pick(c, Budget{Sentences: 1, Reference: budget.Reference}, model)); s.Used > budget.Words && !budget.Cut {
			s.Note("summaries that are the first choice cut to the budget, since no sentence fitted", 1)
		}
	case !budget.Cut:
		return s
	}
	if budget.Cut && !s.Full() {
		// A method that never passes its limit, as an exact solver, goes on with what it would pick given more room.
		wider := budget
		wider.Words += max(budget.Words, s.longest())
		s.fillFrom(cell.pick(c, wider, model))
	}
	s.cutLast()
	return s
}

func (cell *Cell) pick(c Context, budget Budget, model Model) *Selection {
	if cell.simplifiesAfter() {
		return cell.selectThenSimplify(c, budget, model)
	}
	return cell.selection(c, budget, model)
}

func (cell *Cell) selection(c Context, budget Budget, model Model) *Selection {
	s := &Selection{Context: c, Budget: budget, Sentences: Sentences.Get(c), model: model}
	if len(s.Sentences) > 0 {
		cell.Method.Select(s)
	}
	return s
}

// MaxSentences returns the largest topic that the cell takes; 0 means any.
func (cell *Cell) MaxSentences() int {
	if cell.Method.MaxSentences == nil {
		return 0
	}
	return cell.Method.MaxSentences(cell.root.values)
}

// CheckSize refuses a topic that is too large for the cell.
func (cell *Cell) CheckSize(t *Topic) error {
	if n, limit := len(t.Source), cell.MaxSentences(); limit > 0 && n > limit {
		return fmt.Errorf("%d sentences are more than the limit of %d for %s with these settings; mead takes any number",
			n, limit, cell.Method.Name)
	}
	if limit := cell.Method.MaxBytes; limit > 0 && t.Bytes() > limit {
		return fmt.Errorf("%.1f MB of text are more than the limit of %d MB for %s; mead takes more", float64(t.Bytes())/(1<<20), limit>>20, cell.Method.Name)
	}
	return nil
}
