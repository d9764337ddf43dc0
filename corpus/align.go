package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/cespare/xxhash/v2"
)

// matching gives, for the index of a topic in one list, its index in another.
type matching func(i int) (int, bool)

// match pairs the topics of two lists by id or, if other has no ids, by their order.
// The blank lines that end other's file count only as far as they are needed.
func match(lead, other *topicList, blanks []place) (matching, error) {
	if other.order != byNumber && (len(other.entries) > 0 || len(blanks) == 0) {
		return func(i int) (int, bool) {
			j, ok := other.index[lead.entries[i].id]
			return j, ok
		}, nil
	}
	n, want := len(other.entries), len(lead.entries)
	if n > want || n+len(blanks) < want {
		return nil, fmt.Errorf("%s has %d lines or records, but %s has %d; without ids, each must have one for every topic", other.name, n, lead.name, want)
	}
	if !lead.hasOneOrder() {
		return nil, fmt.Errorf("%s has no ids, and the topics of %s have no one order for it to follow; save it as records with ids", other.name, lead.name)
	}
	if lead != other && other.keys.contradicts(lead.keys) {
		return nil, fmt.Errorf(`%s has no "id", and its %q suggests another order than that of %s; rename that column to id, or remove it`, other.name, other.keys.field, lead.name)
	}
	for _, p := range blanks[:want-n] {
		if err := other.add(&Topic{ID: strconv.Itoa(len(other.entries) + 1)}, p); err != nil {
			return nil, err
		}
	}
	return func(i int) (int, bool) { return i, true }, nil
}

// keySequence sums up a list's ids or, if it has none, the values of a field that looks like one, such as doc_id.
type keySequence struct {
	field    string
	hash     uint64 // 0 if there are none
	last     float64
	shuffled bool // they are numbers, and do not ascend
}

func (k *keySequence) add(key string) {
	if number, err := strconv.ParseFloat(key, 64); err == nil {
		k.last, k.shuffled = number, k.shuffled || number < k.last
	}
	k.hash = 31*k.hash + xxhash.Sum64String(key)
}

// contradicts reports whether taking the records in order might pair them with the wrong topics of the lead.
func (k keySequence) contradicts(lead keySequence) bool {
	if k.hash == 0 || lead.hash == 0 {
		return k.shuffled
	}
	return k.hash != lead.hash
}

// hasOneOrder is false of files whose names people and programs sort differently, unless they are 1, 2, 3 and so on.
func (l *topicList) hasOneOrder() bool {
	if l.order != byName || slices.IsSortedFunc(l.entries, func(a, b entry) int { return cmp.Compare(a.id, b.id) }) {
		return true
	}
	for i, e := range l.entries {
		if e.id != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

// stranger words an id of l that lead lacks, since a missing topic is often one that is spelt otherwise.
func stranger(l, lead *topicList) string {
	for _, e := range l.entries {
		if !lead.has(e.id) {
			return fmt.Sprintf("; it has %.100q, which is no topic's id", e.id)
		}
	}
	return ""
}

// input is a list of documents or of references, and the blank lines that ended its file.
type input struct {
	*topicList
	blanks []place
}

// leader returns the input that gives the topics their ids and their order: the first, unless it is
// lines and another has ids other than their numbers.
func leader(inputs []input) *topicList {
	first := inputs[0].topicList
	for _, in := range inputs {
		if first.order == byNumber && in.order != byNumber && stranger(in.topicList, first) != "" {
			return in.topicList
		}
	}
	// Of files of lines, one that ends in blank lines may just lack its last references.
	for _, in := range inputs {
		if first.order == byNumber && in.order == byNumber && len(in.entries) > len(first.entries) && len(in.entries) <= len(inputs[0].entries)+len(inputs[0].blanks) {
			first = in.topicList
		}
	}
	return first
}

// join adds to joined a topic for each of the leader's, with its documents and references from all the inputs.
// The inputs from firstReferences on are references; if there are several, they are named by their place.
func join(joined *topicList, inputs []input, firstReferences int, skipEmpty bool) error {
	lead := leader(inputs)
	joined.name, joined.order, joined.keys = lead.name, lead.order, lead.keys
	matchings := make([]matching, len(inputs))
	for k, in := range inputs {
		var err error
		if matchings[k], err = match(lead, in.topicList, in.blanks); err != nil {
			return err
		}
		if id := stranger(in.topicList, lead); id != "" && in.order != byNumber && len(in.blanks) == 0 {
			return fmt.Errorf("%s does not fit %s%s", in.name, lead.name, id)
		}
	}
	for i, e := range lead.entries {
		t := &Topic{ID: e.id}
		var where place // of the last reference
		for k, in := range inputs {
			j, ok := matchings[k](i)
			if !ok {
				continue
			}
			part, err := in.topic(j)
			if err != nil {
				return err
			}
			if k < firstReferences {
				t.Documents = part.Documents
				continue
			}
			where = in.entries[j].place
			for _, r := range part.References {
				if number := assessor(k - firstReferences); len(inputs) > firstReferences+1 && len(part.References) == 1 {
					r.Assessor, r.ID = number, number
				} else if len(inputs) > firstReferences+1 {
					r.Assessor = number + "." + r.Assessor
				}
				t.References = append(t.References, r)
			}
		}
		switch noDocument := len(t.Documents) == 0 && firstReferences > 0; {
		case len(t.References) == 0 && where == (place{}):
			return fmt.Errorf("%s has no reference for topic %.100q", inputs[firstReferences].name, t.ID)
		case skipEmpty && (noDocument || len(t.References) == 0):
			t = &Topic{ID: t.ID}
		case len(t.References) == 0:
			return fmt.Errorf("%v: topic %.100q: the reference is missing or %w", where, t.ID, errEmpty)
		case noDocument:
			return fmt.Errorf("%s: the document of topic %.100q is missing or %w", inputs[0].name, t.ID, errEmpty)
		}
		if err := joined.add(t, e.place); err != nil {
			return err
		}
	}
	return nil
}
