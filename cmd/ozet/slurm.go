package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"ozet/runner"
	"ozet/runner/slurm"
)

// cluster holds the flags of `ozet run` that are for Slurm.
type cluster struct {
	slurm.Options
	wanted bool
	shards int
}

func clusterFlags(cmd *cobra.Command) *cluster {
	var c cluster
	flags := cmd.Flags()
	flags.BoolVar(&c.wanted, "slurm", false, "submit a Slurm job array and a merge job; --jobs is then the CPUs of each")
	flags.IntVar(&c.shards, "tasks", 8, "with --slurm: split the work into `N` array tasks")
	flags.StringVar(&c.Partition, "partition", "", "with --slurm: passed to sbatch")
	flags.StringVar(&c.Account, "account", "", "with --slurm: passed to sbatch")
	flags.StringVar(&c.Time, "time", "", "with --slurm: passed to sbatch, such as 2:00:00")
	flags.StringVar(&c.Memory, "mem", "", "with --slurm: passed to sbatch, such as 4G")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		for _, name := range []string{"tasks", "partition", "account", "time", "mem"} {
			if flags.Changed(name) && !c.wanted {
				return fmt.Errorf("--%s needs --slurm", name)
			}
		}
		if c.shards < 1 || c.shards > slurm.MaxTasks {
			return fmt.Errorf("--tasks %d is out of range (valid: 1 to %d)", c.shards, slurm.MaxTasks)
		}
		return nil
	}
	return &c
}

// slurmTaskCommand is what the submitted jobs run.
func slurmTaskCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "slurm-task DIR", Hidden: true, Args: cobra.ExactArgs(1)}
	task := cmd.Flags().Int("task", 0, "the shard, or 0 to gather them")
	jobs := jobsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o := runner.Options{Jobs: int(*jobs), Messages: cmd.ErrOrStderr()}
		text, err := runner.RunSubmitted(interruptible(cmd), args[0], *task, o)
		return printResult(cmd, text, err)
	}
	return cmd
}
