package runner

import (
	"fmt"
	"slices"
	"sync"

	"ozet/experiments"
	"ozet/methods"
	"ozet/methods/param"
	"ozet/store"
)

// cell is an experiment's cell on one corpus.
type cell struct {
	methods.Cell
	trainSize int
	entry     *store.Entry
	key       string // covers all that its summaries depend on, but for the corpus, the program and its models
	folds     folds
	models    map[split]methods.Model // once fitted

	reported []*series   // by repeat
	inner    [][]*series // by repeat and shift, where a cv: cell needs them; see nest
	onDev    []*series   // by fold, where a dev: cell needs them

	mu       sync.Mutex // guards its failure
	failedAt int        // the topic that entry.Error speaks of
}

// series is a cell's summaries of one dataset, by one assignment of models to topics.
type series struct {
	*cell
	data     *dataset
	key      string
	splitFor func(topic int) split // whose model summarizes a topic
	reported bool                  // else it serves a choice, and only the first metric scores it
}

func newCell(spec experiments.Cell, f folds, seedIndex int) *cell {
	return &cell{Cell: *spec.Cell, trainSize: spec.TrainSize, folds: f, entry: &store.Entry{
		Name: spec.Name, Method: spec.Method.Name, System: spec.System, Params: spec.Params(),
		Bound: spec.Method.Bound, Learnt: spec.Learning() == methods.Learnt, SeedIndex: seedIndex,
	}}
}

// setKeys gives an opened cell its keys and its reported series. Training identifies the topics that learners can draw on.
func (c *cell) setKeys(scored *dataset, training string) {
	c.entry.Digests = c.Digests
	c.key = store.Key(c.Method.Name, c.Values.Key(), param.Values(c.Digests).Key(), fmt.Sprint(c.Length, c.Seed))
	if c.Learning() != methods.Unused {
		c.entry.Fits = store.Key(c.key, scored.key(), training, fmt.Sprint(c.trainSize, c.folds.count, c.folds.repeats()))
	}
	if c.learns() {
		c.key = store.Key(c.key, training, fmt.Sprint(c.trainSize, c.folds.count))
	}
	for repeat := range c.folds.repeats() {
		s := c.newSeries(scored, func(topic int) split { return c.folds.without(repeat, topic, 0) }, "repeat", repeat)
		c.reported, c.entry.Series, s.reported = append(c.reported, s), append(c.entry.Series, s.key), true
	}
}

// newSeries gives all series of a cell that learns nothing the same key.
func (c *cell) newSeries(data *dataset, splitFor func(int) split, purpose string, numbers ...int) *series {
	s := &series{cell: c, data: data, key: c.key, splitFor: splitFor}
	if c.learns() {
		s.key = store.Key(c.key, purpose, fmt.Sprint(numbers))
	}
	return s
}

func (c *cell) learns() bool { return c.Learning() == methods.Learnt }

func (c *cell) allSeries() []*series {
	return slices.Concat(c.reported, slices.Concat(c.inner...), c.onDev)
}

// fail records why the cell has no results. The earliest topic's reason stands, whichever worker
// meets its own first; -1 is for a reason that is no topic's.
func (c *cell) fail(topic int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entry.Error == "" || topic < c.failedAt {
		c.entry.Error, c.failedAt = err.Error(), topic
	}
}

func (c *cell) failOn(data *dataset, topic int, err error) {
	c.fail(topic, fmt.Errorf("topic %q: %w", data.ID(topic), err))
}

// failed must not be called while workers run.
func (c *cell) failed() bool { return c.entry.Error != "" }

// guarded turns a panic into an error, so that a fault in one cell does not cost the others their results.
func guarded(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal fault: %v", fault)
		}
	}()
	return work()
}
