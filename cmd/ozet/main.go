// Ozet runs, scores and reports summarization experiments.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"ozet/runner"
)

// commands makes the subcommands. Each file of this package adds its own in init.
var commands []func() *cobra.Command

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
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}
