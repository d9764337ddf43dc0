// Package entropy measures how many surface forms a cluster of documents has for each Deriv form
// (Nuzumlalı 2015, section 4.3.1).
package entropy

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"ozet/corpus"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

// word is one occurrence: its Deriv form in the high half and its surface form in the low half.
type word int64

func (w word) deriv() word { return w >> 32 }

// Entropies are those of some clusters.
type Entropies struct {
	Observed []float64
	// Redrawn is the control for a topic's effect: the mean entropy when each word takes a surface form of
	// its Deriv form at random, by their frequencies in the whole corpus.
	Redrawn []float64
}

// Compare returns the entropy of each topic, and of random clusters whose documents each come from
// another topic.
func Compare(c *corpus.Corpus, clusters, documents int, random *rand.Rand) (real, drawn Entropies, err error) {
	if documents > c.Len() {
		return real, drawn, fmt.Errorf("documents = %d, but there are only %d topics to draw from", documents, c.Len())
	}
	topics, err := readWords(c)
	if err != nil {
		return real, drawn, err
	}
	mixed := make([][][]word, clusters)
	for i := range mixed {
		for _, t := range random.Perm(len(topics))[:documents] {
			mixed[i] = append(mixed[i], topics[t][random.IntN(len(topics[t]))])
		}
	}
	var forms [][]word // all the occurrences of each Deriv form
	for _, document := range slices.Concat(topics...) {
		for _, w := range document {
			if int(w.deriv()) == len(forms) { // they are numbered in this order
				forms = append(forms, nil)
			}
			forms[w.deriv()] = append(forms[w.deriv()], w)
		}
	}
	return measure(topics, forms, random), measure(mixed, forms, random), nil
}

func measure(clusters [][][]word, forms [][]word, random *rand.Rand) (e Entropies) {
	const draws = 5
	for _, documents := range clusters {
		words, redrawn := slices.Concat(documents...), 0.0
		slices.Sort(words)
		e.Observed = append(e.Observed, of(words))
		for range draws {
			for i, w := range words {
				all := forms[w.deriv()]
				words[i] = all[random.IntN(len(all))]
			}
			redrawn += of(words) / draws
		}
		e.Redrawn = append(e.Redrawn, redrawn)
	}
	return e
}

// readWords returns the words of each document of each topic.
func readWords(c *corpus.Corpus) ([][][]word, error) {
	deriv, err := stem.Parse("deriv", 0, c.Language)
	if err != nil {
		return nil, err
	}
	var derivs, surfaces lang.Vocabulary
	topics := make([][][]word, c.Len())
	for t := range topics {
		topic, err := c.Topic(t)
		if err != nil {
			return nil, err
		}
		indexer := deriv.Indexer(stem.NewReader(c.Language))
		for _, document := range topic.Documents {
			var words []word
			for _, sentence := range document.Sentences(c.Language) {
				forms := surfaces.AppendIDs(nil, c.Language, sentence)
				for i, term := range indexer.Terms(sentence) {
					words = append(words, word(derivs.ID(indexer.Words[term]))<<32|word(forms[i]))
				}
			}
			topics[t] = append(topics[t], words)
		}
	}
	return topics, nil
}

// of returns Σ H(d) / N over the Deriv forms d of N words, in bits, where H(d) = −Σ p(t)·log₂ p(t)
// and p(t) is the share of d's occurrences that have surface form t. Words must be in the order of their Deriv forms;
// it sorts those of each.
func of(words []word) float64 {
	sum := 0.0
	for occurrences := range runs(words, word.deriv) {
		if len(occurrences) == 1 {
			continue // as most are, and they add nothing
		}
		slices.Sort(occurrences)
		for same := range runs(occurrences, func(w word) word { return w }) {
			p := float64(len(same)) / float64(len(occurrences))
			sum -= p * math.Log2(p)
		}
	}
	return sum / float64(max(1, len(words)))
}

// runs yields each stretch of words that have the same key.
func runs(words []word, key func(word) word) iter.Seq[[]word] {
	return func(yield func([]word) bool) {
		for start, end := 0, 1; start < len(words); end++ {
			if end == len(words) || key(words[end]) != key(words[start]) {
				if !yield(words[start:end]) {
					return
				}
				start = end
			}
		}
	}
}
