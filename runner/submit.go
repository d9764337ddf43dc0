package runner

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"ozet/experiments"
	"ozet/runner/slurm"
	"ozet/store"
)

// frozen is a submitted experiment. It lies beside a copy of the program, so that neither an
// edited spec nor a new build changes queued work.
type frozen struct {
	Spec, Name, Dir string // the spec's text, its default name and its folder
	Out             string
	Shards          int
	Submitted       []int  // the shards that had work
	Digest          string // of the code, the data and the parameters
}

const frozenName = "plan.json"

// Submit queues the shards that have work to do as a Slurm job array, and a job that gathers them.
func Submit(ctx context.Context, e *experiments.Experiment, o Options, shards int, cluster slurm.Options) (string, error) {
	o = o.withDefaults(e.Name)
	r, err := open(ctx, e, o)
	if err != nil {
		return "", err
	}
	defer r.close()
	if err := r.failures(); err != nil {
		return "", err
	}
	f := frozen{Spec: e.Text, Name: e.Name, Shards: shards, Digest: r.digest()}
	for number := 1; number <= shards; number++ {
		_, work, err := r.plan(Shard{number, shards})
		if err != nil {
			return "", err
		}
		if slices.ContainsFunc(work, func(p pending) bool { return !p.idle }) {
			f.Submitted = append(f.Submitted, number)
		}
	}
	dir, err := f.write(e.Dir, o.Out)
	if err != nil {
		return "", err
	}
	array, merge, err := slurm.Submit(ctx, slurm.Job{
		Name: "ozet-" + e.Name, Dir: dir, Tasks: f.Submitted, Options: cluster,
		Command: []string{filepath.Join(dir, "ozet"), "slurm-task", dir},
	})
	if err != nil {
		return "", err
	}
	text := fmt.Sprintf("merge job %s writes the reports to %s; logs are in %s\n", merge, o.Out, dir)
	if array != "" {
		text = fmt.Sprintf("job array %s runs %d of %d shards\n", array, len(f.Submitted), shards) + text
	}
	return text, nil
}

func (r *run) digest() string {
	var parts []string
	for _, s := range r.studies {
		for _, d := range s.datasets() {
			parts = append(parts, d.key())
		}
		for _, m := range s.metrics {
			parts = append(parts, m.key)
		}
		for _, c := range s.cells {
			parts = append(parts, c.entry.Series...)
		}
	}
	return store.Key(parts...)
}

// write makes a new folder for the submission inside the run's, and returns it.
func (f frozen) write(specDir, out string) (dir string, err error) {
	if f.Dir, err = filepath.Abs(specDir); err != nil {
		return "", err
	}
	if f.Out, err = filepath.Abs(out); err != nil {
		return "", err
	}
	if dir, err = store.NewScratch(f.Out, "slurm"); err != nil {
		return "", err
	}
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	plan, err := json.MarshalIndent(f, "", " ")
	return dir, cmp.Or(err, os.WriteFile(filepath.Join(dir, "ozet"), program, 0o777), os.WriteFile(filepath.Join(dir, frozenName), plan, 0o666))
}

// RunSubmitted does one shard of the submission in dir or, for shard 0, gathers them.
func RunSubmitted(ctx context.Context, dir string, shard int, o Options) (string, error) {
	var f frozen
	data, err := os.ReadFile(filepath.Join(dir, frozenName))
	if err := cmp.Or(err, json.Unmarshal(data, &f)); err != nil {
		return "", err
	}
	e, err := experiments.Parse(f.Spec, filepath.Join(f.Dir, f.Name+".toml"))
	if err != nil {
		return "", err
	}
	o.Out = f.Out
	o = o.withDefaults(e.Name)
	r, err := open(ctx, e, o)
	if err != nil {
		return "", err
	}
	defer r.close()
	if r.digest() != f.Digest {
		return "", errors.Join(errors.New("the data is not what it was when this job was submitted; submit it again"), r.failures())
	}
	ended := func(shard int) string { return filepath.Join(dir, "ended-"+strconv.Itoa(shard)) }
	if shard == 0 {
		// Doing a lost shard's work here would overrun the time that was asked for.
		for _, shard := range f.Submitted {
			if _, err := os.Stat(ended(shard)); err != nil {
				return "", fmt.Errorf("shard %d did not finish (see its log in %s); submit again to do only what is missing", shard, dir)
			}
		}
		return r.whole(ctx)
	}
	r.Shard = Shard{shard, f.Shards}
	if err := r.compute(ctx); err != nil {
		return "", err
	}
	return "", cmp.Or(os.WriteFile(ended(shard), nil, 0o666), r.failures())
}
