package coverage

import (
	"context"
	"fmt"

	"ozet/methods"
	"ozet/methods/internal/concept"
	"ozet/methods/param"
	"ozet/methods/simplify"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

const noPieces = "none"

var (
	minWords = param.Int("min_words", 4, 0, 1000, "a shorter sentence is a candidate only if the longer ones cannot fill the budget")
	pieces   = func() param.Param[string] {
		names := []string{noPieces}
		for _, policy := range simplify.Policies {
			names = append(names, policy.Name)
		}
		return param.Choice("pieces", names, "the simplification whose pieces compete with their whole sentences (Turkish)")
	}()
)

// piecePolicy is the value of pieces, once it is known to suit the corpus.
var piecePolicy = &methods.Resource[string]{
	Name:   "coverage pieces",
	Params: []*param.Def{pieces.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (string, func() (string, error), error) {
		policy := pieces.Of(v)
		if l := env.Corpus.Language; policy != noPieces && l != lang.Turkish {
			return "", nil, fmt.Errorf("pieces %q is for Turkish only, and the language is %q", policy, l)
		}
		return "", func() (string, error) { return policy, nil }, nil
	},
}

// candidate is a sentence or a piece of one.
type candidate struct {
	methods.Sentence
	of       int // index of the whole among the selection's sentences
	concepts []int32
	claims   []int32 // shared with the candidates that it rules out
}

// pool holds all that a summary may be made of.
type pool struct {
	*concept.Index
	candidates []candidate
}

// indexNeeds returns the needs of a stage that calls newIndex and gets some further steps.
func indexNeeds(further ...methods.Step) methods.Needs {
	return methods.Needs{Params: stem.Params, Steps: append([]methods.Step{methods.Sentences}, further...)}
}

func newIndex(c methods.Context) *concept.Index {
	stemmer, _ := stem.New(c.Values, c.Language) // checked when the cell was opened
	return concept.NewIndex(c, stemmer)
}

var pools = &methods.Stage[pool]{
	Name:  "coverage candidates",
	Needs: indexNeeds(piecePolicy),
	Compute: func(c methods.Context) pool {
		p, policy := pool{Index: newIndex(c)}, piecePolicy.Get(c)
		// A candidate claims its wording, with an even number. A piece also claims an odd number
		// of its own, and its whole sentence claims those of all its pieces.
		copyOf := c.Copies()
		wording, part := func(s methods.Sentence) int32 { return 2 * copyOf(s) }, int32(1)
		seen := map[[2]int]bool{}
		for i, sentence := range methods.Sentences.Get(c) {
			// Copies differ only if their spacing gives them different lengths.
			key := [2]int{c.Copy(sentence), sentence.Length()}
			if seen[key] {
				continue
			}
			seen[key] = true
			whole := len(p.candidates)
			p.candidates = append(p.candidates, candidate{sentence, i, p.Readings[i].Concepts, []int32{wording(sentence)}})
			if policy == noPieces {
				continue
			}
			for _, text := range c.Simplify(sentence.Text, policy) {
				if piece := sentence.Piece(text); c.Copy(piece) != c.Copy(sentence) {
					p.candidates = append(p.candidates, candidate{piece, i, p.Read(text).Concepts, []int32{wording(piece), part}})
					p.candidates[whole].claims = append(p.candidates[whole].claims, part)
					part += 2
				}
			}
		}
		return p
	},
}

// within returns the candidates that fit a budget. Unless the rest cannot fill it, it leaves out
// those that read badly alone: part of a quotation, or a byline or heading that would plug the last gap.
func (p pool) within(b methods.Budget, shortest int) []candidate {
	var fitting, sound []candidate
	cost := 0
	for _, c := range p.candidates {
		if b.Cost(c.Sentence) > b.Limit() {
			continue
		}
		fitting = append(fitting, c)
		if c.Length() >= shortest && concept.QuotationMarks(c.Text)%2 == 0 {
			sound, cost = append(sound, c), cost+b.Cost(c.Sentence)
		}
	}
	if cost < b.Limit() {
		return fitting
	}
	return sound
}
