package methods

import (
	"errors"
	"fmt"
	"math"

	"ozet/corpus"
	"ozet/turkish/lang"
)

// Length is a spec's rule for how long summaries are. Exactly one field is set.
type Length struct {
	Words          int     `toml:"words" json:"words,omitempty"`
	Sentences      int     `toml:"sentences" json:"sentences,omitempty"`
	Ratio          float64 `toml:"ratio" json:"ratio,omitempty"` // of the topic's sentences
	MatchReference bool    `toml:"match_reference" json:"match_reference,omitempty"`
}

// Budget is how long one summary may be. Exactly one of Words and Sentences is set.
type Budget struct {
	Words, Sentences int
	Reference        int // index of the reference that it is for, where each has its own summary
}

// For returns the budget of the summary that is scored against the topic's k-th reference.
func (l Length) For(t *Topic, k int) Budget {
	switch {
	case l.MatchReference && t.References[k].Extract != nil:
		return Budget{Sentences: len(t.References[k].Extract), Reference: k}
	case l.MatchReference:
		return Budget{Words: Words(t.References[k].Document), Reference: k}
	case l.Ratio > 0:
		// The small term keeps a product such as 0.35 × 90 = 31.5 from rounding down.
		return Budget{Sentences: max(1, int(math.Round(l.Ratio*float64(len(t.Source))+1e-9))), Reference: k}
	}
	return Budget{Words: l.Words, Sentences: l.Sentences, Reference: k}
}

// Words counts the words of a text as budgets do.
func Words(d corpus.Document) int {
	n := lang.Length(d.Text)
	for _, line := range d.Lines {
		n += lang.Length(line)
	}
	return n
}

// BudgetFor returns the budget under the spec's rule for the topic's k-th reference.
func (c Context) BudgetFor(k int) Budget { return c.cell.env.Length.For(c.Topic, k) }

// Limit returns the budget in its own unit.
func (b Budget) Limit() int { return b.Words + b.Sentences }

// Cost returns what a sentence takes of Limit.
func (b Budget) Cost(s Sentence) int {
	if b.Words > 0 {
		return s.Length()
	}
	return 1
}

// Check refuses a rule that sets no field, several, or one out of range.
func (l Length) Check() error {
	set := 0
	for _, isSet := range []bool{l.Words != 0, l.Sentences != 0, l.Ratio != 0, l.MatchReference} {
		if isSet {
			set++
		}
	}
	const most = 1_000_000
	switch {
	case set != 1:
		return errors.New("give exactly one of words, sentences, ratio and match_reference, and not as 0")
	case l.Words < 0 || l.Words > most:
		return fmt.Errorf("words: %d is out of range (valid: 1 to %d)", l.Words, most)
	case l.Sentences < 0 || l.Sentences > most:
		return fmt.Errorf("sentences: %d is out of range (valid: 1 to %d)", l.Sentences, most)
	case !(l.Ratio >= 0 && l.Ratio <= 1):
		return fmt.Errorf("ratio: %v is out of range (valid: above 0, up to 1)", l.Ratio)
	}
	return nil
}

// String describes the rule.
func (l Length) String() string {
	switch {
	case l.MatchReference:
		return "each reference's length"
	case l.Ratio > 0:
		return fmt.Sprintf("%v of the sentences", l.Ratio)
	case l.Sentences == 1:
		return "1 sentence"
	case l.Sentences > 0:
		return fmt.Sprintf("%d sentences", l.Sentences)
	}
	return fmt.Sprintf("%d words", l.Words)
}
