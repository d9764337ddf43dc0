package sheets

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ozet/internal/partition"
	"ozet/internal/sheet"
	"ozet/metrics/ratings"
	"ozet/store"
)

// SummaryAspects are SummEval's (Fabbri et al. 2021).
var SummaryAspects = []string{"coherence", "consistency", "fluency", "relevance"}

// Summaries are those of a run that people are to rate.
type Summaries struct {
	Run     *store.Run
	Systems []string // names of cells; all if empty
}

// summary is a row of the sheet. Systems that wrote the same text on a topic share one, and so get the same rating.
type summary struct {
	id, text string
	authors  []ratings.Row // without scores
}

// topic identifies one of a run's topics.
type topic struct {
	results *store.Results
	index   int
}

// chosen returns the whole names of s.Systems, sorted. A corpus may have only some of them.
func (s Summaries) chosen() (names []string, _ error) {
	var systems []ratings.System
	for _, results := range s.Run.Results {
		for _, cell := range results.Cells {
			if system := ratings.NewSystem(cell.Name, cell.Params); len(s.Systems) > 0 && !slices.Contains(systems, system) {
				systems = append(systems, system)
			}
		}
	}
	for _, name := range s.Systems {
		i, err := ratings.FindSystem(name, systems)
		if err != nil {
			return nil, err
		}
		names = append(names, systems[i].Name)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// each visits every topic with its distinct summaries.
func (s Summaries) each(visit func(topic, store.Texts, []*summary)) error {
	chosen, err := s.chosen()
	if err != nil {
		return err
	}
	// The choice is part of each id, or else a system that was left out would be rated wherever it agrees with another.
	choice := strings.Join(chosen, "\n")
	for _, results := range s.Run.Results {
		err := results.EachTopic(func(t int, texts store.Texts) bool {
			item := ratings.Item{ID: results.Topics[t].ID}
			if len(s.Run.Results) > 1 {
				item.Corpus = results.Corpus
			}
			var summaries []*summary
			byText := map[string]*summary{}
			for c, cell := range results.Cells {
				if chosen != nil && !slices.Contains(chosen, cell.Name) {
					continue
				}
				item.System = cell.Name
				for _, written := range texts.Summaries[c] {
					text := paragraph(written.Sentences)
					if byText[text] == nil {
						byText[text] = &summary{id: rowID(choice, results.Corpus, item.ID, text), text: text}
						summaries = append(summaries, byText[text])
					}
					byText[text].authors = append(byText[text].authors, ratings.Row{Item: item, Digest: store.Digest(texts.Summaries[c])})
				}
			}
			visit(topic{results, t}, texts, summaries)
			return true
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// paragraph evens out spaces and line breaks, which could give a system away.
func paragraph(sentences []string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

// Write writes the sheet and counts its rows. A topic's rows stand together, so that its source is read once.
// They show the references instead if those are asked for, or if there are no sources.
func (s Summaries) Write(w io.Writer, aspects []string, references bool, d Draw) (int, error) {
	if err := checkAspects(aspects); err != nil {
		return 0, err
	}
	var topics []topic
	for _, results := range s.Run.Results {
		for t, about := range results.Topics {
			topics, references = append(topics, topic{results, t}), references || about.Documents == 0
		}
	}
	topics = draw(d, topics)
	type block struct {
		context   []string // in cells
		summaries []*summary
	}
	blocks, width := map[topic]*block{}, 1
	for _, t := range topics {
		blocks[t] = &block{}
	}
	err := s.each(func(t topic, texts store.Texts, summaries []*summary) {
		if b := blocks[t]; b != nil {
			b.context, b.summaries = cells(context(texts, references)), summaries
			width = max(width, len(b.context))
		}
	})
	if err != nil {
		return 0, err
	}
	var rows [][]string
	for i, t := range topics {
		b := blocks[t]
		if b.context == nil && !references {
			return 0, fmt.Errorf("the run did not keep the source of topic %q; show --references, or run a smaller corpus", t.results.Topics[t.index].ID)
		}
		for _, summary := range draw(Draw{Seed: d.Seed<<32 + uint64(i) + 1}, b.summaries) {
			rows = append(rows, slices.Concat([]string{summary.id}, b.context, make([]string, width-len(b.context)), []string{summary.text}))
		}
	}
	if len(rows) == 0 {
		return 0, errors.New("every cell failed, so there is nothing to rate")
	}
	shown := "source"
	if references {
		shown = "reference"
	}
	return len(rows), write(w, slices.Concat([]string{"id"}, slices.Repeat([]string{shown}, width), []string{"summary"}, aspects), rows)
}

func checkAspects(aspects []string) error {
	if len(aspects) == 0 {
		return errors.New("name at least one aspect")
	}
	for _, alike := range partition.By(aspects, sheet.Key) {
		if len(alike) > 1 || ratings.Reserved(alike[0]) {
			return fmt.Errorf("an aspect cannot be named %q: another column is", alike[0])
		}
	}
	return nil
}

// context is what a summary is rated against: a paragraph for each document, or for each reference.
func context(texts store.Texts, references bool) string {
	var paragraphs []string
	if references {
		for _, reference := range texts.References {
			paragraphs = append(paragraphs, paragraph(reference.Sentences))
		}
	} else {
		for _, sentences := range texts.Source {
			paragraphs = append(paragraphs, paragraph(sentences))
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// cells cuts a text at spaces into pieces that Excel can hold.
func cells(text string) (pieces []string) {
	const most = 32_000
	for len(text) > most {
		end := strings.LastIndexByte(text[:most], ' ')
		if end <= 0 {
			break
		}
		pieces, text = append(pieces, text[:end]), text[end+1:]
	}
	if text == "" {
		return pieces
	}
	return append(pieces, text)
}

// Read reads the filled sheets. It returns them as they are, and with each row given to the systems that wrote it.
// Where a system wrote a summary for each reference, a rater's score is the mean over them.
func (s Summaries) Read(f Files) (blind, named *ratings.Set, err error) {
	known := map[string][]ratings.Row{}
	err = s.each(func(_ topic, _ store.Texts, summaries []*summary) {
		for _, summary := range summaries {
			known[summary.id] = summary.authors
		}
	})
	if err != nil {
		return nil, nil, err
	}
	blind, err = f.read(ratings.Format{Resolve: func(item ratings.Item) (ratings.Item, error) {
		if known[item.ID] == nil {
			return item, fmt.Errorf("%.40q is no summary of this run; give the --run and the --systems that the sheet was exported with", item.ID)
		}
		return item, nil
	}})
	if err != nil {
		return nil, nil, err
	}
	named = &ratings.Set{Aspects: blind.Aspects}
	for _, row := range blind.Rows {
		for _, author := range known[row.ID] {
			author.Rater, author.Scores = row.Rater, row.Scores
			named.Rows = append(named.Rows, author)
		}
	}
	return blind, named.Merged(), nil
}
