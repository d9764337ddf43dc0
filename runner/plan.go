package runner

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ozet/corpus"
	"ozet/experiments"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/metrics/rouge"
	"ozet/store"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

// plan is an experiment's work on one corpus.
type plan struct {
	*experiments.Experiment
	env     *methods.Env
	scoring scoring
	index   *store.Index
	shelf   *store.Shelf
	cells   []*cell

	kept []*methods.Topic // by index: topics whose stages fitting has begun
	mu   sync.Mutex       // guards the cells' failures
}

// cell is an experiment's cell on one corpus.
type cell struct {
	methods.Cell
	entry    *store.Entry
	shifts   int                       // its series in each repeat: one, or one for each fold if its method's choice is nested
	models   map[heldOut]methods.Model // once fitted
	failedAt int                       // the topic that entry.Error speaks of
}

// newPlan reads a corpus and refuses what does not fit it, before any work.
func newPlan(ctx context.Context, e *experiments.Experiment, name, program string, o Options) (*plan, error) {
	env := &methods.Env{Length: e.Budget, Metric: e.Metrics[0], Seed: e.Seed, Dir: e.Dir, Encoding: e.Encoding, Messages: o.Messages}
	source := corpus.Source{Name: name, Language: e.Language, Encoding: e.Encoding, Fields: e.Fields, Progress: o.Messages}
	if !experiments.IsRegistered(name) {
		source.Name = env.Path(name)
	} else if _, err := os.Stat(env.Path(name)); err == nil {
		fmt.Fprintf(o.Messages, "corpus %q is the registered one; write \"./%[1]s\" for the folder of that name\n", name)
	}
	var err error
	if env.Corpus, err = corpus.Open(ctx, source); err != nil {
		return nil, err
	}
	if env.Corpus.Language == lang.Turkish && env.Corpus.SeemsEnglish() {
		fmt.Fprintf(o.Messages, "warning: %s seems to be English but is read as Turkish; set language = \"en\"\n", name)
	}
	p := &plan{Experiment: e, env: env}
	if err := p.check(); err != nil {
		return nil, fmt.Errorf("corpus %s: %w", name, err)
	}
	topics := len(env.Corpus.Topics)
	p.index = &store.Index{
		Corpus: name, Digest: env.Corpus.Digest, Signature: p.signature(name),
		Shelf: store.Key(program, name, env.Corpus.Digest, string(env.Corpus.Language),
			fmt.Sprint(e.Metrics, e.Seed), fmt.Sprintf("%#v %#v", e.Budget, e.Rouge)),
		// Enough blocks to keep workers and shards busy, and few enough topics in each to lose little when killed.
		Blocks: min(topics, max(32, topics/64)),
		Folds:  assignFolds(topics, e.Folds, e.Repeats, e.Seed),
	}
	for _, c := range e.Cells {
		p.addCell(ctx, c)
	}
	p.nest()
	return p, nil
}

func (p *plan) check() error {
	c := p.env.Corpus
	if p.Folds > len(c.Topics) {
		return fmt.Errorf("folds = %d, but there are only %d topics", p.Folds, len(c.Topics))
	}
	for _, cell := range p.Cells {
		if err := cell.CheckLanguage(c.Language); err != nil {
			return err
		}
	}
	var err error
	p.scoring.Rouge = p.Rouge
	if p.scoring.policy, err = stem.Parse(p.Rouge.Stemming, p.Rouge.PrefixLength, c.Language); err != nil {
		return fmt.Errorf("rouge: %w", err)
	}
	for _, name := range p.Metrics {
		var metric rouge.Member
		for _, m := range rouge.Family {
			if m.Name == name {
				metric = m
			}
		}
		p.scoring.metrics = append(p.scoring.metrics, metric)
		for _, topic := range c.Topics {
			if metric.Name == "" && slices.ContainsFunc(topic.References, func(r corpus.Reference) bool { return r.Extract == nil }) {
				return fmt.Errorf("%s needs extracts as references, and topic %q has an abstract", name, topic.ID)
			}
		}
	}
	return nil
}

// addCell gives a cell its keys on the shelf, which cover all that the shelf's own name does not.
func (p *plan) addCell(ctx context.Context, spec experiments.Cell) {
	c := &cell{Cell: *spec.Cell, shifts: 1, entry: &store.Entry{Name: spec.Name, Method: spec.Method.Name, Params: spec.Params(), Bound: spec.Method.Bound}}
	p.cells, p.index.Cells = append(p.cells, c), append(p.index.Cells, c.entry)
	if err := c.Open(ctx, p.env); err != nil {
		p.fail(c, -1, err)
		return
	}
	c.entry.Digests = c.Digests
	key := store.Key(c.Method.Name, c.Values.Key(), param.Values(c.Digests).Key())
	for repeat := range p.Repeats {
		if c.Learning() == methods.Learnt {
			c.entry.Series = append(c.entry.Series, store.Key(key, fmt.Sprint(p.Folds, repeat)))
		} else {
			c.entry.Series = append(c.entry.Series, key)
		}
	}
	if c.Learning() != methods.Unused {
		c.entry.Fits = store.Key(key, fmt.Sprint(p.Folds, p.Repeats))
	}
}

// fail records why a cell has no results. The earliest topic's reason stands, whichever worker
// meets its own first; -1 is for a reason that is no topic's.
func (p *plan) fail(c *cell, topic int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.entry.Error == "" || topic < c.failedAt {
		if topic >= 0 {
			err = fmt.Errorf("topic %q: %w", p.env.Corpus.Topics[topic].ID, err)
		}
		c.entry.Error, c.failedAt = err.Error(), topic
	}
}

func (c *cell) failed() bool { return c.entry.Error != "" }

// signature names the settings behind every score.
func (p *plan) signature(corpusName string) string {
	parts := []string{fmt.Sprintf("%s (%d topics, %.8s)", filepath.Base(corpusName), len(p.env.Corpus.Topics), p.env.Corpus.Digest)}
	if len(p.Cells) > 0 {
		parts = append(parts, "budget "+p.Budget.String())
		if slices.ContainsFunc(p.scoring.metrics, func(m rouge.Member) bool { return m.Name != "" }) {
			stemming, limit := p.Rouge.Stemming, "no limit"
			if p.Rouge.PrefixLength > 0 {
				stemming += strconv.Itoa(p.Rouge.PrefixLength)
			}
			if p.Rouge.Limit > 0 {
				limit = fmt.Sprintf("limit %d", p.Rouge.Limit)
			}
			parts = append(parts, fmt.Sprintf("ROUGE: %s words (%s), stemming %s, references %s, %s",
				p.Rouge.Tokenizer, p.env.Corpus.Language, stemming, p.Rouge.Multi, limit))
		}
		parts = append(parts, "mean over topics")
	}
	if p.Repeats > 1 {
		parts = append(parts, fmt.Sprintf("%d folds × %d repeats", p.Folds, p.Repeats))
	} else if p.Folds > 0 {
		parts = append(parts, fmt.Sprintf("%d folds", p.Folds))
	}
	return strings.Join(append(parts, fmt.Sprintf("seed %d", p.Seed), "ozet "+Version), "; ")
}
