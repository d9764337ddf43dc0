package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/experiments"
	"ozet/internal/suggest"
	"ozet/internal/textfile"
	"ozet/methods"
	"ozet/metrics/ratings"
)

// readRatings reads the spec's ratings, under the names that the run gives to cells and topics.
// No key depends on them, so changing them computes nothing again.
func (r *run) readRatings(ctx context.Context) (*ratings.Set, error) {
	path := r.Ratings
	if !experiments.IsRegistered(path) {
		path = methods.PathFrom(r.Dir, path)
	}
	file, err := corpus.OpenRatings(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("ratings: %w", err)
	}
	defer file.Close()
	set, err := ratings.Format{Resolve: r.resolver()}.Read(file, path, r.RatingsEncoding)
	if errors.As(err, new(textfile.EncodingError)) {
		err = fmt.Errorf("%w in ratings_encoding (--ratings-encoding for ozet score)", err)
	}
	if err != nil {
		return nil, err
	}
	for _, aspect := range set.Aspects {
		if slices.Contains(r.Metrics, aspect) || slices.ContainsFunc(r.Scored, func(m experiments.Metric) bool { return m.Name == aspect }) {
			return nil, fmt.Errorf("%s: the column %q has the name of one of the spec's metrics; rename it", path, aspect)
		}
	}
	if set.Ignored != nil {
		fmt.Fprintf(r.Messages, "%s: columns left out, having no numbers: %s\n", path, strings.Join(set.Ignored, ", "))
	}
	return set.Merged(), r.CheckLayout(set.Aspects)
}

// resolver returns the function that finds a row's corpus, topic and cell.
func (r *run) resolver() func(ratings.Item) (ratings.Item, error) {
	corpora, found := r.CorpusNames(), map[ratings.Item]string{}
	return func(item ratings.Item) (ratings.Item, error) {
		at := slices.Index(corpora, item.Corpus)
		switch {
		case len(corpora) == 1:
			at, item.Corpus = 0, ""
		case item.Corpus == "":
			return item, errors.New(`the spec has several corpora, so a column "corpus" must name this row's`)
		case at < 0:
			return item, suggest.Unknown("corpus", item.Corpus, corpora)
		}
		named := ratings.Item{Corpus: item.Corpus, System: item.System}
		if found[named] == "" {
			systems := r.studies[at].systems()
			i, err := ratings.FindSystem(item.System, systems)
			if err != nil {
				return item, err
			}
			found[named] = systems[i].Name
		}
		item.ID, item.System = corpus.TopicID(item.ID), found[named]
		scored := r.studies[at].scored
		switch known, kept := scored.Find(item.ID); {
		case !known:
			return item, fmt.Errorf("%s has no topic %.100q; its ids are such as %.100q", corpora[at], item.ID, scored.ID(0))
		case !kept:
			return item, ratings.ErrUnwanted
		}
		return item, nil
	}
}

// systems names the study's cells, which may be only some of the spec's.
func (s *study) systems() (systems []ratings.System) {
	for _, c := range s.Cells {
		systems = append(systems, ratings.NewSystem(c.Name, c.Params()))
	}
	for _, choice := range s.Choices() {
		systems = append(systems, ratings.System{Name: choice.Name})
	}
	return systems
}
