package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"ozet/turkish/morph"
	"ozet/turkish/morph/train"
)

func init() { commands = append(commands, trainCommand) }

// trainers makes the subcommands of train. Each model's file adds its own in init.
var trainers = []func() *cobra.Command{trainMorphologyCommand}

func trainCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "train", Short: "Train the language models again from their data"}
	for _, trainer := range trainers {
		cmd.AddCommand(trainer())
	}
	return cmd
}

func trainMorphologyCommand() *cobra.Command {
	var data, out string
	var development bool
	cmd := &cobra.Command{
		Use:   "morphology --out FILE",
		Short: "Train the morphological disambiguator and print its accuracy on held-out data",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if data == "" {
				return errors.New("name the folder of the corpora with --data or $OZET_DATA")
			}
			if out == "" {
				return errors.New("name the file to write with --out")
			}
			split := train.Test
			if development {
				split = train.Development
			}
			weights, err := train.Weights(data, split)
			if err != nil {
				return err
			}
			if err := os.WriteFile(out, []byte(weights), 0o644); err != nil {
				return err
			}
			analyzer, err := morph.New(weights)
			if err != nil {
				return err
			}
			results, err := train.Evaluate(analyzer.AnalyzeForms, data, split)
			for _, result := range results {
				fmt.Fprintln(cmd.OutOrStdout(), result)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&data, "data", os.Getenv("OZET_DATA"), "folder of the corpora, $OZET_DATA if not given")
	cmd.Flags().StringVar(&out, "out", "", "weights file to write; the embedded one is turkish/morph/weights.bin")
	cmd.Flags().BoolVar(&development, "development", false, "hold out the development data and measure on that, as when tuning")
	return cmd
}
