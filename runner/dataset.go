package runner

import (
	"context"
	"fmt"
	"os"
	"slices"

	"ozet/corpus"
	"ozet/experiments"
	"ozet/internal/parallel"
	"ozet/methods"
	"ozet/store"
	"ozet/turkish/lang"
)

// dataset is a corpus in one of its three roles: it is scored, it chooses among cells, or it is learnt from.
type dataset struct {
	*corpus.Corpus
	blocks  int
	program string         // its checksum
	records *store.Records // once opened; never for a corpus that is only learnt from

	kept         []*methods.Topic // by index: topics whose stages fitting has begun
	fingerprints [][]uint64       // by index, once asked for
}

// keptTopics is the largest corpus whose stages stay in memory between fitting and summarizing.
// A larger one computes them twice, so that memory follows the topic and not the corpus.
const keptTopics = 256

// sourceOf says how to read one of a spec's corpora.
func sourceOf(e *experiments.Experiment, where experiments.Source, l lang.Language, o Options) corpus.Source {
	s := corpus.Source{Language: l, Encoding: e.Encoding, Fields: e.Fields, Progress: o.Messages}
	switch {
	case len(where) != 1:
		for _, file := range where {
			s.Files = append(s.Files, methods.PathFrom(e.Dir, file))
		}
	case !experiments.IsRegistered(where[0]):
		s.Name = methods.PathFrom(e.Dir, where[0])
	default:
		if _, err := os.Stat(methods.PathFrom(e.Dir, where[0])); err == nil {
			fmt.Fprintf(o.Messages, "corpus %q is the registered one; write \"./%[1]s\" for the folder of that name\n", where[0])
		}
		if s.Name = where[0]; e.Train != nil || e.Dev != nil {
			s.Fields = corpus.Fields{} // they are for the spec's other corpora
		}
	}
	return s
}

func openDataset(ctx context.Context, source corpus.Source, program string) (*dataset, error) {
	c, err := corpus.Open(ctx, source)
	if err != nil {
		return nil, err
	}
	return &dataset{
		Corpus: c, program: program,
		// Enough blocks to keep workers and shards busy, and few enough topics in each to lose little when killed.
		blocks: min(c.Len(), max(32, c.Len()/64)),
	}, nil
}

// key names its records, which depend on the program too.
func (d *dataset) key() string { return store.Key(d.program, d.Digest, string(d.Language)) }

func (d *dataset) bounds(block int) (from, to int) { return store.Bounds(block, d.blocks, d.Len()) }

func (d *dataset) size(block int) (bytes int) {
	from, to := d.bounds(block)
	for i := from; i < to; i++ {
		bytes += d.Size(i)
	}
	return bytes
}

// topic returns a topic for methods to work on. No two workers ask for the same one at once.
func (d *dataset) topic(i int) (*corpus.Topic, *methods.Topic, error) {
	read, err := d.Topic(i)
	switch {
	case err != nil:
		return nil, nil, err
	case d.kept == nil:
		return read, methods.NewTopic(read, d.Language), nil
	case d.kept[i] == nil:
		d.kept[i] = methods.NewTopic(read, d.Language)
	}
	return read, d.kept[i], nil
}

// keepTopics makes a small corpus keep its topics' stages.
func (d *dataset) keepTopics() {
	if d.kept == nil && d.Len() <= keptTopics {
		d.kept = make([]*methods.Topic, d.Len())
	}
}

func (d *dataset) allTopics(yield func(*methods.Topic, error) bool) {
	for i := range d.Len() {
		if _, t, err := d.topic(i); !yield(t, err) {
			return
		}
	}
}

func (d *dataset) fingerprint(ctx context.Context, jobs int) error {
	if d.fingerprints != nil {
		return nil
	}
	d.fingerprints = make([][]uint64, d.Len())
	return parallel.Each(ctx, jobs, d.Len(), func(i int) error {
		topic, err := d.Topic(i)
		if err == nil {
			d.fingerprints[i] = topic.Fingerprints()
		}
		return err
	})
}

// apartFrom returns the topics that share no document with any of the others. All must have been fingerprinted.
func (d *dataset) apartFrom(others ...*dataset) (apart []int) {
	taken := map[uint64]bool{}
	for _, other := range others {
		for _, print := range slices.Concat(other.fingerprints...) {
			taken[print] = true
		}
	}
	for i, prints := range d.fingerprints {
		if !slices.ContainsFunc(prints, func(print uint64) bool { return taken[print] }) {
			apart = append(apart, i)
		}
	}
	return apart
}
