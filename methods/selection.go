package methods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Selection is a summary while a method picks its sentences.
type Selection struct {
	Context
	Budget    Budget
	Sentences []Sentence // the candidates, in the documents' order; never empty
	Used      int        // of Budget.Limit
	Slack     float64    // the share by which the method lets a last sentence pass the limit

	picks  []pick
	chosen map[int]bool // by Topic.Copy
	notes  []Note
	model  Model
}

type pick struct {
	Sentence
	order int // among the pieces of one source sentence
	why   string
}

// Repeats reports whether the summary already has a sentence with the same words.
func (s *Selection) Repeats(sentence Sentence) bool { return s.chosen[s.Copy(sentence)] }

// HasRoom reports whether a sentence would leave the summary within the limit, or nearer to it than
// now and less than Slack above it: under 132 words for 120 and a Slack of 0.1. Under Budget.Cut, any room will do.
func (s *Selection) HasRoom(sentence Sentence) bool {
	limit := s.Budget.Limit()
	excess := s.Used + s.Budget.Cost(sentence) - limit
	return excess <= 0 || s.Budget.Cut && !s.Full() || excess < limit-s.Used && float64(excess) < s.Slack*float64(limit)-1e-9
}

// Fits reports whether a sentence is new and there is room for it.
func (s *Selection) Fits(sentence Sentence) bool { return s.HasRoom(sentence) && !s.Repeats(sentence) }

// Full reports whether the budget is spent.
func (s *Selection) Full() bool { return s.Used >= s.Budget.Limit() }

// Add puts the i-th candidate in the summary. Why is called only if the cell explains itself.
func (s *Selection) Add(i int, why func() string) { s.AddPiece(s.Sentences[i], i, why) }

// AddPiece is Add for any sentence made by Sentence.Piece. Pieces of one source are printed by rising order.
func (s *Selection) AddPiece(sentence Sentence, order int, why func() string) {
	p := pick{Sentence: sentence, order: order}
	if s.Explain {
		p.why = why()
	}
	if s.chosen == nil {
		s.chosen = map[int]bool{}
	}
	s.picks = append(s.picks, p)
	s.chosen[s.Copy(sentence)] = true
	s.Used += s.Budget.Cost(sentence)
}

// Fill adds each candidate that fits, in the given order.
func (s *Selection) Fill(order []int, why func(i int) string) {
	for _, i := range order {
		if s.Full() {
			return
		}
		if s.Fits(s.Sentences[i]) {
			s.Add(i, func() string { return why(i) })
		}
	}
}

// FillByScore adds each candidate that fits, from the highest score down.
func (s *Selection) FillByScore(name string, scores []float64) {
	s.Fill(Rank(scores), func(i int) string { return fmt.Sprintf("%s %.4g", name, scores[i]) })
}

// Note adds to a count that the report shows for this cell.
func (s *Selection) Note(text string, count int) { s.notes = append(s.notes, Note{text, count}) }

// fillFrom adds another selection's picks that are new, until the budget is spent or passed.
func (s *Selection) fillFrom(other *Selection) {
	for _, p := range other.picks {
		if !s.Full() && !s.Repeats(p.Sentence) && !slices.ContainsFunc(s.picks, p.overlaps) {
			s.AddPiece(p.Sentence, p.order, func() string { return p.why })
		}
	}
}

// overlaps reports whether two picks are one sentence, whole in one and a piece in the other.
func (p pick) overlaps(other pick) bool {
	return p.Source == other.Source && (strings.Contains(p.Text, other.Text) || strings.Contains(other.Text, p.Text))
}

// cutLast shortens the last picks, the least important, until the words are within the limit.
func (s *Selection) cutLast() {
	for s.Used > s.Budget.Words {
		last := &s.picks[len(s.picks)-1]
		s.Used -= last.Length()
		if room := s.Budget.Words - s.Used; room > 0 {
			last.Sentence, s.Used = last.Piece(firstWords(last.Text, room)), s.Budget.Words
		} else {
			s.picks = s.picks[:len(s.picks)-1]
		}
	}
}

// longest returns the most words that a candidate has.
func (s *Selection) longest() (words int) {
	for _, sentence := range Sentences.Get(s.Context) {
		words = max(words, sentence.Length())
	}
	return words
}

func (s *Selection) summary() Summary {
	slices.SortStableFunc(s.picks, func(a, b pick) int { return cmp.Or(a.Source-b.Source, a.order-b.order) })
	summary := Summary{Sentences: make([]string, len(s.picks)), Sources: make([]int, len(s.picks)), Notes: s.notes}
	for i, p := range s.picks {
		summary.Sentences[i], summary.Sources[i] = p.Text, p.Source
		if s.Explain {
			summary.Why = append(summary.Why, p.why)
		}
	}
	return summary
}
