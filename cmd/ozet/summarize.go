package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"ozet"
	"ozet/corpus"
)

func init() { commands = append(commands, summarizeCommand) }

func summarizeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "summarize FILE... | DIR | -",
		Short: "Summarize raw text, a sentence a line",
		Long: "Summarize one text, or several as one topic. Without a length, several texts get 120 words,\n" +
			"and one gets a third of its sentences, up to ten.",
		Example: "  ozet summarize --sentences 3 article.txt\n  ozet summarize --words 80 --explain coverage-of-the-storm/",
		Args:    cobra.MinimumNArgs(1),
	}
	var o ozet.Options
	flags := cmd.Flags()
	flags.IntVar(&o.Words, "words", 0, "at most `N` words")
	flags.IntVar(&o.Sentences, "sentences", 0, "at most `N` sentences")
	flags.Float64Var(&o.Ratio, "ratio", 0, "the share `R` of the sentences, such as 0.25")
	flags.StringVar(&o.Method, "method", "", "a method from \"ozet list\" (default the best for the input)")
	flags.StringVar(&o.Model, "model", "", "use the saved model in `FILE`, from a run's models folder")
	flags.StringToStringVar(&o.Params, "set", nil, "the method's parameters, as `name=value`")
	flags.StringVar(&o.Language, "language", "", "ISO 639 code of the text's language")
	asJSON := flags.Bool("json", false, "print JSON, with each sentence's place and reason")
	explain := flags.Bool("explain", false, "show where each sentence is from and why it was picked")
	encoding := encodingFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("words", "sentences", "ratio")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, name := range []string{"words", "sentences", "ratio"} {
			if flags.Changed(name) && flags.Lookup(name).Value.String() == "0" {
				return fmt.Errorf("--%s must be above 0", name)
			}
		}
		documents, err := readDocuments(cmd, args, *encoding)
		if err != nil {
			return err
		}
		summary, err := ozet.Summarize(cmd.Context(), documents, o)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(summary)
		}
		var text strings.Builder
		for _, s := range summary.Sentences {
			fmt.Fprintln(&text, s.Text)
			if *explain {
				fmt.Fprintf(&text, "    %s, sentence %d: %s\n", s.Document, s.Number, s.Why)
			}
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), text.String())
		return err
	}
	return cmd
}

func readDocuments(cmd *cobra.Command, paths []string, encoding string) ([]ozet.Document, error) {
	var documents []ozet.Document
	size := 0
	for _, path := range paths {
		found, err := documentsAt(cmd, path, encoding)
		if err != nil {
			return nil, err
		}
		for _, d := range found {
			documents, size = append(documents, ozet.Document{Name: d.ID, Title: d.Title, Text: d.Text}), size+len(d.Text)
		}
		if len(paths) > 1 && size > corpus.MaxTopicBytes {
			return nil, fmt.Errorf("%s: with the files before it, %w", path, corpus.ErrLargeTopic)
		}
	}
	return documents, nil
}

func documentsAt(cmd *cobra.Command, path, encoding string) ([]corpus.Document, error) {
	if path != "-" {
		return corpus.ReadDocuments([]string{path}, encoding)
	}
	text, err := readInput(cmd, path, encoding)
	return []corpus.Document{{ID: "standard input", Text: text}}, err
}
