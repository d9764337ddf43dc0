package rouge

import (
	"context"
	"sync"

	"ozet/methods/param"
	"ozet/metrics"
)

// Member is a Measure under its name in specs.
type Member struct {
	Name, Help string
	Measure    Measure
}

// SummaryLevel is rouge-score's name for what is otherwise rouge-l.
const SummaryLevel = "rouge-lsum"

// Family lists the members in the order they are shown.
var Family = []Member{
	{"rouge-1", "shared words", N(1)},
	{"rouge-2", "shared runs of two words", N(2)},
	{"rouge-3", "shared runs of three words", N(3)},
	{"rouge-4", "shared runs of four words", N(4)},
	{"rouge-l", "longest common subsequences of sentences (summary level); like rouge-score, of the whole texts", L()},
	{SummaryLevel, "rouge-l at summary level, whatever like is", L()},
	{"rouge-w", "as rouge-l, favouring adjacent words (weight 1.2)", W()},
	{"rouge-s4", "shared pairs of words with at most four between them", S(4)},
	{"rouge-su4", "as rouge-s4, with single words too", SU(4)},
}

func init() {
	for _, member := range Family {
		metrics.Register(&metrics.Metric{Name: member.Name, Help: member.Help, Params: Params, Fields: metrics.PRF, Table: Table, Open: member.open})
	}
}

// Values returns the score in the order of metrics.PRF.
func (s Score) Values() metrics.Values { return metrics.Values{s.P, s.R, s.F} }

func (member Member) open(ctx context.Context, env metrics.Env, v param.Values) (metrics.Scorer, error) {
	s, err := NewSettings(ctx, env, v)
	if err != nil {
		return metrics.Scorer{}, err
	}
	m, key := s.measure(member), Table+v.Key()
	own := &sync.Pool{New: func() any {
		return &topicEvaluator{Evaluator: Evaluator{terms: &terms{Settings: s, bySentence: map[string][]int32{}}}}
	}}
	score := func(batch []metrics.Item) ([]metrics.Score, error) {
		if len(batch) == 0 {
			return nil, nil
		}
		// All members with these settings draw on the first one's pool, and so mostly find the topic read already.
		pool := metrics.Shared(batch[0].Topic, key, func() *sync.Pool { return own })
		e := pool.Get().(*topicEvaluator)
		scores, err := e.score(m, batch)
		pool.Put(e)
		return scores, err
	}
	return metrics.Scorer{Score: score, Signature: s.Signature(), Combine: func(scores []metrics.Score) metrics.Values {
		counts := make([]Counts, len(scores))
		for k, score := range scores {
			counts[k] = Counts{score.Counts[0], score.Counts[1], score.Counts[2]}
		}
		return s.combine(m, counts...).Values()
	}}, nil
}

// topicEvaluator holds the references of the topic that it last scored. Its memory and its stems serve the next topic too.
type topicEvaluator struct {
	Evaluator
	topic *metrics.Topic
	own   []Counts
}

func (e *topicEvaluator) score(m Measure, batch []metrics.Item) ([]metrics.Score, error) {
	if topic := batch[0].Topic; topic != e.topic {
		references := make([][]string, len(topic.References))
		for k, reference := range topic.References {
			references[k] = e.sentences(reference.Text, reference.Sentences)
		}
		e.topic = topic
		e.setReferences(topic.Reader, references)
	}
	scores := make([]metrics.Score, len(batch))
	for i, item := range batch {
		all, err := e.compare([]Measure{m}, e.sentences(item.Summary.Text, item.Summary.Sentences))
		if err != nil {
			return nil, err
		}
		e.own = e.own[:0]
		for _, reference := range item.References {
			e.own = append(e.own, all[reference.Index])
			if len(all) > 1 {
				scores[i].ByReference = append(scores[i].ByReference, m.Pooled(all[reference.Index]).Values())
			}
		}
		scores[i].Values, scores[i].Counts = e.terms.combine(m, e.own...).Values(), []float64{e.own[0].Hits, e.own[0].Candidate, e.own[0].Reference}
	}
	return scores, nil
}

// sentences returns a text's lines where those are its sentences, and else the sentences that were given or found.
func (e *topicEvaluator) sentences(text string, found []string) []string {
	if e.terms.Lines && text != "" {
		return e.terms.Sentences(text)
	}
	return found
}
