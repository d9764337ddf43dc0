package corpus

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"ozet/turkish/lang"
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

// empty reports whether d has no word.
func (d Document) empty() bool { return !hasWord(d.Text) && !slices.ContainsFunc(d.Lines, hasWord) }

func hasWord(s string) bool { return strings.ContainsFunc(s, lang.IsWordRune) }

// lines returns the lines of text that are not blank, trimmed.
func lines(text string) []string {
	var kept []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			kept = append(kept, line)
		}
	}
	return kept
}

// assessor names the i-th assessor, counting from 0.
func assessor(i int) string { return strconv.Itoa(i + 1) }

// newExtract makes the reference that picks the given sentences, numbered from base in any order.
func newExtract(assessor string, sentences []string, numbers []int, base int) (Reference, error) {
	r := Reference{Assessor: assessor}
	for _, number := range slices.Sorted(slices.Values(numbers)) {
		i := number - base
		if i < 0 || i >= len(sentences) {
			return r, fmt.Errorf("there is no sentence %d among the %d numbered from %d", number, len(sentences), base)
		}
		if len(r.Extract) > 0 && r.Extract[len(r.Extract)-1] == i {
			return r, fmt.Errorf("sentence %d is picked twice", number)
		}
		r.Extract, r.Lines = append(r.Extract, i), append(r.Lines, sentences[i])
	}
	return r, nil
}

// digest is SHA-256 over values that each carry their length, so that no two sequences read alike.
type digest struct {
	hash hash.Hash
	w    *bufio.Writer
}

func newDigest() digest {
	h := sha256.New()
	return digest{h, bufio.NewWriter(h)}
}

func (d digest) number(n int) { d.w.Write(binary.AppendUvarint(d.w.AvailableBuffer(), uint64(n))) }

func (d digest) strings(values ...string) {
	d.number(len(values))
	for _, s := range values {
		d.number(len(s))
		d.w.WriteString(s)
	}
}

func (d digest) document(doc Document) {
	d.strings(doc.Title, doc.Text)
	d.strings(doc.Lines...)
}

func (d digest) topic(t *Topic) {
	d.strings(t.ID)
	d.number(len(t.Documents))
	for _, doc := range t.Documents {
		d.document(doc)
	}
	d.number(len(t.References))
	for _, r := range t.References {
		d.strings(r.Assessor)
		d.document(r.Document)
		d.number(len(r.Extract))
		for _, i := range r.Extract {
			d.number(i)
		}
	}
}

func (d digest) sum() string {
	d.w.Flush()
	return hex.EncodeToString(d.hash.Sum(nil))
}

// naturalOrder compares names with each run of digits taken as a number: 2.txt before 10.txt.
func naturalOrder(a, b string) int {
	for x, y := a, b; x != "" || y != ""; {
		m, n := leadingDigits(x), leadingDigits(y)
		if m == "" || n == "" {
			if x == "" || y == "" || x[0] != y[0] {
				return cmp.Compare(x, y)
			}
			x, y = x[1:], y[1:]
			continue
		}
		x, y = x[len(m):], y[len(n):]
		m, n = strings.TrimLeft(m, "0"), strings.TrimLeft(n, "0")
		if c := cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n)); c != 0 {
			return c
		}
	}
	return cmp.Compare(a, b)
}

func leadingDigits(s string) string {
	n := 0
	for n < len(s) && '0' <= s[n] && s[n] <= '9' {
		n++
	}
	return s[:n]
}
