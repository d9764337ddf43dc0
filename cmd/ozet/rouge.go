package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ozet/internal/jsonl"
	"ozet/methods/param"
	"ozet/metrics/pairs"
	"ozet/metrics/rouge"
)

func rougeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rouge CANDIDATE REFERENCE... | --jsonl FILE",
		Short: "Score a summary against references",
		Long: `Score a summary against references, as ROUGE-1.5.5 does but in any alphabet.

CANDIDATE and each REFERENCE are files with one text each; for a summary a line, use 'ozet score'.
With --jsonl, each line of FILE is
  {"candidate": T, "references": [T, ...]}
where T is a string or a list of sentences, and one line of scores is printed for it.
A file named - is standard input.`,
		Example: `  ozet rouge summary.txt reference1.txt reference2.txt
  ozet rouge --like rouge-score --stemming porter --jsonl pairs.jsonl --mean`,
	}
	var o pairs.Options
	flags := cmd.Flags()
	flags.StringSliceVar(&o.Metrics, "metrics", []string{"rouge-1", "rouge-2", "rouge-l"}, "ROUGE metrics that 'ozet list' names, or all")
	flags.StringVar(&o.Language, "language", "", "language of the texts, for letter case and sentence ends (default that of the input)")
	flags.BoolVar(&o.Lines, "lines", false, "take each line of a text as one sentence, as ROUGE-1.5.5 does")
	flags.BoolVar(&o.Whole, "whole", false, "take each file as one text, even if the files have equally many lines")
	flags.BoolVar(&o.Mean, "mean", false, "with --jsonl, print only the mean of all lines")
	flags.BoolVar(&o.JSON, "json", false, "print JSON in place of a table")
	records := flags.String("jsonl", "", "score each line of this JSON Lines `FILE`")
	encoding, settings := encodingFlag(cmd), paramFlags(cmd, "", rouge.Params)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		o.Encoding, o.Rouge, o.Messages = *encoding, settings(), cmd.ErrOrStderr()
		switch {
		case *records != "" && len(paths) == 0:
			return rougeOfRecords(cmd, o, *records)
		case *records == "" && len(paths) >= 2:
			return rougeOfFiles(cmd, o, paths)
		}
		return errors.New("give a candidate file and at least one reference file, or --jsonl FILE alone")
	}
	return cmd
}

// paramFlags adds a flag for each parameter, and returns a function that gives those which were set.
func paramFlags(cmd *cobra.Command, prefix string, defs []*param.Def) func() param.Values {
	flag := func(def *param.Def) string { return prefix + strings.ReplaceAll(def.Name, "_", "-") }
	for _, def := range defs {
		cmd.Flags().String(flag(def), def.Default, def.Help+" ("+def.Accepts+")")
	}
	return func() param.Values {
		given := param.Values{}
		for _, def := range defs {
			if f := cmd.Flags().Lookup(flag(def)); f.Changed {
				given[def.Name] = f.Value.String()
			}
		}
		return given
	}
}

func rougeOfFiles(cmd *cobra.Command, o pairs.Options, paths []string) error {
	files := make([]pairs.File, len(paths))
	for i, path := range paths {
		if path == "-" && slices.Contains(paths[:i], "-") {
			return errors.New("standard input can be read only once")
		}
		text, err := readInput(cmd, path, o.Encoding)
		if err != nil {
			return err
		}
		if jsonl.BeginsWithRecord(text) {
			return fmt.Errorf("%s: JSON records, not prose; score them with 'ozet score', or with --jsonl if each has a candidate and its references", inputName(path))
		}
		files[i] = pairs.File{Name: inputName(path), Text: text}
	}
	return o.ScoreFiles(cmd.Context(), cmd.OutOrStdout(), files[0], files[1:]...)
}

func rougeOfRecords(cmd *cobra.Command, o pairs.Options, path string) error {
	in := cmd.InOrStdin()
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		in = f
	}
	return o.ScoreRecords(cmd.Context(), cmd.OutOrStdout(), in, inputName(path))
}
