// Ozet runs, scores and reports summarization experiments.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"ozet/experiments"
	"ozet/runner"
)

func main() {
	tuneCollector()
	if err := rootCommand().ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "ozet:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "ozet",
		Short:         "Run, score and report summarization experiments, Turkish first",
		Version:       runner.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(runCommand(), reportCommand(), scoreCommand(), rougeCommand(), initCommand(), listCommand(), dataCommand(), ratingsCommand(),
		summarizeCommand(), simplifyCommand(), analyzeCommand(), ahpCommand(), trainCommand(), slurmTaskCommand())
	return root
}

// group is a command that only holds others. Unlike cobra's own, it refuses a misspelt one.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(commands...)
	return cmd
}

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the experiments, corpora, metrics, and methods with their parameters",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return experiments.WriteCatalog(cmd.OutOrStdout()) },
	}
}
