package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/cespare/xxhash/v2"
)

func listOf(name string, topics []Topic) (*topicList, error) {
	l := newTopicList(name)
	for i := range topics {
		if err := l.add(&topics[i], place{file: name}); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return l, nil
}

// finish draws the sample, checks what every reader's topics must satisfy, and takes their digest.
func (c *Corpus) finish(ctx context.Context, s Source) error {
	if c.kept = c.list.sorted(); s.Fields.SkipEmpty {
		c.kept = slices.DeleteFunc(c.kept, func(i int) bool { return !c.list.entries[i].scored })
	}
	if len(c.kept) == 0 {
		return fmt.Errorf("%s: no topics", c.list.name)
	}
	if skipped := len(c.list.entries) - len(c.kept); skipped > 0 && s.Progress != nil {
		fmt.Fprintf(s.Progress, "%s: topics left out for an empty document or reference: %d\n", c.list.name, skipped)
	}
	if s.Sample > 0 && s.Sample < len(c.kept) {
		c.kept = c.list.draw(c.kept, s.Sample, s.Seed)
	}
	d := newDigest()
	documents := slices.ContainsFunc(c.list.entries, func(e entry) bool { return e.size > 0 })
	for _, i := range c.kept {
		t, err := c.list.topic(i)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if err = t.checkReferences(); documents || len(t.Documents) > 0 {
			err = cmp.Or(t.checkDocuments(), err)
		}
		if err != nil {
			return fmt.Errorf("%v: topic %.100q: %w", c.list.entries[i].place, t.ID, err)
		}
		d.topic(t)
	}
	c.Digest = d.sum()
	return nil
}

// draw keeps the n of the sorted topics whose ids have the least hashes under the seed. The sample
// thus does not depend on the order of the file, and is part of every larger one.
func (l *topicList) draw(sorted []int, n int, seed int64) []int {
	hashes := make([]uint64, len(l.entries))
	for _, i := range sorted {
		hashes[i] = xxhash.Sum64String(strconv.FormatInt(seed, 10) + " " + l.entries[i].id)
	}
	drawn := slices.SortedStableFunc(slices.Values(sorted), func(i, j int) int { return cmp.Compare(hashes[i], hashes[j]) })[:n]
	return slices.SortedFunc(slices.Values(drawn), l.compareIDs)
}

func (t *Topic) sortReferences() {
	slices.SortFunc(t.References, func(a, b Reference) int { return cmp.Compare(a.Assessor, b.Assessor) })
}

func (t *Topic) checkDocuments() error {
	if len(t.Documents) == 0 {
		return errors.New("no document")
	}
	for _, d := range t.Documents {
		if d.empty() {
			return fmt.Errorf("document %q is empty", d.ID)
		}
	}
	return nil
}

func (t *Topic) checkReferences() error {
	if len(t.References) == 0 {
		return errors.New("no reference summary")
	}
	for i, r := range t.References {
		switch {
		case r.empty():
			return fmt.Errorf("reference %q is empty", r.Assessor)
		case r.Assessor == "all", r.Assessor == "":
			return fmt.Errorf(`a reference is named %q; it needs a name, and "all" stands for all of them together`, r.Assessor)
		case i > 0 && r.Assessor == t.References[i-1].Assessor:
			return fmt.Errorf("two references are named %q", r.Assessor)
		}
	}
	return nil
}

// assessor names the i-th assessor, counting from 0.
func assessor(i int) string { return strconv.Itoa(i + 1) }
