package main

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ozet/turkish/parser/train"
)

func init() { trainers = append(trainers, trainParserCommand) }

func trainParserCommand() *cobra.Command {
	var options train.Options
	var out string
	cmd := &cobra.Command{
		Use:   "parser --out FILE",
		Short: "Train the dependency parser and print its accuracy on held-out data",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if options.Data == "" || out == "" {
				return errors.New("name the folder of the treebanks with --data or $OZET_DATA, and the file to write with --out")
			}
			// Find out now, not after minutes of training, that the file has nowhere to go.
			if _, err := os.Stat(filepath.Dir(out)); err != nil {
				return err
			}
			weights, err := train.Weights(options, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if err := os.WriteFile(out, weights, 0o644); err != nil {
				return err
			}
			return train.Report(cmd.OutOrStdout(), weights, options)
		},
	}
	cmd.Flags().StringVar(&options.Data, "data", os.Getenv("OZET_DATA"), "folder of the treebanks, $OZET_DATA if not given")
	cmd.Flags().StringVar(&out, "out", "", "weights file to write; the embedded one is turkish/parser/weights.bin")
	cmd.Flags().BoolVar(&options.Development, "development", false, "hold out IMST's development set and measure on that, as when tuning")
	return cmd
}
