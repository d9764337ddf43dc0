package morph

import (
	"math"

	"ozet/turkish/morph/internal/model"
)

// cell is the best path that ends in one candidate.
type cell struct {
	score int64
	from  int // the candidate of the word before
}

// disambiguate gives the words the sequence of analyses with the highest score, by Viterbi's algorithm.
func (a *Analyzer) disambiguate(words []Word) []Word {
	w := a.workspaces.Get().(*workspace)
	defer a.workspaces.Put(w)
	w.entries, w.tokens, w.cells = w.entries[:0], w.tokens[:0], w.cells[:0]
	for _, word := range words {
		e := a.lookup(w, word.Form)
		w.entries, w.tokens = append(w.entries, e), append(w.tokens, &e.token)
	}

	var before []candidate
	for i, e := range w.entries {
		paths := w.cells[len(w.cells)-len(before):]
		ambiguous := len(e.candidates) > 1
		var context model.Context
		if ambiguous {
			context = model.NewContext(w.tokens, i)
		}
		for j := range e.candidates {
			c := &e.candidates[j]
			var best cell
			if i > 0 && (ambiguous || len(before) > 1) {
				best = a.bestPath(before, paths, c)
			}
			if ambiguous {
				w.slots = model.Around(w.slots[:0], &context, &c.choice)
				best.score += int64(c.score + a.model.Score(w.slots))
			}
			w.cells = append(w.cells, best)
		}
		before = e.candidates
	}

	choice, last := 0, w.cells[len(w.cells)-len(before):]
	for j := range last {
		if last[j].score > last[choice].score {
			choice = j
		}
	}
	for i, end := len(words)-1, len(w.cells); i >= 0; i-- {
		candidates := w.entries[i].candidates
		end -= len(candidates)
		words[i].Analysis, choice = &candidates[choice].Analysis, w.cells[end+choice].from
	}
	return words
}

// bestPath extends to c the best of the paths that end in the candidates before it.
func (a *Analyzer) bestPath(before []candidate, paths []cell, c *candidate) cell {
	best := cell{score: math.MinInt64}
	for k := range before {
		slots := model.Between(&before[k].choice, &c.choice)
		if score := paths[k].score + int64(a.model.Score(slots[:])); score > best.score {
			best = cell{score, k}
		}
	}
	return best
}
