// Package bayes classifies texts by multinomial naive Bayes, and knows each class's most frequent
// phrases. Texts come as numbered terms; a term that training never saw is Unknown.
package bayes

import (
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

// Dictionary is a set of phrases.
type Dictionary map[phrase]bool

// NewDictionary keeps the size most frequent unigrams of the texts, and as many bigrams and
// trigrams. Of equally frequent ones the earlier is kept; one that occurs once never is.
func NewDictionary(texts []Text, size int) Dictionary {
	type tally struct {
		phrase
		count int
	}
	d, sentences := Dictionary{}, slices.Concat(texts...)
	// Each round lengthens the phrases by a term. Only a phrase that repeats can grow into one that does.
	shorter, places := []tally{{count: 2}}, make([][]int32, len(sentences)) // the tally of the phrase that starts at each term
	for i, sentence := range sentences {
		places[i] = make([]int32, len(sentence))
	}
	for last := range len(phrase{}) {
		var tallies []tally
		index := map[[2]int32]int32{}
		for i, sentence := range sentences {
			for start, term := range sentence[min(last, len(sentence)):] {
				from := places[i][start]
				if from < 0 || shorter[from].count < 2 {
					places[i][start] = -1
					continue
				}
				at, met := index[[2]int32{from, term}]
				if !met {
					at, tallies = int32(len(tallies)), append(tallies, tally{phrase: shorter[from].phrase})
					index[[2]int32{from, term}], tallies[at].phrase[last] = at, term+2
				}
				places[i][start] = at
				tallies[at].count++
			}
		}
		shorter = tallies
		repeated := slices.DeleteFunc(slices.Clone(tallies), func(t tally) bool { return t.count < 2 })
		slices.SortStableFunc(repeated, func(a, b tally) int { return b.count - a.count })
		for _, t := range repeated[:min(size, len(repeated))] {
			d[t.phrase] = true
		}
	}
	return d
}

// Matches counts a sentence's unigrams, bigrams and trigrams that are in the dictionary.
func (d Dictionary) Matches(sentence []int32) int {
	n := 0
	for start := range sentence {
		var p phrase
		for j, term := range sentence[start:min(start+len(p), len(sentence))] {
			if p[j] = term + 2; d[p] {
				n++
			}
		}
	}
	return n
}
