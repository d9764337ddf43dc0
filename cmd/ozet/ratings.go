package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"ozet/internal/suggest"
	"ozet/methods/simplify"
	"ozet/ratings"
)

func init() { commands = append(commands, ratingsCommand) }

func ratingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ratings",
		Short: "Have people rate simplified sentences: export a sheet, read the filled ones",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(ratingsExportCommand(), ratingsReadCommand())
	return cmd
}

func ratingsExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [--policy P] [--sample N] [--seed S] FILE... | -",
		Short: "Print a shuffled CSV sheet of the sentences that a policy changes",
		Long: `Print a shuffled CSV sheet of the sentences that a policy changes.

Give each judge a copy. They score simplicity, grammar and meaning:
1 very poor, 2 poor, 3 moderate, 4 good, 5 very good.`,
		Example: "  ozet ratings export --policy careful --sample 100 news/*.txt > sheet.csv",
		Args:    cobra.MinimumNArgs(1),
	}
	simplifyFile := simplifyFlags(cmd)
	sample := cmd.Flags().Uint("sample", 0, "keep this many sentences, drawn at random (default all)")
	seed := cmd.Flags().Uint64("seed", 1, "decides the order and the sample")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		var results []simplify.Result
		for _, path := range paths {
			more, err := simplifyFile(path)
			if err != nil {
				return err
			}
			results = append(results, more...)
		}
		n, err := ratings.Export(cmd.OutOrStdout(), ratings.Changed(results), int(*sample), *seed)
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "sentences read: %d; on the sheet: %d\n", len(results), n)
		return nil
	}
	return cmd
}

func ratingsReadCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "read [--format F] SHEET...",
		Short:   "Print the means, deviations and agreement of filled sheets, one for each judge",
		Example: "  ozet ratings read judges/*.csv",
		Args:    cobra.MinimumNArgs(1),
	}
	format := cmd.Flags().String("format", "text", "text, markdown or latex")
	encoding := encodingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		sheets, err := ratings.ReadFiles(paths, *encoding)
		if err != nil {
			return err
		}
		var out string
		switch t := ratings.Table(sheets); *format {
		case "text":
			out, err = t.Text()
		case "markdown":
			out = t.Markdown()
		case "latex":
			out = t.LaTeX()
		default:
			err = suggest.Unknown("format", *format, []string{"text", "markdown", "latex"})
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), out)
		return err
	}
	return cmd
}
