package methods

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"ozet/corpus"
	"ozet/turkish/lang"
)

// Length is a rule for how long summaries are. At most one of the first four fields is set.
type Length struct {
	Words          int     `json:"words,omitempty"`
	Sentences      int     `json:"sentences,omitempty"`
	Ratio          float64 `json:"ratio,omitempty"` // of the topic's sentences
	MatchReference bool    `json:"match_reference,omitempty"`
	Cut            bool    `json:"cut,omitempty"` // fill the budget exactly, ending inside a sentence if need be
}

// Budget is how long one summary may be. One of Words and Sentences is set, or neither for an outside system.
type Budget struct {
	Words, Sentences int
	Cut              bool
	Reference        int // index of the reference that it is for, where each has its own summary
}

// For returns the budget of the summary that is scored against the topic's k-th reference.
func (l Length) For(t *Topic, k int) Budget {
	b := Budget{Words: l.Words, Sentences: l.Sentences, Cut: l.Cut, Reference: k}
	switch {
	case l.MatchReference && t.references[k].Extract != nil:
		b.Sentences = len(t.references[k].Extract)
	case l.MatchReference:
		b.Words = Words(t.references[k].Document)
	case l.Ratio > 0:
		// The small term keeps a product such as 0.35 × 90 = 31.5 from rounding down.
		b.Sentences = max(1, int(math.Round(l.Ratio*float64(len(t.Source))+1e-9)))
	}
	return b
}

// Words counts the words of a text as budgets do.
func Words(d corpus.Document) int {
	n := lang.Length(d.Text)
	for _, line := range d.Lines {
		n += lang.Length(line)
	}
	return n
}

// Length returns the cell's rule. A stage must not depend on it, since cells of all budgets share stages.
func (c Context) Length() Length { return c.cell.Length }

func (b Budget) sameSize(other Budget) bool {
	return b.Words == other.Words && b.Sentences == other.Sentences
}

// Used returns what a text takes of Limit.
func (b Budget) Used(sentences []string) (used int) {
	if b.Words == 0 {
		return len(sentences)
	}
	for _, sentence := range sentences {
		used += lang.Length(sentence)
	}
	return used
}

// Truncate ends a text where the budget does, if need be inside a sentence.
func (b Budget) Truncate(sentences []string) []string {
	left := b.Limit()
	for i, text := range sentences {
		cost := b.Used(sentences[i : i+1])
		switch {
		case left == 0:
			return sentences[:i]
		case cost > left:
			return append(sentences[:i:i], firstWords(text, left))
		}
		left -= cost
	}
	return sentences
}

func firstWords(text string, n int) string { return strings.Join(strings.Fields(text)[:n], " ") }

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
	text := "none"
	switch {
	case l.MatchReference:
		text = "each reference's length"
	case l.Ratio > 0:
		text = fmt.Sprintf("%v of the sentences", l.Ratio)
	case l.Sentences == 1:
		text = "1 sentence"
	case l.Sentences > 0:
		text = fmt.Sprintf("%d sentences", l.Sentences)
	case l.Words > 0:
		text = fmt.Sprintf("%d words", l.Words)
	}
	if l.Cut {
		text += ", cut to fit"
	}
	return text
}
