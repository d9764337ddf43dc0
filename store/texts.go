package store

import "ozet/metrics"

// topicSummaries finds one topic's summaries among those of its block.
type topicSummaries struct {
	topic int
	// of returns what stands for an entry in a repeat: one summary, or one for each reference.
	of    func(e *Entry, repeat int) []*metrics.Summary
	texts func() (TopicTexts, error)
}

// walk visits the topics in order, with one block in memory at a time, until visit returns false.
func (r *Results) walk(repeats int, visit func(topicSummaries) bool) error {
	var keys []string
	places := map[string]int{}
	for _, e := range r.index.Cells {
		for _, key := range e.Series[:min(repeats, len(e.Series))] {
			if _, met := places[key]; !met && e.Error == "" {
				places[key], keys = len(keys), append(keys, key)
			}
		}
	}
	for block := range r.index.Blocks {
		summaries, err := r.records.Summaries(block, keys)
		if err != nil {
			return err
		}
		var texts []TopicTexts
		from, to := Bounds(block, r.index.Blocks, len(r.Topics))
		for topic := from; topic < to; topic++ {
			t := topicSummaries{topic: topic}
			t.of = func(e *Entry, repeat int) []*metrics.Summary {
				return summaries[places[r.source(e, repeat, topic)]][topic-from]
			}
			t.texts = func() (_ TopicTexts, err error) {
				if texts == nil {
					if texts, err = getGob[[]TopicTexts](r.records, block, textsID); err != nil {
						return TopicTexts{}, err
					}
				}
				return texts[topic-from], nil
			}
			if !visit(t) {
				return nil
			}
		}
	}
	return nil
}

// Bounds returns a block's first topic and the one after its last.
func Bounds(block, blocks, topics int) (from, to int) {
	return block * topics / blocks, (block + 1) * topics / blocks
}

// eachTopic shows the summaries of the first repeat.
func (r *Results) eachTopic(visit func(topic int, texts Texts) bool) (failure error) {
	err := r.walk(1, func(t topicSummaries) bool {
		var own TopicTexts
		if own, failure = t.texts(); failure != nil {
			return false
		}
		texts := Texts{Source: own.Source, References: own.References, Summaries: make([][]Text, len(r.Cells))}
		for c, e := range r.index.Cells {
			if e.Error != "" {
				continue
			}
			summaries := t.of(e, 0)
			for k, summary := range summaries {
				text := Text{Sentences: summary.Sentences, Sources: summary.Sources}
				if len(summaries) > 1 {
					text.Assessor = own.References[k].Assessor
				}
				texts.Summaries[c] = append(texts.Summaries[c], text)
			}
		}
		return visit(t.topic, texts)
	})
	if err != nil {
		return err
	}
	return failure
}
