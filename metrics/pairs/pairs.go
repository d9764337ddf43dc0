// Package pairs scores users' own candidates against their references with ROUGE, and writes the scores.
package pairs

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ozet/corpus"
	"ozet/internal/jsonl"
	"ozet/methods/param"
	"ozet/metrics"
	"ozet/metrics/rouge"
	"ozet/text/clean"
	"ozet/turkish/lang"
)

// Options are the settings, as a user types them.
type Options struct {
	Metrics  []string     // names, or "all"
	Rouge    param.Values // any of rouge.Params
	Language string       // if empty, that of all the input
	Encoding string       // of JSON Lines without a byte-order mark
	Lines    bool         // a line of a string is one sentence, whatever its punctuation
	Whole    bool         // a file is one text, however many lines it has
	JSON     bool         // in place of a table
	Mean     bool         // of all pairs, in place of a line for each

	Messages io.Writer // for warnings and progress
}

// scorer scores pairs under one set of Options. It is not safe for concurrent use.
type scorer struct {
	Options
	names     []string
	settings  *rouge.Settings
	evaluator *rouge.Evaluator
	numbers   numbers
}

// open checks the options, and only then asks for the input's language, if it must.
func (o Options) open(ctx context.Context, detect func() (lang.Language, error)) (*scorer, error) {
	members, err := choose(o.Metrics)
	if err != nil {
		return nil, err
	}
	values, err := rouge.Resolve(o.Rouge)
	if err != nil {
		return nil, err
	}
	env := metrics.Env{Messages: o.Messages}
	if o.Language != "" {
		env.Language, err = lang.Parse(o.Language)
	} else if rouge.NeedsLanguage(values) {
		env.Language, err = detect()
	}
	if err != nil {
		return nil, err
	}
	s := &scorer{Options: o}
	if s.settings, err = rouge.NewSettings(ctx, env, values); err != nil {
		return nil, err
	}
	s.settings.Lines = s.settings.Lines || o.Lines
	s.evaluator = s.settings.Evaluator(members...)
	for _, m := range members {
		s.names = append(s.names, m.Name)
	}
	return s, nil
}

func choose(names []string) (members []rouge.Member, _ error) {
	for _, name := range names {
		if name != "all" {
			m, err := metrics.Find(name)
			if err != nil {
				return nil, err
			}
			if name = m.Name; m.NeedsExtracts {
				return nil, fmt.Errorf("%s compares sentence numbers, not texts; use it in an experiment on a corpus of extracts", name)
			} else if m.Table != rouge.Table {
				return nil, fmt.Errorf("%s is not ROUGE; `ozet score --metrics %[1]s` computes it", name)
			}
		}
		for _, m := range rouge.Family {
			if (name == m.Name || name == "all" && m.Name != rouge.SummaryLevel) && !slices.Contains(members, m) {
				members = append(members, m)
			}
		}
	}
	if len(members) == 0 {
		return nil, errors.New("no metrics named")
	}
	return members, nil
}

// score returns a score for each metric.
func (s *scorer) score(p pair) ([]rouge.Score, error) {
	if tooManySentences(p.candidate) || slices.ContainsFunc(p.references, tooManySentences) {
		return nil, fmt.Errorf("a text has more than %d lines or sentences, which is the limit", MaxSentences)
	}
	references := make([][]string, 0, 4)
	for _, reference := range p.references {
		references = append(references, s.sentences(reference))
	}
	return s.evaluator.Evaluate(s.sentences(p.candidate), references...)
}

// MaxSentences bounds memory, since a sentence takes far more of it than a word. A list has the same bound.
const MaxSentences = jsonl.MaxValues

func tooManySentences(t corpus.Document) bool {
	count := func(mark string) int { return strings.Count(t.Text, mark) }
	return len(t.Text) > MaxSentences && max(count("\n"), count(". ")+count("! ")+count("? ")) > MaxSentences
}

func (s *scorer) sentences(t corpus.Document) []string {
	if t.Lines != nil {
		return clean.Sentences(t.Lines)
	}
	return s.settings.Sentences(t.Text)
}

func (s *scorer) warn() {
	if n := s.evaluator.EmptyReferences; n > 0 {
		fmt.Fprintf(s.Messages, "ozet: warning: references without words, which nothing matches: %d\n", n)
	}
}

// File is the whole text of a file.
type File struct{ Name, Text string }

// ScoreFiles scores one text against its references.
func (o Options) ScoreFiles(ctx context.Context, w io.Writer, candidate File, references ...File) error {
	p := pair{candidate: corpus.Document{Text: candidate.Text}}
	for _, reference := range references {
		if n := alignedLines(candidate.Text, reference.Text); n > 0 && !o.Lines && !o.Whole {
			return fmt.Errorf("%s and %s both have %d lines, so each line may be a summary of its own\n"+
				"  if so:                    ozet score --reference %[2]s %[1]s\n"+
				"  if each file is one text: add --whole, or --lines if it has a sentence a line", candidate.Name, reference.Name, n)
		}
		p.references = append(p.references, corpus.Document{Text: reference.Text})
	}
	s, err := o.open(ctx, func() (lang.Language, error) {
		var d corpus.Detector
		p.addTo(&d)
		l, _ := d.Decide()
		return l, nil
	})
	if err != nil {
		return err
	}
	scores, err := s.score(p)
	if err != nil {
		return fmt.Errorf("%s: %w", candidate.Name, err)
	}
	s.warn()
	return s.write(w, scores, 1)
}

// alignedLines is the number of lines that two texts both have, with or without their empty ones, if that is more than 10.
func alignedLines(candidate, reference string) int {
	count := func(whole string) (all, untilLast, filled int) {
		for line := range strings.Lines(whole) {
			if all++; strings.TrimSpace(line) != "" {
				untilLast, filled = all, filled+1
			}
		}
		return all, untilLast, filled
	}
	all, untilLast, filled := count(candidate)
	theirs, theirsUntilLast, theirsFilled := count(reference)
	switch {
	case max(filled, theirsFilled) <= 10:
		return 0
	case all == theirs:
		return all
	case untilLast == theirsUntilLast:
		return untilLast
	case filled == theirsFilled:
		return filled
	}
	return 0
}

// ScoreRecords scores each pair of a JSON Lines stream, which errors call name. It writes a line of
// JSON for each, also for those before a bad one, or else their plain mean.
func (o Options) ScoreRecords(ctx context.Context, w io.Writer, r io.Reader, name string) error {
	in := &records{Reader: r, encoding: o.Encoding}
	defer in.copied.Close()
	s, err := o.open(ctx, in.language)
	if err != nil {
		return err
	}
	out, sums, n := bufio.NewWriterSize(w, 64<<10), make([]rouge.Score, len(s.names)), 0
	var lines decoder
	err = jsonl.EachLine(in.Reader, name, o.Encoding, func(_ int, raw []byte) error {
		p, err := lines.decode(raw)
		if err != nil {
			return err
		}
		scores, err := s.score(p)
		for i, score := range scores {
			sums[i] = rouge.Score{P: sums[i].P + score.P, R: sums[i].R + score.R, F: sums[i].F + score.F}
		}
		if n++; err == nil && !o.Mean {
			_, err = out.Write(s.appendJSON(out.AvailableBuffer(), scores))
		}
		return err
	})
	if err = cmp.Or(out.Flush(), err); err != nil {
		return err
	}
	if s.warn(); !o.Mean {
		return nil
	} else if n == 0 {
		return fmt.Errorf("%s: no pairs to average", name)
	}
	for i, sum := range sums {
		sums[i] = rouge.Score{P: sum.P / float64(n), R: sum.R / float64(n), F: sum.F / float64(n)}
	}
	return s.write(w, sums, n)
}
