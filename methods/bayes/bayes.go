// Package bayes classifies texts by multinomial naive Bayes, and knows each class's most frequent
// phrases. Texts come as numbered terms; a term that training never saw is Unknown.
package bayes

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Unknown stands for any term outside the training texts.
const Unknown = -1

// Text is a document's terms, sentence by sentence.
type Text [][]int32

// Classifier holds log probabilities.
type Classifier struct {
	priors      []float64   // by class
	likelihoods [][]float64 // by term, then class; nil for a term that no text holds
}

// Train learns from each class's texts, whose terms are below the given number:
// P(term | class) = (its count + 1) / (the class's total + distinct terms).
func Train(classes [][]Text, terms int) Classifier {
	c := Classifier{make([]float64, len(classes)), make([][]float64, terms)}
	totals, distinct := make([]float64, len(classes)), 0.0
	for class, texts := range classes {
		c.priors[class] = math.Log(float64(len(texts)))
		for _, sentence := range slices.Concat(texts...) {
			for _, term := range sentence {
				if c.likelihoods[term] == nil {
					c.likelihoods[term] = make([]float64, len(classes))
					distinct++
				}
				c.likelihoods[term][class]++
				totals[class]++
			}
		}
	}
	for _, counts := range c.likelihoods {
		for class, count := range counts {
			counts[class] = math.Log((count + 1) / (totals[class] + distinct))
		}
	}
	return c
}

// Classify returns the likeliest class, or the first of those that tie.
func (c Classifier) Classify(text Text) int {
	scores := slices.Clone(c.priors)
	for _, sentence := range text {
		for _, term := range sentence {
			if term != Unknown && c.likelihoods[term] != nil {
				floats.Add(scores, c.likelihoods[term])
			}
		}
	}
	return floats.MaxIdx(scores)
}

// phrase is one, two or three terms in a row, each plus 2 so that neither Unknown nor a term is 0.
type phrase [3]int32

func eachPhrase(sentence []int32, visit func(p phrase, length int)) {
	for start := range sentence {
		var p phrase
		for j, term := range sentence[start:min(start+len(p), len(sentence))] {
			p[j] = term + 2
			visit(p, j+1)
		}
	}
}

// Dictionary is a set of phrases.
type Dictionary map[phrase]bool

// NewDictionary keeps the size most frequent unigrams of the texts, and as many bigrams and
// trigrams. Of equally frequent ones the earlier is kept; one that occurs once never is.
func NewDictionary(texts []Text, size int) Dictionary {
	type tally struct{ count, first int }
	tallies := map[phrase]tally{}
	var repeated [len(phrase{})][]phrase // by length
	for _, sentence := range slices.Concat(texts...) {
		eachPhrase(sentence, func(p phrase, length int) {
			t := tallies[p]
			switch t.count++; t.count {
			case 1:
				t.first = len(tallies)
			case 2:
				repeated[length-1] = append(repeated[length-1], p)
			}
			tallies[p] = t
		})
	}
	d := Dictionary{}
	for _, phrases := range repeated {
		slices.SortFunc(phrases, func(a, b phrase) int {
			x, y := tallies[a], tallies[b]
			return cmp.Or(y.count-x.count, x.first-y.first)
		})
		for _, p := range phrases[:min(size, len(phrases))] {
			d[p] = true
		}
	}
	return d
}

// Matches counts a sentence's unigrams, bigrams and trigrams that are in the dictionary.
func (d Dictionary) Matches(sentence []int32) int {
	n := 0
	eachPhrase(sentence, func(p phrase, _ int) {
		if d[p] {
			n++
		}
	})
	return n
}
