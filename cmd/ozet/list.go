package main

import (
	"github.com/spf13/cobra"

	"ozet/experiments"
)

func init() { commands = append(commands, listCommand) }

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the experiments, corpora, metrics, and methods with their parameters",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return experiments.WriteCatalog(cmd.OutOrStdout()) },
	}
}
