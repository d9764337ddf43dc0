// Package slurm submits a job array and a job that follows it, through sbatch.
package slurm

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// MaxTasks is the highest index that Slurm's default MaxArraySize allows.
const MaxTasks = 1000

// Options are passed to sbatch as they are; empty ones are left to the cluster.
type Options struct {
	Partition, Account, Time, Memory string
	CPUs                             int
}

// Job runs Command with the flags --task N and --jobs CPUS for each task, and then with --task 0.
type Job struct {
	Name    string
	Dir     string // for the script and the logs, on a file system that the nodes share
	Command []string
	Tasks   []int // from 1
	Options
}

// Submit returns the two job ids. There is no array if there are no tasks.
func Submit(ctx context.Context, job Job) (array, merge string, err error) {
	here, err := os.Getwd()
	if err != nil {
		return "", "", err
	}
	if err := os.WriteFile(filepath.Join(job.Dir, "job.sh"), []byte(job.script(here)), 0o777); err != nil {
		return "", "", err
	}
	mergeFlags := []string{"--output=merge.log"}
	if len(job.Tasks) > 0 {
		tasks := make([]string, len(job.Tasks))
		for i, task := range job.Tasks {
			tasks[i] = strconv.Itoa(task)
		}
		var cluster string
		if array, cluster, err = job.sbatch(ctx, "shard", "--array="+strings.Join(tasks, ","), "--output=shard-%a.log"); err != nil {
			return "", "", err
		}
		// After any outcome: the merge then says which shards are missing, and is not left pending.
		mergeFlags = append(mergeFlags, "--dependency=afterany:"+array)
		if cluster != "" { // a job's id means nothing on another cluster
			mergeFlags = append(mergeFlags, "--clusters="+cluster)
		}
	}
	if merge, _, err = job.sbatch(ctx, "merge", mergeFlags...); err != nil && array != "" {
		err = fmt.Errorf("job array %s is queued, but not its merge job: %w", array, err)
	}
	return array, merge, err
}

// carried are the variables by which ozet finds data and programs. The script sets them, since a job
// gets none of the submitter's under SBATCH_EXPORT=NONE. Others may hold secrets, and are not written down.
var carried = []string{"OZET_DATA", "XDG_CACHE_HOME", "HOME", "PATH"}

// script goes back to the submitter's folder, against which a relative $OZET_DATA is resolved.
func (job Job) script(dir string) string {
	var exports strings.Builder
	for _, name := range carried {
		if value, set := os.LookupEnv(name); set {
			fmt.Fprintf(&exports, "export %s=%s\n", name, quote(value))
		}
	}
	words := make([]string, len(job.Command))
	for i, word := range job.Command {
		words[i] = quote(word)
	}
	return fmt.Sprintf(`#!/bin/sh
cd %s || exit
%sif [ "$1" = merge ]; then task=0; else task=$SLURM_ARRAY_TASK_ID; fi
exec %s --task "$task" --jobs "${SLURM_CPUS_PER_TASK:-1}"
`, quote(dir), &exports, strings.Join(words, " "))
}

// quote makes any text one word of a shell script.
func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func (job Job) sbatch(ctx context.Context, role string, flags ...string) (id, cluster string, err error) {
	args := []string{"--parsable", "--job-name=" + job.Name, "--cpus-per-task=" + strconv.Itoa(max(1, job.CPUs))}
	for _, option := range [][2]string{{"partition", job.Partition}, {"account", job.Account}, {"time", job.Time}, {"mem", job.Memory}} {
		if option[1] != "" {
			args = append(args, "--"+option[0]+"="+option[1])
		}
	}
	cmd := exec.CommandContext(ctx, "sbatch", append(append(args, flags...), "job.sh", role)...)
	var said bytes.Buffer
	cmd.Dir, cmd.Stderr = job.Dir, &said
	printed, err := cmd.Output()
	if err != nil {
		return "", "", fmt.Errorf("sbatch: %w %s", err, bytes.TrimSpace(said.Bytes()))
	}
	id, cluster, _ = strings.Cut(strings.TrimSpace(string(printed)), ";") // --parsable prints id[;cluster]
	return id, cluster, nil
}
