package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"ozet/experiments"
	"ozet/runner"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "run SPEC.toml|NAME",
		Short:             "Run an experiment and write its tables and plots",
		Long:              "Run a spec file or a shipped experiment. Only what the folder does not hold yet is computed.",
		Example:           "  ozet run demo\n  ozet run my-grid.toml --out runs/first --jobs 4",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(experiments.Shipped(), cobra.ShellCompDirectiveDefault),
	}
	out := cmd.Flags().String("out", "", "the run's `folder` (default results/<name>)")
	jobs := jobsFlag(cmd)
	dryRun := cmd.Flags().Bool("dry-run", false, "list the cells and their distinct stages, and do nothing")
	shard := cmd.Flags().String("shard", "", "do only part `I/N`, from 1; a plain run into the same folder gathers the parts")
	cluster := clusterFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("shard", "slurm")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := experiments.Load(args[0])
		if err != nil {
			return err
		}
		o := runner.Options{Out: *out, Jobs: int(*jobs), Messages: cmd.ErrOrStderr()}
		if cmd.Flags().Changed("shard") {
			if o.Shard, err = runner.ParseShard(*shard); err != nil {
				return err
			}
		}
		if *dryRun {
			return printResult(cmd, runner.Describe(e), nil)
		}
		if cluster.wanted {
			cluster.CPUs = o.Jobs
			text, err := runner.Submit(cmd.Context(), e, o, cluster.shards, cluster.Options)
			return printResult(cmd, text, err)
		}
		text, err := runner.Run(interruptible(cmd), e, o)
		return printResult(cmd, text, err)
	}
	return cmd
}

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report DIR",
		Short: "Render a stored run again, without its corpus",
		Args:  cobra.ExactArgs(1),
	}
	jobs := jobsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		text, err := runner.Report(interruptible(cmd), runner.Options{Out: args[0], Jobs: int(*jobs), Messages: cmd.ErrOrStderr()})
		return printResult(cmd, text, err)
	}
	return cmd
}

func jobsFlag(cmd *cobra.Command) *uint16 {
	return cmd.Flags().Uint16("jobs", 0, "use `N` workers (default one for each processor)")
}

// printResult prints what there is even after a failure.
func printResult(cmd *cobra.Command, text string, failure error) error {
	_, err := fmt.Fprint(cmd.OutOrStdout(), text)
	return cmp.Or(failure, err)
}

// interruptible lets the first Ctrl-C stop the work in good order; a second ends the program at once.
func interruptible(cmd *cobra.Command) context.Context {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}
