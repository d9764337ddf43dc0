package rouge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ozet/methods/param"
	"ozet/metrics"
	"ozet/text/stem"
)

// Table is the table of a spec that holds the family's settings.
const Table = "rouge"

var (
	multi     = param.Choice("multi", []string{"pooled", "best"}, "several references: add up their counts, or take the one with the highest recall")
	limit     = param.Int("limit", 0, 0, 1e9, "words kept of the summary and of each reference; 0 keeps all")
	tokenizer = param.Choice("tokenizer", []string{"unicode", "perl"}, "perl keeps only a-z and 0-9, as ROUGE-1.5.5 does")

	// Params are the settings of every member of the family.
	Params = append(slices.Clone(stem.Params), multi.Def, limit.Def, tokenizer.Def)
)

// Member is a Measure under its name in specs.
type Member struct {
	Name, Help string
	Measure    Measure
}

// Family lists the members in the order they are shown.
var Family = []Member{
	{"rouge-1", "shared words", N(1)},
	{"rouge-2", "shared runs of two words", N(2)},
	{"rouge-3", "shared runs of three words", N(3)},
	{"rouge-4", "shared runs of four words", N(4)},
	{"rouge-l", "longest common subsequences of sentences (summary level)", L()},
	{"rouge-w", "as rouge-l, favouring adjacent words (weight 1.2)", W()},
	{"rouge-s4", "shared pairs of words with at most four between them", S(4)},
	{"rouge-su4", "as rouge-s4, with single words too", SU(4)},
}

func init() {
	for _, member := range Family {
		metrics.Register(&metrics.Metric{Name: member.Name, Help: member.Help, Params: Params, Fields: metrics.PRF, Table: Table, Open: member.Measure.open})
	}
}

// Values returns the score in the order of metrics.PRF.
func (s Score) Values() metrics.Values { return metrics.Values{s.P, s.R, s.F} }

// Mean averages P, R and F, each on its own. The mean of no scores is 0.
func Mean(scores []Score) Score {
	var sum Score
	for _, s := range scores {
		sum = Score{P: sum.P + s.P, R: sum.R + s.R, F: sum.F + s.F}
	}
	n := float64(max(1, len(scores)))
	return Score{P: sum.P / n, R: sum.R / n, F: sum.F / n}
}

func (m Measure) open(_ context.Context, env metrics.Env, v param.Values) (metrics.Scorer, error) {
	policy, err := stem.New(v, env.Language)
	if err != nil {
		return metrics.Scorer{}, err
	}
	if tokenizer.Of(v) == "perl" && stem.Stemming.Of(v) != stem.Stemming.Default {
		return metrics.Scorer{}, errors.New(`stemming needs whole words, which tokenizer = "perl" does not give`)
	}
	combine, key := m.Pooled, Table+v.Key()
	if multi.Of(v) == "best" {
		combine = m.Best
	}
	score := func(batch []metrics.Item) ([]metrics.Score, error) {
		scores := make([]metrics.Score, len(batch))
		var all, own []Counts
		for i, item := range batch {
			t := metrics.Shared(item.Topic, key, func() *topic { return newTopic(item.Topic, policy, v) })
			var err error
			if all, err = t.scorer.AppendCounts(all[:0], m, t.text(item.Summary.Sentences)); err != nil {
				return nil, err
			}
			own = own[:0]
			for _, reference := range item.References {
				own = append(own, all[reference.Index])
				scores[i].ByReference = append(scores[i].ByReference, m.Pooled(all[reference.Index]).Values())
			}
			scores[i].Values, scores[i].Counts = combine(own...).Values(), []float64{own[0].Hits, own[0].Candidate, own[0].Reference}
		}
		return scores, nil
	}
	return metrics.Scorer{Score: score, Signature: signature(env, v), Combine: func(scores []metrics.Score) metrics.Values {
		counts := make([]Counts, len(scores))
		for k, s := range scores {
			counts[k] = Counts{s.Counts[0], s.Counts[1], s.Counts[2]}
		}
		return combine(counts...).Values()
	}}, nil
}

func signature(env metrics.Env, v param.Values) string {
	cut := "no limit"
	if limit.Of(v) > 0 {
		cut = fmt.Sprint("limit ", limit.Of(v))
	}
	return fmt.Sprintf("ROUGE: %s words (%s), stemming %s, references %s, %s",
		tokenizer.Of(v), env.Language, stem.Stemming.Of(v)+v["prefix_length"], multi.Of(v), cut)
}

// topic holds a topic's references under one set of settings, for all members of the family.
type topic struct {
	scorer  *Scorer
	indexer *stem.Indexer
	terms   map[string][]int32 // by sentence
	perl    bool
	limit   int
}

func newTopic(from *metrics.Topic, policy stem.Policy, v param.Values) *topic {
	t := &topic{indexer: policy.Indexer(from.Reader), terms: map[string][]int32{}, perl: tokenizer.Of(v) == "perl", limit: limit.Of(v)}
	references := make([]Text, len(from.References))
	for k, reference := range from.References {
		references[k] = t.text(reference.Sentences)
	}
	t.scorer = NewScorer(references...)
	return t
}

func (t *topic) text(sentences []string) Text {
	if t.perl {
		return Perl(nil, &t.indexer.Vocabulary, sentences, t.limit)
	}
	text := make(Text, len(sentences))
	for i, sentence := range sentences {
		var known bool
		if text[i], known = t.terms[sentence]; !known {
			text[i] = t.indexer.Terms(sentence)
			t.terms[sentence] = text[i]
		}
	}
	return text.Limit(t.limit)
}
