package corpus

import (
	"cmp"
	"fmt"
	"slices"
)

// topicList holds the topics of a source in the order in which they were read: in memory or, if
// they take more than memoryBytes, in a temporary file. Once it is filled, calls of topic may overlap.
type topicList struct {
	name    string // the source, for messages
	entries []entry
	index   map[string]int // of each id in entries
	order   ordering
	keys    keySequence
	held    int // bytes in memory
	spool   spool
}

// ordering says what the order of a list's topics means.
type ordering uint8

const (
	byName   ordering = iota // nothing: they are files, in natural order
	byRecord                 // they are records with ids
	byNumber                 // they are lines, or records without ids, and are numbered from 1
)

// memoryBytes keeps the usual corpora, and a test set of the largest, off the disk.
var memoryBytes = 64 << 20

type entry struct {
	id     string
	size   int  // of the documents, in bytes
	scored bool // it has a reference
	place  place
	topic  *Topic // nil if it is in the spool
	at     extent
}

// place is where a topic was read. A folder has no line, and a Parquet file's lines are its rows.
type place struct {
	file string
	line int
}

func (p place) String() string {
	if p.line == 0 {
		return p.file
	}
	return fmt.Sprintf("%s:%d", p.file, p.line)
}

func newTopicList(name string) *topicList { return &topicList{name: name, index: map[string]int{}} }

func (l *topicList) has(id string) bool {
	_, ok := l.index[id]
	return ok
}

func (l *topicList) add(t *Topic, p place) error {
	switch i, twice := l.index[t.ID]; {
	case twice && p.line > 0 && p.file == l.entries[i].place.file:
		return fmt.Errorf("duplicate id %.100q, first used on line %d", t.ID, l.entries[i].place.line)
	case twice:
		return fmt.Errorf("duplicate id %.100q, first used in %v", t.ID, l.entries[i].place)
	case len(l.entries) == MaxTopics:
		return ErrManyTopics
	}
	l.index[t.ID] = len(l.entries)
	l.entries = append(l.entries, entry{id: t.ID, place: p})
	return l.set(len(l.entries)-1, t)
}

// set stores t as the i-th topic.
func (l *topicList) set(i int, t *Topic) error {
	e := &l.entries[i]
	if e.topic != nil {
		l.held -= e.topic.footprint()
	}
	t.sortReferences()
	e.size, e.scored, e.topic = t.size(), len(t.References) > 0, t
	if l.spool.Size() > 0 {
		return l.spill(l.entries[i : i+1])
	}
	if l.held += t.footprint(); l.held > memoryBytes {
		return l.spill(l.entries)
	}
	return nil
}

// spill moves topics from memory to the spool.
func (l *topicList) spill(entries []entry) (err error) {
	for i, e := range entries {
		if entries[i].at, err = l.spool.write(e.topic); err != nil {
			return fmt.Errorf("a corpus of this size is kept in a temporary file, in $TMPDIR: %w", err)
		}
		entries[i].topic = nil
	}
	return nil
}

func (l *topicList) topic(i int) (*Topic, error) {
	if t := l.entries[i].topic; t != nil {
		return t, nil
	}
	return l.spool.read(l.entries[i].at)
}

// sorted returns the entries' indexes in the order of their ids.
func (l *topicList) sorted() []int {
	indexes := make([]int, len(l.entries))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortFunc(indexes, l.compareIDs)
	return indexes
}

func (l *topicList) compareIDs(i, j int) int { return cmp.Compare(l.entries[i].id, l.entries[j].id) }

func (d Document) size() int {
	bytes := len(d.Text)
	for _, line := range d.Lines {
		bytes += len(line) + 1
	}
	return bytes
}

func (t *Topic) size() (bytes int) {
	for _, d := range t.Documents {
		bytes += d.size()
	}
	return bytes
}

// footprint is about how much memory t takes.
func (t *Topic) footprint() int {
	const perText, perLine = 128, 32
	bytes := perText + t.size()
	for _, d := range t.Documents {
		bytes += perText + perLine*len(d.Lines) + len(d.Title)
	}
	for _, r := range t.References {
		bytes += perText + perLine*(len(r.Lines)+len(r.Extract)) + r.size()
	}
	return bytes
}
