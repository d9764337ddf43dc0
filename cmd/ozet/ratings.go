package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"ozet/internal/suggest"
	"ozet/methods/simplify"
	"ozet/metrics/ratings"
	"ozet/reports/sheets"
	"ozet/reports/table"
	"ozet/store"
)

func ratingsCommand() *cobra.Command {
	return group("ratings", "Have people rate a run's summaries, or simplified sentences: export a sheet, read the filled ones",
		ratingsExportCommand(), ratingsReadCommand())
}

// summariesFlags adds --run and --systems. Without --run the result is nil, and the flags that need it are refused.
func summariesFlags(cmd *cobra.Command, needRun ...string) func() (*sheets.Summaries, error) {
	dir := cmd.Flags().String("run", "", "the folder of the run whose summaries are rated")
	systems := cmd.Flags().StringSlice("systems", nil, "the cells to rate (default all)")
	return func() (*sheets.Summaries, error) {
		if *dir != "" {
			run, err := store.Open(*dir)
			return &sheets.Summaries{Run: run, Systems: *systems}, err
		}
		for _, name := range append(needRun, "systems") {
			if cmd.Flags().Changed(name) {
				return nil, fmt.Errorf("--%s needs --run", name)
			}
		}
		return nil, nil
	}
}

func ratingsExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [flags] --run DIR | FILE... | -",
		Short: "Print a blind, shuffled CSV sheet of a run's summaries, or of the sentences that a policy changes",
		Long: `Print a blind, shuffled CSV sheet of a run's summaries, or of the sentences that a policy changes.

Give each rater a copy. They score each aspect: 1 very poor, 2 poor, 3 moderate, 4 good, 5 very good.
The aspects of a simplified sentence are simplicity, grammar and meaning.`,
		Example: `  ozet ratings export --run results/demo --aspects fluency,relevance --sample 50 > sheet.csv
  ozet ratings export --policy careful --sample 100 news/*.txt > sheet.csv`,
	}
	simplifyFile, openSummaries := simplifyFlags(cmd), summariesFlags(cmd, "aspects", "references")
	aspects := cmd.Flags().StringSlice("aspects", sheets.SummaryAspects, "what the raters score in a summary")
	references := cmd.Flags().Bool("references", false, "show each topic's references in place of its source")
	sample := cmd.Flags().Uint("sample", 0, "keep this many topics or sentences, drawn at random (default all)")
	seed := cmd.Flags().Uint64("seed", 1, "decides the order and the sample")
	cmd.MarkFlagsMutuallyExclusive("run", "policy")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		draw := sheets.Draw{Sample: int(*sample), Seed: *seed}
		summaries, err := openSummaries()
		switch {
		case err != nil:
			return err
		case (summaries == nil) == (len(paths) == 0):
			return errors.New("give either --run and a run's folder, or files whose sentences are to be simplified")
		case summaries != nil:
			n, err := summaries.Write(cmd.OutOrStdout(), *aspects, *references, draw)
			if err == nil {
				fmt.Fprintf(cmd.ErrOrStderr(), "summaries on the sheet: %d\n", n)
			}
			return err
		}
		var results []simplify.Result
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				return fmt.Errorf("%s is a folder; for a run's summaries, give it with --run", path)
			}
			more, err := simplifyFile(path)
			if err != nil {
				return err
			}
			results = append(results, more...)
		}
		n, err := sheets.WriteSentences(cmd.OutOrStdout(), results, draw)
		if err == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "sentences read: %d; on the sheet: %d\n", len(results), n)
		}
		return err
	}
	return cmd
}

func ratingsReadCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "read [--run DIR [--out FILE]] [flags] SHEET...",
		Short: "Print the means and agreement of filled sheets, one for each rater, and write a run's ratings file",
		Example: `  ozet ratings read --run results/demo --out ratings.csv raters/*.csv
  ozet ratings read judges/*.csv`,
		Args: cobra.MinimumNArgs(1),
	}
	openSummaries, encoding := summariesFlags(cmd, "out"), encodingFlag(cmd)
	out := cmd.Flags().String("out", "", "write the ratings file for the spec's key \"ratings\"")
	scale := cmd.Flags().IntSlice("scale", []int{sheets.DefaultScale.Low, sheets.DefaultScale.High}, "the lowest and the highest score")
	format := cmd.Flags().String("format", "text", "text, markdown or latex")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(*scale) != 2 || (*scale)[0] >= (*scale)[1] {
			return errors.New("--scale takes the lowest and the highest score, as in 0,100")
		}
		files := sheets.Files{Paths: paths, Encoding: *encoding, Scale: ratings.Scale{Low: (*scale)[0], High: (*scale)[1]}}
		summaries, err := openSummaries()
		if err != nil {
			return err
		}
		var blind, named *ratings.Set
		terms := sheets.OfSummaries
		if summaries != nil {
			blind, named, err = summaries.Read(files)
		} else {
			terms = sheets.OfSentences
			blind, err = sheets.ReadSentences(files)
		}
		if err != nil {
			return err
		}
		text, err := formatTable(sheets.Table(blind, terms), *format)
		if err == nil && *out != "" {
			err = sheets.Save(named, *out)
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

func formatTable(t table.Table, format string) (string, error) {
	switch format {
	case "text":
		return t.Text(), nil
	case "markdown":
		return t.Markdown(), nil
	case "latex":
		return t.LaTeX("ratings"), nil
	}
	return "", suggest.Unknown("format", format, []string{"text", "markdown", "latex"})
}
