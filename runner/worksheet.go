package runner

import (
	"encoding/binary"
	"slices"

	"ozet/methods"
	"ozet/metrics/rouge"
	"ozet/store"
	"ozet/turkish/lang"
)

// shownTopics is how many topics keep their terms, for marking matches in report.html.
const shownTopics = 500

// worksheet collects what the cells say of one topic. Equal summaries share one score.
type worksheet struct {
	*scorer
	sentences lang.Vocabulary
	distinct  lang.Vocabulary // summaries, by their sentences' numbers
	scores    map[string][]rouge.Score
	texts     store.BlockTexts
}

func newWorksheet(s *scoring, t *methods.Topic, series int) *worksheet {
	return &worksheet{scorer: s.forTopic(t), scores: map[string][]rouge.Score{}, texts: store.BlockTexts{BySeries: make([][]int32, series)}}
}

// summarize runs a cell, once for each distinct budget among the references.
func (w *worksheet) summarize(cell *methods.Cell, length methods.Length, model methods.Model) ([]methods.Summary, error) {
	count := 1
	if length.MatchReference || cell.Method.LeaveOneOut {
		count = len(w.references)
	}
	budgets, summaries := make([]methods.Budget, count), make([]methods.Summary, count)
	differ := false
	for k := range count {
		budgets[k] = length.For(w.topic, k)
		same := slices.IndexFunc(budgets[:k], func(b methods.Budget) bool {
			return b.Words == budgets[k].Words && b.Sentences == budgets[k].Sentences
		})
		if same >= 0 && !cell.Method.LeaveOneOut {
			summaries[k] = summaries[same]
			continue
		}
		var err error
		if summaries[k], err = cell.Summarize(w.topic, budgets[k], model); err != nil {
			return nil, err
		}
		differ = k > 0
	}
	if !differ {
		return summaries[:1], nil
	}
	return summaries, nil
}

// record keeps one series's summaries and returns their scores.
func (w *worksheet) record(series int, summaries []methods.Summary, leaveOneOut bool) ([]rouge.Score, error) {
	ids := make([]int32, len(summaries))
	key := []byte{0}
	if leaveOneOut {
		key[0] = 1
	}
	for k, summary := range summaries {
		ids[k] = w.number(summary.Sentences)
		// Copies of a sentence have one text but different places, which sentence-f tells apart.
		for _, n := range append([]int{int(ids[k]), len(summary.Sources)}, summary.Sources...) {
			key = binary.AppendUvarint(key, uint64(n))
		}
	}
	scores, known := w.scores[string(key)]
	if !known {
		var err error
		if scores, err = w.score(summaries, leaveOneOut); err != nil {
			return nil, err
		}
		w.scores[string(key)] = scores
	}
	w.texts.BySeries[series] = ids
	return scores, nil
}

func (w *worksheet) number(summary []string) int32 {
	ids := make([]int32, len(summary))
	var key []byte
	for i, sentence := range summary {
		ids[i] = w.sentences.ID(sentence)
		key = binary.AppendUvarint(key, uint64(ids[i]))
	}
	id := w.distinct.ID(string(key))
	if int(id) == len(w.texts.Summaries) {
		w.texts.Summaries = append(w.texts.Summaries, ids)
	}
	return id
}

// finish returns what is stored of the topic, given its place in the corpus.
func (w *worksheet) finish(index int) (store.Topic, store.BlockTexts) {
	facts := store.Topic{ID: w.topic.ID, Documents: len(w.topic.Documents), Sentences: len(w.topic.Source)}
	for _, sentence := range w.topic.Source {
		facts.Words += sentence.Length()
	}
	for k, reference := range w.topic.References {
		facts.Assessors = append(facts.Assessors, reference.Assessor)
		if reference.Extract != nil {
			if facts.Extracts == nil {
				facts.Extracts = map[string][]int{}
			}
			facts.Extracts[reference.Assessor] = reference.Extract
		}
		text := w.shown(w.references[k], index < shownTopics)
		text.Assessor = reference.Assessor
		w.texts.References = append(w.texts.References, text)
	}
	w.texts.Pool = w.shown(w.sentences.Words, index < shownTopics)
	return facts, w.texts
}
