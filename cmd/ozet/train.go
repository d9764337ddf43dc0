package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ozet/turkish/morph"
	morphtrain "ozet/turkish/morph/train"
	parsertrain "ozet/turkish/parser/train"
)

func trainCommand() *cobra.Command {
	return group("train", "Train the language models again from their data",
		trainerCommand("morphology", "morphological disambiguator", "turkish/morph", trainMorphology),
		trainerCommand("parser", "dependency parser", "turkish/parser", trainParser))
}

// training is the flags of a trainer.
type training struct {
	data, out   string
	development bool
}

func trainerCommand(name, model, folder string, train func(*cobra.Command, training) error) *cobra.Command {
	var t training
	cmd := &cobra.Command{
		Use:   name + " --out FILE",
		Short: "Train the " + model + " and print its accuracy on held-out data",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if t.data == "" || t.out == "" {
				return errors.New("name the folder of the corpora with --data or $OZET_DATA, and the file to write with --out")
			}
			// Find out now, not after minutes of training, that the file has nowhere to go.
			if _, err := os.Stat(filepath.Dir(t.out)); err != nil {
				return err
			}
			return train(cmd, t)
		},
	}
	cmd.Flags().StringVar(&t.data, "data", os.Getenv("OZET_DATA"), "folder of the corpora, $OZET_DATA if not given")
	cmd.Flags().StringVar(&t.out, "out", "", "weights file to write; the embedded one is "+folder+"/weights.bin")
	cmd.Flags().BoolVar(&t.development, "development", false, "hold out the development data and measure on that, as when tuning")
	return cmd
}

func trainMorphology(cmd *cobra.Command, t training) error {
	split := morphtrain.Test
	if t.development {
		split = morphtrain.Development
	}
	weights, err := morphtrain.Weights(t.data, split)
	if err != nil {
		return err
	}
	if err := os.WriteFile(t.out, []byte(weights), 0o644); err != nil {
		return err
	}
	analyzer, err := morph.New(weights)
	if err != nil {
		return err
	}
	results, err := morphtrain.Evaluate(analyzer.AnalyzeForms, t.data, split)
	for _, result := range results {
		fmt.Fprintln(cmd.OutOrStdout(), result)
	}
	return err
}

func trainParser(cmd *cobra.Command, t training) error {
	options := parsertrain.Options{Data: t.data, Development: t.development}
	weights, err := parsertrain.Weights(options, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	if err := os.WriteFile(t.out, weights, 0o644); err != nil {
		return err
	}
	return parsertrain.Report(cmd.OutOrStdout(), weights, options)
}
