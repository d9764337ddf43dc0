package runner

import (
	"context"
	"math"
	"slices"

	"ozet/corpus"
	"ozet/internal/parallel"
	"ozet/methods"
	"ozet/metrics"
	"ozet/store"
	"ozet/turkish/lang"
)

// shownBytes is how much of a corpus's text is stored, for report.html to show beside the summaries.
const shownBytes = 32 << 20

// summarizer does the second step on one dataset: it stores the summaries that are missing.
type summarizer struct {
	*dataset
	jobs int
}

// task is what is missing of one block.
type task struct {
	block  int
	series []*series
}

// missing returns a task for each of the shard's blocks that lacks any of the series, or its topics.
func (s summarizer) missing(all []*series, shard Shard) (tasks []task) {
	for block := range s.blocks {
		if shard.has(block) {
			t := task{block, slices.DeleteFunc(slices.Clone(all), func(one *series) bool { return s.records.HasSummaries(block, one.key) })}
			if len(t.series) > 0 || !s.records.HasTopics(block) {
				tasks = append(tasks, t)
			}
		}
	}
	return tasks
}

// checkSizes fails the cells that cannot take some topic, before they spend any time on the others.
func (s summarizer) checkSizes(cells []*cell) error {
	safe := math.MaxInt // bytes that every cell takes
	for _, c := range cells {
		for _, limit := range []int{c.Method.MaxBytes, 2 * c.MaxSentences()} { // a sentence takes at least two
			if limit > 0 {
				safe = min(safe, limit)
			}
		}
	}
	for i := range s.Len() {
		if s.Size(i) < safe {
			continue
		}
		_, topic, err := s.topic(i)
		if err != nil {
			return err
		}
		for _, c := range cells {
			if err := c.CheckSize(topic); err != nil {
				c.failOn(s.dataset, i, err)
			}
		}
	}
	return nil
}

// run does the tasks, and calls done as each is stored.
func (s summarizer) run(ctx context.Context, tasks []task, cells []*cell, done func()) error {
	sizes := make([]int, s.blocks)
	for i, t := range tasks {
		tasks[i].series, sizes[t.block] = slices.DeleteFunc(t.series, (*series).failed), s.size(t.block)
	}
	// The longest tasks go first, so that no worker is left alone with one at the end.
	slices.SortStableFunc(tasks, func(a, b task) int { return sizes[b.block] - sizes[a.block] })
	lastUses, shown := lastUses(cells), s.shownTopics()
	return parallel.Each(ctx, s.jobs, len(tasks), func(i int) error {
		defer done()
		if len(tasks[i].series) == 0 && s.records.HasTopics(tasks[i].block) {
			return nil
		}
		return s.summarizeBlock(ctx, tasks[i], lastUses, shown)
	})
}

func (s summarizer) shownTopics() (topics int) {
	for bytes := 0; topics < s.Len() && bytes < shownBytes; topics++ {
		bytes += s.Size(topics)
	}
	return topics
}

// lastUses returns, for each cell, the stages that no later cell needs.
func lastUses(cells []*cell) map[*cell][]string {
	last := map[*cell][]string{}
	needed := map[string]bool{}
	for _, c := range slices.Backward(cells) {
		for _, key := range c.Steps() {
			if !needed[key] {
				needed[key], last[c] = true, append(last[c], key)
			}
		}
	}
	return last
}

func (s summarizer) summarizeBlock(ctx context.Context, t task, lastUses map[*cell][]string, shown int) error {
	keys, failed := make([]string, len(t.series)), make([]bool, len(t.series))
	for i, one := range t.series {
		keys[i] = one.key
	}
	block, described := store.NewSummaries(t.block, keys), s.records.HasTopics(t.block)
	from, to := s.bounds(t.block)
	for index := from; index < to; index++ {
		read, topic, err := s.topic(index)
		if err != nil {
			return err
		}
		if block.NextTopic(); !described {
			block.Describe(describe(read, topic, index < shown))
		}
		words := map[string]int{} // by sentence
		for i, one := range t.series {
			if err := ctx.Err(); err != nil {
				return err
			}
			if failed[i] {
				continue
			}
			if err := guarded(func() error { return one.summarize(block, i, topic, index, words) }); err != nil {
				one.failOn(s.dataset, index, err)
				block.Drop(i)
				failed[i] = true
			}
			if i+1 == len(t.series) || t.series[i+1].cell != one.cell {
				for _, key := range lastUses[one.cell] {
					topic.Forget(key)
				}
			}
		}
	}
	return s.records.PutSummaries(block)
}

// summarize adds the series's summaries of a topic to a block, in which it is the i-th series.
func (s *series) summarize(block *store.Summaries, i int, topic *methods.Topic, index int, words map[string]int) error {
	budgets := s.Budgets(topic)
	summaries, err := s.SummarizeEach(topic, budgets, s.models[s.splitFor(index)])
	if err != nil {
		return err
	}
	texts, share := make([]metrics.Summary, len(summaries)), 1/float64(len(summaries))
	var length store.Length
	for k, summary := range summaries {
		texts[k] = metrics.Summary{Sentences: summary.Sentences, Text: summary.Text, Sources: summary.Sources}
		n := 0
		for _, sentence := range summary.Sentences {
			if words[sentence] == 0 {
				words[sentence] = lang.Length(sentence)
			}
			n += words[sentence]
		}
		if length.Words += share * float64(n); budgets[k].Words == 0 {
			n = len(summary.Sentences)
		}
		if limit := budgets[k].Limit(); limit > 0 {
			length.Fill += share * float64(n) / float64(limit)
		}
		// A topic counts once, however many lengths it was summarized to; each assessor's own text counts.
		if k == 0 || s.Method.LeaveOneOut {
			for _, note := range summary.Notes {
				block.Note(i, store.Note(note))
			}
		}
	}
	block.Add(i, texts, length)
	return nil
}

// describe returns what is stored of a topic itself.
func describe(read *corpus.Topic, topic *methods.Topic, withSource bool) (store.Topic, store.TopicTexts) {
	facts, texts := store.Topic{ID: topic.ID, Documents: len(topic.Documents), Sentences: len(topic.Source)}, store.TopicTexts{}
	if withSource {
		texts.Source = make([][]string, len(topic.Documents))
	}
	for _, sentence := range topic.Source {
		if facts.Words += sentence.Length(); withSource {
			texts.Source[sentence.Document] = append(texts.Source[sentence.Document], sentence.Text)
		}
	}
	for _, reference := range read.References {
		facts.Assessors = append(facts.Assessors, reference.Assessor)
		if reference.Extract != nil {
			if facts.Extracts == nil {
				facts.Extracts = map[string][]int{}
			}
			facts.Extracts[reference.Assessor] = reference.Extract
		}
		texts.References = append(texts.References, store.Text{Assessor: reference.Assessor, Sentences: reference.Sentences(topic.Language)})
	}
	return facts, texts
}
