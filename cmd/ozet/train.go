package main

import "github.com/spf13/cobra"

func init() { commands = append(commands, trainCommand) }

// trainers makes the subcommands of train. Each model's file adds its own in init.
var trainers []func() *cobra.Command

func trainCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "train", Short: "Train the language models again from their data"}
	for _, trainer := range trainers {
		cmd.AddCommand(trainer())
	}
	return cmd
}
