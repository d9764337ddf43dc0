// Package neural is the default summarizer, learnt from Turkish news. A small network gives each pair of words and
// each stem its chance to be in a reference, and the summary is the sentences that add the most of it and read well together.
package neural

import (
	"context"
	_ "embed"
	"math"

	"ozet/methods"
	"ozet/methods/param"
	"ozet/turkish/lang"
)

const learnt = "learnt"

var (
	weighting  = param.Choice("weighting", []string{methods.Pretrained, learnt}, "the embedded network, or one learnt from train and the folds")
	aimParam   = param.Choice("aim", []string{"auto", "abstract", "extract"}, "under a budget in sentences, agree with an abstract or with the sentences that people pick; auto is extract under match_reference")
	useTitles  = param.Bool("titles", true, "read the documents' titles, where they have any")
	stemWeight = param.Float("stem_weight", 0.1, 0, 100, "what stems count beside pairs of words")
)

// Method is the network with its choice of sentences.
var Method = methods.Register(&methods.Method{
	Name: "neural",
	Help: "the sentences that add the most word pairs and stems that a small network expects in a summary",
	Needs: methods.Needs{
		Params: []*param.Def{weighting.Def, aimParam.Def, stemWeight.Def},
		Steps:  []methods.Step{readings, learner, pretrainedModel},
	},
	MaxSentences: func(param.Values) int { return 150_000 },
	MaxBytes:     6 << 20, // weighing every pair of words takes up to 100 bytes for each of the text
	Select:       pick,
})

func pick(s *methods.Selection) {
	m := pretrainedModel.Get(s.Context)
	if m == nil {
		m = learner.Model(s)
	}
	t := readings.Get(s.Context)
	aim := aimOf(s, t, m)
	c := chooser{reading: t, budget: s.Budget, weights: m.chances(t, aim), extract: aim.extract}
	t.WeighStems(c.weights, stemWeight.Of(s.Values))
	copyOf := s.Copies()
	for _, sentence := range s.Sentences {
		c.copies = append(c.copies, copyOf(sentence))
	}
	var d draft
	switch {
	case aim.extract:
		d = c.fullest()
	case t.documents > 1 && s.Budget.Words > 0:
		d = c.densest(math.MaxInt32) // several documents can fill the budget, so words are all but free
	default:
		d = c.densest(aim.words)
	}
	covered := make([]bool, t.Own)
	for k, i := range d.picks {
		sentence := s.Sentences[i]
		if s.Budget.Cost(sentence) > s.Budget.Limit() {
			sentence = sentence.Piece(s.Budget.Truncate([]string{sentence.Text})[0])
			s.Note("summaries that are one sentence cut to the budget, since those that fitted said far less", 1)
		}
		s.AddPiece(sentence, i, func() string { return c.why(d, k, covered) })
	}
}

const sentenceWords = 20 // as is usual in Turkish news

// aim is the kind of reference that a summary should agree with.
type aim struct {
	words   float64
	extract bool // people's choice of sentences, and not an abstract
}

// aimOf takes a reference to be as long as the budget, but one document's abstract to be as short as those learnt from.
func aimOf(s *methods.Selection, t *reading, m *model) aim {
	n, asked := s.Budget.Sentences, aimParam.Of(s.Values)
	a := aim{float64(s.Budget.Words + sentenceWords*n), n > 0 && (asked == "extract" || asked == "auto" && s.Length().MatchReference)}
	if t.documents == 1 && !a.extract && !s.Length().MatchReference {
		a.words = m.ReferenceWords
	}
	return a
}

// make models fits this file by pretrained.toml.
//
//go:embed pretrained.json
var pretrainedJSON []byte

var embedded = methods.Embed[*model](pretrainedJSON)

var pretrainedModel = &methods.Resource[*model]{
	Name:   "pretrained neural model",
	Params: []*param.Def{weighting.Def},
	Open: func(_ context.Context, env *methods.Env, v param.Values) (digest string, load func() (*model, error), err error) {
		if weighting.Of(v) != methods.Pretrained {
			return "", nil, nil
		}
		m := embedded.Model()
		if env.Corpus.Language != lang.Turkish { // its words' weights would be noise
			wordless := *m
			wordless.Words, m = make([]byte, len(m.Words)), &wordless
		}
		return "", func() (*model, error) { return m, nil }, embedded.CheckUnseen(env)
	},
}
