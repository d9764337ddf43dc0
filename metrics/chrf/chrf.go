// Package chrf computes chrF and chrF++ (Popović 2015, 2017) as sacrebleu's sentence scores, from 0 to 1.
package chrf

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/rouge"
	"ozet/turkish/lang"
)

const beta = 2

// Hits are clipped counts of n-grams, which is what ROUGE-N counts too.
var orders = []rouge.Measure{rouge.N(1), rouge.N(2), rouge.N(3), rouge.N(4), rouge.N(5), rouge.N(6)}

// The two metrics.
var (
	Plain    = register("chrf", "shared runs of 1 to 6 characters, with recall weighing twice as much", 0)
	PlusPlus = register("chrf++", "as chrf, with words and pairs of words too", 2)
)

func register(name, help string, wordOrder int) *metrics.Metric {
	pool := sync.Pool{New: func() any { return &scorer{wordOrders: orders[:wordOrder]} }}
	score := func(batch []metrics.Item) ([]metrics.Score, error) {
		s := pool.Get().(*scorer)
		scores, err := s.score(batch)
		pool.Put(s)
		return scores, err
	}
	signature := fmt.Sprintf("%s: characters 1 to %d, words to %d, β %d, case kept, best reference, mean over topics", name, len(orders), wordOrder, beta)
	return metrics.Register(&metrics.Metric{Name: name, Help: help, Fields: metrics.PRF,
		Open: func(context.Context, metrics.Env, param.Values) (metrics.Scorer, error) {
			return metrics.Scorer{Score: score, Signature: strings.Replace(signature, ", words to 0", "", 1)}, nil
		}})
}

// scorer is working memory.
type scorer struct {
	wordOrders        []rouge.Measure
	characters, words rouge.Scorer
	vocabulary        lang.Vocabulary
	ids               []int32
	counts            []rouge.Counts // by order, then by reference
}

func (s *scorer) score(batch []metrics.Item) (scores []metrics.Score, err error) {
	if len(batch) == 0 {
		return nil, nil
	}
	references := batch[0].Topic.References
	s.vocabulary.Reset()
	s.characters.Reset(s.texts(references, appendCharacters)...)
	if len(s.wordOrders) > 0 {
		s.words.Reset(s.texts(references, s.appendWords)...)
	}
	scores = make([]metrics.Score, len(batch))
	for i, item := range batch {
		if err := s.count(item.Summary.String()); err != nil {
			return nil, err
		}
		score := &scores[i]
		for _, reference := range item.References {
			values := average(s.counts[reference.Index:], len(references))
			if score.Values == nil || values[2] > score.Values[2] {
				score.Values = values
			}
			score.ByReference = append(score.ByReference, values)
		}
	}
	return scores, nil
}

func (s *scorer) texts(references []metrics.Reference, appendIDs func([]int32, string) []int32) []rouge.Text {
	texts := make([]rouge.Text, len(references))
	s.ids = s.ids[:0]
	for k, reference := range references {
		start := len(s.ids)
		s.ids = appendIDs(s.ids, reference.String())
		texts[k] = rouge.Text{s.ids[start:]}
	}
	return texts
}

func (s *scorer) count(summary string) (err error) {
	s.ids = appendCharacters(s.ids[:0], summary)
	if s.counts, err = s.characters.AppendAll(s.counts[:0], orders, rouge.Text{s.ids}); err != nil || len(s.wordOrders) == 0 {
		return err
	}
	s.ids = s.appendWords(s.ids[:0], summary)
	s.counts, err = s.words.AppendAll(s.counts, s.wordOrders, rouge.Text{s.ids})
	return err
}

// average takes every stride-th of the counts. P and R are their means over the orders that both texts
// have, and F = (1 + β²)PR / (β²P + R).
func average(counts []rouge.Counts, stride int) metrics.Values {
	var p, r, n float64
	for i := 0; i < len(counts); i += stride {
		if c := counts[i]; c.Candidate > 0 && c.Reference > 0 {
			p, r, n = p+c.Hits/c.Candidate, r+c.Hits/c.Reference, n+1
		}
	}
	if p == 0 {
		return metrics.Values{0, 0, 0}
	}
	p, r = p/n, r/n
	return metrics.Values{p, r, (1 + beta*beta) * p * r / (float64(beta*beta*p) + r)} // the conversion forbids a fused multiply-add
}

// asciiKept is 0 for what Python's str.split takes for a space, and else 1.
var asciiKept = func() (kept [utf8.RuneSelf]uint8) {
	for r := range kept {
		if (r < '\t' || r > '\r') && (r < 0x1C || r > ' ') {
			kept[r] = 1
		}
	}
	return kept
}()

func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiKept[r] == 0
	}
	return unicode.IsSpace(r)
}

func appendCharacters(ids []int32, text string) []int32 {
	n := len(ids)
	ids = slices.Grow(ids, len(text))[:n+len(text)]
	for _, r := range text {
		if ids[n] = r; r < utf8.RuneSelf {
			n += int(asciiKept[r]) // a branch at each space could not be predicted
		} else if !unicode.IsSpace(r) {
			n++
		}
	}
	return ids[:n]
}

const punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// appendWords cuts one mark off each word: its last character, or else its first.
func (s *scorer) appendWords(ids []int32, text string) []int32 {
	for word := range strings.FieldsFuncSeq(text, isSpace) {
		cut := 0
		if strings.IndexByte(punctuation, word[len(word)-1]) >= 0 {
			cut = len(word) - 1
		} else if strings.IndexByte(punctuation, word[0]) >= 0 {
			cut = 1
		}
		if cut > 0 {
			ids = append(ids, s.vocabulary.ID(word[:cut]))
		}
		ids = append(ids, s.vocabulary.ID(word[cut:]))
	}
	return ids
}
