package runner

import (
	"context"
	"slices"

	"ozet/store"
)

// job is cells that are fitted, summarized and scored together, on the blocks that a shard has.
type job struct {
	*study
	cells []*cell
	shard Shard
}

// jobs divides the shard's work. Ordinary cells are divided among shards by block, so that no two
// shards compute the same stage. A cell that runs a program goes whole to one shard.
func (s *study) jobs(shard Shard) []job {
	jobs, programs := []job{{study: s, shard: shard}}, 0
	for _, c := range s.cells {
		if c.Method.Prepare == nil {
			jobs[0].cells = append(jobs[0].cells, c)
		} else if programs++; shard.has(programs - 1) {
			jobs = append(jobs, job{s, []*cell{c}, Shard{}})
		}
	}
	return jobs
}

func (s *study) datasets() []*dataset {
	if s.dev == nil {
		return []*dataset{s.scored}
	}
	return []*dataset{s.scored, s.dev}
}

func (s *study) openRecords(out string) (err error) {
	for _, d := range s.datasets() {
		if d.records == nil {
			if d.records, err = store.OpenRecords(out, d.key(), d.blocks); err != nil {
				return err
			}
		}
	}
	return nil
}

// distinctSeries returns the series that cells have on a dataset, without those that repeat another's key.
func distinctSeries(cells []*cell, d *dataset) (distinct []*series) {
	seen := map[string]bool{}
	for _, c := range cells {
		clear(seen) // two cells with one key each get their own, since each may fail
		for _, s := range c.allSeries() {
			if s.data == d && !seen[s.key] && !c.failed() {
				seen[s.key], distinct = true, append(distinct, s)
			}
		}
	}
	return distinct
}

// scorings gives the first metric every series, and the others those that are reported.
func (s *study) scorings(all []*series) (scorings []scoring) {
	for i, m := range s.metrics {
		scorings = append(scorings, scoring{m, slices.DeleteFunc(slices.Clone(all), func(s *series) bool { return i > 0 && !s.reported })})
	}
	return scorings
}

// pending is what a job has yet to do.
type pending struct {
	cells   []*cell // to fit or to summarize, in the spec's order
	tasks   map[*dataset][]task
	toScore int  // further cells, whose summaries are stored
	idle    bool // there is nothing at all
}

func (j job) pending(o Options) pending {
	p, lacking, unscored := pending{tasks: map[*dataset][]task{}, idle: true}, map[*cell]bool{}, map[*cell]bool{}
	for _, d := range j.datasets() {
		all := distinctSeries(j.cells, d)
		p.tasks[d] = summarizer{dataset: d}.missing(all, j.shard)
		for _, t := range p.tasks[d] {
			p.idle = false
			for _, s := range t.series {
				lacking[s.cell] = true
			}
		}
		left := slices.DeleteFunc(all, func(s *series) bool { return lacking[s.cell] })
		for _, scorings := range (scorer{dataset: d}).missing(j.scorings(left), j.shard) {
			for _, sc := range scorings {
				for _, s := range sc.series {
					unscored[s.cell] = true
				}
			}
		}
	}
	for _, c := range j.cells {
		if lacking[c] || !c.failed() && j.shard.has(0) && !j.fitter(o).isFitted(c) {
			p.cells = append(p.cells, c)
		} else if unscored[c] {
			p.toScore++
		}
	}
	p.idle = p.idle && len(p.cells)+p.toScore == 0
	return p
}

func (s *study) fitter(o Options) fitter {
	return fitter{s.training, s.scored, store.OpenModels(o.Out), o.Jobs}
}

// summarize does the first two steps.
func (j job) summarize(ctx context.Context, p pending, o Options) error {
	alive := func() []*cell { return slices.DeleteFunc(slices.Clone(p.cells), (*cell).failed) }
	for _, d := range j.datasets() {
		if err := (summarizer{dataset: d}).checkSizes(alive()); err != nil {
			return err
		}
	}
	for _, c := range alive() {
		if err := guarded(c.Load); err != nil {
			c.fail(-1, err)
		}
	}
	if err := j.fitter(o).fit(ctx, alive()); err != nil {
		return err
	}
	for _, d := range j.datasets() {
		if !slices.ContainsFunc(p.tasks[d], func(t task) bool { return len(t.series) > 0 || !d.records.HasTopics(t.block) }) {
			continue
		}
		for _, c := range alive() {
			if c.Method.Prepare == nil || distinctSeries([]*cell{c}, d) == nil {
				continue
			}
			if err := guarded(func() error { return c.Prepare(ctx, d.allTopics) }); ctx.Err() != nil {
				return ctx.Err()
			} else if err != nil {
				c.fail(-1, err)
			}
		}
		done, finished := progressBar(o.Messages, "summarizing", len(p.tasks[d]))
		err := summarizer{d, o.Jobs}.run(ctx, p.tasks[d], p.cells, done)
		if finished(); err != nil {
			return err
		}
	}
	return nil
}

// score does the third step for the shard's jobs. Those with the same blocks go together, so that a metric's program starts once.
func (s *study) score(ctx context.Context, jobs []job, o Options) error {
	byShard := map[Shard][]*cell{}
	for _, j := range jobs {
		byShard[j.shard] = append(byShard[j.shard], j.cells...)
	}
	for _, shard := range slices.Compact([]Shard{o.Shard, {}}) {
		for _, d := range s.datasets() {
			d.kept = nil
			if err := (scorer{d, o.Jobs}).run(ctx, s.scorings(distinctSeries(byShard[shard], d)), shard, o.Messages); err != nil {
				return err
			}
		}
	}
	return nil
}
