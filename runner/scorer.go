package runner

import (
	"errors"
	"slices"

	"github.com/cespare/xxhash/v2"

	"ozet/experiments"
	"ozet/methods"
	"ozet/metrics/rouge"
	"ozet/metrics/sentencef"
	"ozet/store"
	"ozet/text/stem"
)

// scoring is how a run scores summaries.
type scoring struct {
	experiments.Rouge
	metrics []rouge.Member
	policy  stem.Policy
}

// scorer scores the summaries of one topic.
type scorer struct {
	*scoring
	topic      *methods.Topic
	indexer    *stem.Indexer
	terms      map[string][]int32 // by sentence
	references [][]string
	rouge      *rouge.Scorer
	counts     []rouge.Counts
}

func (s *scoring) forTopic(t *methods.Topic) *scorer {
	sc := &scorer{scoring: s, topic: t, indexer: s.policy.Indexer(t.Reader), terms: map[string][]int32{}}
	var texts []rouge.Text
	for _, reference := range t.References {
		sentences := reference.Sentences(t.Language)
		sc.references, texts = append(sc.references, sentences), append(texts, sc.text(sentences))
	}
	sc.rouge = rouge.NewScorer(texts...)
	return sc
}

func (sc *scorer) text(sentences []string) rouge.Text {
	if sc.Tokenizer == "perl" {
		return rouge.Perl(nil, &sc.indexer.Vocabulary, sentences, sc.Limit)
	}
	text := make(rouge.Text, len(sentences))
	for i, sentence := range sentences {
		text[i] = sc.termsOf(sentence)
	}
	return text.Limit(sc.Limit)
}

func (sc *scorer) termsOf(sentence string) []int32 {
	terms, known := sc.terms[sentence]
	if !known {
		terms = sc.indexer.Terms(sentence)
		sc.terms[sentence] = terms
	}
	return terms
}

// score returns a topic's rows as store.Topic.Rows lays them out. There is one summary, or one for
// each reference: of its length, or, with leaveOneOut, to be scored against the other references.
func (sc *scorer) score(summaries []methods.Summary, leaveOneOut bool) ([]rouge.Score, error) {
	references, width := len(sc.references), len(sc.metrics)
	if leaveOneOut && references < 2 {
		return nil, errors.New("it has one reference, so there is none to score it against")
	}
	texts := make([]rouge.Text, len(summaries))
	for k, summary := range summaries {
		texts[k] = sc.text(summary.Sentences)
	}
	rows := make([]rouge.Score, (1+references)*width)
	each := make([]rouge.Score, references)
	for m, metric := range sc.metrics {
		var err error
		if metric.Name != "" {
			rows[m], err = sc.scoreWords(each, metric.Measure, texts, leaveOneOut)
		} else {
			rows[m], err = sc.scoreSentences(each, summaries, leaveOneOut)
		}
		if err != nil {
			return nil, err
		}
		for k, score := range each {
			rows[(1+k)*width+m] = score
		}
	}
	if references == 1 {
		return rows[:width], nil
	}
	return rows, nil
}

// scoreWords fills each with a score for every reference, and returns the headline score.
func (sc *scorer) scoreWords(each []rouge.Score, m rouge.Measure, texts []rouge.Text, leaveOneOut bool) (rouge.Score, error) {
	combine := m.Pooled
	if sc.Multi == "best" {
		combine = m.Best
	}
	own := make([]rouge.Counts, len(each))
	for k := range each {
		if k < len(texts) { // else the one summary's counts are there already
			var err error
			if sc.counts, err = sc.rouge.AppendCounts(sc.counts[:0], m, texts[k]); err != nil {
				return rouge.Score{}, err
			}
		}
		if own[k] = sc.counts[k]; leaveOneOut {
			each[k] = combine(slices.Concat(sc.counts[:k], sc.counts[k+1:])...)
		} else {
			each[k] = m.Pooled(own[k])
		}
	}
	if leaveOneOut {
		return rouge.Mean(each), nil
	}
	return combine(own...), nil
}

// scoreSentences is scoreWords for sentence numbers, whose headline score is the assessors' mean.
func (sc *scorer) scoreSentences(each []rouge.Score, summaries []methods.Summary, leaveOneOut bool) (rouge.Score, error) {
	for k := range each {
		summary := summaries[min(k, len(summaries)-1)]
		if summary.Sources == nil && len(summary.Sentences) > 0 {
			return rouge.Score{}, errors.New("sentence-f needs a summary made of the documents' own sentences")
		}
		var scores []rouge.Score
		for other, reference := range sc.topic.References {
			if (other == k) != leaveOneOut {
				scores = append(scores, sentencef.Compare(sc.asChosen(summary.Sources, reference.Extract), reference.Extract))
			}
		}
		each[k] = rouge.Mean(scores)
	}
	return rouge.Mean(each), nil
}

// asChosen moves each pick to the copy of it that the assessor chose, if there is one: which copy
// of a repeated sentence a summary took cannot be told from its text.
func (sc *scorer) asChosen(picks, extract []int) []int {
	picks = slices.Compact(slices.Sorted(slices.Values(picks))) // else one mention would move and another miss
	for i, pick := range picks {
		if _, chosen := slices.BinarySearch(extract, pick); chosen {
			continue
		}
		for _, other := range extract {
			if sc.topic.Copy(sc.topic.Source[pick]) == sc.topic.Copy(sc.topic.Source[other]) && !slices.Contains(picks, other) {
				picks[i] = other
				break
			}
		}
	}
	return picks
}

// shown returns sentences as a report shows them. A term's number is a hash, so that texts which
// were stored by different runs agree.
func (sc *scorer) shown(sentences []string, withTerms bool) store.Text {
	text := store.Text{Sentences: sentences}
	if withTerms && sc.Tokenizer != "perl" {
		for _, sentence := range sentences {
			terms := slices.Clone(sc.termsOf(sentence))
			for i, term := range terms {
				terms[i] = int32(xxhash.Sum64String(sc.indexer.Words[term]) >> 33)
			}
			text.Terms = append(text.Terms, terms)
		}
	}
	return text
}
