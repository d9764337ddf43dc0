package runner

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"ozet/methods"
	"ozet/store"
)

// defaultTrainSize bounds the memory of fitting. A spec's train_size may pass it.
const defaultTrainSize = 25_000

// training is the topics that learners can draw on: with folds the scored corpus, and then the spec's train.
type training struct {
	topics  []trainingTopic
	twins   map[int][]int // for a topic of the scored corpus, the others that share a document with it
	key     string        // covers the topics' content
	remarks []string
}

type trainingTopic struct {
	data   *dataset
	index  int
	folded bool // it is of the scored corpus
}

// newTraining leaves out of train what also stands in the corpora that judge a model.
func newTraining(ctx context.Context, scored, dev *dataset, train []*dataset, folded bool, jobs int) (*training, error) {
	t, judges := &training{}, slices.DeleteFunc([]*dataset{scored, dev}, func(d *dataset) bool { return d == nil })
	for _, d := range slices.Concat(judges, train) {
		if err := d.fingerprint(ctx, jobs); err != nil {
			return nil, err
		}
	}
	if folded {
		t.key = scored.key()
		for i := range scored.Len() {
			t.topics = append(t.topics, trainingTopic{scored, i, true})
		}
		if t.twins = twins(scored); len(t.twins) > 0 {
			t.remarks = append(t.remarks, fmt.Sprintf("%d topics share a document with another, and are left out of training whenever that one is held out.", len(t.twins)))
		}
	}
	for _, d := range train {
		apart := d.apartFrom(judges...)
		for _, i := range apart {
			t.topics = append(t.topics, trainingTopic{d, i, false})
		}
		t.key = store.Key(t.key, d.key(), d.Name, fmt.Sprint(apart))
		remark := fmt.Sprintf("Topics in the training corpus %s: %d", d.Name, d.Len())
		if len(apart) < d.Len() {
			remark += fmt.Sprintf("; %d of them are left out of training, since their documents are also in the test or development data", d.Len()-len(apart))
		}
		t.remarks = append(t.remarks, remark+".")
	}
	if len(t.topics) > defaultTrainSize {
		t.remarks = append(t.remarks, fmt.Sprintf("Unless it sets train_size, a cell learns from %d topics, drawn with the seed.", defaultTrainSize))
	}
	return t, nil
}

// twins finds the topics of one corpus that overlap. Short texts may be equal by chance, and do not count.
func twins(d *dataset) map[int][]int {
	const shortest = 200 // bytes
	holders, found := map[uint64][]int{}, map[int][]int{}
	for i, prints := range d.fingerprints {
		for _, print := range prints {
			if held := holders[print]; d.Size(i) >= shortest && (held == nil || held[len(held)-1] != i) {
				holders[print] = append(held, i)
			}
		}
	}
	maps.DeleteFunc(holders, func(_ uint64, topics []int) bool { return len(topics) == 1 })
	for _, topics := range holders {
		for _, i := range topics {
			if found[i] == nil {
				found[i] = topics // shared, so that n copies do not take n² places
			} else {
				found[i] = slices.Concat(found[i], topics)
			}
		}
	}
	return found
}

// size returns how many topics a cell learns from at most.
func (t *training) size(c *cell) int {
	if c.trainSize > 0 {
		return c.trainSize
	}
	return min(len(t.topics), defaultTrainSize)
}

// draw returns, in their order, the topics that a cell learns from in a split. A smaller draw is part of a larger one.
func (t *training) draw(c *cell, s split) ([]int, error) {
	heldOut := func(topic int) bool { return c.folds.holdsOut(s, topic) }
	var drawn []int
	for _, i := range methods.NewRandom(c.Seed, "training", 0).Perm(len(t.topics)) {
		if len(drawn) == t.size(c) {
			break
		}
		if topic := t.topics[i]; !topic.folded || !heldOut(topic.index) && !slices.ContainsFunc(t.twins[topic.index], heldOut) {
			drawn = append(drawn, i)
		}
	}
	switch {
	case len(drawn) == 0 && c.learns():
		return nil, errors.New("no topic is left to learn from: the documents of each are also among those that are scored")
	case len(drawn) < c.trainSize && s.low == s.high: // a nested split makes do with what it has
		return nil, fmt.Errorf("train_size = %d, but there are only %d topics to learn from", c.trainSize, len(drawn))
	}
	slices.Sort(drawn)
	return drawn, nil
}

// describe says which corpora some topics are from, and returns their fingerprints.
func (t *training) describe(drawn []int) (corpora []methods.TrainingCorpus, fingerprints []uint64) {
	for at, i := range drawn {
		topic := t.topics[i]
		if at == 0 || t.topics[drawn[at-1]].data != topic.data {
			corpora = append(corpora, methods.TrainingCorpus{Name: topic.data.Name, Digest: topic.data.Digest})
		}
		corpora[len(corpora)-1].Topics++
		fingerprints = append(fingerprints, topic.data.fingerprints[topic.index]...)
	}
	return corpora, fingerprints
}
