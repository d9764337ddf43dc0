package corpus

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
)

// OutputSource says where a system's summaries are.
type OutputSource struct {
	Path     string    // a file of lines or of records, a pattern of such files, a folder, or what NamesOutputs accepts
	Encoding string    // as in Source
	Column   string    // of the summaries in records; if empty, the one that is named as predictions are, or else "summary"
	Messages io.Writer // told of a column that was chosen, and of summaries that go unused; may be nil
}

// Outputs holds a system's summary of every topic of a corpus.
type Outputs struct {
	Digest string // SHA-256 of the summaries, in hexadecimal; the same however they were saved

	list  *topicList
	topic *topicList // the corpus's
	find  matching
}

// Summary returns the summary of a topic of the corpus, which may be empty. Calls may overlap.
func (o *Outputs) Summary(id string) (Document, error) {
	i, ok := o.topic.index[id]
	if ok {
		i, ok = o.find(i)
	}
	if !ok {
		return Document{}, fmt.Errorf("%s has no summary of topic %q%s", o.list.name, id, stranger(o.list, o.topic))
	}
	t, err := o.list.topic(i)
	if err != nil || len(t.References) == 0 {
		return Document{}, err
	}
	return Document{Text: t.References[0].Text, Lines: t.References[0].Lines}, nil
}

// Close frees what holds the summaries.
func (o *Outputs) Close() error { return o.list.spool.Close() }

// ReadOutputs reads a summary for every topic of c. Those without ids follow the order of the corpus's file.
func ReadOutputs(ctx context.Context, c *Corpus, s OutputSource) (*Outputs, error) {
	r := c.newReader(ctx, asOutputs, s.Encoding, Fields{Summary: s.Column})
	r.columns.corpus = c
	list, err := r.outputs(s.Path)
	if err != nil {
		return nil, err
	}
	o := &Outputs{list: list, topic: c.list}
	if o.find, err = match(c.list, list, r.blanks); err == nil {
		err = cmp.Or(o.checkIDs(), o.check(ctx, c, r.columns))
	}
	if err != nil {
		o.Close()
		return nil, err
	}
	if c.decideLanguage(); s.Messages == nil {
		return o, nil
	}
	if s.Column == "" && r.columns.chosen != "summary" && slices.Contains(r.columns.others, "summary") {
		fmt.Fprintf(s.Messages, "%s: scoring the column %q\n", s.Path, r.columns.chosen)
	}
	if others := len(list.entries) - len(c.list.entries); others > 0 {
		fmt.Fprintf(s.Messages, "%s: %d summaries are of topics that %s does not have\n", s.Path, others, c.Name)
	}
	return o, nil
}

// checkIDs refuses those summaries of other topics that show the file to be misread. A sample may hide the topic that would be missing.
func (o *Outputs) checkIDs() error {
	spaced := func(e entry) bool { return strings.Contains(e.id, " ") }
	switch i := slices.IndexFunc(o.list.entries, spaced); {
	case o.topic.order == byNumber && o.list.has("0"):
		return fmt.Errorf("%s counts its ids from 0, and the topics of %s count from 1; add 1 to them, or leave them out", o.list.name, o.topic.name)
	case i >= 0 && o.list.order == byRecord && formatOf(o.list.entries[i].place.file) != jsonFormat && !slices.ContainsFunc(o.topic.entries, spaced):
		return fmt.Errorf("%v: %.40q is no topic's id; a summary of several lines must be in double quotes", o.list.entries[i].place, o.list.entries[i].id)
	}
	return nil
}

// check takes the digest, and makes sure that every topic has a summary and that these are not the references.
func (o *Outputs) check(ctx context.Context, c *Corpus, columns columnChoice) error {
	d := newDigest()
	equal, alike := 0, 0
	for i := range c.Len() {
		summary, err := o.Summary(c.ID(i))
		if err != nil {
			return err
		}
		d.document(summary)
		if equal < i && (len(columns.others) == 0 || 2*(i-alike) >= c.Len()) { // neither count can matter now
			continue
		}
		t, err := c.Topic(i)
		if err != nil {
			return err
		}
		words, letters := summary.words(), summary.letters()
		if slices.ContainsFunc(t.References, func(r Reference) bool { return slices.Equal(r.words(), words) }) {
			equal++
		}
		if slices.ContainsFunc(t.References, func(r Reference) bool { return bytes.Equal(r.letters(), letters) }) {
			alike++
		}
	}
	o.Digest = d.sum()
	// A gold column may have been tokenised or cut. Beside another column, it takes less to suspect it.
	if len(columns.others) > 0 && (equal == c.Len() || 2*alike > c.Len() && !columns.trusted) {
		return fmt.Errorf("%s: the column %q holds the references; name the system's, which may be one of %q, in %s",
			o.list.name, columns.chosen, columns.others, columnSetting)
	}
	if equal == c.Len() && c.Len() > 1 { // one short summary may well be right
		return fmt.Errorf("%s: every summary equals its reference, so these are the references and not a system's outputs", o.list.name)
	}
	return ctx.Err()
}

func (d Document) words() []string { return strings.Fields(d.Text + strings.Join(d.Lines, " ")) }

func (d Document) letters() []byte { return appendLetters(nil, d.Text+strings.Join(d.Lines, " ")) }
