package corpus

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"sort"
	"strings"
)

// registeredOutputs finds a name such as multi-summeval/PG. The entry that it returns reads that system's summaries.
func registeredOutputs(name string) (e Entry, registered bool) {
	corpus, system, _ := strings.Cut(name, "/")
	e, _ = Lookup(corpus)
	e.Name, e.read = name, e.outputs[system]
	return e, e.read != nil
}

// NamesOutputs reports whether name is not a path but <corpus>/<system>, for a system that comes with a registered corpus.
func NamesOutputs(name string) bool {
	_, registered := registeredOutputs(name)
	return registered
}

// outputs reads a registered system's summaries, or else those at a path.
func (r *reader) outputs(name string) (*topicList, error) {
	if e, registered := registeredOutputs(name); registered {
		return e.list(r.ctx, Source{})
	}
	return r.list(name)
}

// Find reports whether the corpus's files have a topic of that id, and whether a sample kept it.
func (c *Corpus) Find(id string) (known, kept bool) {
	_, known = c.list.index[id]
	_, kept = sort.Find(c.Len(), func(i int) int { return strings.Compare(id, c.ID(i)) })
	return known, kept
}

// OpenRatings opens the ratings file of the registered corpus of that name, or else the file at that path.
func OpenRatings(ctx context.Context, name string) (io.ReadCloser, error) {
	if !slices.Contains(Names(KindCorpus), name) {
		return os.Open(name)
	}
	e, _ := Lookup(name)
	if e.ratings == nil {
		return nil, fmt.Errorf("%s comes with no ratings", name)
	}
	files, err := e.load(ctx, nil)
	if err != nil {
		return nil, err
	}
	return io.NopCloser(bytes.NewReader(e.ratings(files))), nil
}
