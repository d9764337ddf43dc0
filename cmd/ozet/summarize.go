package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"ozet"
	"ozet/corpus"
)

func summarizeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "summarize FILE... | DIR | -",
		Short: "Summarize raw text, a sentence a line",
		Long: "Summarize one text, or several as one topic. Without a length, several texts get 120 words,\n" +
			"and one gets a third of its sentences, up to ten. A file of records gets a summary for each.",
		Example: "  ozet summarize --sentences 3 article.txt\n  ozet summarize --words 80 --explain coverage-of-the-storm/\n" +
			"  ozet summarize --sentences 2 --jsonl articles.jsonl",
	}
	var o ozet.Options
	var files ozet.Files
	flags := cmd.Flags()
	flags.IntVar(&o.Words, "words", 0, "at most `N` words")
	flags.IntVar(&o.Sentences, "sentences", 0, "at most `N` sentences")
	flags.Float64Var(&o.Ratio, "ratio", 0, "the share `R` of the sentences, such as 0.25")
	flags.StringVar(&o.Method, "method", "", "a method from \"ozet list\" (default the best for the input)")
	flags.StringVar(&o.Model, "model", "", "use the saved model in `FILE`, from a run's models folder")
	flags.StringToStringVar(&o.Params, "set", nil, "the method's parameters, as `name=value`")
	flags.StringVar(&o.Language, "language", "", "ISO 639 code of the text's language (default found from the text)")
	title := flags.String("title", "", "the title, as `TEXT`; it guides the choice (default a heading on the first line)")
	records := flags.String("jsonl", "", "summarize each record of `FILE` (- for standard input), and print {\"id\", \"summary\"} a line")
	flags.StringVar(&files.Fields.Text, "text-field", "", "the records' `NAME` for \"text\", such as article")
	asJSON := flags.Bool("json", false, "print JSON, with each sentence's place and reason")
	explain := flags.Bool("explain", false, "show where each sentence is from and why it was picked")
	encoding := encodingFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("words", "sentences", "ratio")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		for _, name := range []string{"words", "sentences", "ratio"} {
			if flags.Changed(name) && flags.Lookup(name).Value.String() == "0" {
				return fmt.Errorf("--%s must be above 0", name)
			}
		}
		if *records != "" {
			args = append([]string{*records}, args...)
		}
		files.Paths, files.Stdin, files.Encoding = args, cmd.InOrStdin(), *encoding
		out := bufio.NewWriter(cmd.OutOrStdout())
		defer func() { err = cmp.Or(err, out.Flush()) }()
		prose := slices.DeleteFunc(slices.Clone(args), corpus.HoldsRecords)
		switch {
		case len(args) == 0:
			return errors.New("name a file, a folder, or - for standard input")
		case *records == "" && len(prose) == len(args):
		case *records == "" && len(prose) > 0:
			return fmt.Errorf("%s is prose and other files hold records; summarize them apart", prose[0])
		case *title != "":
			return errors.New(`--title is for prose; a record has its own, in the field "title"`)
		default:
			full := *asJSON || *explain
			return ozet.SummarizeRecords(cmd.Context(), files, o, full, func(id string, s ozet.Summary) error { return printRecord(out, id, s, full) })
		}
		documents, err := files.Documents()
		if err != nil {
			return err
		}
		for i := range documents {
			documents[i].Title = cmp.Or(*title, documents[i].Title)
		}
		summary, err := ozet.Summarize(cmd.Context(), documents, o)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(out).Encode(summary)
		}
		for _, s := range summary.Sentences {
			fmt.Fprintln(out, s.Text)
			if *explain {
				fmt.Fprintf(out, "    %s, sentence %d: %s\n", s.Document, s.Number, s.Why)
			}
		}
		return nil
	}
	return cmd
}

// printRecord writes a line that a spec can read as a system's output. If full, it also has all that --json prints.
func printRecord(out io.Writer, id string, s ozet.Summary, full bool) error {
	record := struct {
		ID   string   `json:"id"`
		Text []string `json:"summary"`
		*ozet.Summary
	}{ID: id}
	for _, sentence := range s.Sentences {
		record.Text = append(record.Text, sentence.Text)
	}
	if full {
		record.Summary = &s
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(record)
}
