package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"ozet/internal/jsonl"
	"ozet/metrics/pairs"
	"ozet/metrics/rouge"
	"ozet/text/stem"
	"ozet/turkish/lang"
)

func init() { commands = append(commands, rougeCommand) }

// rougeRun holds the flags of the rouge command.
type rougeRun struct {
	options                   pairs.Options
	language, stemming, jsonl string
	prefixLength              int
	mean, json                bool
	encoding                  *string
}

func rougeCommand() *cobra.Command {
	var r rougeRun
	cmd := &cobra.Command{
		Use:   "rouge CANDIDATE REFERENCE... | --jsonl FILE",
		Short: "Score a summary against references",
		Long: `Score a summary against references, as ROUGE-1.5.5 does but in any alphabet.

CANDIDATE and each REFERENCE are text files. With --jsonl, each line of FILE is
  {"candidate": T, "references": [T, ...]}
where T is a string or a list of sentences, and one line of scores is printed for it.
A file named - is standard input.`,
		Example: `  ozet rouge summary.txt reference1.txt reference2.txt
  ozet rouge --metrics rouge-2,rouge-su4 --jsonl pairs.jsonl --mean`,
		RunE: r.run,
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&r.options.Metrics, "metrics", []string{"rouge-1", "rouge-2", "rouge-l"}, "ROUGE metrics that 'ozet list' names, or all")
	flags.StringVar(&r.options.Multi, "multi", "pooled", "several references: pooled (add up their counts) or best (highest recall)")
	flags.IntVar(&r.options.Limit, "limit", 0, "keep only the first N words of the candidate and of each reference")
	flags.StringVar(&r.options.Tokenizer, "tokenizer", "unicode", "unicode, or perl (a-z and 0-9 only, as ROUGE-1.5.5)")
	flags.StringVar(&r.language, "language", "tr", "language of the texts, for letter case and sentence ends")
	flags.StringVar(&r.stemming, "stemming", stem.Stemming.Default, "compare stems in place of words: "+stem.Stemming.Accepts)
	flags.IntVar(&r.prefixLength, "prefix-length", 0, "characters that --stemming prefix keeps (default 8)")
	flags.BoolVar(&r.options.Lines, "lines", false, "take each line of a text as one sentence, as ROUGE-1.5.5 does")
	flags.StringVar(&r.jsonl, "jsonl", "", "score each line of this JSON Lines `FILE`")
	flags.BoolVar(&r.mean, "mean", false, "with --jsonl, print only the mean of all lines")
	flags.BoolVar(&r.json, "json", false, "print JSON in place of a table")
	r.encoding = encodingFlag(cmd)
	return cmd
}

func (r *rougeRun) run(cmd *cobra.Command, paths []string) error {
	scorer, err := r.scorer()
	switch {
	case err != nil:
	case r.jsonl != "" && len(paths) == 0:
		err = r.scoreLines(cmd, scorer)
	case r.jsonl == "" && len(paths) >= 2:
		err = r.scoreFiles(cmd, scorer, paths)
	default:
		err = errors.New("give a candidate file and at least one reference file, or --jsonl FILE alone")
	}
	if err == nil && scorer.EmptyReferences() > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "ozet: warning: references without words, which nothing matches: %d\n", scorer.EmptyReferences())
	}
	return err
}

func (r *rougeRun) scorer() (*pairs.Scorer, error) {
	language, err := lang.Parse(r.language)
	if err != nil {
		return nil, err
	}
	settings, err := stem.Settings(r.stemming, r.prefixLength)
	if err != nil {
		return nil, err
	}
	r.options.Language, r.options.Stemming = language, settings[stem.Stemming.Name]+settings["prefix_length"]
	if r.options.Stemming != stem.Stemming.Default {
		policy, err := stem.New(settings, language)
		if err != nil {
			return nil, err
		}
		r.options.Stems = stemTokenizer(policy, language)
	}
	return pairs.New(r.options)
}

// stemTokenizer reads each text afresh, since a stem.Reader keeps all that it has read.
func stemTokenizer(policy stem.Policy, language lang.Language) rouge.Tokenizer {
	return func(_ rouge.Text, v *lang.Vocabulary, sentences []string, limit int) rouge.Text {
		indexer, text := policy.Indexer(stem.NewReader(language)), make(rouge.Text, len(sentences))
		for i, sentence := range sentences {
			for _, term := range indexer.Terms(sentence) {
				text[i] = append(text[i], v.ID(indexer.Words[term]))
			}
		}
		return text.Limit(limit)
	}
}

func (r *rougeRun) scoreFiles(cmd *cobra.Command, scorer *pairs.Scorer, paths []string) error {
	texts := make([]jsonl.Text, len(paths))
	for i, path := range paths {
		if path == "-" && slices.Contains(paths[:i], "-") {
			return errors.New("standard input can be read only once")
		}
		text, err := readInput(cmd, path, *r.encoding)
		if err != nil {
			return err
		}
		texts[i] = jsonl.Text{Given: true, Whole: text}
	}
	scores, err := scorer.Score(pairs.Pair{Candidate: texts[0], References: texts[1:]})
	if err != nil {
		return fmt.Errorf("%s: %w", paths[0], err)
	}
	return r.write(cmd, scorer, scores, 1)
}

func (r *rougeRun) scoreLines(cmd *cobra.Command, scorer *pairs.Scorer) error {
	in, name := cmd.InOrStdin(), "standard input"
	if r.jsonl != "-" {
		f, err := os.Open(r.jsonl)
		if err != nil {
			return err
		}
		defer f.Close()
		in, name = f, r.jsonl
	}
	if !r.mean {
		return scorer.Stream(cmd.OutOrStdout(), in, name, *r.encoding)
	}
	scores, n, err := scorer.Mean(in, name, *r.encoding)
	if err != nil {
		return err
	}
	return r.write(cmd, scorer, scores, n)
}

func (r *rougeRun) write(cmd *cobra.Command, scorer *pairs.Scorer, scores []rouge.Score, n int) error {
	if r.json {
		return scorer.WriteJSON(cmd.OutOrStdout(), scores)
	}
	return scorer.WriteTable(cmd.OutOrStdout(), scores, n)
}
