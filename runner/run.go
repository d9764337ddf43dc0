// Package runner carries out an experiment: it fits, summarizes and scores what is not stored yet,
// and writes the tables and plots.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"ozet/experiments"
	"ozet/store"
)

// Version is printed in every signature.
const Version = "0.1.0"

// Options say where and how to run. None of them changes a score.
type Options struct {
	Out      string    // the run's folder; results/<name> if empty
	Jobs     int       // workers; one for each processor if 0
	Shard    Shard     // the part of the work to do; all, with the reports, if zero
	Messages io.Writer // for progress and remarks; may be nil
}

func (o Options) withDefaults(name string) Options {
	o.Out = cmp.Or(o.Out, filepath.Join("results", name))
	o.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	o.Messages = cmp.Or(o.Messages, io.Discard)
	return o
}

// Run does an experiment's missing work and returns its tables as text. If only some cells fail,
// it returns both the others' tables and an error.
func Run(ctx context.Context, e *experiments.Experiment, o Options) (string, error) {
	o = o.withDefaults(e.Name)
	plans, err := newPlans(ctx, e, o)
	if err != nil {
		return "", err
	}
	if o.Shard != (Shard{}) {
		if err := computeAll(ctx, plans, o); err != nil {
			return "", err
		}
		return "", failures(plans)
	}
	return runWhole(ctx, e, plans, o)
}

func runWhole(ctx context.Context, e *experiments.Experiment, plans []*plan, o Options) (string, error) {
	folder, err := store.Hold(ctx, o.Out, o.Messages)
	if err != nil {
		return "", err
	}
	defer folder.Release()
	if err := folder.Claim(store.ManifestName, scoresName, summariesName, "report.md", "report.html"); err != nil {
		return "", err
	}
	if err := computeAll(ctx, plans, o); err != nil {
		return "", err
	}
	text, err := finish(ctx, e, plans, folder, o)
	if err != nil {
		return "", err
	}
	fmt.Fprintf(o.Messages, "results are in %s\n", o.Out)
	return text, failures(plans)
}

func newPlans(ctx context.Context, e *experiments.Experiment, o Options) ([]*plan, error) {
	for _, remark := range e.Remarks {
		fmt.Fprintln(o.Messages, remark)
	}
	// The program's own bytes cover its code and its embedded models.
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	program, err := store.Checksum(path)
	if err != nil {
		return nil, err
	}
	plans := make([]*plan, len(e.Corpora))
	for i, name := range e.Corpora {
		if plans[i], err = newPlan(ctx, e, name, program, o); err != nil {
			return nil, err
		}
	}
	return plans, nil
}

func openShelves(plans []*plan, out string) (err error) {
	for _, p := range plans {
		if p.shelf, err = store.OpenShelf(out, p.index.Shelf, p.index.Blocks); err != nil {
			return err
		}
	}
	return nil
}

// missingWork returns each plan's batches for a shard.
func missingWork(plans []*plan, shard Shard) [][]batch {
	work := make([][]batch, len(plans))
	for i, p := range plans {
		work[i] = p.batches(shard)
	}
	return work
}

func amount(work [][]batch) (tasks, cells int) {
	for _, b := range slices.Concat(work...) {
		tasks, cells = tasks+len(b.tasks), cells+len(b.cells)
	}
	return tasks, cells
}

func computeAll(ctx context.Context, plans []*plan, o Options) error {
	if err := openShelves(plans, o.Out); err != nil {
		return err
	}
	work := missingWork(plans, o.Shard)
	tasks, cells := amount(work)
	fmt.Fprintf(o.Messages, "%d cells, %d to compute\n", len(plans)*len(plans[0].cells), cells)
	step, finished := progress(o.Messages, tasks)
	defer finished()
	for i, p := range plans {
		for _, b := range work[i] {
			if err := p.compute(ctx, b, o.Jobs, step); err != nil {
				return stopped(ctx, err)
			}
		}
	}
	return nil
}

func stopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	return fmt.Errorf("%w; finished work is stored, and the same command goes on from there", err)
}

// failures lists the first few failed cells, or is nil.
func failures(plans []*plan) error {
	const shown = 10
	list, count := "", 0
	for _, p := range plans {
		for _, c := range p.cells {
			if c.failed() {
				if count++; count <= shown {
					list += fmt.Sprintf("\n  %s on %s: %s", c.entry.Name, p.index.Corpus, c.entry.Error)
				}
			}
		}
	}
	if count == 0 {
		return nil
	}
	return fmt.Errorf("cells failed: %d%s", count, list)
}
