package runner

import (
	"context"
	"slices"
	"strconv"

	"ozet/internal/parallel"
	"ozet/methods"
	"ozet/metrics/rouge"
	"ozet/store"
)

// series is a cell in one repeat. A cell that learns nothing has one series for all repeats.
type series struct {
	*cell
	repeat int
	shift  int // 0 for the scores that are reported; see heldOutFor
}

func (s series) key() string {
	if s.shift == 0 {
		return s.entry.Series[s.repeat]
	}
	return store.Key(s.entry.Series[s.repeat], strconv.Itoa(s.shift))
}

// task is what is missing of one block.
type task struct {
	block  int
	series []series
}

// batch is work that is stored together: all the ordinary cells, or one slow one.
type batch struct {
	cells []*cell
	tasks []task
}

// batches returns the shard's missing work. Ordinary cells are divided among shards by block, so
// that no two shards compute the same stage; slow cells go whole to one shard each.
func (p *plan) batches(shard Shard) []batch {
	var ordinary, slow []*cell
	for _, c := range p.cells {
		if c.Method.Slow {
			slow = append(slow, c)
		} else {
			ordinary = append(ordinary, c)
		}
	}
	batches := []batch{p.missing(ordinary, shard)}
	for i, c := range slow {
		if b := p.missing([]*cell{c}, Shard{}); shard.has(i) && len(b.cells) > 0 {
			batches = append(batches, b)
		}
	}
	return batches
}

func (p *plan) missing(cells []*cell, shard Shard) batch {
	var b batch
	lacking := map[*cell]bool{}
	for block := range p.index.Blocks {
		t := task{block: block}
		for _, c := range cells {
			for repeat, key := range c.entry.Series {
				for shift := range c.shifts {
					s := series{c, repeat, shift}
					if shard.has(block) && (repeat == 0 || key != c.entry.Series[0]) && !p.shelf.Has(block, s.key()) {
						t.series, lacking[c] = append(t.series, s), true
					}
				}
			}
		}
		if len(t.series) > 0 || shard.has(block) && !p.shelf.HasTopics(block) {
			b.tasks = append(b.tasks, t)
		}
	}
	for _, c := range cells {
		if c.entry.Fits != "" && shard.has(0) {
			_, stored := p.shelf.Fits(c.entry.Fits)
			lacking[c] = lacking[c] || !stored
		}
		if lacking[c] {
			b.cells = append(b.cells, c)
		}
	}
	return b
}

// compute does a batch and calls done as each of its tasks is stored.
func (p *plan) compute(ctx context.Context, b batch, jobs int, done func()) error {
	for _, c := range b.cells {
		if err := guarded(c.Load); err != nil {
			p.fail(c, -1, err)
		}
	}
	if err := p.fit(ctx, slices.DeleteFunc(slices.Clone(b.cells), (*cell).failed), jobs); err != nil {
		return err
	}
	for i, t := range b.tasks {
		b.tasks[i].series = slices.DeleteFunc(t.series, series.failed)
	}
	// The longest tasks go first, so that no worker is left alone with one at the end.
	sizes := make([]int, p.index.Blocks)
	for _, t := range b.tasks {
		sizes[t.block] = p.size(t.block)
	}
	slices.SortStableFunc(b.tasks, func(a, b task) int { return sizes[b.block] - sizes[a.block] })
	lastUses := lastUses(b.cells)
	return parallel.Each(ctx, jobs, len(b.tasks), func(i int) error {
		block, err := p.computeBlock(ctx, b.tasks[i], lastUses)
		if err != nil {
			return err
		}
		defer done()
		return p.shelf.Put(block)
	})
}

// bounds returns a block's first topic and the one after its last.
func (p *plan) bounds(block int) (from, to int) {
	topics := len(p.env.Corpus.Topics)
	return block * topics / p.index.Blocks, (block + 1) * topics / p.index.Blocks
}

func (p *plan) size(block int) (bytes int) {
	from, to := p.bounds(block)
	for _, topic := range p.env.Corpus.Topics[from:to] {
		for _, document := range topic.Documents {
			bytes += len(document.Text)
			for _, line := range document.Lines {
				bytes += len(line)
			}
		}
	}
	return bytes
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

func (p *plan) computeBlock(ctx context.Context, t task, lastUses map[*cell][]string) (*store.Block, error) {
	block := &store.Block{Scores: make([][]rouge.Score, len(t.series))}
	block.Index, block.Notes = t.block, make([][]store.Note, len(t.series))
	for _, s := range t.series {
		block.Keys = append(block.Keys, s.key())
	}
	failed := make([]bool, len(t.series))
	from, to := p.bounds(t.block)
	for topic := from; topic < to; topic++ {
		w := newWorksheet(&p.scoring, p.topic(topic), len(t.series))
		for i, s := range t.series {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			failed[i] = failed[i] || !p.attempt([]*cell{s.cell}, topic, func() error {
				summaries, err := w.summarize(&s.Cell, p.Budget, s.models[p.heldOutFor(s, topic)])
				if err != nil {
					return err
				}
				block.Notes[i] = addNotes(block.Notes[i], summaries, s.Method.LeaveOneOut)
				scores, err := w.record(i, summaries, s.Method.LeaveOneOut)
				block.Scores[i] = append(block.Scores[i], scores...)
				return err
			})
			if i+1 == len(t.series) || t.series[i+1].cell != s.cell {
				for _, key := range lastUses[s.cell] {
					w.topic.Forget(key)
				}
			}
		}
		facts, texts := w.finish(topic)
		block.Topics, block.Texts = append(block.Topics, facts), append(block.Texts, texts)
		block.Size += facts.Rows() * len(p.Metrics)
	}
	for i := range slices.Backward(failed) {
		if failed[i] {
			block.Remove(i)
		}
	}
	return block, nil
}

// addNotes counts a topic once, however many lengths it was summarized to; each assessor's own text counts.
func addNotes(totals []store.Note, summaries []methods.Summary, leaveOneOut bool) []store.Note {
	if !leaveOneOut {
		summaries = summaries[:1]
	}
	for _, summary := range summaries {
		for _, note := range summary.Notes {
			totals = store.AddNotes(totals, store.Note(note))
		}
	}
	return totals
}
